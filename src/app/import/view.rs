//! What the page and the browser read of an import.

use crate::app::{App, Dialog, FileRequest, Import};

impl App {
    /// The files that the browser should read, if any.
    pub fn file_request(&self) -> Option<FileRequest> {
        let of_legend = || match &self.dialog {
            Some(Dialog::Legend(legend)) => Some(legend.request.clone()),
            _ => None,
        };
        self.jobs.request(|job| &job.reader).or_else(of_legend)
    }

    /// How the board came from its file, until the user puts that away.
    pub fn import_on_show(&self) -> Option<&Import> {
        self.import.on_show(&self.document)
    }
}
