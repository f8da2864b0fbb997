//! Listening and dialling.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

use knobel_core::Budget;

/// A host that drops packets is dialled afresh this often, and its next address gets a turn.
const DIAL_TIMEOUT: Duration = Duration::from_secs(2);

/// Listens on `address` alone if this machine has it, which one behind NAT does not.
pub(crate) fn listen(address: &str, budget: &Budget) -> io::Result<TcpListener> {
    let listener = first_success(address, TcpListener::bind).or_else(|error| {
        if error.kind() != ErrorKind::AddrNotAvailable {
            return Err(error);
        }
        budget.warn(format_args!(
            "{address} is not an address of this machine, so it listens on all of its own"
        ));
        first_success(address, |address| match address {
            SocketAddr::V4(_) => TcpListener::bind((Ipv4Addr::UNSPECIFIED, address.port())),
            SocketAddr::V6(_) => TcpListener::bind((Ipv6Addr::UNSPECIFIED, address.port())),
        })
    })?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

pub(crate) fn dial(address: &str) -> io::Result<TcpStream> {
    first_success(address, |address| {
        let socket = TcpStream::connect_timeout(&address, DIAL_TIMEOUT)?;
        // Dialling a free local port often enough ends in a socket that is connected to itself.
        if socket.local_addr()? == address {
            return Err(ErrorKind::ConnectionRefused.into());
        }
        Ok(socket)
    })
}

/// Readies a new connection for a handshake that waits no longer than `timeout` at each step.
pub(crate) fn prepare(socket: &TcpStream, timeout: Duration) -> io::Result<()> {
    socket.set_nonblocking(false)?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(timeout))?;
    socket.set_write_timeout(Some(timeout))
}

/// Tries each address of a name. Of the failures it keeps the most telling.
fn first_success<T>(name: &str, open: impl Fn(SocketAddr) -> io::Result<T>) -> io::Result<T> {
    let mut failure: Option<io::Error> = None;
    for address in name.to_socket_addrs()? {
        match open(address) {
            Ok(opened) => return Ok(opened),
            // Another address would hide from the peers that something else has this one.
            Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(error),
            Err(error) => {
                failure =
                    failure.filter(|it| it.kind() != ErrorKind::AddrNotAvailable).or(Some(error));
            }
        }
    }
    Err(failure.unwrap_or_else(|| io::Error::other("the name has no address")))
}
