"""Who is let in: the token, and where a browser's request comes from."""

import asyncio
import contextlib
import ipaddress
from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass, field

from aiohttp import web
from yarl import URL

from gateway.store.links import Links, Role

from .errors import ApiError

FREE_GUESSES = 5
DELAY_S = (0.25, 2.0)
MOST_WAITING = 16
MOST_CLIENTS = 1024
LOCAL_SUFFIXES = (
    ".local",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".localhost",
    ".localdomain",
)


def token_in(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else _token_of_a_socket(request)


def _token_of_a_socket(request: web.Request) -> str:
    """A browser's WebSocket takes no header, so it offers the protocol `bearer.HEX`."""
    _, _, in_hex = request.headers.get("Sec-WebSocket-Protocol", "").partition("bearer.")
    try:
        return bytes.fromhex(in_hex.partition(",")[0]).decode()
    except ValueError:
        return ""


def check_site(request: web.Request, allowed_hosts: Collection[str]) -> None:
    """Refuses another site's page, also one whose name has been pointed at this machine."""
    try:
        own = URL(f"//{request.headers.get('Host', 'localhost')}")
        origin = URL(request.headers.get("Origin", "") or own)
        host = (own.host or "").rstrip(".")
        same = origin.host == own.host and origin.explicit_port == own.explicit_port
    except ValueError:
        raise ApiError(400, "bad_request", "the Host or Origin header is malformed") from None
    if not (_is_local(host) or host in map(str.lower, allowed_hosts)):
        raise ApiError(403, "unknown_host", "add this host name to http.allowed_hosts")
    if not same:
        raise ApiError(403, "cross_origin", "requests from another site's page are refused")


def _is_local(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return bool(ipaddress.ip_address(host))
    return "." not in host or host.endswith(LOCAL_SUFFIXES)


@dataclass
class _Client:
    wrong: int = 0
    waiting: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Gate:
    """Checks a request's token and role.

    After a few wrong tokens, an address has its tokens checked one at a time, and slowly.
    """

    def __init__(self, links: Links) -> None:
        self._links = links
        self._clients: OrderedDict[str | None, _Client] = OrderedDict()

    async def admit(self, request: web.Request, needed: Role) -> Role:
        token = token_in(request)
        role = await self._check(token, request.remote) if token else None
        if role is None:
            raise ApiError(401, "unauthorized", "send the header Authorization: Bearer TOKEN")
        if needed is Role.OWNER and role is not Role.OWNER:
            raise ApiError(403, "forbidden", "this link is for control only")
        return role

    async def _check(self, token: str, address: str | None) -> Role | None:
        client = self._clients.get(address) or _Client()
        if client.waiting >= MOST_WAITING:
            raise ApiError(429, "too_many_guesses", "too many wrong tokens; wait a moment")
        client.waiting += 1
        try:
            async with client.lock:
                if role := self._links.role_of(token):
                    return role
                client.wrong += 1
                self._clients[address] = client
                self._clients.move_to_end(address)
                if len(self._clients) > MOST_CLIENTS:
                    self._clients.popitem(last=False)
                if (excess := min(client.wrong - FREE_GUESSES, 8)) > 0:
                    await asyncio.sleep(min(DELAY_S[1], DELAY_S[0] * 2 ** (excess - 1)))
                return None
        finally:
            client.waiting -= 1
