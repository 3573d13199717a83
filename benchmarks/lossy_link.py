"""A link to the broker on loopback that can lose packets. The tests use it too.

The gateway connects to a relay. To lose packets, the relay's sockets demand a time to live that no
packet has, so the kernel drops what the gateway sends before TCP sees it. That takes no privileges.
"""

import contextlib
import select
import socket
import threading
from typing import Self

LOOPBACK = "127.0.0.1"
IP_MINTTL = 21
HIGHEST_TTL = 255


def drop_incoming(sock: socket.socket, *, dropping: bool = True) -> None:
    sock.setsockopt(socket.IPPROTO_IP, IP_MINTTL, HIGHEST_TTL if dropping else 0)


class LossyLink:
    """Relays connections from `port` to the broker, for as long as its `with` block lasts."""

    def __init__(self, broker_port: int) -> None:
        self._broker_port = broker_port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self._listener.getsockname()[1]
        self._facing_the_gateway = {self._listener}
        self._peers: dict[socket.socket, socket.socket] = {}
        self._lock = threading.Lock()
        self._dropping = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._relay, name="lossy link")

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()
        for sock in (self._listener, *self._peers):
            sock.close()

    def drop(self) -> None:
        """Lose every packet from the gateway, until `restore`."""
        self._set_dropping(dropping=True)

    def restore(self) -> None:
        self._set_dropping(dropping=False)

    def _set_dropping(self, *, dropping: bool) -> None:
        with self._lock:
            self._dropping = dropping
            for sock in self._facing_the_gateway:
                drop_incoming(sock, dropping=dropping)

    def _relay(self) -> None:
        while not self._closing.is_set():
            readable, _, _ = select.select([self._listener, *self._peers], [], [], 0.05)
            for sock in readable:
                if sock is self._listener:
                    self._accept()
                elif sock in self._peers:
                    self._forward(sock)

    def _accept(self) -> None:
        gateway, _ = self._listener.accept()
        try:
            broker = socket.create_connection((LOOPBACK, self._broker_port))
        except OSError:
            gateway.close()
            return
        for sock in (gateway, broker):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            sock.settimeout(5)
        self._peers |= {gateway: broker, broker: gateway}
        with self._lock:
            self._facing_the_gateway.add(gateway)
            drop_incoming(gateway, dropping=self._dropping)

    def _forward(self, sock: socket.socket) -> None:
        peer = self._peers[sock]
        with contextlib.suppress(OSError):
            if data := sock.recv(65536):
                peer.sendall(data)
                return
        with self._lock:
            for ended in (sock, peer):
                del self._peers[ended]
                self._facing_the_gateway.discard(ended)
                ended.close()
