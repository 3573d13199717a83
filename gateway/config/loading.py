"""Reads a YAML file into its sections, and names the line of each mistake."""

import os
import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gateway.errors import HearthError

from .fields import SectionT, as_key
from .sections import Config

SEARCH_PATH = ("hearth.yaml", "~/.config/hearth/hearth.yaml", "/etc/hearth/hearth.yaml")
MAX_BYTES = 1024 * 1024


class ConfigError(HearthError):
    """The configuration cannot be used."""


class _TextLoader(yaml.BaseLoader):
    """Leaves every scalar as text, so that a password `0123` or a room `No` stays as typed."""

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        """Join the two escapes in which JSON spells an emoji, and refuse one that stands alone."""
        node = super().compose_scalar_node(anchor)
        try:
            node.value = node.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            problem = "a \\u escape there is only half a character; type the character itself"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from None
        return node

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value).casefold()) in seen:
                problem = f"{key.value} is there twice; remove one"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)


def config_file(path: Path | None) -> Path | None:
    """The file to read: `path`, else `HEARTH_CONFIG`, else the first found on the search path."""
    usual = (Path(name).expanduser() for name in SEARCH_PATH)
    named = path or os.environ.get("HEARTH_CONFIG") or next(filter(os.path.exists, usual), None)
    return Path(named) if named else None


def load_config(path: Path | None) -> Config:
    file = config_file(path)
    return read_yaml(file, Config) if file else Config()


def read_yaml(path: Path, model: type[SectionT]) -> SectionT:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ConfigError(f"{path}: larger than {MAX_BYTES} bytes; is it the right file?")
        document = yaml.load(content, _TextLoader)  # noqa: S506
        return model.model_validate(document, context={"folder": path.resolve().parent})
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}; name a readable file") from None
    except yaml.MarkedYAMLError as error:
        # Its full text quotes the line, which may hold a password.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "indent with spaces, and put values with special signs in quotes"
        raise ConfigError(f"{path}, line {line}: {error.problem} ({hint})") from None
    except yaml.YAMLError:
        raise ConfigError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise ConfigError(f"{path}: nested too deeply; is it the right file?") from None
    except ValidationError as error:
        root: Any = yaml.compose(content, _TextLoader)
        lines = (_line_of(root, problem) for problem in error.errors())
        mistakes = (
            f"{path}, line {n}: {text}" for n, text in zip(lines, problems(error), strict=True)
        )
        raise ConfigError("\n".join(mistakes)) from None


def _line_of(node: yaml.Node, problem: ErrorDetails) -> int:
    """The line of the key that is wrong or, where it is missing, of its section."""
    line = node.start_mark.line
    for step in (*problem["loc"], *re.findall(r"unknown key (.+?);", problem["msg"])):
        if isinstance(node, yaml.MappingNode):
            pairs = (it for it in node.value if as_key(it[0].value) == as_key(step))
            if pair := next(pairs, None):
                key, node = pair
                line = key.start_mark.line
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
