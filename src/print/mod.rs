//! Mazes and exercises for paper, and walls for cutting machines.

pub mod booklet;
pub mod cut;
mod exercise;
pub mod mazes;
pub mod qr;
mod typeset;
