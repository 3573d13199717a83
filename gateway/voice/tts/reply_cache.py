"""Spoken replies that a satellite fetches by URL."""

import secrets
import time
from dataclasses import dataclass

from gateway.config import Http
from gateway.runtime.network import is_loopback, only_address

KEPT = 16
MOST_KEPT = 64
KEPT_S = 60
_MEDIA_TYPES = {"flac": "audio/flac", "wav": "audio/wav", "mp3": "audio/mpeg", "opus": "audio/ogg"}


@dataclass(slots=True)
class _Reply:
    put_at: float
    content: bytes
    was_fetched: bool = False

    @property
    def is_stale(self) -> bool:
        return time.monotonic() - self.put_at >= KEPT_S


class ReplyCache:
    """Keeps the latest spoken replies for a short time.

    A satellite has no token, so a reply's name is unguessable and short-lived instead.
    """

    def __init__(self, http: Http) -> None:
        self._http = http
        self._sounds: dict[str, _Reply] = {}

    def is_served_at(self, own_address: str) -> bool:
        """Whether a satellite that knows this machine by that address can reach the server."""
        return is_loopback(own_address) or not is_loopback(self._http.host)

    def put(self, flac: bytes, own_address: str, suffix: str = "flac") -> str:
        """Keeps a sound file, which is of another kind if `suffix` says so, and returns its URL."""
        name = f"{secrets.token_urlsafe(16)}.{suffix}"
        self._sounds[name] = _Reply(time.monotonic(), flac)
        # An announcement for every room puts many at once, and each must wait to be fetched.
        for old, reply in list(self._sounds.items())[:-KEPT]:
            if reply.was_fetched or reply.is_stale or len(self._sounds) > MOST_KEPT:
                del self._sounds[old]
        host = only_address(self._http.host) or own_address
        return f"{self._http.url_at(host)}/sounds/{name}"

    def get(self, name: str) -> bytes | None:
        reply = self._sounds.get(name)
        if reply is None or reply.is_stale:
            return None
        reply.was_fetched = True
        return reply.content

    def was_fetched(self, url: str) -> bool:
        """False only for a reply that is still kept, and that nobody has asked for."""
        reply = self._sounds.get(url.rpartition("/")[2])
        return reply is None or reply.was_fetched


def media_type_of(name: str) -> str:
    return _MEDIA_TYPES[name.rpartition(".")[2]]
