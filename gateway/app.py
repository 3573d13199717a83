"""Wiring and life cycle."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass

from . import systemd
from .assistant import Assistant, Parts
from .commands.dispatcher import Dispatcher, Transport
from .config import Config
from .errors import HearthError
from .home import Area, Home
from .language.pack import english
from .llm.client import LanguageModel
from .llm.store import ModelStore
from .mqtt.bridge import Bridge
from .mqtt.connection import Connection
from .mqtt.discovery import Discovery
from .mqtt.service import STATUS, Service
from .store.database import Database
from .store.identity import TOKEN_FILE, kept_secret
from .store.lists import Lists
from .store.requests import Requests
from .tasks import background
from .tools.registry import Registry
from .voice.recognizer import Recognizer
from .web.api import Backend
from .web.server import serving

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Gateway:
    backend: Backend
    token: str


def home_of(config: Config) -> Home:
    return Home(
        (Area(name, it.floor, it.aliases) for name, it in config.areas.items()), config.lists
    )


async def parts_of(config: Config, home: Home, transport: Transport, database: Database) -> Parts:
    pack, lists = english(), Lists(database, home.lists)
    await lists.load()
    dispatcher = Dispatcher(
        home, transport, config.commands.timeout_s, config.commands.idempotency_window_s
    )
    model = LanguageModel(
        ModelStore.of(config).language, config.language.threads, pack.single_words["filler"]
    )
    return Parts(home, pack, Registry(home, dispatcher, lists), lists, Requests(database), model)


def discovering(config: Config, home: Home, connection: Connection) -> Bridge:
    bridge = Bridge(home, connection)
    Discovery(bridge, config.mqtt.discovery_prefix, config.temperature_unit)
    return bridge


@contextlib.asynccontextmanager
async def running(config: Config) -> AsyncIterator[Gateway]:
    token, client_id = _identity(config)
    home = home_of(config)
    connection = Connection(config.mqtt, client_id, STATUS)
    with contextlib.closing(Database(config.data_dir / "hearth.db")) as database:
        parts = await parts_of(config, home, discovering(config, home, connection), database)
        assistant = Assistant(
            parts, grammar=config.language.grammar, confirmation_s=config.commands.confirmation_s
        )
        recognizer = Recognizer(
            ModelStore.of(config).speech, home, parts.pack, assistant.interpreter.patterns
        )
        children = {"language": parts.model.child, "speech": recognizer.child}
        backend = Backend(assistant, home, parts.lists, recognizer, connection, children)
        async with background() as tasks, serving(backend, config.http, token):
            assistant.on_answer.append(Service(connection, assistant.ask, tasks).announce)
            tasks.create_task(connection.run(), name="broker")
            tasks.create_task(systemd.feed_watchdog(), name="watchdog")
            for name, child in children.items():
                if child:
                    tasks.create_task(child.run(), name=name)
                else:
                    log.warning("No %s model is installed; `hearth models pull` gets it.", name)
            systemd.notify("READY=1")
            yield Gateway(backend, token)
            systemd.notify("STOPPING=1")


def _identity(config: Config) -> tuple[str, str]:
    """The token, and a client id of this installation's own, so that two do not evict each other."""
    folder, token = config.data_dir, config.http.token
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = token.get_secret_value() if token else kept_secret(folder / TOKEN_FILE, 24)
        return secret, f"hearth-{kept_secret(folder / 'client-id', 6)}"
    except OSError as error:
        mend = "set data_dir to a folder that this user can write to"
        raise HearthError(f"cannot use {folder}: {error.strerror}; {mend}") from error
