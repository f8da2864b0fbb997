//! What keeps the library portable, and can be checked without a WebAssembly toolchain.

mod platform;
mod seeded;
