"""Shelly: the first generation by its topics, and the later ones by RPC."""

from .adapter import Shelly

__all__ = ["Shelly"]
