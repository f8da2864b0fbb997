//! A connection as a stream that never fails. Timely's threads panic when a socket fails or ends
//! unannounced.
//!
//! However a connection ends, timely sees whole messages and then its own mark of an orderly end,
//! while the mailbox is told what really happened. Each of timely's writes is a run of whole
//! messages and becomes one frame, so a frame that is cut short can simply be dropped.

use std::io::{self, Cursor, Read, Write};
use std::net::Shutdown;
use std::sync::Arc;

use timely::communication::allocator::zero_copy::stream::Stream;
use timely::communication::networking::MessageHeader;

use crate::connection::Connection;
use crate::mailbox::Mailbox;

/// The header of an empty message, which timely writes by itself, last of all.
const END_MARK: [u8; 48] = [0; 48];

pub(crate) struct StreamAdapter {
    connection: Arc<Connection>,
    mailbox: Arc<Mailbox>,
    unread: Cursor<Vec<u8>>,
    ended: bool,
}

impl StreamAdapter {
    pub(crate) fn new(connection: &Arc<Connection>, mailbox: &Arc<Mailbox>) -> Self {
        Self {
            connection: connection.clone(),
            mailbox: mailbox.clone(),
            unread: Cursor::default(),
            ended: false,
        }
    }
}

impl Read for StreamAdapter {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.ended && self.unread.position() == self.unread.get_ref().len() as u64 {
            self.unread.set_position(0);
            if let Err(close_frame) = self.connection.receive(self.unread.get_mut()) {
                self.mailbox.peer_closed(self.connection.peer(), close_frame);
                self.unread = Cursor::new(END_MARK.to_vec());
                self.ended = true;
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for StreamAdapter {
    fn write(&mut self, messages: &[u8]) -> io::Result<usize> {
        debug_assert!(are_whole(messages));
        if messages != END_MARK {
            self.connection.send_data(messages);
        }
        Ok(messages.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Stream for StreamAdapter {
    fn try_clone(&self) -> io::Result<Self> {
        Ok(Self::new(&self.connection, &self.mailbox))
    }

    fn set_nonblocking(&self, _: bool) -> io::Result<()> {
        Ok(())
    }

    /// Timely calls this once it has written everything.
    fn shutdown(&self, _: Shutdown) -> io::Result<()> {
        match self.mailbox.own_close_frame.get() {
            Some(close_frame) => self.connection.send_close_frame(close_frame),
            None => self.connection.cut(),
        }
        Ok(())
    }
}

fn are_whole(mut messages: &[u8]) -> bool {
    while let Some(header) = MessageHeader::try_read(messages) {
        messages = &messages[header.required_bytes()..];
    }
    messages.is_empty()
}
