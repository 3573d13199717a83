"""Tells whether the broker's TCP has acknowledged what was published.

MQTT has no acknowledgement at QoS 0, and the kernel resends unacknowledged bytes for minutes, even
after the socket is closed. Without this, a command could arrive long after it was called failed.
"""

import asyncio
import fcntl
import socket
import struct
import sys
import termios
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import paho.mqtt.client as paho

# An acknowledgement without data wakes no selector, so the kernel is asked this often.
POLL_S = 0.005
# `tcpi_bytes_acked` of Linux's `struct tcp_info`. It counts bytes on the wire, so TLS's too.
_BYTES_ACKED = struct.Struct("=120xQ")
_COUNT = struct.Struct("i")
_LINGER = struct.Struct("ii")


@dataclass(eq=False, slots=True)
class _Delivery:
    packet: paho.MQTTMessageInfo
    acknowledged: asyncio.Future[bool]
    deadline: asyncio.TimerHandle
    end: int | None = None
    """Where its bytes end in the stream. None while paho still holds some of them."""


class Deliveries:
    """Follows the packets on one socket, and calls `abort` when one is past its deadline."""

    def __init__(self, sock: socket.socket, abort: Callable[[], None]) -> None:
        self._socket = sock
        self._abort = abort
        self._pending: deque[_Delivery] = deque()
        self._unwritten: deque[_Delivery] = deque()
        self._poll: asyncio.TimerHandle | None = None
        # Set from the start, so that it also holds when the process is killed.
        self._discard_on_close(discard=True)

    def follow(self, packet: paho.MQTTMessageInfo, seconds: float) -> asyncio.Future[bool]:
        """Return a future of whether the packet, and so all before it, was acknowledged.

        It is False only once the socket has been given up. Cancelling it leaves the deadline.
        """
        loop = asyncio.get_running_loop()
        acknowledged: asyncio.Future[bool] = loop.create_future()
        deadline = loop.call_later(seconds, self._expire, acknowledged)
        delivery = _Delivery(packet, acknowledged, deadline)
        self._pending.append(delivery)
        self._unwritten.append(delivery)
        self.check()
        return asyncio.shield(acknowledged)

    def check(self) -> None:
        """Settle the packets that have been acknowledged by now."""
        if not self._pending:
            return
        acknowledged, written = _byte_counts(self._socket)
        while self._unwritten and self._unwritten[0].packet.is_published():
            self._unwritten.popleft().end = written
        while self._pending and (end := self._pending[0].end) is not None and end <= acknowledged:
            self._settle_oldest(acknowledged=True)
        if self._pending and not self._poll:
            self._poll = asyncio.get_running_loop().call_later(POLL_S, self._check_again)

    def note_read(self) -> None:
        """Check, and acknowledge what was read at once if a command is under way.

        A broker that uses Nagle's algorithm holds a device's report back until then.
        """
        if self._pending and sys.platform == "linux":
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        self.check()

    def close(self, *, orderly: bool) -> None:
        """Settle every packet, just before the socket is closed.

        An orderly close lets the last bytes go out, unless a command is among them.
        """
        self.check()
        if orderly and not self._pending:
            self._discard_on_close(discard=False)
        while self._pending:
            self._settle_oldest(acknowledged=False)

    def _settle_oldest(self, *, acknowledged: bool) -> None:
        delivery = self._pending.popleft()
        delivery.deadline.cancel()
        delivery.acknowledged.set_result(acknowledged)

    def _check_again(self) -> None:
        self._poll = None
        self.check()

    def _expire(self, acknowledged: asyncio.Future[bool]) -> None:
        self.check()
        if not acknowledged.done():
            self._abort()

    def _discard_on_close(self, *, discard: bool) -> None:
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _LINGER.pack(discard, 0))


def _byte_counts(sock: socket.socket) -> tuple[int, int]:
    """Return how many bytes the peer has acknowledged, and how many were written.

    Only Linux tells, and not under qemu-user. Elsewhere, what was written counts as acknowledged.
    """
    if sys.platform != "linux":
        return 0, 0
    while True:
        acknowledged = _bytes_acknowledged(sock)
        if acknowledged is None:
            return 0, 0
        (waiting,) = _COUNT.unpack(fcntl.ioctl(sock, termios.TIOCOUTQ, bytes(_COUNT.size)))
        # An acknowledgement between the two readings would make their sum too small.
        if _bytes_acknowledged(sock) == acknowledged:
            return acknowledged, acknowledged + waiting


def _bytes_acknowledged(sock: socket.socket) -> int | None:
    info = sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _BYTES_ACKED.size)
    if len(info) < _BYTES_ACKED.size:
        return None
    return int(_BYTES_ACKED.unpack(info)[0])
