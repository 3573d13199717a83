"""The Chinese demo home with people, meters and two days of history."""

from tests.labelled import CHINESE_HOME
from tests.watch.remembering import Remembering, at

MORE = """
  后院:
    devices:
      - {kind: binary_sensor, name: 后门, class: door, state: {state: "off"}}
      - {kind: binary_sensor, name: 妈妈的手机, class: presence, state: {state: "on"}}
      - {kind: binary_sensor, name: 小明的手机, class: presence, state: {state: "on"}}
      - {kind: switch, name: 洗衣机, state: {state: "on"}}
      - {kind: sensor, name: 洗衣机功率, class: power, unit: W, state: {value: 1}}
      - {kind: sensor, name: 电表功率, class: power, unit: W, state: {value: 1200}}
"""
TWO_DAYS = (
    (at(1, 13), "妈妈的手机", {"state": "off"}),
    (at(1, 13), "小明的手机", {"state": "off"}),
    (at(1, 14), "后门", {"state": "on"}),
    (at(1, 14, 5), "后门", {"state": "off"}),
    (at(1, 17), "妈妈的手机", {"state": "on"}),
    (at(1, 19), "大门", {"state": "unlocked"}),
    (at(1, 19, 10), "大门", {"state": "locked"}),
    (at(2, 3), "室外温度", {"value": -2}),
    (at(2, 7), "后门", {"state": "on"}),
    (at(2, 7, 1), "后门", {"state": "off"}),
    (at(2, 8, 30), "后门", {"state": "on"}),
    (at(2, 8, 32), "后门", {"state": "off"}),
    (at(2, 9), "洗衣机功率", {"value": 2000}),
    (at(2, 10), "洗衣机功率", {"value": 1}),
    (at(2, 10, 5), "室外温度", {"value": 9}),
    (at(2, 11), "玄关人体传感器", {"state": "on"}),
    (at(2, 11, 1), "玄关人体传感器", {"state": "off"}),
    (at(2, 13, 30), "厨房灯", {"state": "on"}),
)


async def remembered_home(folder, monkeypatch):
    """Starts on Monday, the 1st of March, at noon, and ends on Tuesday at 3 PM."""
    layout = CHINESE_HOME.read_text() + MORE
    home = await Remembering().begin(folder, monkeypatch, layout, language={"code": "zh"})
    for moment, name, values in TWO_DAYS:
        await home.then(moment, name, **values)
    await home.until(at(2, 15))
    return home
