//! The addresses at which a classroom can reach this computer.

use std::net::{IpAddr, Ipv4Addr};

/// Parts of the names of adapters that lead to no classroom.
const VIRTUAL: [&str; 12] = [
    "docker",
    "veth",
    "br-",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "tap",
    "vpn",
    "wg",
];

/// Lower is likelier.
fn rank(adapter: &str, address: Ipv4Addr) -> (bool, bool, bool, u8) {
    let is_virtual = VIRTUAL
        .iter()
        .any(|part| adapter.to_lowercase().contains(part))
        || address.octets()[..3] == [192, 168, 56];
    (
        address.is_link_local(),
        is_virtual,
        !address.is_private(),
        [192, 10]
            .iter()
            .position(|&first| first == address.octets()[0])
            .unwrap_or(2) as u8,
    )
}

/// The likeliest first.
pub(crate) fn own_addresses() -> Vec<IpAddr> {
    let adapters = if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(|adapter| !adapter.is_loopback());
    let mut ranked: Vec<_> = adapters
        .filter_map(|adapter| {
            if let IpAddr::V4(address) = adapter.ip() {
                Some((rank(&adapter.name, address), address))
            } else {
                None
            }
        })
        .collect();
    ranked.sort();
    ranked
        .into_iter()
        .map(|(_, address)| address.into())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn f9_the_school_network_comes_before_vpns_and_virtual_adapters() {
        let mut adapters = [
            ("eth1", "169.254.3.3"),
            ("Radmin VPN", "26.1.1.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "10.0.0.7"),
            ("Wi-Fi", "192.168.1.5"),
        ];
        adapters.sort_by_key(|(name, address)| rank(name, address.parse().unwrap()));
        assert_eq!(
            adapters.map(|adapter| adapter.0),
            ["Wi-Fi", "eth0", "docker0", "Radmin VPN", "eth1"]
        );
    }
}
