//! The threads that a command may start.

#[derive(Clone, Copy, Debug)]
pub struct Threads {
    /// Those that the searches share, the main one included.
    pub searching: usize,
    /// Those that each run one of the server's requests.
    pub serving: usize,
}
