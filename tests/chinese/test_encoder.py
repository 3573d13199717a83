"""The real encoder, under llama.cpp."""

from pathlib import Path

from gateway import shipped
from gateway.bench.cases import load_cases
from gateway.bench.homes import simulated_home
from gateway.bench.runner import dry_run
from gateway.config import Config
from gateway.demo.layout import load_layout
from gateway.language.text import words_of
from gateway.llm.pieces import UNKNOWN, Pieces
from tests.conftest import MODELS


async def test_the_shipped_cases_hold(language_model):
    config = Config.model_validate({"language": {"code": "zh", "threads": 1}})
    async with dry_run(config, simulated_home(load_layout(shipped.demo_home("zh")))) as runner:
        played = [await runner.play(case) for case in load_cases(shipped.cases("zh"))]
    assert [(it.title, it.speech) for it in played if it.verdict == "wrong"] == []
    missed = [(it.title, it.speech) for it in played if it.verdict == "missed"]
    assert len(missed) <= 3, missed
    assert sum(it.route == "model" for it in played) > len(played) / 2


def test_the_tokens_do_not_depend_on_how_a_sentence_was_split():
    pieces = Pieces.load(Path(MODELS["HEARTH_MODELS_DIR"], "encoder"))
    text = "把客厅的窗帘打开"
    by_words, by_characters = pieces.encode(words_of(text)), pieces.encode(list(text))
    assert by_words == by_characters
    assert len(by_words.tokens) <= len(text) == len(by_words.places)
    assert UNKNOWN not in by_words.tokens
    assert pieces.encode(["свет", "\u3400"]).tokens[-2:] == [UNKNOWN, UNKNOWN]


def test_the_shipped_weights_are_small():
    assert shipped.ENCODER.stat().st_size < 25_000_000
