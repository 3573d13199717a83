"""The child's side of `child.py`, and the packets that the two exchange.

A worker imports this and not `child.py`, which would cost it 5 MB for asyncio and ssl.
"""

import json
import os
import signal
import struct
import sys
from collections.abc import Callable
from typing import Any

from gateway.errors import HearthError

from .memory import resident_mb

Json = dict[str, Any]
Packet = tuple[Json, bytes]

SIZES = struct.Struct("!II")


def packed(header: Json, data: bytes = b"") -> bytes:
    text = json.dumps(header).encode()
    return SIZES.pack(len(text), len(data)) + text + data


def serve(load: Callable[[], Callable[[Json, bytes], Packet]]) -> None:
    """Answers requests in the child, until the parent closes the pipe.

    `load` warms up and returns the handler.
    """
    # Ctrl-C reaches the whole process group, and the parent decides when its children end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    source = sys.stdin.buffer
    sink = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Native libraries print as they like.

    def send(header: Json, data: bytes = b"") -> None:
        sink.write(packed(header | {"memory_mb": resident_mb()}, data))
        sink.flush()

    try:
        handle = load()
    except HearthError as error:
        send({"error": str(error)})
        return
    send({})
    while sizes := source.read(SIZES.size):
        request, data = (source.read(size) for size in SIZES.unpack(sizes))
        try:
            send(*handle(json.loads(request), data))
        except HearthError as error:
            send({"error": str(error)})
