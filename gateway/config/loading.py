"""Reads a YAML file into its sections, and names the line of each mistake."""

import os
import re
from pathlib import Path

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gateway.errors import HearthError

from .fields import SectionT, as_key
from .sections import Config
from .yaml_text import YamlMistakeError, parse

SEARCH_PATH = ("hearth.yaml", "~/.config/hearth/hearth.yaml", "/etc/hearth/hearth.yaml")
MAX_BYTES = 1024 * 1024
_ADVICE = {
    "string_type": "put a value that starts with [ or { in single quotes",
    "float_parsing": "write it with a point and without a unit, as in 2.5",
    "int_parsing": "write digits alone",
    "bool_parsing": "write true or false",
    "missing": "add it",
}


class ConfigError(HearthError):
    """The configuration cannot be used."""


def config_file(path: Path | None) -> Path | None:
    """The file to read: `path`, else `HEARTH_CONFIG`, else the first found on the search path."""
    usual = map(os.path.expanduser, SEARCH_PATH)
    named = path or os.environ.get("HEARTH_CONFIG") or next(filter(os.path.exists, usual), None)
    # Unlike `Path.expanduser`, this does not raise for a user that there is not.
    return Path(os.path.expanduser(named)) if named else None  # noqa: PTH111


def load_config(path: Path | None) -> Config:
    file = config_file(path)
    return read_yaml(file, Config) if file else Config()


def read_yaml(path: Path, model: type[SectionT]) -> SectionT:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ConfigError(f"{path}: larger than {MAX_BYTES} bytes; is it the right file?")
        document, root = parse(content)
        return model.model_validate(document, context={"folder": path.resolve().parent})
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}; name a readable file") from None
    except YamlMistakeError as error:
        raise ConfigError(f"{path}, line {error.line}: {error}") from None
    except RecursionError:
        raise ConfigError(f"{path}: nested too deeply; is it the right file?") from None
    except ValidationError as error:
        lines = (_line_of(root, problem) for problem in error.errors())
        texts = map(_with_advice, problems(error), error.errors())
        mistakes = (f"{path}, line {n}: {text}" for n, text in zip(lines, texts, strict=True))
        raise ConfigError("\n".join(mistakes)) from None


def _with_advice(text: str, problem: ErrorDetails) -> str:
    advice = _ADVICE.get(problem["type"])
    return f"{text}; {advice}" if advice else text


def _line_of(node: yaml.Node | None, problem: ErrorDetails) -> int:
    """The line of the key that is wrong or, where it is missing, of its section."""
    line = node.start_mark.line if node else 0
    named = re.findall(r"(?:unknown key |^Value error, (?=host:))(.+?)[;:]", problem["msg"])
    for step in (*problem["loc"], *named):
        if isinstance(node, yaml.MappingNode):
            pairs = (it for it in node.value if as_key(it[0].value) == as_key(step))
            if pair := next(pairs, None):
                key, node = pair
                line = key.start_mark.line
        elif isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
            node = node.value[int(step)]
            line = node.start_mark.line
    return line + 1


def problems(error: ValidationError) -> list[str]:
    """One line for each mistake, naming its key and never its value."""
    lines = []
    for problem in error.errors():
        key = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ").replace("Input should", "should")
        if problem["type"] in ("model_type", "dict_type"):
            message = "should hold keys with values, as in {key: value}"
        lines.append(f"{key}: {message}" if key else message)
    return lines
