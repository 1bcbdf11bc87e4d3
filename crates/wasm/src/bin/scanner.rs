//! The module that reads photographs.

#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn respond() -> bool {
    clewdoku_wasm::mailbox::respond(clewdoku_wasm::scanner)
}

fn main() {}
