"""`choose` of release 5905135, which Hearth itself no longer calls."""

import pytest

from gateway.language.words.pack import english
from gateway.released.transcript_choice import Heard, choose
from gateway.turn import Effect, Transcript

LAMP = frozenset({"light.lamp"})
EFFECTS = {
    "turn on the lamp": Effect(frozenset({"turn_on"}), LAMP, changes=True),
    "turn off the lamp": Effect(frozenset({"turn_off"}), LAMP, changes=False),
    "yes": Effect(),
}


@pytest.mark.parametrize(
    ("free", "bound", "chosen"),
    [
        ("turn on the lamb", [("turn on the lamp", 9)], Transcript("turn on the lamp")),
        ("turn on the clock", [("turn on the lamp", -12)], None),
        ("what a lovely day", [("turn on the lamp", 9)], None),
        ("don't turn on the lamb", [("turn on the lamp", 9)], None),
        ("turn on the lamb at noon", [("turn on the lamp", 9)], None),
        ("turn on the attic lamp", [("turn on the lamp", 9)], None),
        ("yet", [("yes", 9)], None),
        (
            "turn out the lamb",
            [("turn off the lamp", 5), ("turn on the lamp", 3)],
            Transcript("turn on the lamp", unsure=True),
        ),
    ],
)
def test_the_grammar_is_believed_only_with_good_cause(free, bound, chosen):
    assert choose(Heard(free, bound), english(), EFFECTS.get) == (chosen or Transcript(free))
