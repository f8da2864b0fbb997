//! `knobel-bindgen MODULE DIRECTORY` does what `wasm-bindgen --target web` does. It leaves out that
//! program's test runner and HTTP stack, which are most of its compile time.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, directory] = &arguments[..] else {
        return Err("usage: knobel-bindgen MODULE DIRECTORY".into());
    };
    Ok(Bindgen::new().input_path(module).web(true)?.typescript(true).generate(directory)?)
}
