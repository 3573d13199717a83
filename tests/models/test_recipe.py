"""The training data, the check that it holds no benchmark's case, and adapters of a release."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import save_file

from gateway import shipped
from gateway.bench.cases import Case
from gateway.bench.homes import simulated_home
from gateway.bench.runner import dry_run
from gateway.config import Config, Language
from gateway.demo.layout import load_layout
from gateway.llm import convert
from gateway.runtime.manifest import write_manifest
from models.recipe import fingerprints
from models.recipe.example import words_in
from models.recipe.mixture import Written
from models.recipe.written import FOLDER, read_file

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def written():
    return Written.read()


def test_the_chinese_sentences_are_well_formed():
    assert sum(len(read_file(path)) for path in (FOLDER / "zh").glob("*.txt")) > 5000


def test_the_shipped_adapter_has_not_seen_the_sentences_for_calibration(written):
    seen = fingerprints.trained_on(shipped.ADAPTER)

    def share_seen(examples):
        return np.mean([fingerprints.fingerprint(words_in(it)) in seen for it in examples])

    assert share_seen(written.training) > 0.5
    # An earlier round had generated a few short ones, before they were written.
    assert share_seen(written.calibration) < 0.01


@pytest.mark.parametrize(
    ("suite", "tags", "passes"),
    [
        ("homebench", ["check"], False),
        ("homebench", [], True),
        ("beside", [], False),
        ("beside", ["trained"], True),
    ],
)
def test_a_reserved_sentence_in_the_training_fails_the_check(tmp_path, suite, tags, passes):
    adapter = tmp_path / "adapter.safetensors"
    seen = [fingerprints.fingerprint(("fan", "to", "20"))]
    save_file({fingerprints.TENSOR: np.array(seen, np.uint32)}, adapter)
    cases = [{"say": ["Fan to twenty!"], "tags": tags}, {"say": "other", "tags": ["check"]}]
    (tmp_path / suite).mkdir()
    (tmp_path / suite / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    command = [sys.executable, "-m", "models.recipe.fingerprints", adapter, tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (result.returncode == 0, "Fan to twenty!" in result.stderr) == (passes, not passes)


def as_the_first_release_wrote_it(path):
    """Save the shipped adapter with that release's labels alone, and no word on quantization."""
    with safe_open(shipped.ADAPTER, "numpy") as file:
        tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        about = file.metadata()
    released = (ROOT / "tests/release/5905135/labels.json").read_text()
    now = [(part, name) for part, names in json.loads(about["labels"]).items() for name in names]
    rows = [now.index((part, it)) for part, names in json.loads(released).items() for it in names]
    del tensors[fingerprints.TENSOR]
    for name in ("head.exit.weight", "head.exit.bias"):
        tensors[name] = tensors[name][rows]
    tensors["probe"] = np.ascontiguousarray(tensors["probe"][:, rows])
    save_file(tensors, path, {"labels": released, "probe": about["probe"]})


async def test_an_adapter_with_the_first_releases_labels_still_builds_and_works(
    language_model, tmp_path
):
    adapter, model = tmp_path / "adapter.safetensors", tmp_path / "model"
    as_the_first_release_wrote_it(adapter)
    model.mkdir()
    convert.build(Path(os.environ["HEARTH_MODELS_DIR"], "base"), adapter, model)
    write_manifest(model)
    config = Config(language=Language(grammar=False, threads=1))
    async with dry_run(config, simulated_home(load_layout(shipped.DEMO_HOME)), model) as runner:
        case = Case(say="pop the kettle on", expect={"Kettle": {"state": "on"}})
        assert (await runner.play(case)).verdict == "right"
