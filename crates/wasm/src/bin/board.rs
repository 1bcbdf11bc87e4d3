//! The small module that shows a game and makes moves.

#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
extern "C" fn respond() -> bool {
    clewdoku_wasm::mailbox::respond(clewdoku_wasm::board)
}

fn main() {}
