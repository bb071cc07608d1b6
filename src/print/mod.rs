//! Mazes for paper and for cutting machines.

#[cfg(feature = "app")]
pub mod booklet;
pub mod cut;
pub mod mazes;
#[cfg(feature = "app")]
pub mod qr;
