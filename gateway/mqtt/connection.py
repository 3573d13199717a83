"""One broker connection, driven by the event loop, that reconnects and resubscribes by itself."""

import asyncio
import contextlib
import logging
import socket
import ssl
import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import paho.mqtt.client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.matcher import MQTTMatcher
from paho.mqtt.reasoncodes import ReasonCode

from gateway import limits
from gateway.config import ConfigError, Mqtt, revealed
from gateway.runtime.tasks import within

from .deliveries import Deliveries
from .message import Message, Seen

log = logging.getLogger(__name__)

Handler = Callable[[Message], None]

KEEPALIVE_S = 15
RETRY_S = (0.1, 5.0)
SUBSCRIBE_BATCH = 200
KEPT_CHARACTERS = 4096
# A broker drops the retained messages that neither its queue nor this buffer has room for.
RECEIVE_BUFFER = 8 * 1024 * 1024
# Unsubscribing from this changes nothing, and every broker has to answer it.
UNUSED_TOPIC = "hearth/unused"


class Connection:
    """Publishes to the broker and passes its messages to handlers.

    Everything goes at QoS 0 on a client that ends with its socket, and a socket that breaks
    discards what it still holds, so nothing is sent late.
    """

    def __init__(self, config: Mqtt, client_id: str, status_topic: str | None = None) -> None:
        self.connected = False
        self.problem = "not connected yet"
        self.on_connect: list[Callable[[], object]] = []
        self.on_loss: list[Callable[[], object]] = []
        """Called when the connection breaks, but not when Hearth closes it to stop."""
        self._config = config
        self.client_id = client_id
        self._status_topic = status_topic
        self._tls = tls_context(config) if config.encrypted else None
        self._client: paho.Client | None = None
        self._deliveries: Deliveries | None = None
        self._last_published: paho.MQTTMessageInfo | None = None
        self._handlers: dict[str, dict[Handler, None]] = {}
        self._matcher: Any = MQTTMatcher()  # type: ignore[no-untyped-call]
        self._unsent: dict[str, None] = {}
        self._last: dict[str, Seen] = {}
        self._heard: set[str] = set()
        """The patterns whose last message came on this connection, and so still holds."""
        self._lost = asyncio.Event()
        self._refusal: str | None = None

    def subscribe(self, pattern: str, handler: Handler) -> None:
        """Pass matching messages to the handler. A later one also gets the topic's last message."""
        if pattern not in self._handlers:
            self._matcher[pattern] = pattern
            self._handlers[pattern] = {}
        elif not {"+", "#"} & set(pattern):
            # Asking the broker again would repeat the message to thousands of other handlers.
            last = self._last[pattern] if pattern in self._heard else None
            if last is None or len(last.text) < KEPT_CHARACTERS:
                self._handlers[pattern][handler] = None
                if last:
                    _call_handler(handler, _as_retained(last))
                return
        self._handlers[pattern][handler] = None
        self._queue_subscription(pattern)

    def repeat(self, topic: str) -> None:
        """Have the broker send what it retains there, to whichever handlers match."""
        if topic not in self._handlers:
            self._queue_subscription(topic)

    def last_seen(self, pattern: str) -> Seen | None:
        return self._last.get(pattern)

    def _queue_subscription(self, pattern: str) -> None:
        if self.connected and not self._unsent:
            asyncio.get_running_loop().call_soon(self._send_subscriptions)
        self._unsent[pattern] = None

    def unsubscribe(self, pattern: str, handler: Handler) -> None:
        del self._handlers[pattern][handler]
        if not self._handlers[pattern]:
            del self._handlers[pattern], self._matcher[pattern]
            self._unsent.pop(pattern, None)
            self._last.pop(pattern, None)
            self._heard.discard(pattern)
            if self._client and self.connected:
                self._client.unsubscribe(pattern)
                self._flush()

    def publish(self, topic: str, payload: str, *, retain: bool = False) -> bool:
        """Publish a message, and say whether it left."""
        if not (self._client and self.connected):
            return False
        packet = self._client.publish(topic, payload, retain=retain)
        sent = packet.rc == paho.MQTT_ERR_SUCCESS
        if sent:
            self._last_published = packet
        self._flush()
        return sent

    def delivery(self, seconds: float, *, hurry: bool = False) -> asyncio.Future[bool]:
        """Return a future of whether the broker's TCP acknowledged all that was published so far.

        If it has not within that time, the connection is reset, so that nothing arrives later.

        TCP delays an acknowledgement by 40 ms or more, unless there is data to send with it.
        `hurry` has the broker send some, for when no device is expected to.
        """
        if not (self._client and self._deliveries and self._last_published):
            settled: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
            settled.set_result(self.connected)
            return settled
        acknowledged = self._deliveries.follow(self._last_published, seconds)
        if hurry and not acknowledged.done():
            self._client.unsubscribe(UNUSED_TOPIC)
            self._flush()
        return acknowledged

    async def run(self) -> None:
        delay = RETRY_S[0]
        while True:
            try:
                was_connected = await self._serve()
                if was_connected:
                    delay = RETRY_S[0]
                problem = self._refusal or "the connection was closed"
            except (OSError, UnicodeError) as error:
                problem = str(error)
            if problem != self.problem:
                address = f"{self._config.host}:{self._config.effective_port}"
                log.warning("No broker at %s: %s. Trying again.", address, problem)
            self.problem = problem
            await asyncio.sleep(delay)
            delay = min(delay * 2, RETRY_S[1])

    async def _serve(self) -> bool:
        """Hold one connection until it ends, and say whether the broker had accepted it."""
        client = self._new_client()
        loop = asyncio.get_running_loop()
        self._lost.clear()
        self._refusal = None
        address = (self._config.host, self._config.effective_port)
        await asyncio.to_thread(client.connect, *address, KEEPALIVE_S)
        sock: Any = client.socket()
        if sock is None:
            return False
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError):  # Linux caps the size, and others refuse it.
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
        self._client = client
        self._deliveries = Deliveries(sock, partial(self._abort, sock))
        client.on_socket_close = lambda *_: self._note_loss(sock)
        loop.add_reader(sock.fileno(), self._read, client, sock)
        try:
            while not self._lost.is_set():
                client.loop_misc()
                self._flush()
                with contextlib.suppress(TimeoutError):
                    await within(self._lost.wait(), 1)
        finally:
            client.on_socket_close = lambda *_: self._release(sock, orderly=True)
            if self._status_topic:
                self.publish(self._status_topic, "offline", retain=True)
            if self._client:
                client.disconnect()
            self._release(sock, orderly=True)
            client.on_socket_close = None
            sock.close()
        return not self.problem

    def _abort(self, sock: socket.socket) -> None:
        """Reset the connection. What the kernel and paho still hold for it is never sent."""
        self._refusal = "it did not acknowledge a command in time"
        self._note_loss(sock)
        sock.close()

    def _note_loss(self, sock: socket.socket) -> None:
        self._release(sock, orderly=False)
        for callback in self.on_loss:
            callback()

    def _release(self, sock: socket.socket, *, orderly: bool) -> None:
        """Stop using a socket that is about to be closed, unless that was done before."""
        if self._deliveries is None:
            return
        loop = asyncio.get_running_loop()
        loop.remove_reader(sock.fileno())
        loop.remove_writer(sock.fileno())
        self._deliveries.close(orderly=orderly)
        self._deliveries = None
        self._client = None
        self._last_published = None
        self.connected = False
        self._heard.clear()
        self._lost.set()

    def _new_client(self) -> paho.Client:
        client = paho.Client(
            CallbackAPIVersion.VERSION2, self.client_id, reconnect_on_failure=False
        )
        client.username_pw_set(self._config.username, revealed(self._config.password))
        if self._tls:
            client.tls_set_context(self._tls)
        if self._status_topic:
            client.will_set(self._status_topic, "offline", retain=True)
        client.on_connect = lambda _c, _u, _f, reason, _p: self._handle_connect_reply(reason)
        client.on_message = lambda _c, _u, message: self._deliver(message)
        return client

    def _handle_connect_reply(self, reason: ReasonCode) -> None:
        if reason.is_failure:
            self._refusal = f"{reason}; check mqtt.username and mqtt.password (quote one with a #)"
            return
        log.info("Connected to the broker.")
        self.connected = True
        self.problem = ""
        self._unsent = dict.fromkeys(self._handlers)
        self._send_subscriptions()
        if self._status_topic:
            self.publish(self._status_topic, "online", retain=True)
        for callback in self.on_connect:
            callback()

    def _send_subscriptions(self) -> None:
        patterns = list(self._unsent)
        self._unsent = {}
        for start in range(0, len(patterns), SUBSCRIBE_BATCH):
            batch = patterns[start : start + SUBSCRIBE_BATCH]
            if self._client:
                self._client.subscribe([(pattern, 0) for pattern in batch])
            if self._client and (once := [it for it in batch if it not in self._handlers]):
                self._client.unsubscribe(once)
        self._flush()

    def _read(self, client: paho.Client, sock: object) -> None:
        client.loop_read()
        # Bytes that TLS has already decrypted would not wake the selector again.
        while self._client and isinstance(sock, ssl.SSLSocket) and sock.pending():
            client.loop_read()
        if self._deliveries:
            self._deliveries.note_read()
        self._flush()

    def _flush(self) -> None:
        if self._client and self._client.want_write() and (sock := self._client.socket()):
            asyncio.get_running_loop().add_writer(sock, self._write, self._client, sock.fileno())

    def _write(self, client: paho.Client, descriptor: int) -> None:
        asyncio.get_running_loop().remove_writer(descriptor)
        client.loop_write()
        if self._deliveries:
            self._deliveries.check()
        self._flush()

    def _deliver(self, raw: paho.MQTTMessage) -> None:
        if len(raw.payload) > limits.MQTT_BYTES:
            log.warning("Skipped %r: over the limit of %d bytes.", raw.topic, limits.MQTT_BYTES)
            return
        try:
            message = Message(raw.topic, raw.payload.decode(), raw.retain)
        except UnicodeDecodeError:
            log.warning("Skipped %r: not UTF-8 text.", raw.topic)
            return
        seen = Seen(time.time(), message.topic, message.text[:KEPT_CHARACTERS])
        for pattern in list(self._matcher.iter_match(message.topic)):
            if pattern not in self._handlers:
                continue
            self._last[pattern] = seen
            self._heard.add(pattern)
            for handler in list(self._handlers[pattern]):
                _call_handler(handler, message)


@lru_cache(maxsize=256)
def _as_retained(last: Seen) -> Message:
    """One message for all late subscribers, so that they share its parsing and its limits."""
    return Message(last.topic, last.text, retained=True)


def _call_handler(handler: Handler, message: Message) -> None:
    try:
        handler(message)
    except Exception:
        log.exception("Skipped %r.", message.topic)


def tls_context(config: Mqtt) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=config.ca_file)
        if config.cert_file:
            context.load_cert_chain(config.cert_file, config.key_file, password="")
    except OSError as error:
        keys = "mqtt.ca_file, mqtt.cert_file and mqtt.key_file"
        raise ConfigError(f"{keys} must be readable, unencrypted PEM files: {error}") from error
    return context
