"""The comparison that ends `deploy/arm64-test.sh`."""

import json

import pytest

from benchmarks.verdicts import agrees

RIGHT = ["right"] * 98


@pytest.mark.parametrize(
    ("here", "there", "is_agreed"),
    [
        ([*RIGHT, "right", "right"], [*RIGHT, "right", "missed"], True),
        ([*RIGHT, "right", "right"], [*RIGHT, "missed", "missed"], False),
        ([*RIGHT, "missed", "missed"], [*RIGHT, "wrong", "wrong"], False),
        ([*RIGHT, "right"], RIGHT, False),
        ([], [], False),
    ],
)
def test_machines_agree_only_within_a_point_on_the_same_cases(tmp_path, here, there, is_agreed):
    for name, verdicts in (("here", here), ("there", there)):
        rows = [
            {"id": str(number), "suite": "crowd", "verdict": verdict, "answers": []}
            for number, verdict in enumerate(verdicts)
        ]
        (tmp_path / name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    assert agrees(tmp_path / "here", tmp_path / "there") is is_agreed
