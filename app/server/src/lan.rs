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

/// VirtualBox's own network, whatever its adapter is called.
const HOST_ONLY_NETWORK: [u8; 3] = [192, 168, 56];

/// How unlikely an address is to be the classroom's. An earlier field weighs more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    is_link_local: bool,
    is_virtual: bool,
    is_public: bool,
    /// Schools mostly use 192.168.x.x, and then 10.x.x.x.
    rarity_of_range: u8,
}

fn doubt(adapter: &str, address: Ipv4Addr) -> Doubt {
    let adapter = adapter.to_lowercase();
    let has_virtual_name = VIRTUAL.iter().any(|part| adapter.contains(part));
    Doubt {
        is_link_local: address.is_link_local(),
        is_virtual: has_virtual_name || address.octets().starts_with(&HOST_ONLY_NETWORK),
        is_public: !address.is_private(),
        rarity_of_range: match address.octets() {
            [192, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        },
    }
}

/// The likeliest first.
pub(crate) fn own_addresses() -> Vec<IpAddr> {
    let mut ranked = Vec::new();
    for adapter in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = adapter.ip()
            && !adapter.is_loopback()
        {
            ranked.push((doubt(&adapter.name, address), adapter.ip()));
        }
    }
    ranked.sort();
    ranked.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_school_network_comes_before_vpns_and_virtual_adapters() {
        let mut adapters = [
            ("eth1", "169.254.3.3"),
            ("Radmin VPN", "26.1.1.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "10.0.0.7"),
            ("Wi-Fi", "192.168.1.5"),
        ];
        adapters.sort_by_key(|(name, address)| doubt(name, address.parse().unwrap()));
        assert_eq!(
            adapters.map(|adapter| adapter.0),
            ["Wi-Fi", "eth0", "docker0", "Radmin VPN", "eth1"]
        );
    }
}
