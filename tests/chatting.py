import json
from pathlib import Path

from gateway import app
from gateway.runtime.child import Child


def call(name, **arguments):
    return json.dumps({"name": name, "arguments": arguments})


class Script:
    def __init__(self, folder, monkeypatch):
        self._file = folder / "script"
        self._file.write_text("[]")
        self.config = {"file": str(self._file), "takes": "everything"}
        monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
        child = ("chat model", "tests.scripted_model", [str(self._file)], 999)
        monkeypatch.setattr(app, "chat_child", lambda *_: Child(*child))

    def writes(self, *answers):
        """The last one again and again."""
        self._file.write_text(json.dumps(answers))
        self._file.with_name("prompts").write_text("")

    @property
    def prompts(self):
        return list(map(json.loads, self._file.with_name("prompts").read_text().splitlines()))
