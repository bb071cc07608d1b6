//! Saving what is on screen. This only reads the app: each file is made by a job, from a copy.

mod choices;
mod explanations;
mod files;
mod gif;
mod names;
mod pictures;
mod sheets;
mod solutions;

pub use choices::{Export, PictureChoices, PictureExport, PictureFormat};
pub use files::{board_file_job, download_job, text_file_job};
