"""Imports the SDK off the event loop, since that takes over a second."""

import asyncio
import importlib

from gateway.errors import HearthError

MISSING = "MCP needs Hearth's `mcp` extra; install it with pip"


async def load(module: str) -> None:
    try:
        await asyncio.to_thread(importlib.import_module, f"gateway.mcp.{module}")
    except ImportError as error:
        raise HearthError(MISSING) from error
