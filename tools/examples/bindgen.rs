//! `bindgen WASM FOLDER [--bare-panics]` writes the JavaScript bindings of a compiled module.
//!
//! A panic in wasm formats its message, has nowhere to print it, and traps. With `--bare-panics` it traps at once, so
//! wasm-opt can remove the formatting. Only nightly Rust can do that itself.

use anyhow::Context;

/// Parts of the names of the functions that start a panic, or that only a panic's message uses.
const PANIC_FUNCTIONS: [&str; 11] = [
    "::panicking::panic",
    "::assert_failed",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::panic_already_",
    "::panic_poisoned",
    "::panic_access_error",
    "::raw_vec::handle_error",
    "::fmt::Debug>::fmt",
];

fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let (wasm, folder) =
        args.next().zip(args.next()).context("usage: bindgen WASM FOLDER [--bare-panics]")?;
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if args.any(|option| option == "--bare-panics") {
        let is_for_panics = |name: &str| PANIC_FUNCTIONS.iter().any(|part| name.contains(part));
        for function in output.wasm_mut().funcs.iter_mut() {
            if function.name.as_deref().is_some_and(is_for_panics) {
                let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
                body.instrs_mut().clear();
                body.unreachable();
            }
        }
    }
    output.emit(folder)
}
