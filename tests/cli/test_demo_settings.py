import json

from gateway import shipped
from gateway.cli import demo
from gateway.config import load_config
from gateway.models.store import ModelStore
from tests.layouts import layout_in


async def test_the_demo_takes_the_zone_and_the_place_and_names_what_it_ignores(tmp_path):
    file = tmp_path / "hearth.yaml"
    time = {"zone": "Asia/Shanghai", "latitude": 30.3, "longitude": 120.2}
    voice = {"wake_word": "jarvis", "volume": 20}
    file.write_text(json.dumps({"time": time, "data_dir": "mine", "voice": voice}))
    for own, ignored in (
        (load_config(file), ["data_dir", "voice.volume"]),
        (load_config(None), []),
    ):
        layout = layout_in(shipped.DEMO_HOME)
        settings = await demo._settings(own, ModelStore.of(own), layout, 8480, "a-token-for-tests")
        file.write_text(json.dumps(settings))
        assert load_config(file).time == own.time
        assert demo.ignored_keys(own) == ignored
