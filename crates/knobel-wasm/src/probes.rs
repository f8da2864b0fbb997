//! What a Rust program may ask of a budget, though the web cannot give it. None of it may panic.

use knobel::Tables;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Session;

#[wasm_bindgen]
impl Session {
    /// Asks for threads, and returns how many the budget has.
    #[wasm_bindgen(js_name = askForThreads)]
    pub fn ask_for_threads(&mut self, threads: usize) -> usize {
        self.budget = self.budget.clone().with_threads(threads);
        self.budget.threads()
    }

    /// Asks for a census's work directory.
    #[wasm_bindgen(js_name = askForWorkDirectory)]
    pub fn ask_for_work_directory(&mut self, path: &str) {
        self.budget = self.budget.clone().with_work_dir(path);
    }

    /// Asks for a directory of tables.
    #[wasm_bindgen(js_name = askForTableDirectory)]
    pub fn ask_for_table_directory(&mut self, path: &str) {
        self.budget = self.budget.clone().with_tables(Tables::in_directory(path));
    }
}
