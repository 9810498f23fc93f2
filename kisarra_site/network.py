"""The names by which others on this machine's networks can reach it."""

import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# A home's network is likeliest to be in the first, and the last also holds Docker's own.
LIKELIEST_FIRST = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")]


def addresses(listening_on: str) -> list[str]:
    """The likeliest first. Empty if nobody else can connect."""
    own = [IPv4Address(listening_on)]
    if own[0].is_unspecified:
        own = [
            IPv4Address(it.ip) for each in ifaddr.get_adapters() for it in each.ips if it.is_IPv4
        ]
    reachable = [each for each in own if not (each.is_loopback or each.is_link_local)]
    reachable.sort(key=lambda each: [each not in network for network in LIKELIEST_FIRST])
    return list(map(str, reachable))


def host_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]
