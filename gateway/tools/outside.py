"""Another server's tool. Each is a subclass, made when the server lists it."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import ConfigDict, model_validator

from gateway.home import Call, Result
from gateway.language.text import words_of
from gateway.language.words.pack import Pack, english

from .tool import Tool


class OutsideTool(Tool):
    model_config = ConfigDict(extra="allow")

    known_as: ClassVar[str]
    about: ClassVar[str]
    takes: ClassVar[Mapping[str, Any]]
    """The JSON schema of its arguments."""
    read_only: ClassVar[bool]
    pack: ClassVar[Pack | None] = None
    """Reads the numbers in its arguments. Without one they are English."""

    @classmethod
    async def send(cls, call: Call) -> Result:
        raise NotImplementedError

    @classmethod
    def objection(cls, arguments: Mapping[str, Any]) -> str | None:
        """How the arguments miss the schema."""
        raise NotImplementedError

    @classmethod
    def type_of(cls, argument: str) -> Any:
        """Of an optional argument, the type that is not null."""
        schema = cls.takes.get("properties", {}).get(argument)
        options = schema.get("anyOf", [schema]) if isinstance(schema, dict) else []
        types = [it.get("type") for it in options if isinstance(it, dict)]
        return next((it for it in types if it != "null"), None)

    @model_validator(mode="before")
    @classmethod
    def _fits_the_schema(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        arguments = {name: cls._coerced(name, value) for name, value in given.items()}
        if objection := cls.objection(arguments):
            raise ValueError(objection)
        return arguments

    @classmethod
    def _coerced(cls, name: str, value: object) -> object:
        """A sentence's slots and the configuration's values are all text."""
        if isinstance(value, str) and cls.type_of(name) in ("number", "integer", "boolean"):
            numbers = (cls.pack or english()).numbers
            digits = " ".join(numbers.as_digits(words_of(value)))
            with contextlib.suppress(ValueError):
                return json.loads(digits.replace("minus ", "-"))
        return value
