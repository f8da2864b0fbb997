//! The connection to one peer, after the handshake.
//!
//! A frame is a kind, a length and that many bytes. Heartbeats share the connection with the data,
//! so they show that it works, and a close frame cannot overtake what was sent before it.

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use knobel_core::internal::lock;

use crate::close_frame::{CloseFrame, Failure};
use crate::handshake::read;

/// The same for all, so that peers need not agree on a timeout.
const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(200);

const DATA: u8 = 0;
const HEARTBEAT: u8 = 1;
const CLOSE: u8 = 2;

pub(crate) struct Connection {
    peer: String,
    socket: TcpStream,
    writer: Mutex<BufWriter<TcpStream>>,
    timeout: Duration,
}

impl Connection {
    /// Starts the heartbeat. It has its own thread, so it goes on however busy the census is.
    pub(crate) fn open(
        socket: TcpStream,
        peer: String,
        timeout: Duration,
    ) -> io::Result<Arc<Self>> {
        socket.set_read_timeout(Some(timeout))?;
        socket.set_write_timeout(None)?;
        let writer = Mutex::new(BufWriter::new(socket.try_clone()?));
        let connection = Arc::new(Self { peer, socket, writer, timeout });
        let weak = Arc::downgrade(&connection);
        thread::Builder::new().name("heartbeat".to_owned()).spawn(move || {
            while weak.upgrade().is_some_and(|connection| connection.send(HEARTBEAT, &[]).is_ok()) {
                thread::sleep(HEARTBEAT_INTERVAL);
            }
        })?;
        Ok(connection)
    }

    pub(crate) fn peer(&self) -> &str {
        &self.peer
    }

    /// A failure is left for [`receive`](Self::receive) to report: a close frame may explain it.
    pub(crate) fn send_data(&self, bytes: &[u8]) {
        let _ = self.send(DATA, bytes);
    }

    pub(crate) fn send_close_frame(&self, close_frame: &CloseFrame) {
        let _ = write_close_frame(&mut lock(&self.writer), close_frame);
        let _ = self.socket.shutdown(Shutdown::Write);
    }

    fn send(&self, kind: u8, bytes: &[u8]) -> io::Result<()> {
        write_frame(&mut lock(&self.writer), kind, bytes)
    }

    /// Waits for the next whole frame of data. This is the watchdog too.
    ///
    /// # Errors
    /// The peer's close frame, or one made up for a peer that was lost. The connection is then cut.
    pub(crate) fn receive(&self, data: &mut Vec<u8>) -> Result<(), CloseFrame> {
        let ending = loop {
            match self.read_frame(data) {
                Ok(DATA) => return Ok(()),
                Ok(HEARTBEAT) => {}
                Ok(_) => break serde_json::from_slice(data).map_err(io::Error::from),
                Err(error) => break Err(error),
            }
        };
        let close_frame = ending.unwrap_or_else(|error| self.declare_lost(&error));
        self.cut();
        Err(close_frame)
    }

    fn read_frame(&self, bytes: &mut Vec<u8>) -> io::Result<u8> {
        let [kind, length @ ..] = read::<9>(&mut &self.socket)?;
        let length = u64::from_le_bytes(length);
        bytes.clear();
        if (&self.socket).take(length).read_to_end(bytes)? as u64 == length {
            Ok(kind)
        } else {
            Err(ErrorKind::UnexpectedEof.into())
        }
    }

    fn declare_lost(&self, error: &io::Error) -> CloseFrame {
        let why = match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => {
                format!("it was silent for {} s", self.timeout.as_secs_f64())
            }
            ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset => {
                "its connection closed".to_owned()
            }
            _ => error.to_string(),
        };
        let close_frame =
            CloseFrame::abrupt(Failure::new(format!("{} was lost: {why}", self.peer)));
        // If it resumes, it should learn that it was the one lost. That is not worth waiting for.
        if let Ok(mut writer) = self.writer.try_lock()
            && self.socket.set_nonblocking(true).is_ok()
        {
            let _ = write_close_frame(&mut writer, &close_frame);
        }
        close_frame
    }

    /// Ends the connection, and frees every thread that waits on it.
    pub(crate) fn cut(&self) {
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

fn write_close_frame(
    writer: &mut BufWriter<TcpStream>,
    close_frame: &CloseFrame,
) -> io::Result<()> {
    write_frame(writer, CLOSE, &serde_json::to_vec(close_frame)?)
}

fn write_frame(writer: &mut BufWriter<TcpStream>, kind: u8, bytes: &[u8]) -> io::Result<()> {
    writer.write_all(&[kind])?;
    writer.write_all(&(bytes.len() as u64).to_le_bytes())?;
    writer.write_all(bytes)?;
    writer.flush()
}
