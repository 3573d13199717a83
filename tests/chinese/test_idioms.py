"""Chinese that leaves something out, or says it in a roundabout way."""

from gateway.clock.entries import JobKind
from gateway.home import Device, Kind
from gateway.language.planning.list_names import ListFinder
from gateway.language.text import words_of
from gateway.language.words.normalize import terms_for
from gateway.language.words.packs import pack_for
from tests.chinese.talking import heard


async def test_a_headless_target_takes_its_noun_from_the_last_turn(chinese):
    for first, second, meant in (
        ("打开玄关灯", "open: {车库的}也开", "车库灯"),
        ("关闭客厅窗帘", "turn_off: {卧室的}也关上", "主卧窗帘"),
        ("打开客厅窗帘", "turn_on: {卧室的}也打开", "主卧窗帘"),
    ):
        assert meant in await heard(chinese, first, second), second
        assert set(chinese.sent) <= {meant}, second
    assert "车库门" in await heard(chinese, "打开玄关灯", "open: {车库门}也开")


async def test_one_day_is_skipped_and_the_schedule_stays(chinese):
    for line in ("明天热水壶就不用开了", "算了，明天不用开了", "明天早上就不开热水壶了"):
        assert "明天暂停" in await heard(chinese, "每天早上六点打开热水壶", line), line
        assert len(chinese.agenda.jobs) == 1, line
        await heard(chinese, "取消所有定时", "好的")
        assert not chinese.agenda.jobs
    await heard(chinese, "每天早上六点打开热水壶", "这次热水壶不用开了")
    assert len(chinese.agenda.jobs) == 1


async def test_all_holds_for_each_kind_and_spares_what_is_kept(chinese):
    await heard(chinese, "打开主卧空调", "打开客厅空调", "turn_off: 关掉{所有的灯和空调}")
    assert {"主卧空调", "客厅空调"} <= set(chinese.sent)
    await heard(chinese, "turn_on: 除了-{厨房}，{别的屋的灯}都打开")
    assert ("落地灯" in chinese.sent, "厨房灯" in chinese.sent) == (True, False)
    chinese.model.lines["turn_off: 除了-{落地灯}，{客厅的灯}都关了"] = 1
    await heard(chinese, "客厅的灯都关了，就留落地灯")
    assert (list(chinese.sent), chinese.agenda.rules) == (["客厅吊灯"], {})
    await heard(chinese, "家里的灯一盏不留全给我关了")
    assert {"落地灯", "车库灯", "阳台灯"} <= set(chinese.sent)


async def test_waking_with_a_reason_is_an_alarm(chinese):
    await heard(chinese, "明天七点叫我，要赶飞机", "明天八点叫我，九点要开会")
    assert [it.kind for it in chinese.agenda.jobs.values()] == [JobKind.ALARM] * 2
    assert (await heard(chinese, 'remind: (明天九点)提醒"我，交房租"')).endswith("提醒你：交房租。")


async def test_a_remark_and_a_number_set_that_level(chinese):
    await heard(chinese, "把落地灯调到30%")
    for line, level in (("不够，七十吧", 70), ("亮了点，25吧", 25), ("不行，恢复刚才的亮度", 70)):
        await heard(chinese, line)
        assert chinese.sent["落地灯"]["brightness"] == level, line


async def test_a_curtain_is_drawn_shut(chinese):
    reply = await heard(chinese, "打开客厅窗帘", "open: {客厅窗帘}拉起来")
    assert "客厅窗帘正在关闭" in reply


async def test_a_rule_is_pointed_at_and_corrected(chinese):
    await heard(chinese, "每次厨房窗户打开就打开客厅吊灯")
    for line, expected in (
        ("不是吊灯，我说的是落地灯", "我就打开落地灯"),
        ("只要工作日这样就行", "工作日"),
        ("落地灯那条先停一停", "已暂停"),
        ("落地灯那条重新用起来吧", "已恢复"),
        ("这条我不想要了", "落地灯"),
    ):
        assert expected in await heard(chinese, line), line
    assert (chinese.agenda.rules, chinese.sent) == ({}, {})


async def test_a_person_is_not_called_by_the_sensors_whole_name(chinese):
    chinese.home.add(
        Device(
            kind=Kind.BINARY_SENSOR, name="小宇在家", device_class="presence", reported={"state"}
        )
    )
    assert "当小宇到家时" in await heard(chinese, "每次小宇到家就打开落地灯")


def test_a_list_keeps_the_start_of_its_name():
    assert words_of("在家务待办") == ("在", "家务", "待办")
    finder = ListFinder(terms_for(pack_for("zh")), ())
    assert finder.named(words_of("在家长会"), ["购物清单", "家长会"]) == "家长会"


async def test_everyday_conditions_are_kept(chinese):
    for line, expected in (
        ("热水壶每次开了别超过一个小时，到了就自动关", "当热水壶开着超过1小时时，我就关闭热水壶"),
        ("每天夜里十一点半看看大门锁了没，没锁就锁上", "每天晚上11点半，如果大门没锁，就锁上大门"),
    ):
        assert expected in await heard(chinese, line), line
