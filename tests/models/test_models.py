"""The model store, and the children that run the models."""

import hashlib
import http.server
import io
import os
import signal
import threading
import zipfile

import pytest

from gateway.cli.models import pull_all
from gateway.errors import HearthError
from gateway.llm import client
from gateway.models.download import DownloadError, Pin, fetch
from gateway.models.pull import Catalogue, Source, pull_speech
from gateway.models.store import ModelStore
from tests.world import until

DARK = "it's too dark in here"


@pytest.fixture
def server():
    """Serves `content`, with ranges, and breaks off after `limit` bytes."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            served.starts.append(start)
            self.send_response(206 if start else 200)
            self.end_headers()
            self.wfile.write(served.content[start:][: served.limit])

        def log_message(self, *_):
            pass

    served = http.server.HTTPServer(("127.0.0.1", 0), Handler)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("model/am/final.mdl", "sound" * 1000)
    served.content, served.limit, served.starts = packed.getvalue(), None, []
    served.pin = Pin(
        url=f"http://127.0.0.1:{served.server_port}/model.zip",
        size=len(served.content),
        sha256=hashlib.sha256(served.content).hexdigest(),
    )
    served.source = Source(name="test", licence="none", files=[served.pin])
    threading.Thread(target=served.serve_forever, args=(0.01,), daemon=True).start()
    yield served
    served.shutdown()
    served.server_close()


def test_a_broken_download_leaves_no_model_and_resumes(server, tmp_path):
    store, server.limit = ModelStore(tmp_path), 3000
    with pytest.raises(DownloadError, match="resume"):
        pull_speech(store, server.source)
    assert store.speech is None
    assert pull_speech(store, server.source)
    assert not pull_speech(store, server.source)
    assert server.starts == [0, 3000]
    assert (store.speech / "am/final.mdl").read_text() == "sound" * 1000


def test_a_file_with_another_checksum_is_thrown_away(server, tmp_path):
    server.content = server.content[::-1]
    with pytest.raises(DownloadError, match="checksum"):
        fetch(server.pin, tmp_path / "downloads")
    assert list((tmp_path / "downloads").iterdir()) == []


def test_a_damaged_model_is_named_and_mended_and_a_failed_build_keeps_the_old(server, tmp_path):
    store = ModelStore(tmp_path)
    pull_speech(store, server.source)
    (store.speech / "am/final.mdl").write_text("noise")
    assert store.damaged("speech") == [tmp_path / "speech/am/final.mdl"]
    assert pull_speech(store, server.source)

    def fail(_folder):
        raise HearthError("no")

    with pytest.raises(HearthError):
        store.install("speech", "next", fail)
    assert store.damaged("speech") == []


def test_a_model_that_cannot_be_had_is_explained_and_the_others_go_on(server, tmp_path, capsys):
    unreachable = Source(
        name="gone",
        licence="none",
        files=[server.pin.model_copy(update={"url": "http://127.0.0.1:1/gone.zip"})],
    )
    store = ModelStore(tmp_path)
    assert not pull_all(
        store, Catalogue(language=unreachable, speech=unreachable, voice=server.source)
    )
    assert "HEARTH_SPEECH_MODEL" in capsys.readouterr().out
    assert (store.language, store.speech, bool(store.voice)) == (None, None, True)


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_model_that_dies_or_hangs_is_replaced(language_model, empty_world, fault):
    world = await empty_world.start(language={"timeout_s": 2})
    child = world.backend.children["language"]
    os.kill(child.pid, fault)
    assert "language model" in (await world.ask(DARK))["speech"]
    assert (await world.ask("turn on the kettle"))["status"] == "done"
    await until(lambda: child.starts == 2, 60)
    answer = await world.ask(DARK)
    assert (answer["route"], answer["speech"]) == ("model", "Living Room Light is at 85%.")


async def test_a_model_past_its_watermark_answers_and_is_then_replaced(
    language_model, empty_world, monkeypatch
):
    monkeypatch.setattr(client, "WATERMARK_MB", 1)
    world = await empty_world.start()
    assert (await world.ask(DARK))["status"] == "done"
    await until(lambda: world.backend.children["language"].starts == 2, 60)


async def test_a_sentence_too_long_for_the_model_is_declined_whole(language_model, empty_world):
    world = await empty_world.start()
    answer = await world.ask("turn on the kettle " + "x y " * 200 + "tomorrow")
    assert (answer["status"], world.home.commands) == ("unsupported", [])
