"""What keeps an installation alive: recovery, reload, backup, updates, and the unit."""

import asyncio
import json
import os
import re
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import aiohttp
import numpy as np
import pytest

from gateway.models.store import ModelStore
from gateway.runtime.manifest import write_manifest
from tests.conftest import MODELS
from tests.world import until

from .test_cli import ROOT, hearth, start

MILK = {"Shopping List": ["milk"], "To Do": []}


async def add(world, item):
    return await world.call("list_add", None, list="Shopping List", item=item)


@pytest.mark.parametrize("damage", [b"", b"ruined" * 2000])
async def test_a_damaged_database_is_set_aside_for_its_last_good_copy(world, damage):
    await add(world, "milk")
    await world.gateway.stop()
    (world.folder / "state/hearth.db").write_bytes(damage)
    await world.start_gateway()
    assert (await world.api("lists"))["lists"] == MILK
    assert "was damaged" in (await world.api("status"))["notices"][0]
    assert next(world.folder.glob("state/damaged-*/hearth.db")).read_bytes() == damage


async def test_a_backup_moves_a_home(world, tmp_path):
    await add(world, "milk")
    await world.ask("set a timer for an hour")
    await world.ask("turn on the kettle")
    await world.backend.recorder.write()
    config, backup = ("--config", world.config_file), tmp_path / "backup.zip"
    assert (await hearth("backup", backup, *config))[0] == 0
    assert backup.stat().st_mode & 0o77 == 0
    assert "is running" in (await hearth("restore", backup, *config))[1]
    await world.gateway.stop()
    shutil.rmtree(tmp_path / "state")
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-40])
    assert "nothing was changed" in (await hearth("restore", tmp_path / "cut.zip", *config))[1]
    assert (await hearth("restore", backup, *config))[0] == 0
    await world.start_gateway()
    assert (await world.api("lists"))["lists"] == MILK
    assert len((await world.api("agenda"))["jobs"]) == 1
    changes = (await world.api("devices/switch.kettle/changes"))["changes"]
    assert "http" in [it["cause"]["by"] for it in changes]


async def test_doctor_and_metrics(world):
    await world.ask("turn on the kettle")
    async with world.http.get("/metrics") as response:
        assert re.search(r'^hearth_\w+\{.*"confirmed".*\} 1', await response.text(), re.M)
    status, output = await hearth("doctor", "--json", "--config", world.config_file)
    findings = {it["subject"]: it["mend"] for it in json.loads(output)["findings"]}
    assert (status, findings["broker"], findings["gateway"]) == (1, "", "")
    assert "hearth models pull" in findings["models"]


@pytest.fixture
async def service(empty_world):
    """The gateway as a process of its own."""
    world = empty_world
    await world.start_home()
    world.process = await start("run", "--config", world.write_config(world.layout))
    await until(lambda: answers(world, "turn off the kettle", "done"), 60)
    yield world
    world.process.kill()
    await world.process.communicate()


async def answers(world, text, status):
    try:
        return (await world.ask(text))["status"] == status
    except (OSError, AssertionError, aiohttp.ClientError):
        return False


async def test_reload_takes_a_good_configuration_and_keeps_the_old_for_a_wrong_one(service):
    service.config_file.write_text("comands: {}")
    service.process.send_signal(signal.SIGHUP)
    async with asyncio.timeout(20):
        while b"did you mean commands" not in await service.process.stdout.readline():
            pass
    assert await answers(service, "turn on the kettle", "done")
    service.write_config(service.layout, devices={"Kettle": {"aliases": "billy"}})
    service.process.send_signal(signal.SIGHUP)
    await until(lambda: answers(service, "turn off billy", "done"))


async def test_on_a_full_disk_the_lights_work_and_nothing_is_promised(service):
    resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    assert (await service.ask("turn on the kettle", request_id="1"))["status"] == "done"
    assert (await add(service, "milk"))["status"] == "failed"
    assert (await service.ask("set a timer for an hour"))["status"] == "failed"
    resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert (await add(service, "milk"))["status"] == "done"


async def test_a_request_on_a_full_disk_is_not_sent_again_after_a_kill(service):
    resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    assert (await service.ask("toggle the kettle", request_id="1"))["status"] == "done"
    service.process.kill()
    await service.process.communicate()
    service.process = await start("run", "--config", service.config_file)
    await until(lambda: answers(service, "turn on the kettle", "done"), 60)
    assert (await service.ask("toggle the kettle", request_id="1"))["status"] == "failed"
    assert service.state("Kettle") == "on"


def copy_of_the_model(folder, version, scale):
    """In a store of its own, with its head's weights scaled."""

    def fill(target):
        shutil.copytree(Path(MODELS["HEARTH_MODELS_DIR"], "language"), target, dirs_exist_ok=True)
        head = {name: it * scale for name, it in np.load(target / "head.npz").items()}
        np.savez(target / "head.npz", **head)
        write_manifest(target)

    ModelStore(folder).install("language", version, fill)
    return folder


async def test_a_new_model_must_be_no_worse_and_is_switched_in_without_a_restart(
    empty_world, tmp_path, monkeypatch
):
    store = ModelStore(copy_of_the_model(tmp_path / "models", "first", 1))
    monkeypatch.setenv("HEARTH_MODELS_DIR", os.fspath(store.folder))
    world, first = await empty_world.start(), store.language
    child = world.backend.children["language"]
    status, output = await hearth("models", "import", copy_of_the_model(tmp_path / "bad", "bad", 0))
    assert (status, "does worse" in output, store.language) == (1, True, first)

    store.install("language", "next", lambda it: shutil.copytree(first, it, dirs_exist_ok=True))
    await until(lambda: child.starts == 2, 60)
    assert ((await hearth("models", "rollback"))[0], store.language) == (0, first)
    await until(lambda: child.starts == 3, 60)
    assert (await world.ask("it's too dark in here"))["status"] == "done"

    (first / "labels.json").write_text("{}")
    os.kill(child.pid, signal.SIGKILL)
    await until(lambda: "labels.json is damaged" in child.problem, 60)
    assert (await world.ask("turn on the kettle"))["status"] == "done"


def test_the_unit_is_sound_and_hardened(tmp_path):
    unit = tmp_path / "hearth.service"
    text = (ROOT / "systemd/hearth.service").read_text()
    unit.write_text(text.replace("/opt/hearth/current/bin/hearth", "/bin/true"))
    for check in (["verify"], ["security", "--offline=true", "--threshold=20"]):
        done = subprocess.run(["systemd-analyze", *check, unit], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
