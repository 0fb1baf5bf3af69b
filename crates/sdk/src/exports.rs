//! What the WebAssembly module exports. JavaScript writes a call into one buffer, and reads the answer from it.

#![expect(unsafe_code, reason = "an export needs a fixed name")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces `METHOD LANGUAGE REQUEST` in the buffer by its answer, and gives that answer's length: negative for a problem.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> isize {
    let text = String::from_utf8(BUFFER.take()).unwrap_or_default();
    let (method, rest) = text.split_once(' ').unwrap_or_default();
    let (language, request) = rest.split_once(' ').unwrap_or_default();
    let (sign, answer) = crate::call(method, language, request.as_bytes()).map_or_else(|it| (-1, it), |it| (1, it));
    let length = sign * answer.len() as isize;
    BUFFER.set(answer.into_bytes());
    length
}
