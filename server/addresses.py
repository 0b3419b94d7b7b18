"""This machine's network addresses."""

import ipaddress

import ifaddr

from roadgames.geo.errors import RoadgamesError

# Adapters of containers, virtual machines and tunnels, which other devices cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "tailscale",
    "wg",
)


def is_loopback(address: str) -> bool:
    """Tell whether an IP address is of this machine alone."""
    try:
        return ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def address_on_network(bound: str) -> str:
    """Return the address at which other devices most likely reach a server bound to `bound`."""
    if is_loopback(bound):
        message = f"--share is for other devices, and they cannot reach --host {bound}."
        raise RoadgamesError("no_network", message)
    if not ipaddress.ip_address(bound).is_unspecified:
        return bound
    found = [
        (
            any(mark in adapter.nice_name.lower() for mark in _VIRTUAL),
            ipaddress.IPv4Address(each.ip),
        )
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    ranked = [
        ((is_virtual, address.is_link_local, not address.is_private), address)
        for is_virtual, address in found
        if not address.is_loopback
    ]
    if not ranked:
        raise RoadgamesError(
            "no_network", "This machine is on no network. Connect it to one first."
        )
    return str(min(ranked, key=lambda each: each[0])[1])
