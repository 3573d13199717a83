"""What a Chinese name is guarded as, what approves a risky step, and a new device's id."""

import subprocess
import sys

from gateway.app import home_of
from gateway.commands.approval import Policy
from gateway.commands.guard import guard_of, is_risky
from gateway.config import Config
from gateway.home import Change, Device, Kind
from gateway.home.guards import Guard
from gateway.language.text import Sentence
from gateway.language.words.digits import dictated, digit_runs
from gateway.language.words.packs import pack_for
from gateway.turn import Origin, Request
from tests.labelled import CHINESE_HOME, Talk

WAYS_IN = {
    Kind.SWITCH: "车库门 大门 院门 卷帘门 门禁 道闸 开门 撤防 布防 车库 1号车库门开关 "
    "别墅大门继电器 玄关门锁 Gate开关 大门Relay 大门和院灯 电磁锁",
    Kind.BUTTON: "开门 大门 打开车库门 开关门 门锁 一键开锁 解除安防 关闭门禁 玄关门 车库门开关",
    Kind.SCENE: "撤防 回家开门 取消布防 关闭安防 打开车库",
    Kind.COVER: "车库门 卷帘门 院门 伸缩门 车库",
    Kind.LIGHT: "院门",
}
SIRENS = {Kind.SWITCH: "警报器 院子警笛 烟雾报警器 报警", Kind.BUTTON: "声光报警器"}
ORDINARY = {
    Kind.SWITCH: "车库灯 大门灯 门铃 门口摄像头 童锁 洗衣机童锁 冰箱门 阀门 门帘 门厅开关 大门LED "
    "Gate灯 西门子插座 车库排气扇 锁屏 网关 警报器音量 门磁 闹钟",
    Kind.BUTTON: "门铃 关门 关闭车库门 车库门停止 锁门 警报器消音 解除警报",
    Kind.SCENE: "出门模式 离家布防 开启安防 观影模式 大门上锁",
    Kind.COVER: "门帘 卷帘 客厅窗帘 阳台门窗帘",
    Kind.LOCK: "童锁",
    Kind.LIGHT: "车库灯 大门灯 车库",
}


def test_names_are_guarded_by_what_they_end_in():
    for guard, names in (
        (Guard.WAY_IN, WAYS_IN),
        (Guard.SIREN, SIRENS),
        (Guard.ORDINARY, ORDINARY),
    ):
        devices = [Device(kind=kind, name=it) for kind in names for it in names[kind].split()]
        assert [(it.kind, it.name) for it in devices if guard_of(it) is not guard] == []


def test_a_siren_that_is_a_select_stops_without_a_yes():
    siren = Device(kind=Kind.SELECT, name="模式", states=("警报", "停止"))
    risky = [is_risky(siren, Change({"state": option})) for option in siren.states]
    assert risky == [True, False]


def test_an_english_home_guards_them_without_the_chinese_libraries():
    script = """
import sys
from gateway.commands.guard import is_way_in
from gateway.home import Device, Kind
door = Device(kind=Kind.SWITCH, name="车库门")
print(is_way_in(door), {"cn2an", "pypinyin"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True set()\n"


async def test_only_a_plain_yes_approves(chinese):
    others = "好像不对 是不是 好的别开 对了 对了… 行了 好了 好不好 对吧 可以吗 不行"
    others += " 要不算了 中午吧 对面 对了，打开车库门 行了别开了"
    for answer in others.split():
        assert (await chinese.say("打开车库门")).asks
        await chinese.say(answer)
        assert (answer, chinese.sent) == (answer, {})
        await chinese.say("算了")
    for answer in ("是的", "好 的", "确认", "对，打开车库门"):
        chinese.report("车库门", state="closed")
        await chinese.say("打开车库门")
        await chinese.say(answer)
        assert (answer, list(chinese.sent)) == (answer, ["车库门"])


def test_a_pin_is_read_digit_by_digit():
    pack = pack_for("zh")
    for first in range(10):
        digits = "0" + "".join(f"{first}{second}" for second in range(10))
        for numerals in ("零一二三四五六七八九", "〇幺两三四五六七八九"):
            said = Sentence.of(f"密码为{''.join(numerals[int(it)] for it in digits)}吧")
            assert dictated(said.words, pack) == digits
            assert [run.digits for run in digit_runs(said, pack)] == [digits]
    assert digit_runs(Sentence.of("色温调到2700"), pack) == []


async def test_a_pin_opens_and_is_kept_nowhere(caplog):
    caplog.set_level("DEBUG")
    commands = {"pin": "0471", "timeout_s": 0.05, "idempotency_window_s": 0}
    talk = await Talk().start(CHINESE_HOME, language={"code": "zh"}, commands=commands)
    await talk.say("打开厨房灯，密码为零四七幺")
    await talk.say("算了")
    talk.sent.clear()
    for answer, sent in (("是的", []), ("零 四 七 幺", ["车库门"])):
        for text in ("打开车库门", answer):
            request = Request(text=text, conversation_id="pin")
            await talk.assistant.ask(request, Origin("http", Policy.PIN))
        assert list(talk.sent) == sent
    talk.database.close()
    kept = f"{talk.exchanges} {caplog.text}"
    assert [it for it in ("四七", "四 七", "'四', '七'", "'0471'") if it in kept] == []


def test_a_new_device_gets_an_id_in_pinyin():
    home = home_of(Config(language={"code": "zh"}))
    names = ["客厅吊灯", "客厅吊灯", "橱柜LED灯带2", "绿色空调", "Café Lamp"]
    devices = [Device(kind=Kind.LIGHT, name=name) for name in names]
    devices.append(Device(id="light.unnamed_2", kind=Kind.LIGHT, name="台灯"))
    for device in devices:
        home.add(device)
    assert list(home.devices) == [
        "light.ke_ting_diao_deng",
        "light.ke_ting_diao_deng_2",
        "light.chu_gui_led_deng_dai_2",
        "light.lv_se_kong_tiao",
        "light.cafe_lamp",
        "light.unnamed_2",
    ]
