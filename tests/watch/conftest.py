import pytest

from .remembering import Remembering


@pytest.fixture
async def home(tmp_path, monkeypatch):
    """A home whose history starts on Monday at noon."""
    started = await Remembering().begin(tmp_path, monkeypatch)
    yield started
    started.close()
