//! The one buffer through which JavaScript and a module talk.
//!
//! JavaScript calls `resize`, writes a request at `address`, and calls `respond`. Then it reads
//! `length` bytes at `address`: the reply, or if `respond` said false, a failure. It never runs
//! while Rust has the buffer borrowed, since the module imports nothing.
#![expect(unsafe_code, reason = "no other symbols have these names")]

use std::cell::RefCell;

use crate::{Failure, Result};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn resize(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Replaces the request with its reply, and says whether there was one.
pub fn respond(answer: impl FnOnce(&[u8]) -> Result<Vec<u8>>) -> bool {
    let reply = answer(&BUFFER.take());
    let is_reply = reply.is_ok();
    BUFFER.set(reply.unwrap_or_else(|error| Failure::with_prefix("", &*error).into_bytes()));
    is_reply
}
