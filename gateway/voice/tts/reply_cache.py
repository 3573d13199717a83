"""Spoken replies that a satellite fetches by URL."""

import secrets
import time

from gateway.config import Http

KEPT = 16
KEPT_S = 60


class ReplyCache:
    """Keeps the latest spoken replies for a short time.

    A satellite has no token, so a reply's name is unguessable and short-lived instead.
    """

    def __init__(self, http: Http) -> None:
        self._http = http
        self._sounds: dict[str, tuple[float, bytes]] = {}

    def put(self, flac: bytes, own_address: str) -> str:
        name = f"{secrets.token_urlsafe(16)}.flac"
        self._sounds[name] = (time.monotonic(), flac)
        if len(self._sounds) > KEPT:
            oldest = next(iter(self._sounds))
            del self._sounds[oldest]
        return f"{self._http.url_at(own_address)}/sounds/{name}"

    def get(self, name: str) -> bytes | None:
        put_at, flac = self._sounds.get(name, (0, None))
        return flac if time.monotonic() - put_at < KEPT_S else None
