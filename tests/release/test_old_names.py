"""Old names do not only import: they work, on the same objects as the new ones."""

import subprocess
import sys

import pytest

from gateway.home import Call, Home
from gateway.released.table import MODULES


def test_an_old_path_is_the_same_module():
    import gateway.language.deeds

    from gateway import rules
    from gateway.automation import rules as moved

    assert rules is moved
    assert gateway.language.deeds.Deeds is gateway.language.reply.descriptions.Describer


@pytest.mark.parametrize("first", ["gateway.once", "gateway.voice.mouth", "gateway.web.rows"])
def test_old_paths_import_in_a_fresh_process(first):
    source = "\n".join(f"from {module} import *" for module in (first, *MODULES))
    subprocess.run([sys.executable, "-c", f"{source}\nOnce, Mouth, row_of"], check=True)


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from gateway.language.deeds import Misdeeds  # noqa: F401


def test_old_arguments_and_attributes_work():
    from gateway.language.deeds import Deeds
    from gateway.language.pack import english
    from gateway.language.replies import Replies
    from gateway.language.speech import Speech

    from gateway.clock.agenda import Agenda
    from gateway.config import Time

    home, agenda = Home(), Agenda(Time().clock())
    speech = Speech(home, english())
    replies = Replies(home, speech=speech, deeds=Deeds(home, speech=speech, agenda=agenda))
    assert replies.deeds.of([Call("snooze")]) == "snooze"
    assert replies.speech is speech
    assert agenda.corrections == {}


async def test_the_running_gateway_has_its_old_attributes(world):
    backend = world.backend
    await world.api("corrections", {"said": "tea time", "meant": "turn on the kettle"})
    assert backend.stores.agenda.corrections["tea time"].meant == "turn on the kettle"
    assert await backend.assistant.understanding.is_a_command("tea time")
    assert backend.station.shelf.get("nothing") is None
