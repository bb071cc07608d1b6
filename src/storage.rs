//! Text that outlives the page. The core has no storage of its own.

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    fn keys(&self) -> Vec<String>;

    fn remove(&self, key: &str);

    /// Returns `false` if storage is full or blocked.
    fn set(&self, key: &str, value: &str) -> bool;
}
