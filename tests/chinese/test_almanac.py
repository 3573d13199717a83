"""Days, places, the sun and chance in Chinese."""

import datetime as dt
import re
from zoneinfo import ZoneInfo

from gateway.language.almanac.lunar import LunarDate, lunar_date_of, solar_date_of

NOW = dt.datetime(2030, 6, 12, 15, 45, tzinfo=ZoneInfo("Asia/Shanghai"))  # A Wednesday.
NO_DAY = "我不知道那是哪一天。请说一个日期，比如六月十二号。"
ANSWERS = {
    "离春节还有多少天": "离春节（2031年1月23日周四）还有225天。",
    "距九月一日还有几周": "离9月1日周日还有11周零4天。",
    "明年中秋是哪天": "中秋节是2031年10月1日周三。",
    "腊八是哪天": "腊八节是2031年1月1日周三。",
    "去年除夕是哪天": "除夕是2029年2月12日周一。",
    "清明是几号": "清明节是2031年4月5日周六。",
    "农历八月十五是几号": "那天是9月12日周四。",
    "今天农历几号": "6月12日周三是农历五月十二。",
    "上个礼拜六是几号": "那天是6月8日周六。",
    "三天前是星期几": "那天是6月9日周日。",
    "下个月底是几号": "那天是7月31日周三。",
    "date: 请播报今天的日期": "今天是2030年6月12日周三。",
    "date: 中秋节后第三天是几号": NO_DAY,
    "date: 高考是几号": NO_DAY,
    "date: 二月三十号是星期几": NO_DAY,
    'days_until: 离"奶奶生日"还有几天': NO_DAY,
    'days_until: 离"2150年春节"还有几天': NO_DAY,
    "美国纽约现在几点": "纽约现在是凌晨3点45分。",
    "same: 那{伦敦}呢": "伦敦现在是早上8点45分。",
    "time: {美国}现在几点": "美国有好几个时区，请说一个城市。",
    "time: {日本巴黎}几点": "我不知道那是哪里。请说一个附近的大城市。",
    "三亚明天几点日出": "三亚明天早上6点05分日出。",
    "离天黑还有多久": "这里今天晚上7点27分天黑。还有3小时43分钟。",
}
DRAWS = {
    "抛个硬币": "是[正反]面。",
    "掷两个骰子": r"[1-6]点和[1-6]点，一共\d+点。",
    "random: 骰子摇三次": r"[1-6]点、[1-6]点和[1-6]点，一共\d+点。",
    "random: 从五十到五十二随便选一个数": "是5[012]。",
    "random: 一到一亿随机选个数": "我可以抛硬币.+",
    "random: 掷一百个骰子": "我一次最多.+",
}


async def test_each_kind_of_question_is_answered(chinese, monkeypatch):
    monkeypatch.setattr(chinese.agenda.clock, "now", NOW.timestamp)
    assert {line: (await chinese.say(line)).speech for line in ANSWERS} == ANSWERS
    for line, pattern in DRAWS.items():
        assert re.fullmatch(pattern, (await chinese.say(line)).speech), line


def test_a_leap_month_and_a_short_month_hold_no_false_date():
    assert lunar_date_of(dt.date(2025, 7, 25)) == LunarDate(2025, 6, 1, in_a_leap_month=True)
    assert solar_date_of(LunarDate(2025, 6, 1)) == dt.date(2025, 6, 25)
    assert solar_date_of(LunarDate(2025, 8, 15)) == dt.date(2025, 10, 6)
    assert solar_date_of(LunarDate(2024, 12, 30)) is None
