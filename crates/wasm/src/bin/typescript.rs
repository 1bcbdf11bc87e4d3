//! Prints the npm package's types.

fn main() {
    print!("{}", clewdoku_wasm::declarations());
}
