"""The `hearth` command, as a process of its own."""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from gateway.voice.audio.sound import Sound
from tests.world import free_port, until

ROOT = Path(__file__).parents[2]


async def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE) | {"stderr": subprocess.STDOUT}
    return await asyncio.create_subprocess_exec(
        sys.executable, "-m", "gateway", *map(str, arguments), **pipes, **options
    )


async def hearth(*arguments, typed="", **options):
    process = await start(*arguments, **options)
    output, _ = await asyncio.wait_for(process.communicate(typed.encode()), 120)
    return process.returncode, output.decode()


async def test_run_and_its_clients(all_models, empty_world, speak, tmp_path, monkeypatch):
    world = empty_world
    await world.start_home()
    monkeypatch.setenv("HEARTH_CONFIG", str(world.write_config(world.layout, http={"token": None})))
    status, output = await hearth("ask", "hello")
    assert (status, "hearth run" in output) == (2, True)

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address := f"\0hearth-test-{world.http_port}")
        systemd.settimeout(60)
        gateway = await start(
            "run", env=os.environ | {"NOTIFY_SOCKET": f"@{address[1:]}", "WATCHDOG_USEC": "300000"}
        )
        try:
            while await asyncio.to_thread(systemd.recv, 100) != b"READY=1":
                pass
            assert await asyncio.to_thread(systemd.recv, 100) == b"WATCHDOG=1"
            systemd.close()

            async def is_ready():
                async with world.http.get("/api/health") as response:
                    return response.status == 200

            await until(is_ready, 60)
            assert await hearth("ask", "unlock", "the", "front", "door") == (
                0,
                "Shall I unlock Front Door?\n",
            )
            assert json.loads((await hearth("ask", "yes", "--json"))[1])["status"] == "done"
            assert re.search(r"Hallway +Front Door +lock +unlocked", (await hearth("devices"))[1])
            (tmp_path / "said.wav").write_bytes(Sound(speak("turn on the kitchen light")).as_wav())
            assert await hearth("listen", tmp_path / "said.wav") == (
                0,
                "Heard: turn on the kitchen light\nKitchen Light is on.\n",
            )
            assert f"{world.url}/#token=" in (output := (await hearth("link", "--control"))[1])
            assert (await hearth("link", "--revoke", re.search(r"--revoke (\w+)", output)[1]))[
                0
            ] == 0
            status, output = await hearth("run")
            assert (status, "http.port" in output) == (2, True)
            commands = len(world.home.commands)
            (tmp_path / "cases.jsonl").write_text(
                '{"say": "kettle on", "expect": {"Kettle": {"state": "on"}}}'
            )
            assert re.search(r"all +1 +100.0", (await hearth("bench", tmp_path / "cases.jsonl"))[1])
            assert len(world.home.commands) == commands
        finally:
            gateway.send_signal(signal.SIGTERM)
            log, _ = await asyncio.wait_for(gateway.communicate(), 30)
    token = world.folder / "state/token"
    assert (gateway.returncode, token.stat().st_mode & 0o77) == (0, 0)
    assert token.read_text().strip() not in log.decode()
    assert "Traceback" not in log.decode()


async def test_the_demo_shows_its_tour_and_takes_typed_sentences(all_models):
    status, output = await hearth("demo", "--port", free_port(), typed="put the kettle on\n")
    assert status == 0
    for line in (
        "Living Room Light is at 85%.",
        "Shall I unlock Front Door?",
        "/#token=",
        "Kettle is on.",
    ):
        assert line in output


async def test_mic_shows_what_it_hears_and_speaker_speaks(all_models, speak, tmp_path):
    (tmp_path / "said.raw").write_bytes(bytes(16_000) + speak("what time is it") + bytes(64_000))
    voice = {
        "microphone": ["cat", str(tmp_path / "said.raw"), "/dev/zero"],
        "speaker": ["tee", str(tmp_path / "played.wav")],
    }
    (tmp_path / "hearth.yaml").write_text(json.dumps({"voice": voice}))
    status, output = await hearth("mic", "--config", tmp_path / "hearth.yaml", "--seconds", 4)
    assert (status, "what time is it" in output) == (0, True)
    status, output = await hearth("speaker", "--config", tmp_path / "hearth.yaml")
    assert (status, "piper" in output) == (0, True)
    assert (tmp_path / "played.wav").stat().st_size > 20_000


@pytest.mark.usefixtures("language_model")
def test_the_wheel_runs_outside_the_checkout(tmp_path):
    def run(*arguments, **options):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            check=True,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            **options,
        ).stdout

    run("-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    run(
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--target",
        "site",
        *tmp_path.glob("*.whl"),
    )
    installed = tmp_path / "site/gateway"
    for pattern in ("shipped/*.*", "web/static/**/*.*", "language/en/*", "store/migrations/*"):
        ours = {
            path.relative_to(ROOT / "gateway"): path.read_bytes()
            for path in (ROOT / "gateway").glob(pattern)
        }
        assert {name: (installed / name).read_bytes() for name in ours} == ours
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    assert run("-c", "import gateway; print(gateway.__file__)", env=environment).startswith(
        str(installed)
    )
    assert (
        json.loads(run("-m", "gateway", "bench", "--json", env=environment))["figures"]["all"][
            "wrong"
        ]
        == 0
    )
