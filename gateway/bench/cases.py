"""A file of cases, one JSON object a line."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationError

from gateway.config import Names, Section, as_list, problems
from gateway.errors import HearthError
from gateway.home import Value
from gateway.turn import Label, SentenceText, Status

Wanted = dict[str, Value]


class Case(Section):
    """What is said, the states before it, and what should hold after it."""

    say: Annotated[tuple[SentenceText, ...], BeforeValidator(as_list), Field(min_length=1)]
    area: Label | None = None
    given: dict[str, Wanted] = {}
    expect: dict[str, Wanted] = {}
    lists: dict[str, Names] = {}
    reply: str | None = None
    status: Status | None = None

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
        if not line.strip():
            continue
        try:
            cases.append(Case.model_validate_json(line))
        except ValidationError as error:
            mistakes = "; ".join(problems(error))
            raise HearthError(
                f"{path}, line {number}: {mistakes} (write one JSON object a line)"
            ) from None
    if not cases:
        raise HearthError(f"{path} holds no cases")
    return cases
