"""A chat model in the gateway: one that misbehaves as scripted, and a real one."""

import json
import os
from pathlib import Path

import pytest

from gateway.chat import fit
from gateway.chat.formats import FORMATS
from gateway.chat.toolbox import Toolbox
from gateway.chat.worker import Writer
from gateway.cli import main
from gateway.language.text import Sentence
from gateway.language.words.pack import english
from gateway.llm import convert_chat, shape
from tests.chatting import call
from tests.conftest import MODELS
from tests.world import until

BOIL = "get the kettle on the go"
LOST = "I couldn't work that out, so I did nothing."


@pytest.fixture
async def world(script, empty_world):
    return await empty_world.start(chat=script.config | {"timeout_s": 3})


async def test_a_call_goes_through_the_resolver_and_the_guard(world, script):
    script.writes(call("turn_on", target="the kettle"))
    answer = await world.ask(BOIL)
    assert (answer["route"], answer["speech"]) == ("model", "Kettle is on.")
    script.writes(call("unlock", target="the front door"))
    assert (await world.ask("do unlock the front door for gran"))["status"] == "needs_confirmation"
    script.writes(call("ask"))
    assert (await world.ask("do the thing"))["status"] == "needs_clarification"
    assert list(world.backend.children) == ["chat", "speech"]


@pytest.mark.parametrize(
    "written",
    [
        "The kettle is now on!",
        call("turn_on", target="the kettle")[:-3],
        call("turn_on", target="the sprinkler"),
        call("turn_on", target="the kettle", level=3),
        call("turn_on"),
        call("unlock", target="the kettle"),
    ],
)
async def test_garbage_gets_two_retries_and_then_a_clear_answer(world, script, written):
    script.writes(written)
    assert ((await world.ask(BOIL))["speech"], world.home.commands) == (LOST, [])
    assert len(script.prompts) == 3
    assert script.prompts[1]["messages"][-1]["text"].startswith("That was not usable")
    script.writes(written, call("turn_on", target="the kettle"))
    assert (await world.ask(BOIL))["status"] == "done"


async def test_a_loop_ends(world, script):
    sentence = "turn on whichever of the kettle fan lamp blind tv is off"
    script.writes(call("look_up", target="kettle"))
    assert ((await world.ask(sentence))["speech"], len(script.prompts)) == (LOST, 2)
    script.writes(*(call("look_up", target=word) for word in sentence.split()[5:]))
    assert ((await world.ask(sentence))["speech"], len(script.prompts)) == (LOST, 4)
    assert world.home.commands == []


async def test_a_stall_ends_and_the_model_is_replaced(world, script):
    heard = world.overhear("hearth/event")
    script.writes("STALL", call("turn_on", target="the kettle"))
    assert "took too long" in (await world.ask(BOIL))["speech"]
    assert (json.loads(heard[0].text)["event"], world.home.commands) == ("thinking", [])
    await until(lambda: world.backend.children["chat"].starts == 2)
    assert (await world.ask(BOIL))["status"] == "done"


async def test_a_result_says_that_it_was_cut_and_its_names_can_be_used(world, script):
    script.writes(
        call("look_up", target="all the lights"), call("turn_on", target="Bathroom Light")
    )
    answer = await world.ask("of all the lights put on whichever is best")
    result = script.prompts[1]["messages"][-1]["content"]
    assert (result["status"], result["shown"]) == ("ok", "5 of 12")
    assert answer["speech"] == "Shall I turn on Bathroom Light?"


@pytest.mark.parametrize(
    "sentence", ["I'd never want the kettle on", "get the kettle on if it rains"]
)
async def test_what_the_sentence_does_not_bear_out_is_not_done(world, script, sentence):
    script.writes(call("turn_on", target="the kettle"))
    assert ((await world.ask(sentence))["status"], world.home.commands) == (
        "needs_confirmation",
        [],
    )


async def test_behind_the_tuned_model_it_gets_only_what_that_declines(
    language_model, script, empty_world
):
    world = await empty_world.start(chat=script.config | {"takes": "declined"})
    script.writes(call("turn_on", target="kettle"))
    assert ((await world.ask("it's too dark in here"))["status"], script.prompts) == ("done", [])
    answer = await world.ask("who invented the kettle")
    assert answer["speech"] == "Shall I turn on Kettle?"


@pytest.fixture(scope="session")
def smol(tmp_path_factory):
    """The whole of the tuned model's base."""
    folder = tmp_path_factory.mktemp("smol")
    for file in Path(MODELS["HEARTH_MODELS_DIR"], "base").iterdir():
        (folder / file.name).symlink_to(file)
    config = {
        "num_hidden_layers": 30,
        "max_position_embeddings": 8192,
        "hidden_size": shape.WIDTH,
        "intermediate_size": shape.MLP_WIDTH,
        "num_attention_heads": shape.HEADS,
        "num_key_value_heads": shape.KV_HEADS,
        "rope_theta": shape.ROPE_BASE,
        "rms_norm_eps": shape.NORM_EPSILON,
    }
    template = (
        "{% for it in messages %}<|im_start|>{{ it.role }}\n{{ it.content }}<|im_end|>\n"
        "{% endfor %}<|im_start|>assistant\n"
    )
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": template + "\n"}))
    convert_chat.build(folder, "smol", folder / "smol.gguf")
    return folder / "smol.gguf"


async def test_a_real_model_is_added_used_and_removed(smol, empty_world, capsys):
    assert main(["models", "add", str(smol)]) == 0
    assert "format: json" in capsys.readouterr().out
    world = await empty_world.start(chat={"takes": "everything"}, language={"grammar": False})
    answer = await world.ask("switch on the reading lamp")
    assert (answer["route"], answer["speech"]) == ("model", "Reading Lamp is on.")
    assert '"turn_on"' in (await world.api("activity"))["turns"][-1]["model_output"][0]
    assert main(["models", "remove"]) == 0
    assert list(Path(os.environ["XDG_DATA_HOME"]).rglob("*.gguf")) == []


@pytest.mark.parametrize("name", ["hermes", "llama3", "functiongemma"])
def test_under_each_grammar_even_a_stranger_to_the_format_writes_a_call(smol, name):
    toolbox = Toolbox(english())
    prompt = toolbox.prompt(Sentence.of("unlock it"), [], (), 2048).model_copy(
        update={"examples": []}
    )
    request = {"prompt": prompt.model_dump(), "constrained": True}
    answer, _ = Writer(smol, 2, 2048, name).answer(request, b"")
    (written,) = FORMATS[name].read(answer["text"])
    toolbox.check(written, prompt)
    assert written.name in ("unlock", "ask", "decline")


def test_a_model_that_does_not_fit_is_refused_with_the_figures(smol, monkeypatch, capsys):
    monkeypatch.setattr(fit, "free_mb", lambda: 300)
    assert main(["models", "add", str(smol)]) == 2
    assert "45 for 2048 tokens of context, 200 to work in), and 300 MB" in capsys.readouterr().err
    assert main(["models", "add", __file__]) == 2
    assert "no GGUF" in capsys.readouterr().err
