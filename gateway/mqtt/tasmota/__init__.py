"""Tasmota, from its own discovery."""

from .adapter import Tasmota

__all__ = ["Tasmota"]
