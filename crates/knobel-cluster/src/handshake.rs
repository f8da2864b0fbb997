//! How two processes prove that they hold the same key, and agree on the job.
//!
//! 1. Each sends a hello: the protocol's version, its process number and a fresh nonce.
//! 2. The initiator sends its proof, an HMAC of its role and both hellos.
//! 3. Only if that is right does the responder send its own, so an outsider who connects gets
//!    nothing to test guesses of the key against.
//! 4. Each sends its terms, which must be equal.

use std::io::{self, Read, Write};

use hmac::{Hmac, KeyInit, Mac};
use knobel_core::text::counted;
use knobel_core::{Error, Result};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

const MAGIC: [u8; 8] = *b"knobel\0c";
const PROTOCOL: u32 = 1;
const ACCEPTED: u8 = 1;

/// The shared secret. It is held only as the state of an HMAC, which `Debug` does not show.
#[derive(Clone, Debug)]
pub(crate) struct Key(Hmac<Sha256>);

impl Key {
    pub(crate) fn new(secret: &[u8]) -> Result<Self> {
        if secret.is_empty() {
            return Err(Error::input("the cluster's key is empty"));
        }
        Hmac::new_from_slice(secret).map(Self).map_err(Error::input)
    }

    /// The role keeps a proof from being sent back, and the hellos from being used again.
    fn proof(&self, role: Role, initiator: &Hello, responder: &Hello) -> Hmac<Sha256> {
        let mac = self.0.clone().chain_update([role as u8]);
        mac.chain_update(initiator.bytes()).chain_update(responder.bytes())
    }
}

#[derive(Clone, Copy)]
enum Role {
    Initiator,
    Responder,
}

/// What all processes must have in common.
#[derive(Serialize, Deserialize)]
pub(crate) struct Terms {
    release: String,
    processes: usize,
    job: String,
}

impl Terms {
    pub(crate) fn new(processes: usize, job: &str) -> Self {
        Self { release: env!("CARGO_PKG_VERSION").to_owned(), processes, job: job.to_owned() }
    }

    fn difference(&self, theirs: &Self) -> Option<String> {
        let (what, there, here) = if self.release != theirs.release {
            ("runs another version of knobel", theirs.release.clone(), self.release.clone())
        } else if self.processes != theirs.processes {
            let hosts = |terms: &Self| counted(terms.processes, "host");
            ("has another hosts file", hosts(theirs), hosts(self))
        } else if self.job != theirs.job {
            ("has another job", theirs.job.clone(), self.job.clone())
        } else {
            return None;
        };
        Some(format!("{what}. There: {there}. Here: {here}"))
    }
}

/// Why a handshake failed. Each text goes after the name of the process.
#[derive(Debug)]
pub(crate) enum Refusal {
    /// The connection failed, or what called was no knobel.
    Broken(io::Error),
    /// It has not proved the key, so it may not be the process it says.
    Unauthenticated(usize, String),
    /// It has the key, and other terms.
    Differs(usize, String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

/// What one process brings to a handshake.
pub(crate) struct Credentials {
    pub process: usize,
    pub key: Key,
    pub terms: Terms,
}

impl Credentials {
    /// The side that opened the connection, to process `peer`.
    pub(crate) fn call(&self, mut socket: impl Read + Write, peer: usize) -> Result<(), Refusal> {
        let ours = Hello::new(self.process)?;
        socket.write_all(&ours.bytes())?;
        let refuse = |why: &str| Refusal::Unauthenticated(peer, why.to_owned());
        let theirs = Hello::read(&mut socket)?.ok_or_else(|| refuse("is not a knobel census"))?;
        theirs.check_protocol(peer)?;
        if theirs.process() != peer {
            let number = theirs.process;
            return Err(refuse(&format!("says it is process {number}: the hosts files differ")));
        }
        socket
            .write_all(&self.key.proof(Role::Initiator, &ours, &theirs).finalize().into_bytes())?;
        let expected = self.key.proof(Role::Responder, &ours, &theirs);
        if read(&mut socket)? != [ACCEPTED] || !is_proved(&mut socket, expected)? {
            return Err(refuse("has another key"));
        }
        self.agree(socket, peer)
    }

    /// The side that accepted the connection. Returns the initiator's process number.
    pub(crate) fn answer(&self, mut socket: impl Read + Write) -> Result<usize, Refusal> {
        let theirs =
            Hello::read(&mut socket)?.ok_or(io::Error::from(io::ErrorKind::InvalidData))?;
        let (ours, peer) = (Hello::new(self.process)?, theirs.process());
        socket.write_all(&ours.bytes())?;
        theirs.check_protocol(peer)?;
        if !is_proved(&mut socket, self.key.proof(Role::Initiator, &theirs, &ours))? {
            socket.write_all(&[!ACCEPTED])?;
            return Err(Refusal::Unauthenticated(peer, "has another key".to_owned()));
        }
        let proof = self.key.proof(Role::Responder, &theirs, &ours).finalize().into_bytes();
        socket.write_all(&[&[ACCEPTED], &proof[..]].concat())?;
        self.agree(socket, peer).map(|()| peer)
    }

    fn agree(&self, mut socket: impl Read + Write, peer: usize) -> Result<(), Refusal> {
        let ours = serde_json::to_vec(&self.terms).map_err(io::Error::from)?;
        socket.write_all(&[&(ours.len() as u64).to_le_bytes(), &ours[..]].concat())?;
        let length = u64::from_le_bytes(read(&mut socket)?);
        let theirs = serde_json::from_reader(socket.take(length)).map_err(io::Error::from)?;
        self.terms.difference(&theirs).map_or(Ok(()), |how| Err(Refusal::Differs(peer, how)))
    }
}

/// The first message. Its layout is the same in every version of the protocol.
struct Hello {
    protocol: u32,
    process: u32,
    nonce: [u8; 32],
}

impl Hello {
    fn new(process: usize) -> io::Result<Self> {
        let mut nonce = [0; 32];
        getrandom::fill(&mut nonce)?;
        let process = process.try_into().map_err(io::Error::other)?;
        Ok(Self { protocol: PROTOCOL, process, nonce })
    }

    /// `None` if the other end speaks something else.
    fn read(socket: &mut impl Read) -> io::Result<Option<Self>> {
        if read(socket)? != MAGIC {
            return Ok(None);
        }
        let protocol = u32::from_le_bytes(read(socket)?);
        let process = u32::from_le_bytes(read(socket)?);
        Ok(Some(Self { protocol, process, nonce: read(socket)? }))
    }

    fn bytes(&self) -> Vec<u8> {
        [&MAGIC[..], &self.protocol.to_le_bytes(), &self.process.to_le_bytes(), &self.nonce]
            .concat()
    }

    fn process(&self) -> usize {
        self.process as usize
    }

    fn check_protocol(&self, peer: usize) -> Result<(), Refusal> {
        if self.protocol == PROTOCOL {
            return Ok(());
        }
        let why = format!("speaks version {} of the protocol, not {PROTOCOL}", self.protocol);
        Err(Refusal::Unauthenticated(peer, why))
    }
}

/// Reads a proof, and compares it in constant time.
fn is_proved(socket: &mut impl Read, expected: Hmac<Sha256>) -> io::Result<bool> {
    Ok(expected.verify_slice(&read::<32>(socket)?).is_ok())
}

pub(crate) fn read<const BYTES: usize>(socket: &mut impl Read) -> io::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    socket.read_exact(&mut bytes)?;
    Ok(bytes)
}
