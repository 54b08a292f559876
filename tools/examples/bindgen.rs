//! `bindgen WASM FOLDER` writes the JavaScript bindings of a compiled module.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let (wasm, folder) = args.next().zip(args.next()).context("usage: bindgen WASM FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
