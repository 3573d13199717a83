"""The home that a dry run plays in: a simulated one, or a still picture of the real one."""

import asyncio
import contextlib
import json
import secrets

from gateway.app import discovering, home_of
from gateway.config import Config
from gateway.demo.layout import Layout
from gateway.demo.simulator import appliances_of
from gateway.errors import HearthError
from gateway.home import Area, Home
from gateway.mqtt.connection import Connection
from gateway.mqtt.discovery import entity_of
from gateway.mqtt.message import Message
from gateway.store.database import DATABASE_FILE, Database
from gateway.store.settings import Settings
from gateway.store.setup import Setup
from gateway.tasks import background

SETTLE_S = 1.0
LONGEST_S = 30


def simulated_home(layout: Layout) -> Home:
    home = Home(
        (Area(name, it.floor, it.aliases) for name, it in layout.areas.items()), layout.lists
    )
    for appliance in appliances_of(layout):
        entity = entity_of(appliance.layout.kind, json.loads(appliance.announcement()[1]), "C")
        home.add(entity.device)
        entity.device.available = True
        for topic, payload in appliance.reports():
            if read := entity.readers().get(topic):
                home.report(entity.device, read(Message(topic, payload)), fresh=False)
    return home


async def real_home(config: Config) -> Home:
    """Listens to the broker until no more devices come. It publishes nothing."""
    home, connection = (
        home_of(config),
        Connection(config.mqtt, f"hearth-bench-{secrets.token_hex(4)}"),
    )
    discovering(config, home, connection)
    if (config.data_dir / DATABASE_FILE).exists():
        with contextlib.closing(Database(config.data_dir / DATABASE_FILE)) as database:
            settings = Settings(database)
            await settings.load()
            await Setup(home, database, settings).load()
    async with background() as tasks:
        tasks.create_task(connection.run(), name="broker")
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
