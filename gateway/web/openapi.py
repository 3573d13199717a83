"""The OpenAPI document, made from the endpoints and their pydantic models."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from gateway.store.links import Role

from .endpoint import Endpoint

SCHEMAS = "#/components/schemas/{model}"
References = dict[Any, dict[str, Any]]
"""The reference to each model's schema. Two models of one name get longer names."""


class Problem(BaseModel):
    """An error's code and message."""

    code: str
    message: str


class Error(BaseModel):
    """The body of every error response."""

    error: Problem


def document(endpoints: Sequence[Endpoint]) -> dict[str, Any]:
    shapes = [
        Error,
        *(shape for endpoint in endpoints for shape in (endpoint.takes, endpoint.gives)),
    ]
    models = dict.fromkeys(shape for shape in shapes if isinstance(shape, type))
    references, definitions = models_json_schema(
        [(model, "validation") for model in models], ref_template=SCHEMAS
    )
    schemas = {model: reference for (model, _), reference in references.items()}
    paths: dict[str, dict[str, Any]] = {}
    for endpoint in endpoints:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Hearth", "version": version("hearth-gateway")},
        "paths": paths,
        "components": {
            "schemas": definitions["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(endpoint: Endpoint, schemas: References) -> dict[str, Any]:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"\{(\w+)\}", endpoint.path)
    ]
    fields = endpoint.query.model_json_schema()["properties"] if endpoint.query else {}
    parameters += [
        {"name": name, "in": "query", "schema": schema} for name, schema in fields.items()
    ]
    about = " ".join((endpoint.handler.__doc__ or "").split())
    if endpoint.role is Role.OWNER:
        about += " For the owner only."
    operation = {
        "operationId": endpoint.handler.__name__,
        "description": about,
        "parameters": parameters,
        "security": [{"token": []}] if endpoint.role else [],
        "responses": {
            "200": {"description": "Success.", "content": _content(endpoint.gives, schemas)},
            "default": {"description": "An error.", "content": _content(Error, schemas)},
        },
    }
    if endpoint.takes:
        operation["requestBody"] = {"required": True, "content": _content(endpoint.takes, schemas)}
    return operation


def _content(shape: type[BaseModel] | str, schemas: References) -> dict[str, Any]:
    if isinstance(shape, str):
        return {shape: {}}
    return {"application/json": {"schema": schemas[shape]}}
