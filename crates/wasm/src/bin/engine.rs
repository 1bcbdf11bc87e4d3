//! The module that does everything but print.

#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn respond() -> bool {
    clewdoku_wasm::mailbox::respond(clewdoku_wasm::engine)
}

fn main() {}
