"""Checks files of freely written sentences, and counts their actions."""

import sys
from collections import Counter
from pathlib import Path

from gateway.errors import HearthError
from models.recipe.example import words_in

from . import read_file

try:
    examples = [example for name in sys.argv[1:] for example in read_file(Path(name))]
except HearthError as error:
    sys.exit(str(error))
actions = Counter(clause.action for example in examples for clause in example)
print(f"{len(examples)} sentences, {len(set(map(words_in, examples)))} different ones")
print(", ".join(f"{action} {count}" for action, count in actions.most_common()))
