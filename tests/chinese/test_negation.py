"""A Chinese request that is negated changes nothing, however the model labels it."""

NEGATIONS = "别 不要 不用 不许 不准 不能 甭 千万别 先别 还没 没让你 谁让你"
MISREAD = (
    "schedule_cancel: NOT把{窗户那条规则}删了",
    "schedule_pause: {落地灯那条规则}NOT暂停",
    "alarm_cancel: {工作日的闹钟}NOT取消",
    "alarm_change: NOT把{闹钟}改(到八点)",
    "timer_set: NOT定(十分钟)的计时器",
    "list_clear: NOT清空{购物清单}",
    'list_add: NOT把"鸡蛋"加到{购物清单}',
    "turn_on: {落地灯}NOT打开",
)


async def test_a_negated_request_changes_nothing(chinese):
    for line in ("每次厨房窗户打开就打开落地灯", "工作日早上七点叫我", "把牛奶加到购物清单"):
        await chinese.say(line, "客厅")
    before = list(chinese.agenda.plans)
    for negation in NEGATIONS.split():
        for line in (it.replace("NOT", negation) for it in MISREAD):
            assert (await chinese.say(line)).speech == "好的，这次什么都不改。", line
    assert (list(chinese.agenda.plans), chinese.sent) == (before, {})
    assert list(chinese.parts.stores.lists.items["购物清单"]) == ["牛奶"]


async def test_a_negation_that_asks_for_something_keeps_its_meaning(chinese):
    for line, expected in (
        ("每天早上七点叫我", "每天早上7点叫你"),
        ("明天别叫我了", "（明天暂停）"),
        ('remind: 别忘了(晚上九点)提醒我"不要关灯"', "提醒你：不要关灯"),
        ("schedule_cancel: 不用{提醒}了", "已取消"),
        ("turn_on: 别开~{落地扇}，开{落地灯}", "打开落地灯"),
        ("turn_off: {电视}别开着了", "关闭"),
    ):
        assert expected in (await chinese.say(line, "客厅")).speech, line
