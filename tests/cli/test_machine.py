"""Fitting the machine: its kernels and cores, a Piper that crashes, speed, and quiet steps."""

import json
import os
import subprocess
from importlib.machinery import ModuleSpec
from pathlib import Path

import pytest

from gateway.cli import speed
from gateway.llm import processor
from gateway.runtime.tasks import background
from gateway.voice.tts.synthesizer import Synthesizer
from tests.conftest import MODELS
from tests.world import until

from .test_cli import ROOT, hearth

# The flags that Linux gives a Cortex-A72 and a Cortex-A76.
PI_4, PI_5 = 0x887, 0x10119FFF


@pytest.fixture
def become(monkeypatch, tmp_path):
    def become(machine, flags):
        monkeypatch.setattr(processor.platform, "machine", lambda: machine)
        monkeypatch.setattr(processor, "_flags", lambda: flags)
        package = ModuleSpec("llama_cpp", None, origin=str(tmp_path / "__init__.py"))
        monkeypatch.setattr(processor.importlib.util, "find_spec", lambda _name: package)

    return become


@pytest.mark.parametrize(
    ("machine", "flags", "gets_them"),
    [("aarch64", PI_5, True), ("aarch64", PI_4, False), ("x86_64", PI_5, False)],
)
def test_only_a_processor_with_dot_products_gets_their_kernels(
    become, tmp_path, machine, flags, gets_them
):
    become(machine, flags)
    assert processor.llama_environment() == {}
    assert bool(speed.judge_kernels(in_use=False).mend) is gets_them
    (tmp_path / "lib/dotprod").mkdir(parents=True)
    wanted = {"LLAMA_CPP_LIB_PATH": str(tmp_path / "lib/dotprod")} if gets_them else {}
    assert processor.llama_environment() == wanted


@pytest.mark.parametrize(("cores", "threads"), [(1, 1), (2, 2), (3, 2), (4, 3), (16, 4)])
def test_a_core_is_left_for_the_recogniser(monkeypatch, cores, threads):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: set(range(cores)))
    assert processor.usual_threads() == threads


@pytest.fixture
def crashing_onnxruntime(tmp_path, monkeypatch, language_model):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/onnxruntime.py").write_text("import os\nos.kill(os.getpid(), 11)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "broken"), prepend=os.pathsep)


async def test_espeak_speaks_when_onnxruntime_crashes_at_import(crashing_onnxruntime):
    synthesizer = Synthesizer(Path(MODELS["HEARTH_MODELS_DIR"], "voice"))
    async with background() as tasks:
        running = tasks.create_task(synthesizer.child.run())
        await until(running.done, 60)
    assert "crashes at every start" in synthesizer.child.problem
    assert synthesizer.engine == "espeak-ng"
    assert (await synthesizer.speak("The porch light is on.")).seconds > 1


async def test_the_gateway_becomes_ready_without_piper(crashing_onnxruntime, empty_world, tmp_path):
    world = await empty_world.start(voice={"speaker": ["cat"]})
    await until(lambda: world.backend.ready, 60)
    status = await world.api("status")
    assert status["speech_engine"] == "espeak-ng"
    assert "crashes at every start" in status["models"]["voice"]["problem"]


async def test_doctor_measures_each_model(all_models):
    _, output = await hearth("doctor", "--speed", "--json")
    facts = {it["subject"]: it["fact"] for it in json.loads(output.splitlines()[-1])["findings"]}
    assert facts["recogniser"].startswith("hears in ")
    assert " ms a sentence" in facts["model"]
    assert facts["voice"].startswith("piper speaks in ")


async def test_doctor_has_no_speed_for_a_missing_model():
    status, output = await hearth("doctor", "--speed")
    assert (status, output.count("Run `hearth models pull`")) == (1, 2)
    assert "espeak-ng speaks in" in output


def test_slow_figures_come_with_advice(monkeypatch):
    monkeypatch.setattr(processor, "usual_threads", lambda: 3)
    assert [speed.judge_recogniser(0.3).mend, speed.judge_model(150, 1).mend] == ["", ""]
    assert "small model" in speed.judge_recogniser(0.9).mend
    assert "Remove language.threads" in speed.judge_model(900, 1).mend
    assert "cooling" in speed.judge_model(900, None).mend
    assert "/models/voice" in speed.judge_voice("piper", 1.2, Path("/models")).mend


@pytest.mark.parametrize(("status", "log"), [(0, ""), (3, "much\noutput\n")])
def test_a_step_is_one_line_and_shows_its_log_only_when_it_fails(status, log):
    command = ["sh", "-c", f"echo much; echo output >&2; exit {status}"]
    done = subprocess.run(
        [ROOT / "deploy/step.sh", "Work", *command], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (status, log)
    (line,) = done.stdout.splitlines()
    assert line.startswith("Work ... failed" if status else "Work ... done in ")
