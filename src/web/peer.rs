//! Which of this machine's users a connection on loopback comes from.

use std::{
    fs,
    net::{IpAddr, SocketAddr},
};

/// Whether its other end is a program of the user who runs Ponto, or of root, who can both read the store anyway. Only Linux
/// says whose a socket is, so elsewhere any user passes.
pub(super) fn is_the_owner(peer: SocketAddr) -> bool {
    let owner = rustix::process::geteuid().as_raw();
    let tables =
        ["tcp", "tcp6"].map(|name| fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default()).concat();
    let users: Vec<u32> = tables.lines().filter_map(socket).filter(|it| it.0 == peer).map(|it| it.1).collect();
    !cfg!(target_os = "linux") || !users.is_empty() && users.iter().all(|user| [owner, 0].contains(user))
}

/// The local address and the user of an open connection. One that is closing is listed as root's, whoever's it was.
fn socket(line: &str) -> Option<(SocketAddr, u32)> {
    const ESTABLISHED: &str = "01";
    let [_, local, _, ESTABLISHED, _, _, _, user, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let (address, port) = local.split_once(':')?;
    // Each four bytes are written as one number, in the machine's own order.
    let mut bytes = hex::decode(address).ok()?;
    bytes.as_chunks_mut().0.iter_mut().for_each(|word| *word = u32::from_be_bytes(*word).to_ne_bytes());
    let address = match <[u8; 4]>::try_from(&bytes[..]) {
        Ok(short) => IpAddr::from(short),
        Err(_) => IpAddr::from(<[u8; 16]>::try_from(&bytes[..]).ok()?).to_canonical(),
    };
    Some((SocketAddr::new(address, u16::from_str_radix(port, 16).ok()?), user.parse().ok()?))
}
