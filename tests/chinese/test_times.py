"""Chinese times against the values that they were built from, on Wednesday, 2 June 2027."""

import datetime as dt
from itertools import combinations
from types import SimpleNamespace

import pytest
from cn2an import an2cn

from gateway.clock.when import WEEKDAYS, Place
from gateway.language.context import UnclearError
from gateway.language.text import words_of
from gateway.language.words.packs import pack_for
from gateway.language.words.times import TimeReader, all_settled

PACK = pack_for("zh")
READER = TimeReader(PACK)
NOW = dt.datetime(2027, 6, 2, 15, 10, tzinfo=dt.UTC)
CLOCK = SimpleNamespace(
    now=NOW.timestamp,
    local=lambda at=None: dt.datetime.fromtimestamp(at, dt.UTC) if at else NOW,
    place=Place(dt.UTC, (31, 0)),
)
DAYS = "一二三四五六日"


def counted(number):
    return "两" if number == 2 else an2cn(number)


def read(text):
    return READER.read(words_of(text))


def whens(text):
    words = words_of(text)
    return all_settled(READER.read_all(words), words, CLOCK)


def turns(text, count):
    """Return the next moments of each time, as month, day and hour."""
    found = []
    for when in whens(text):
        at = NOW.timestamp()
        for _ in range(count if when.repeats else 1):
            at = at and when.next_after(at, CLOCK.place)
            found.append(at)
    return ", ".join(f"{CLOCK.local(at):%m-%d %H:%M}" for at in found if at)


def forms_of(hour, minute, spelt):
    said = spelt(hour)
    zero = "0" if spelt is str else "零"
    minutes = f"{zero}{spelt(minute)}" if minute < 10 else spelt(minute)
    minutes = minutes.replace("两", "二")
    special = {0: ("点", "点钟", "点整", "时"), 15: ("点一刻",), 30: ("点半",), 45: ("点三刻",)}
    plain = (f"点{minutes}", f"点{minutes}分", f"点过{spelt(minute)}分") if minute else ()
    return [said + it for it in (*plain, *special.get(minute, ()))]


@pytest.mark.parametrize("spelt", [counted, str])
def test_every_hour_and_every_minute(spelt):
    times = {(hour, minute) for hour in range(24) for minute in (0, 5, 15, 30, 45)}
    for hour, minute in times | {(minute % 12 + 1, minute) for minute in range(60)}:
        for text in forms_of(hour, minute, spelt):
            assert (read(text).clock, read(text).is_a_time) == ((hour, minute), True), text


def test_minutes_before_an_hour():
    for hour in range(1, 13):
        for short, minutes in (("五分", 5), ("10分", 10), ("一刻", 15), ("二十分钟", 20)):
            for text in (f"差{short}{counted(hour)}点", f"{counted(hour)}点差{short}"):
                assert (read(text).clock, read(text).is_a_time) == ((hour, -minutes), True), text


def test_every_hour_in_its_part_of_the_day():
    parts = {
        "凌晨": range(7),
        "早上": range(4, 11),
        "上午": range(7, 13),
        "中午": range(11, 15),
        "下午": range(12, 19),
        "傍晚": range(17, 20),
        "晚上": range(17, 27),
        "半夜": (23, 24, 25, 26, 27),
    }
    for part, hours in parts.items():
        for hour in hours:
            (when,) = whens(f"明天{part}{counted(hour % 12 or 12)}点半")
            due = dt.datetime.combine(dt.date(2027, 6, 3), dt.time(0, 30))
            due += dt.timedelta(hours=hour)
            assert (when.date, when.at) == (due.date(), due.time()), (part, hour)


@pytest.mark.parametrize("spelt", [counted, str])
def test_every_length(spelt):
    units = {"秒": 1, "分钟": 60, "个小时": 3600, "天": 86400}
    lengths = {f"{spelt(n)}{unit}": n * it for n in range(1, 61, 3) for unit, it in units.items()}
    lengths |= {f"{spelt(n)}分钟": 60 * n for n in (*range(1, 61), 90, 100, 120)}
    for n in range(1, 13):
        lengths[f"{spelt(n)}个半小时"] = lengths[f"{spelt(n)}个半钟头"] = 3600 * n + 1800
        lengths[f"{spelt(n)}分半"] = lengths[f"{spelt(n)}分三十秒"] = 60 * n + 30
        lengths[f"{spelt(n)}小时零五分钟"] = 3600 * n + 300
    lengths |= {"半个钟头": 1800, "一刻钟": 900, "三刻钟": 2700, "一点五小时": 5400, "俩小时": 7200}
    for text, seconds in lengths.items():
        assert read(text).seconds == seconds, text
        assert read(f"{text}以后").spans == {"in": seconds}, text


def test_weekdays_that_run_into_the_hour():
    lists = [days for size in (1, 2, 3, 6) for days in combinations(range(7), size)]
    cases = [(days, (at * 5) % 12 + 1) for at, days in enumerate(lists)]
    cases += [((day,), hour) for day in range(7) for hour in (*range(1, 13), 19)]
    for at, (days, hour) in enumerate(cases):
        week = ("周", "星期", "礼拜")[at % 3]
        text = f"每{week}{''.join(DAYS[day] for day in days)}{counted(hour)}点"
        if days[-2:] == (0, 1) and hour >= 10:
            assert not read(text).is_a_time, text  # Tuesday at ten, or Monday at twenty
            continue
        moment = read(text)
        assert (moment.days, moment.clock, moment.is_a_time) == ({*days}, (hour, 0), True), text


def test_ranges_of_weekdays():
    for first, last in combinations(range(7), 2):
        for text in (f"周{DAYS[first]}到周{DAYS[last]}七点", f"星期{DAYS[first]}至{DAYS[last]}7点"):
            (when,) = whens(text)
            assert (when.days, when.at) == (WEEKDAYS[first : last + 1], dt.time(7)), text


def test_dates_and_repeats():
    for text, expected in {
        "周天九点": "06-06 09:00",
        "周一早上七点": "06-07 07:00",
        "下周三七点": "06-09 07:00",
        "下下周二六点": "06-15 06:00",
        "下周一到周三七点": "06-07 07:00, 06-08 07:00, 06-09 07:00",
        "这个周末九点": "06-05 09:00, 06-06 09:00",
        "今晚零点": "06-03 00:00",
        "大后天中午": "06-05 12:00",
        "三天后早上七点": "06-05 07:00",
        "月底十点": "06-30 10:00",
        "下个月底十点": "07-31 10:00",
        "十月一号早上四点": "10-01 04:00",
        "明天早上八点和晚上八点": "06-03 08:00, 06-03 20:00",
        "除了周五每天七点": "06-03 07:00, 06-05 07:00, 06-06 07:00",
        "周一到周五每天七点": "06-03 07:00, 06-04 07:00, 06-07 07:00",
        "每天七点，周一到周五": "06-03 07:00, 06-04 07:00, 06-07 07:00",
        "从下周一开始每天七点": "06-07 07:00, 06-08 07:00, 06-09 07:00",
        "隔周周六八点": "06-05 08:00, 06-19 08:00, 07-03 08:00",
        "每隔一天早上六点": "06-03 06:00, 06-05 06:00, 06-07 06:00",
        "每月最后一个周五下午三点": "06-25 15:00, 07-30 15:00, 08-27 15:00",
        "每晚十一点直到六月三号": "06-02 23:00, 06-03 23:00",
    }.items():
        assert turns(text, 3) == expected, text
    assert whens("明年十月一号八点")[0].date == dt.date(2028, 10, 1)
    (before_sunset,) = whens("每天日落前半小时")
    assert (before_sunset.sun, before_sunset.offset_s) == ("sunset", -1800)


def test_what_is_not_wholly_understood_is_asked_about():
    texts = (
        "七八分钟后 两三点 十五六分钟后 二三十分钟后 十来分钟后 七点多 七点五 "
        "十点前 六点七点 周一二十点 过两天 "
        "二十五点 七点七十 凌晨十点 二月三十号八点 下个月八点 "
        "农历八月十五八点 这周一七点 明天每天七点 "
        "连续三天每天七点 每天七点除了周一到周三 七点一号 每天三点 明天早上 晚上七点到十点"
    )
    for text in texts.split():
        with pytest.raises(UnclearError):
            pytest.fail(f"{text} is {whens(text)}")


def test_which_words_speak_of_later():
    later = "十分钟后 半个钟头 两点 一点半 七点零五 七八点 "
    later += "周一 礼拜天 明早 待会儿 晚上 三天后 月底 天黑以后"
    now = "调亮一点 一点儿 小声一点点 一点一点 二十五点五度 一号灯 晚上好 十分安静 天黑了 一下"
    assert [it for it in later.split() if not PACK.speaks_of_later(words_of(it))] == []
    assert [it for it in now.split() if PACK.speaks_of_later(words_of(it))] == []
