//! Tells macOS's linker that the interpreter will supply Python's symbols.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
