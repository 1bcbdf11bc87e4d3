//! The module that makes PDF files.

#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn respond() -> bool {
    clewdoku_wasm::mailbox::respond(clewdoku_wasm::printer)
}

fn main() {}
