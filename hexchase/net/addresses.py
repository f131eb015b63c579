"""This computer's own addresses, read from its interfaces. Nobody is contacted."""

import socket
from ipaddress import ip_address

import psutil

EVERY_ADDRESS = "0.0.0.0"
DEFAULT_PORT = 47473


def own_addresses(listening_on: str) -> list[str]:
    """Those at which a guest could find us, the likeliest first."""
    if listening_on not in (EVERY_ADDRESS, "::"):
        return [listening_on]
    is_up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in is_up and each.family == socket.AF_INET
    ]
    # Containers and virtual machines mostly take 172.x, which no other computer can reach.
    found.sort(
        key=lambda a: (
            a.is_loopback,
            a.is_link_local,
            not a.is_global,
            a.packed[0] != 192,
            a.packed[0] == 172,
        )
    )
    return [*map(str, found)] or ["127.0.0.1"]
