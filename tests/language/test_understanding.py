"""Sentences against the real model, in dry runs."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gateway import shipped
from gateway.bench.cases import load_cases
from gateway.bench.homes import simulated_home
from gateway.bench.runner import dry_run
from gateway.cli import main
from gateway.clock.agenda import Agenda
from gateway.config import Config, Language
from gateway.demo.layout import load_layout
from gateway.language.context import Context, DeclinedError, UnclearError
from gateway.language.dialogue import CONVERSATIONS, MEMORY_S, Conversations
from gateway.language.frames import Action, Frame, Topic
from gateway.language.plan import Facts
from gateway.language.planning.planner import Planner
from gateway.language.reply.replies import Replies
from gateway.language.words.pack import english

ROOT = Path(__file__).parents[2]
SUITES = {
    "demo": (shipped.DEMO_HOME, shipped.CASES),
    "untidy": (ROOT / "devices/untidy-home.yaml", ROOT / "tests/language/cases/untidy.jsonl"),
}
HOME = simulated_home(load_layout(shipped.DEMO_HOME))
PLANNER = Planner(HOME, english(), Agenda(Config().time.clock()))


@pytest.mark.parametrize("grammar", [True, False])
@pytest.mark.parametrize("suite", SUITES)
async def test_cases(language_model, suite, grammar):
    layout, cases = SUITES[suite]
    async with dry_run(
        Config(language=Language(grammar=grammar)), simulated_home(load_layout(layout))
    ) as runner:
        played = [await runner.play(case) for case in load_cases(cases)]
    assert [(it.title, it.speech, it.problems) for it in played if it.verdict == "wrong"] == []
    # Arithmetic differs a little between processors, which can tip a sentence at a threshold.
    missed = [(it.title, it.speech, it.problems) for it in played if it.verdict == "missed"]
    assert len(missed) <= 2, missed
    assert grammar == any(it.route == "grammar" for it in played)


_WORDS = (
    "the all and it in here kitchen bedroom light lights fan door everything my room other one "
    "upstairs zorp list a 2"
)
_VALUES = (
    "to by 50 percent degrees blue warm half bit over on open not heat 9999999 minus all the way"
)


def spans(words):
    return st.lists(st.sampled_from(words.split()), max_size=5).map(tuple)


@given(
    st.lists(
        st.builds(
            Frame,
            st.sampled_from(Action),
            st.sampled_from(Topic) | st.just(Topic.NONE),
            target=spans(_WORDS),
            exception=st.just(()) | spans(_WORDS),
            retracted=st.just(()) | spans(_WORDS),
            value=spans(_VALUES),
            time=st.just(()) | spans("in at for every ten 7 minutes tomorrow sunset until pm"),
            texts=st.sampled_from([(), ("milk, and",)]),
        ),
        min_size=1,
        max_size=2,
    ),
    st.sampled_from([None, "Kitchen", "Nowhere"]),
    st.sampled_from([(), ("light.kitchen_light",), ("lock.front_door", "light.gone")]),
)
def test_whatever_the_model_says_ends_in_a_plan_a_question_or_a_decline(frames, area, recent):
    replies = Replies(HOME, PLANNER.wording, PLANNER.describer)
    try:
        plan = PLANNER.plan(frames, Context(area, recent), Facts())
        speech = replies.describer.of(plan.calls) if plan.calls else plan.answers[0]
        assert all(call.device in (None, *HOME.devices) for call in plan.calls)
    except UnclearError as unclear:
        speech = replies.question(unclear)
    except DeclinedError as declined:
        speech = PLANNER.wording.declining(declined)
    assert speech


def test_memory_is_per_conversation_bounded_and_expires():
    conversations = Conversations()
    first = conversations.get("a", 0)
    assert conversations.get("a", MEMORY_S) is first
    assert conversations.get("b", MEMORY_S) is not first
    assert conversations.get(None, 0) is not conversations.get(None, 0)
    second = conversations.get("a", 2 * MEMORY_S + 1)
    assert second is not first
    for number in range(CONVERSATIONS):
        conversations.get(str(number), 2 * MEMORY_S + 1)
    assert conversations.get("a", 2 * MEMORY_S + 1) is not second


def test_bench_scores_a_file_and_compares_it_with_a_saved_run(language_model, tmp_path, capsys):
    cases = tmp_path / "cases.jsonl"
    saved = tmp_path / "run.json"
    arguments = ["bench", str(cases), "--home", str(shipped.DEMO_HOME)]
    cases.write_text(
        '\ufeff{"say": "turn on the kettle", "expect": {"kettle": {"state": "ON"}}}\r\n\r\n'
    )
    assert main([*arguments, "--save", str(saved), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["figures"]["grammar"]["right"] == 100

    cases.write_text('{"say": "turn on the kettle"}')
    assert main([*arguments, "--compare", str(saved)]) == 1
    assert "wrong: turn on the kettle" in capsys.readouterr().out

    cases.write_text('{"say": "hello"}\n{"sya": "hello"}')
    assert main(arguments) == 2
    assert "line 2: unknown key sya; did you mean say?" in capsys.readouterr().err
