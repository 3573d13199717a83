"""Runs homebench's `agenda` with every sentence spoken by Piper across a simulated room.

That runner takes only text, so its way of asking is replaced. A "yes" stays text, as in the
spoken suites. Further arguments are the runner's own.
"""

import argparse
import sys
from itertools import cycle
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from homebench import agenda
from homebench.target import Target

from gateway.voice.audio.sound import Sound
from models.recipe.rooms import across_a_room, load_voice, speak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homebench", type=Path, required=True, help="its folder")
    parser.add_argument("--voice", type=Path, action="append", required=True, help="a .onnx file")
    args, sys.argv[1:] = parser.parse_known_args()
    voices = cycle([load_voice(path) for path in args.voice])
    chance = np.random.default_rng(0)
    ask_in_text = Target.ask

    def ask_aloud(target: Target, text: str, **fields: str | None) -> Any:
        if text == "yes":
            return ask_in_text(target, text, **fields)
        sound = Sound(across_a_room(speak(next(voices), text, chance), chance))
        return target.listen(sound.as_wav(), **fields)

    with patch.object(Target, "ask", ask_aloud):
        return int(agenda.main(args.homebench))


if __name__ == "__main__":
    sys.exit(main())
