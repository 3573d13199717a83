"""Finds satellites by mDNS. It connects to none, since that could take one from its holder."""

import asyncio
import ipaddress
import re
import socket
from dataclasses import dataclass
from typing import Literal

from zeroconf import Error as ZeroconfError
from zeroconf import InterfaceChoice, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from gateway.errors import HearthError

SEARCH_S = 2.5
RESOLVE_MS = 1500
MOST_FOUND = 200
LONGEST_NAME = 60
ESPHOME, WYOMING = "_esphomelib._tcp.local.", "_wyoming._tcp.local."
_VOICE_FIRMWARE = re.compile("voice|assist|satellite|echo|s3-box|speaker|^lva-", re.I)


@dataclass(frozen=True, slots=True)
class Found:
    """A device that has announced itself. Every ESPHome device does, a plug too."""

    name: str
    protocol: Literal["esphome", "wyoming"]
    host: str
    port: int
    needs_key: bool
    is_likely: bool


async def search(served_host: str) -> list[Found]:
    """Asks on the networks where Hearth's page is served, and returns the likely ones first."""
    names: set[tuple[str, str]] = set()

    def note(service_type: str, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Added and len(names) < MOST_FOUND:
            names.add((service_type, name))

    try:
        interfaces = await _interfaces_of(served_host)
        async with AsyncZeroconf(interfaces, ip_version=IPVersion.V4Only) as mdns:
            async with AsyncServiceBrowser(mdns.zeroconf, [ESPHOME, WYOMING], [note]):
                await asyncio.sleep(SEARCH_S)
            found = await asyncio.gather(*(_resolve(mdns.zeroconf, *it) for it in names))
    except (OSError, RuntimeError) as error:
        raise HearthError(f"cannot search the network: {error}") from error
    return sorted(filter(None, found), key=lambda it: (not it.is_likely, it.name.casefold()))


async def _interfaces_of(host: str) -> list[str] | InterfaceChoice:
    loop = asyncio.get_running_loop()
    async with asyncio.timeout(SEARCH_S):
        rows = await loop.getaddrinfo(host, None, type=socket.SOCK_DGRAM)
    addresses = [ipaddress.ip_address(row[4][0]) for row in rows]
    if any(it.is_unspecified for it in addresses):
        return InterfaceChoice.All
    return [str(it) for it in addresses if it.version == 4 and not it.is_loopback] or ["127.0.0.1"]


async def _resolve(mdns: Zeroconf, service_type: str, name: str) -> Found | None:
    try:
        info = AsyncServiceInfo(service_type, name)
    except ZeroconfError:
        return None
    await info.async_request(mdns, RESOLVE_MS)
    hosts = info.parsed_addresses(IPVersion.V4Only)
    if not (hosts and info.port):
        return None
    told = info.decoded_properties
    own_name = name.removesuffix(f".{service_type}")
    is_esphome = service_type == ESPHOME
    hints = (own_name, told.get("project_name"), told.get("package_import_url"))
    return Found(
        name=(told.get("friendly_name") or own_name)[:LONGEST_NAME],
        protocol="esphome" if is_esphome else "wyoming",
        host=hosts[0],
        port=info.port,
        needs_key=bool(told.get("api_encryption")),
        is_likely=not is_esphome or any(_VOICE_FIRMWARE.search(it or "") for it in hints),
    )
