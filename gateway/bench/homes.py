"""The home that a dry run plays in: a simulated one, or a snapshot of the real one."""

import asyncio
import contextlib
import json
import secrets

from gateway.app import bridge_of, home_of
from gateway.config import Config
from gateway.demo.layout import Layout
from gateway.demo.simulator import appliances_of
from gateway.errors import HearthError
from gateway.home import Area, Home
from gateway.mqtt.connection import Connection
from gateway.mqtt.discovery import driver_of
from gateway.mqtt.message import Message
from gateway.runtime.tasks import background
from gateway.store.database import DATABASE_FILE, IN_MEMORY, Database
from gateway.store.settings import Settings
from gateway.store.setup import Setup

SETTLE_S = 1.0
LONGEST_S = 30


def simulated_home(layout: Layout) -> Home:
    home = Home(
        (Area(name, it.floor, it.aliases) for name, it in layout.areas.items()), layout.lists
    )
    for appliance in appliances_of(layout):
        driver = driver_of(appliance.layout.kind, json.loads(appliance.announcement()[1]), "C")
        home.add(driver.device)
        driver.device.available = True
        for topic, payload in appliance.reports():
            if read := driver.readers.get(topic):
                home.report(driver.device, read(Message(topic, payload)), fresh=False)
    return home


async def real_home(config: Config) -> Home:
    """A snapshot of the home on the broker.

    It listens until no more devices come, and publishes and stores nothing.
    """
    home = home_of(config)
    stored = config.data_dir / DATABASE_FILE
    connection = Connection(config.mqtt, f"hearth-bench-{secrets.token_hex(4)}")
    with contextlib.closing(Database(stored if stored.exists() else IN_MEMORY)) as database:
        bridge = await bridge_of(config, home, connection, database)
        settings = Settings(database)
        await settings.load()
        await Setup(home, database, settings).load()
    async with background() as tasks:
        for job in (connection.run, *bridge.jobs):
            tasks.create_task(job())
        for _ in range(round(LONGEST_S / SETTLE_S)):
            revision = home.revision
            await asyncio.sleep(SETTLE_S)
            if home.revision == revision:
                break
        if not connection.connected:
            raise HearthError(
                f"no broker: {connection.problem}; use --config, or --home for a simulated home"
            )
    return home
