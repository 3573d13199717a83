"""A real Mosquitto, the simulated home and the gateway, on loopback."""

import asyncio
import contextlib
import inspect
import itertools
import json
import os
import random
import socket

import aiohttp

from gateway import shipped
from gateway.app import running
from gateway.config import Mqtt, load_config
from gateway.demo.broker import private_broker
from gateway.demo.simulator import Simulator
from gateway.mqtt.connection import Connection
from tests.layouts import layout_in

TOKEN = "a-token-for-tests"


def _own_ports():
    """Below the kernel's range for clients, and apart from every other worker's."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    ports = list(range(10_000 + worker, 32_000, workers))
    random.SystemRandom().shuffle(ports)
    return itertools.cycle(ports)


_PORTS = _own_ports()


def free_port():
    while True:
        with contextlib.suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port := next(_PORTS)))
            return port


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := (await result if inspect.isawaitable(result) else result):
                return result
            await asyncio.sleep(0.01)


class Background:
    """An async context, held open by a task of its own, so that any task can close it."""

    def __init__(self, context):
        self._context = context

    async def start(self):
        entered, self._leave = asyncio.get_running_loop().create_future(), asyncio.Event()

        async def hold():
            async with self._context as value:
                entered.set_result(value)
                await self._leave.wait()

        self.task = asyncio.create_task(hold())
        await asyncio.wait([self.task, entered], return_when=asyncio.FIRST_COMPLETED)
        return entered.result() if entered.done() else self.task.result()

    async def stop(self):
        self._leave.set()
        await self.task


class RecordingSimulator(Simulator):
    def __init__(self, layout, connection):
        self.commands = []
        self.mute = set()
        self.delay_s = 0
        super().__init__(layout, connection)

    def commanded(self, appliance, message):
        self.commands.append((appliance.layout.name, message.text))
        if appliance.layout.name not in self.mute:
            asyncio.get_running_loop().call_later(
                self.delay_s, super().commanded, appliance, message
            )


class World:
    def __init__(self, folder):
        self.folder = folder
        self.mqtt_port, self.http_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.http_port}"
        self.gateway = self.broker = self.home = self.http = self._home_task = None

    def write_config(self, layout=None, **sections):
        config = {
            "data_dir": "state",
            "mqtt": {"port": self.mqtt_port},
            "http": {"port": self.http_port, "token": TOKEN},
            "commands": {"timeout_s": 1},
            "areas": {name: {"floor": it.floor} for name, it in layout.areas.items()}
            if layout
            else {},
            "lists": ["Shopping List", "To Do"],
        }
        for key, value in sections.items():
            config[key] = config.get(key, {}) | value if isinstance(value, dict) else value
        self.config_file = self.folder / "hearth.yaml"
        self.config_file.write_text(json.dumps(config))
        return self.config_file

    async def start(self, layout=None, **sections):
        await self.start_home(layout)
        self.write_config(self.layout, **sections)
        await self.start_gateway()
        return self

    async def start_home(self, layout=None):
        self.layout = layout or layout_in(shipped.DEMO_HOME)
        await self.start_broker()
        self.home = RecordingSimulator(self.layout, Connection(Mqtt(port=self.mqtt_port), "home"))
        self._home_task = asyncio.create_task(self.home.connection.run())
        self.http = aiohttp.ClientSession(self.url, headers={"Authorization": f"Bearer {TOKEN}"})
        await until(lambda: self.home.connection.connected)

    async def start_broker(self):
        self.broker = Background(private_broker(self.folder, self.mqtt_port))
        await self.broker.start()

    async def start_gateway(self):
        self.gateway = Background(running(load_config(self.config_file)))
        self.backend = await self.gateway.start()
        await self.until_ready()

    async def until_ready(self):
        def ready():
            if self.gateway.task.done():
                self.gateway.task.result()
            available = sum(device.available for device in self.backend.home.devices.values())
            return self.backend.ready and available >= len(self.home.appliances)

        await until(ready, 90)

    async def restart_gateway(self):
        await self.gateway.stop()
        await self.start_gateway()

    async def close(self):
        if self.http:
            await self.http.close()
            self._home_task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._home_task
        for part in (self.gateway, self.broker):
            if part and not part.task.done():
                await part.stop()

    async def api(self, path, body=None, status=200, method=None, **options):
        method = method or ("GET" if body is None and "data" not in options else "POST")
        async with self.http.request(method, f"/api/{path}", json=body, **options) as response:
            assert response.status == status, await response.text()
            return await response.json()

    async def ask(self, text, **fields):
        return await self.api("ask", {"text": text, "area": "Living Room", **fields})

    async def call(self, tool, device, **arguments):
        return await self.api(f"tools/{tool}", {"device": device, "arguments": arguments})

    async def row(self, device_id):
        rows = (await self.api("devices"))["devices"]
        return next((row for row in rows if row["id"] == device_id), None)

    def appliance(self, name):
        return next(it for it in self.home.appliances if it.layout.name == name)

    def state(self, name, key="state"):
        return self.appliance(name).state[key]

    def sent(self, name):
        return [payload for device, payload in self.home.commands if device == name]

    def publish(self, topic, payload, retain=False):
        text = payload if isinstance(payload, str) else json.dumps(payload)
        assert self.home.connection.publish(topic, text, retain=retain)

    def overhear(self, pattern):
        heard = []
        self.home.connection.subscribe(pattern, heard.append)
        return heard

    async def by_hand(self, name, **state):
        self.appliance(name).state |= state
        self.home.report(self.appliance(name))
        await self.sync()

    async def sync(self):
        """Returns once each side has seen all that the other has published so far."""
        await asyncio.sleep(0)
        for sender, receiver in (
            (self.home.connection, self.backend.connection),
            (self.backend.connection, self.home.connection),
        ):
            seen = []
            receiver.subscribe("test/sync", seen.append)
            await until(lambda: seen or not sender.publish("test/sync", "."))  # noqa: B023
            receiver.unsubscribe("test/sync", seen.append)
