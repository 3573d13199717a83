"""This machine's addresses."""

import ipaddress
import json
import socket
import subprocess

_ANY_PORT = 9


def address_towards(peer: str) -> str:
    """This machine's address as the peer sees it. Connecting a UDP socket sends nothing."""
    with socket.socket(
        socket.AF_INET6 if ":" in peer else socket.AF_INET, socket.SOCK_DGRAM
    ) as probe:
        probe.connect((peer, _ANY_PORT))
        return str(probe.getsockname()[0])


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def only_address(host: str) -> str | None:
    """The address of a server that listens on `host`. None for all addresses, or for a name."""
    try:
        return None if ipaddress.ip_address(host).is_unspecified else host
    except ValueError:
        return None


def local_address() -> str:
    """What another device on the home's network calls this machine."""
    try:
        listing = subprocess.check_output(
            ["ip", "-json", "-4", "address", "show", "scope", "global"], timeout=5
        )
        return str(next(a["local"] for link in json.loads(listing) for a in link["addr_info"] if a))
    except (OSError, subprocess.SubprocessError, ValueError, StopIteration):
        return f"{socket.gethostname()}.local"
