"""Vosk, without the modules that only its downloader and its subtitles use."""

from gateway.runtime.imports import import_without

import_without("vosk", "requests", "srt", "tqdm", "urllib.request", "zipfile")

import vosk  # noqa: E402

__all__ = ["vosk"]
