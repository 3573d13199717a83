"""Wiring and life cycle."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from .assistant import Assistant
from .assistant.parts import Parts
from .automation.broken import BrokenPlans
from .automation.muting import keep_ending_mutings
from .automation.rules import Rules
from .automation.runner import AutomationRunner
from .automation.scheduler import Scheduler
from .automation.upkeep import end_orphaned_plans, upgrade_plans
from .automation.watched_values import WatchedValues
from .chat.agent import chat_child
from .clock.agenda import Agenda
from .clock.zones import country_of
from .commands.dispatcher import Dispatcher, Transport
from .config import Config, revealed
from .errors import HearthError
from .home import Area, Home, Preferences
from .home.measures import measures_in
from .language.words.guard_proposals import proposer_for
from .language.words.pack import Pack
from .language.words.packs import pack_for
from .learning.activity import Activity
from .llm.client import LanguageModel
from .mcp.loading import load
from .models.store import ModelStore
from .mqtt.adapters import attach_adapters
from .mqtt.bridge import Bridge
from .mqtt.connection import Connection
from .mqtt.service import STATUS, Service
from .mqtt.states import StatePublisher
from .runtime import systemd
from .runtime.tasks import background, within
from .store.database import DATABASE_FILE, Database
from .store.devices import DeviceMemory
from .store.history import HISTORY_FILE
from .store.identity import TOKEN_FILE, kept_secret
from .store.links import Links
from .store.lists import Lists
from .store.records import Records
from .store.requests import Requests
from .store.settings import Settings
from .store.setup import Setup
from .tools.registry import Registry
from .tools.tool import Speak, Stores
from .turn import Answer, Origin
from .voice.announcer import Announcer
from .voice.services import VoiceServices
from .voice.speakers import Speakers
from .voice.startup import start_listeners
from .voice.stt.recognizer import Recognizer
from .voice.tts.reply_cache import ReplyCache
from .voice.tts.synthesizer import Synthesizer
from .watch.push import Push
from .watch.recall import Recall
from .watch.startup import recording
from .watch.watcher import Watcher
from .web.backend import Backend
from .web.routes.device_rows import row_of
from .web.server import serving

log = logging.getLogger(__name__)

BROKER_WAIT_S, DISCOVERY_S = 20, 1.5


def home_of(config: Config) -> Home:
    areas = (Area(name, it.floor, it.aliases) for name, it in config.areas.items())
    configured = {name: Preferences(**dict(it)) for name, it in config.devices.items()}
    home = Home(areas, config.lists, configured)
    home.in_latin_letters = pack_for(config.language.code).in_latin_letters
    return home


async def bridge_of(
    config: Config, home: Home, connection: Connection, database: Database
) -> Bridge:
    memory = DeviceMemory(home, database)
    await memory.load()
    bridge = Bridge(home, connection, memory)
    attach_adapters(bridge, config)
    return bridge


async def parts_of(
    config: Config,
    home: Home,
    transport: Transport,
    database: Database,
    folder: Path | None = None,
    speak: Speak | None = None,
    pack: Pack | None = None,
) -> Parts:
    """What an assistant needs.

    `folder` holds a language model to use in place of the installed one.
    """
    pack, clock = pack or pack_for(config.language.code), config.time.clock()
    home.propose_with(proposer_for(pack))
    home.measures = config.measures or measures_in(country_of(clock.place.zone))
    stores = Stores(
        Lists(database, home.lists), Settings(database), Records(database, Agenda(clock))
    )
    for store in (stores.lists, stores.settings, stores.records):
        await store.load()
    if (told := stores.settings.values.get("clock")) and told["boot"] == clock.boot:
        clock.booted_at = told["booted_at"]
    dispatcher = Dispatcher(
        home, transport, config.commands.timeout_s, config.commands.idempotency_window_s
    )
    models = ModelStore.of(config)
    chat = None if config.chat.takes == "nothing" else config.chat.file or models.chat
    replaced = chat and config.chat.takes == "everything"
    model = LanguageModel(
        None if replaced else folder or models.language,
        config.language,
        pack.single_words["filler"],
    )
    registry = Registry(home, dispatcher, stores, speak, pack)
    requests = Requests(database, Answer.model_validate_json)
    await requests.load()
    await upgrade_plans(registry)
    return Parts(
        home,
        pack,
        registry,
        stores,
        requests,
        model,
        chat_child(chat, config.chat) if chat else None,
    )


@contextlib.asynccontextmanager
async def running(config: Config, pack: Pack | None = None) -> AsyncIterator[Backend]:
    """Run the whole gateway for as long as the block lasts. Without a pack it speaks English."""
    token, client_id = _identity(config)
    with contextlib.closing(Database(config.data_dir / DATABASE_FILE)) as database:
        connection, speakers = Connection(config.mqtt, client_id, STATUS), Speakers()
        backend = await _backend(config, connection, database, token, speakers, pack)
        async with _with_history(backend) as backend, background() as tasks, serving(backend):
            watcher = _start_watching(backend, tasks)
            _start(backend, tasks)
            _start_the_agenda(backend, speakers, tasks)
            tasks.create_task(database.keep_copies(), name="database copies")
            tasks.create_task(database.keep_retrying(), name="refused writes")
            yield backend
        await backend.setup.write_notes()
        await backend.bridge.memory.write()
        await backend.activity.write()
        await watcher.store()
        await database.copy()


async def _backend(
    config: Config,
    connection: Connection,
    database: Database,
    token: str,
    speakers: Speakers,
    pack: Pack | None,
) -> Backend:
    home, models, voice = home_of(config), ModelStore.of(config), config.voice
    home.set_connected(connected=False)
    bridge = await bridge_of(config, home, connection, database)
    parts = await parts_of(config, home, bridge, database, speak=speakers.say, pack=pack)
    parts.registry.speaker_rooms = speakers.rooms
    parts.registry.publish = connection.publish
    setup, links = Setup(home, database, parts.stores.settings), Links(database, token)
    await setup.load()
    await links.load()
    await end_orphaned_plans(links.may_exist, parts.registry)
    assistant = Assistant(parts, config)
    recognizer = Recognizer(
        models.speech,
        home,
        parts.pack,
        assistant.router.patterns,
        voice.wake_word,
        parts.stores.agenda,
        parts.stores.corrections,
    )
    synthesizer = Synthesizer(models.voice, parts.pack)
    recordings = config.data_dir / "recordings"
    services = VoiceServices(
        voice,
        parts.pack,
        assistant,
        recognizer,
        synthesizer,
        parts.stores.settings,
        recordings,
        ReplyCache(config.http),
    )
    children = parts.children | {"speech": recognizer.child}
    if models.voice_kind and (services.satellites or voice.speaker):
        children["voice"] = synthesizer.child
    activity = Activity(database, config.history, [token, *config.secrets], parts.pack)
    activity.hide(*filter(None, (revealed(it.key) for it in services.satellites.values())))
    await activity.load()
    broken = BrokenPlans(parts.registry, assistant.replies, speakers.rooms, config.mcp.servers)
    backend = Backend(
        config,
        assistant,
        home,
        parts.stores,
        setup,
        links,
        services,
        bridge,
        children,
        activity,
        broken_plans=broken,
    )
    if config.mcp.servers:
        await load("client")
        from .mcp.client import Link

        for name, server in config.mcp.servers.items():
            backend.servers[name] = Link(name, server, parts.registry)
    assistant.on_turn += [backend.activity.note, backend.metrics.note]
    home.on_change.append(lambda device: backend.history.note(device, time.time()))
    return backend


def _start(backend: Backend, tasks: asyncio.TaskGroup) -> None:
    assistant, origin = backend.assistant, Origin("mqtt", backend.config.mqtt.risky)
    service = Service(
        backend.connection,
        partial(assistant.ask, origin=origin),
        lambda call: assistant.call(call.tool, call, origin),
        tasks,
    )
    assistant.on_turn.append(service.announce)
    backend.connection.on_connect.append(
        partial(service.introduce, backend.config.mqtt.discovery_prefix)
    )
    for job in (*backend.bridge.jobs, backend.bridge.send_queries, backend.bridge.memory.run):
        tasks.create_task(job(), name=job.__qualname__)
    tasks.create_task(backend.connection.run(), name="broker")
    tasks.create_task(_report_to_systemd(backend), name="watchdog")
    tasks.create_task(backend.activity.run(), name="traces")
    tasks.create_task(backend.setup.keep_notes(), name="guards")
    if backend.config.devices:
        tasks.create_task(_report_unmatched_names(backend.home), name="configured names")
    for name, server in backend.servers.items():
        tasks.create_task(server.run(), name=f"MCP server {name}")
    models = ModelStore.of(backend.config)
    link = models.folder / models.language_kind
    model = assistant.router.model
    tasks.create_task(model.follow(link), name="model updates")
    tasks.create_task(assistant.router.warm_up(), name="warming up")
    for name, child in backend.children.items():
        if child:
            tasks.create_task(child.run(), name=name)
        else:
            log.warning("No %s model is installed; `hearth models pull` gets it.", name)
    start_listeners(backend.services, tasks, backend.satellites)
    if models.voice_kind and "voice" not in backend.children:
        tasks.create_task(_run_piper_for_the_first_satellite(backend), name="voice")
    backend.stores.agenda.on_event.append(service.tell)


@contextlib.asynccontextmanager
async def _with_history(backend: Backend) -> AsyncIterator[Backend]:
    config, assistant = backend.config, backend.assistant
    path, replies = config.data_dir / HISTORY_FILE, assistant.replies
    name_of = backend.links.name_of
    async with recording(path, config.memory, assistant.registry, replies, name_of) as recorder:
        if recorder:
            assistant.recall = Recall(recorder, replies.wording, backend.agenda.clock).answer
        yield replace(backend, recorder=recorder)


def _start_watching(backend: Backend, tasks: asyncio.TaskGroup) -> Watcher:
    config = backend.config.alerts
    watcher = Watcher(backend.assistant.registry, config, backend.services.is_quiet)
    tasks.create_task(watcher.run(), name="alerts")
    if backend.recorder:
        tasks.create_task(backend.recorder.run(), name="history")
    if backend.config.mqtt.publish_states:
        publisher = StatePublisher(backend.home, backend.connection, row_of)
        tasks.create_task(publisher.run(), name="published states")
    if config.url:
        push = Push(config.url, revealed(config.token))
        watcher.on_push.append(push.alert)
        backend.agenda.on_event.append(push.hear)
        tasks.create_task(push.run(), name="push")
    return watcher


async def _run_piper_for_the_first_satellite(backend: Backend) -> None:
    await backend.satellites.has_started_one.wait()
    child = backend.children["voice"] = backend.services.synthesizer.child
    if child:
        await child.run()


def _start_the_agenda(backend: Backend, speakers: Speakers, tasks: asyncio.TaskGroup) -> None:
    assistant, settled = backend.assistant, asyncio.Event()
    runner = AutomationRunner(assistant.registry, assistant.replies)
    announcer = Announcer(backend.services, backend.listeners, tasks, speakers)
    backend.satellites.on_start.append(announcer.add)
    backend.satellites.on_stop.append(announcer.remove)
    tasks.create_task(Rules(runner, tasks).run(settled), name="rules")
    watched = WatchedValues(backend.home, runner.agenda, backend.bridge.memory)
    tasks.create_task(watched.run(), name="watched values")
    tasks.create_task(keep_ending_mutings(backend.settings, runner.agenda.clock), name="muting")
    connected = asyncio.Event()
    backend.connection.on_connect.append(connected.set)

    async def wait_for_the_devices() -> None:
        """Hold commands back at the start, when they would find no device yet."""
        with contextlib.suppress(TimeoutError):
            await within(connected.wait(), BROKER_WAIT_S)
        await asyncio.sleep(DISCOVERY_S)
        settled.set()

    tasks.create_task(wait_for_the_devices(), name="first devices")
    tasks.create_task(Scheduler(runner).run(settled), name="scheduler")
    if backend.broken_plans:
        tasks.create_task(backend.broken_plans.run(), name="broken plans")


async def _report_unmatched_names(home: Home) -> None:
    """Log each configured name that means no device, whenever the devices have all come in."""
    reported: list[str] = []
    while True:
        before = (home.connected, home.revision)
        await asyncio.sleep(DISCOVERY_S)
        if before == (True, home.revision):
            unmatched = home.arrangement.configured.unmatched()
            on_sensors = home.arrangement.configured.only_on_sensors()
            for name in set(unmatched).difference(reported):
                why = "guards only a sensor" if name in on_sensors else "matches no device"
                log.warning("devices.%s in the configuration %s.", name, why)
            reported = unmatched


async def _report_to_systemd(backend: Backend) -> None:
    """Say when the models are up, and feed the watchdog. The broker may come later."""
    while not all(child.settled for child in backend.children.values() if child):
        systemd.notify("WATCHDOG=1")
        await asyncio.sleep(0.1)
    systemd.notify("READY=1")
    await systemd.feed_watchdog()


def _identity(config: Config) -> tuple[str, str]:
    """The token, and a client id of its own, so that two gateways do not evict each other."""
    folder, token = config.data_dir, config.http.token
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = token.get_secret_value() if token else kept_secret(folder / TOKEN_FILE, 24)
        # The id becomes part of a topic.
        client_id = kept_secret(folder / "client-id", 6, shape="[A-Za-z0-9_-]{1,64}")
        return secret, f"hearth-{client_id}"
    except OSError as error:
        mend = "set data_dir to a folder that this user can write to"
        raise HearthError(f"cannot use {folder}: {error.strerror}; {mend}") from error
