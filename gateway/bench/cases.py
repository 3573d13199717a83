"""A file of cases, one JSON object a line."""

from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationError

from gateway.config import Keyword, Names, Section, as_list, problems
from gateway.errors import HearthError
from gateway.home import Value
from gateway.turn import Label, SentenceText, Status

from .values import read_values

Wanted = dict[str, Value]
Given = Annotated[Wanted, BeforeValidator(partial(read_values, bounds=False))]
Expected = Annotated[Wanted, BeforeValidator(partial(read_values, bounds=True))]


class Case(Section):
    """What is said, the states before it, and what should hold after it."""

    say: Annotated[tuple[SentenceText, ...], BeforeValidator(as_list), Field(min_length=1)]
    area: Label | None = None
    given: dict[str, Given] = {}
    expect: dict[str, Expected] = {}
    lists: dict[str, Names] = {}
    reply: str | None = None
    status: Annotated[Status, Keyword] | None = None

    @property
    def title(self) -> str:
        return " / ".join(self.say) + (f" (in {self.area})" if self.area else "")


def load_cases(path: Path) -> list[Case]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise HearthError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    cases = []
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith(("#", "//")):
            continue
        try:
            cases.append(Case.model_validate_json(line))
        except ValidationError as error:
            mistakes = "; ".join(problems(error))
            if error.errors()[0]["type"] in ("json_invalid", "model_type"):
                mistakes += " (write one JSON object a line)"
            raise HearthError(f"{path}, line {number}: {mistakes}") from None
    if not cases:
        raise HearthError(f"{path} holds no cases")
    return cases
