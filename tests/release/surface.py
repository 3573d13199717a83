"""Lists what programs can rely on, one fact a line. Run it at a release to freeze that release."""

import argparse
import ast
import dataclasses
import importlib
import inspect
import pkgutil
import textwrap
from enum import Enum
from functools import cache

from pydantic import BaseModel

import gateway
from gateway.cli import _parser
from gateway.config import Config
from gateway.mqtt import service
from gateway.mqtt.custom import CustomFile
from gateway.tools.registry import TOOLS
from gateway.web.server import ENDPOINTS


def commands(parser, name="hearth"):
    yield f"command {name}"
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subparser in action.choices.items():
                yield from commands(subparser, f"{name} {word}")
        else:
            for flag in action.option_strings or [action.dest.upper()]:
                yield f"command {name} {flag}"


def keys_in(schema, definitions, path=""):
    """The path of each key in a JSON schema, and each word that a key can be set to."""
    if not isinstance(schema, dict):
        return
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for word in schema.get("enum", ()):
        yield f"{path}={word}"
    for key, inner in schema.get("properties", {}).items():
        inner_path = f"{path}.{key}".removeprefix(".")
        yield inner_path
        yield from keys_in(inner, definitions, inner_path)
    named = [schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()]
    for inner in [schema.get("items"), *named]:
        yield from keys_in(inner, definitions, f"{path}.*")
    for option in schema.get("anyOf", ()):
        yield from keys_in(option, definitions, path)


def keys_of(model):
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        return []
    schema = model.model_json_schema()
    return keys_in(schema, schema.get("$defs", {}))


def routes():
    for endpoint in ENDPOINTS:
        route = f"route {endpoint.method} {endpoint.path}"
        yield f"{route} for {endpoint.role or 'anybody'}"
        for part in ("takes", "query", "gives"):
            yield from (f"{route} {part} {key}" for key in keys_of(getattr(endpoint, part)))


def tools():
    for name, tool in TOOLS.items():
        yield f"tool {name}"
        yield from (f"tool {name} {key}" for key in keys_of(tool))


def required_arguments():
    return {
        f"required {name} {argument}"
        for name, tool in TOOLS.items()
        for argument, field in tool.model_fields.items()
        if field.is_required()
    }


def outside_python():
    topics = [it for it in vars(service).values() if str(it).startswith("hearth/")]
    return {
        *commands(_parser()),
        *(f"config {key}" for key in keys_of(Config)),
        *(f"custom {key}" for key in keys_of(CustomFile)),
        *routes(),
        *(f"topic {topic}" for topic in topics),
        *tools(),
    }


def parameters_of(thing):
    """`name` is positional, `*name` is keyword-only, and `name=` has a default."""
    if isinstance(thing, type) and issubclass(thing, Enum | dict):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    written = []
    for it in parameters:
        if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD) and not it.name.startswith("_"):
            star = "*" if it.kind is it.KEYWORD_ONLY else ""
            written.append(star + it.name + ("" if it.default is it.empty else "="))
    return written


@cache
def members_of(cls):
    """With the attributes that its methods give an instance."""
    names = set()
    for base in cls.__mro__:
        if not base.__module__.startswith("gateway"):
            continue
        names |= vars(base).keys() | getattr(base, "__annotations__", {}).keys()
        if not issubclass(base, dict):
            tree = ast.parse(textwrap.dedent(inspect.getsource(base)))
            stored = (it for it in ast.walk(tree) if isinstance(it, ast.Attribute))
            names |= {
                it.attr
                for it in stored
                if isinstance(it.ctx, ast.Store) and ast.unparse(it.value) == "self"
            }
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    return {name for name in names if not name.startswith(("_", "model_config", "model_post"))}


def _defined_in(module):
    names = set(getattr(module, "__all__", ()))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (it for it in ast.walk(node) if isinstance(it, ast.Name))
            names |= {it.id for it in stored if isinstance(it.ctx, ast.Store)}
    return {name for name in names if hasattr(module, name) and not name.startswith("_")} - {"log"}


def _line(path, thing):
    is_ours = getattr(thing, "__module__", "").startswith("gateway")
    parameters = parameters_of(thing) if is_ours and callable(thing) else None
    return f"python {path}" + ("" if parameters is None else f"({', '.join(parameters)})")


def in_python():
    for found in pkgutil.walk_packages(gateway.__path__, "gateway."):
        if found.name.endswith("__main__"):
            continue
        module = importlib.import_module(found.name)
        yield f"python {found.name}"
        for name in _defined_in(module):
            thing = getattr(module, name)
            yield _line(f"{found.name}:{name}", thing)
            if isinstance(thing, type) and thing.__module__ == found.name:
                for member in members_of(thing):
                    yield _line(f"{found.name}:{name}.{member}", getattr(thing, member, None))


if __name__ == "__main__":
    print(*sorted({*outside_python(), *required_arguments(), *in_python()}), sep="\n")
