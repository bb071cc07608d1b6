//! The page's worker, which reads files and fills orders, as `site/reader.ts` sees it.
#![expect(
    missing_docs,
    clippy::must_use_candidate,
    reason = "each method only wraps the library's"
)]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct Intake(mazelab::Intake);

#[wasm_bindgen]
impl Intake {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn is_picture(head: &[u8]) -> bool {
        mazelab::Intake::is_picture(head)
    }

    pub fn admit(&mut self, name: &str, bytes: f64) -> bool {
        self.0.admit(name, bytes as u64)
    }

    pub fn refuse(&mut self, name: &str, cause: &str) {
        self.0.refuse(name, cause);
    }

    pub fn add_text(&mut self, name: &str, text: String) {
        self.0.add_text(name, text);
    }

    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen lends no slice of strings")]
    pub fn choose_picture(&self, names: Vec<String>) -> Option<usize> {
        self.0.choose_picture(&names)
    }

    pub fn add_picture(&mut self, name: &str, bytes: &[u8]) {
        self.0.add_picture(name, bytes);
    }

    pub fn read(&self, answers: &str) -> Vec<u8> {
        self.0.read(answers)
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct OrderFiller(mazelab::OrderFiller);

#[wasm_bindgen]
impl OrderFiller {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// # Errors
    /// With the cause, if the order cannot be filled.
    pub fn fill(&mut self, order: &[u8], address: &str) -> Result<Vec<u8>, String> {
        self.0.fill(order, address).map_err(|error| error.to_string())
    }
}

fn main() {}
