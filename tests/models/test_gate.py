"""A new model may score a point less than the current one only if it brings new labels."""

import json
from types import SimpleNamespace

import pytest

from gateway.bench import gate
from gateway.errors import HearthError
from gateway.llm.shape import LABELS

OLD = ["turn_on", "turn_off"]


@pytest.fixture
def compare(tmp_path, monkeypatch):
    def compare(actions, right, wrong):
        models = {tmp_path / "current": (OLD, 95, 1), tmp_path / "new": (actions, right, wrong)}
        for folder, (names, _, _) in models.items():
            folder.mkdir()
            (folder / LABELS).write_text(json.dumps({"action": names}))

        async def figures(folder, _code):
            _, right, wrong = models[folder]
            return SimpleNamespace(right=right, wrong=wrong)

        monkeypatch.setattr(gate, "_figures", figures)
        return gate.compare_models(*models)

    return compare


@pytest.mark.parametrize(("actions", "right", "wrong"), [(OLD, 95, 1), ([*OLD, "dock"], 94, 2)])
def test_a_model_that_is_let_in(compare, actions, right, wrong):
    assert compare(actions, right, wrong) == f"right 95% to {right}%, wrong 1% to {wrong}%"


@pytest.mark.parametrize(
    ("actions", "right", "wrong"),
    [
        (OLD, 94.5, 1),
        (OLD, 95, 1.5),
        ([*OLD, "dock"], 93.5, 1),
        ([*OLD, "dock"], 95, 2.5),
        (["turn_on", "dock", "open"], 94.5, 1),
    ],
)
def test_a_model_that_is_kept_out(compare, actions, right, wrong):
    with pytest.raises(HearthError, match="does worse"):
        compare(actions, right, wrong)
