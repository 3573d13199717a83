"""Tells a WAV file that was cut off. libsndfile reads what is left of one without a complaint."""

from collections.abc import Iterator
from typing import Literal

from gateway.errors import HearthError

# A program that writes to a pipe cannot know the size, and puts about 2 or 4 GB there:
# sox and espeak-ng 0x7FFFF000, arecord 0x80000000, ffmpeg 0xFFFFFFFF.
SMALLEST_PLACEHOLDER = 0x7F00_0000
MOST_CHUNKS = 10_000
_FIRST_CHUNK_AT = 12
_CHUNK_HEADER_BYTES = 8


def check_complete(content: bytes) -> None:
    """Raise `HearthError` if the file has less sound than its header says."""
    if content[8:12] != b"WAVE":
        return
    rf64_size = None
    for name, start, size in _chunks(content):
        if name == b"ds64":
            rf64_size = int.from_bytes(content[start + 8 : start + 16], "little")
        elif name == b"data":
            promised = size if rf64_size is None else rf64_size
            present = len(content) - start
            if present < promised < SMALLEST_PLACEHOLDER:
                raise HearthError(
                    f"the WAV file is cut off: its header says {promised} bytes of sound, "
                    f"and it has {present}"
                )
            return
    raise HearthError("the WAV file is cut off or damaged: it ends before its sound begins")


def _chunks(content: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Yield each chunk's name, where its content starts, and the size that it claims."""
    order: Literal["big", "little"] = "big" if content.startswith(b"RIFX") else "little"
    at = _FIRST_CHUNK_AT
    for _ in range(MOST_CHUNKS):
        start = at + _CHUNK_HEADER_BYTES
        if start > len(content):
            return
        size = int.from_bytes(content[at + 4 : start], order)
        yield content[at : at + 4], start, size
        at = start + size
        # A zero should follow a chunk of odd size, but some writers leave it out.
        if size % 2 and content[at : at + 1] == b"\0":
            at += 1
