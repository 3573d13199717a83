"""Hosts as people type them: bare, with a port, or as a URL."""

import contextlib
import ipaddress
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

_PARTS = re.compile(r"(?:(?P<scheme>[\w+]+)://)?(?P<place>[^/]*)(?P<path>/.*)?", re.DOTALL)
_NO_HOST = "should be a host's name or address, such as pi.local or 192.168.1.10"


@dataclass(frozen=True, slots=True)
class Address:
    """A host, with the scheme and the port that were written with it."""

    scheme: str | None
    host: str
    port: int | None


def address_of(text: str, schemes: Collection[str]) -> Address:
    """Raises `ValueError`, whose message holds nothing of a password."""
    if "@" in text:
        raise ValueError("should hold no login; a username and a password have keys of their own")
    parts = _PARTS.fullmatch(text.strip())
    if not parts or parts["path"] not in (None, "/"):
        raise ValueError(f"{_NO_HOST}, without a path")
    scheme = parts["scheme"].lower() if parts["scheme"] else None
    if scheme and scheme not in schemes:
        known = ", ".join(f"{it}://" for it in schemes)
        raise ValueError(f"{scheme}:// is not spoken here; write the host alone, or after {known}")
    host, port = _host_and_port(parts["place"])
    if not (_is_ip_address(host) or _is_a_name(host)):
        raise ValueError(_NO_HOST)
    return Address(scheme, host, port)


def with_host_and_port(keys: dict[str, Any], address: Address) -> dict[str, Any]:
    """A section's keys, with the port that was written in `host` moved to `port`."""
    if address.port is None:
        return keys | {"host": address.host}
    if str(keys.get("port", address.port)).strip() != str(address.port):
        raise ValueError(f"names the port {address.port}, and port another; remove one")
    return keys | {"host": address.host, "port": address.port}


def _host_and_port(place: str) -> tuple[str, int | None]:
    if _is_ip_address(place):
        return place, None
    found = re.fullmatch(r"(?:\[(.+)\]|([^:]+))(?::(.*))?", place)
    if not found:
        raise ValueError(_NO_HOST)
    in_brackets, bare, port = found.groups()
    if port is None:
        return in_brackets or bare, None
    if not (re.fullmatch("[0-9]{1,5}", port) and 1 <= int(port) <= 65535):
        raise ValueError("should have a port from 1 to 65535 after its colon")
    return in_brackets or bare, int(port)


def _is_ip_address(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return bool(ipaddress.ip_address(host))
    return False


def _is_a_name(host: str) -> bool:
    """Digits and dots alone are a mistyped address. The system would read 010 in one as 8."""
    is_well_formed = re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?", host)
    return bool(is_well_formed) and not re.fullmatch("[0-9.]+", host)
