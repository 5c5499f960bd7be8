//! From a compiled module to the files that a browser loads.

use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::{Fallible, compile::Module};

/// Writes the module and its JavaScript into `plain`, inside `folder`.
pub(crate) fn bind(module: &Module, wasm: &[u8], folder: &Path) -> Fallible<()> {
    let plain = folder.join("plain");
    let mut main = module.path.clone();
    if module.is_split {
        main = folder.join("main.wasm");
        let glue = format!("./{}.js", module.name);
        let mut options = Options::new(wasm);
        options.output_dir = &plain;
        options.main_out_path = &main;
        options.main_module = &glue;
        // Some static hosts pass over a file whose name starts with an underscore.
        options.link_name = "./islands.js";
        transform(options)?;
    }
    Bindgen::new()
        .input_path(main)
        .out_name(&module.name)
        .web(true)?
        .typescript(false)
        .demangle(false)
        .keep_lld_exports(module.is_split)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(false)
        .generate(&plain)?;
    Ok(())
}
