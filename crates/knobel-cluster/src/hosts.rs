//! The hosts file.

use std::collections::HashMap;
use std::net::Ipv6Addr;
use std::str::FromStr;

use knobel_core::internal::plain;
use knobel_core::text::{self, quoted};
use knobel_core::{Error, Result};

/// Where each process listens: one `host:port` a line, from process 0 on.
///
/// Blank lines and `#` comments are skipped. An IPv6 address goes in brackets.
///
/// ```
/// use knobel_cluster::Hosts;
///
/// assert!("alpha:7001  # process 0\n[::1]:7002".parse::<Hosts>().is_ok());
/// assert!("alpha\nbeta".parse::<Hosts>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosts(Vec<String>);

impl Hosts {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn address(&self, process: usize) -> &str {
        &self.0[process]
    }

    /// What messages call a process, which may be one that only a peer's file lists.
    pub(crate) fn name(&self, process: usize) -> String {
        match self.0.get(process) {
            Some(address) => format!("process {process} ({address})"),
            None => format!("process {process}"),
        }
    }
}

impl FromStr for Hosts {
    type Err = Error;

    fn from_str(file: &str) -> Result<Self> {
        let (mut addresses, mut lines) = (Vec::new(), HashMap::new());
        for (number, line) in (1..).zip(text::lines(&plain(file))) {
            let written = line.split('#').next().unwrap_or_default().trim();
            if written.is_empty() {
                continue;
            }
            let invalid = |complaint: &str| {
                Error::input(format!("{} (line {number}) {complaint}", quoted(written)))
            };
            let address = address(written).map_err(invalid)?;
            if let Some(earlier) = lines.insert(address.clone(), number) {
                return Err(invalid(&format!("repeats line {earlier}")));
            }
            addresses.push(address);
        }
        if addresses.is_empty() {
            return Err(Error::input("it lists no hosts: write one host:port a line"));
        }
        Ok(Self(addresses))
    }
}

/// One spelling of an address, so that a repeat shows.
fn address(written: &str) -> Result<String, &'static str> {
    if written.contains(char::is_whitespace) {
        return Err("is not one host:port");
    }
    let parts = written.rsplit_once(':').filter(|_| !written.ends_with(']'));
    let (host, port) = parts.ok_or("has no port: write host:port")?;
    let port = port.parse::<u16>().ok().filter(|&number| number > 0 && text::is_number(port));
    let port = port.ok_or("needs a port from 1 to 65535")?;
    let in_name = |symbol: char| symbol.is_ascii_alphanumeric() || "-._".contains(symbol);
    if let Some(inside) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let host: Ipv6Addr = inside.parse().map_err(|_| "has no IPv6 address in its brackets")?;
        Ok(format!("[{host}]:{port}"))
    } else if host.parse::<Ipv6Addr>().is_ok() {
        Err("needs brackets round its IPv6 address: [::1]:7001")
    } else if !host.is_empty() && host.chars().all(in_name) {
        Ok(format!("{}:{port}", host.to_ascii_lowercase()))
    } else {
        Err("does not start with a host's name or address")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_blank_lines_and_line_endings_are_forgiven() {
        let hosts: Hosts = "\u{feff}# two\r\n\r\n Ada:7001 # first\r\n[0::1]:07".parse().unwrap();
        assert_eq!(hosts.0, ["ada:7001", "[::1]:7"]);
    }

    #[test]
    fn an_error_is_named_with_its_line() {
        for (file, message) in [
            ("# none\n", "it lists no hosts"),
            ("a:1\n\nb", "\"b\" (line 3) has no port"),
            ("[::1]", "(line 1) has no port"),
            ("a:0", "needs a port from 1 to 65535"),
            ("a:65536", "needs a port from 1 to 65535"),
            ("a:1 b:2", "is not one host:port"),
            (":1", "does not start with a host"),
            ("::1:7001", "needs brackets"),
            ("[a]:1", "has no IPv6 address"),
            ("#\na:1\nb:1\nA:01", "\"A:01\" (line 4) repeats line 2"),
        ] {
            let error = file.parse::<Hosts>().unwrap_err().to_string();
            assert!(error.contains(message), "{file:?}: {error}");
        }
    }
}
