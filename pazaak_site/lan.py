"""Finding this machine's address on the local network."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
from django.core.management import CommandError

VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
# Windows describes an adapter by its driver, such as "Hyper-V Virtual Ethernet Adapter".
VIRTUAL_DRIVERS = ("virtual", "hyper-v", "vmware", "vpn", "tap-", "tunnel", "bluetooth", "zerotier")


class Interface(NamedTuple):
    name: str
    address: str
    driver: str = ""

    @property
    def unlikeliness(self) -> tuple[bool, ...]:
        address = IPv4Address(self.address)
        is_virtual = self.name.lower().startswith(VIRTUAL)
        is_virtual |= any(word in self.driver.lower() for word in VIRTUAL_DRIVERS)
        return address.is_loopback, address.is_link_local, is_virtual, not address.is_private


def interfaces() -> list[Interface]:
    """The likeliest to reach another player comes first."""
    found = [
        Interface(ip.nice_name, ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return sorted(found, key=lambda interface: interface.unlikeliness)


def choose(wanted: str | None, known: list[Interface]) -> Interface:
    if wanted is None:
        if not known or IPv4Address(known[0].address).is_loopback:
            raise CommandError("This machine is on no network. Connect it, or name an --interface.")
        return known[0]
    for interface in known:
        if wanted.lower() in (interface.name.lower(), interface.driver.lower(), interface.address):
            return interface
    try:
        if IPv4Address(wanted).is_loopback:
            return Interface("loopback", wanted)
    except ValueError:
        pass
    names = ", ".join(f"{interface.name} ({interface.address})" for interface in known)
    raise CommandError(f"--interface: this machine has no {wanted!r}. It has {names}.")
