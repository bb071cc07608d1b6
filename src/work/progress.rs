//! How far slow work has come.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Progress {
    pub text: String,
    pub fraction: Option<f64>,
}

impl Progress {
    pub fn new(text: impl Into<String>, fraction: Option<f64>) -> Self {
        Self { text: text.into(), fraction }
    }
}

/// What a slice of work comes to: the job's result, or how far it is.
pub type Poll<T> = Result<T, Progress>;
