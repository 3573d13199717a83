"""Chinese questions about the past and about the whole house."""

from datetime import UTC, datetime

from gateway.language.text import words_of
from gateway.language.words.packs import pack_for
from gateway.language.words.periods import PeriodReader

from .remembered_home import remembered_home

# What each answer must hold.
ANSWERS = {
    "后门上次是什么时候开的": "今天早上8点半",
    "后门今天第一次打开是几点": "今天早上7点",
    "昨晚大门开过吗": "解锁是昨天晚上7点",
    "半夜大门开过吗": "没有大门解锁的记录",
    "昨天晚上七点大门是锁着的吗": "大门没锁",
    "最近两天后门开了几次": "最近两天后门打开了3次",
    "刚才后门开过吗": "最近半小时没有",
    "上周一后门开过吗": "没有上周一的记录",
    "我们不在家的时候后门开过吗": "从昨天下午1点到昨天下午5点家里没人",
    "厨房灯开了多久了": "1小时30分钟",
    "厨房灯为什么亮了": "手动操作",
    "阳台灯为什么没开": "只知道发生过的事",
    "洗衣机什么时候洗完的": "今天上午10点",
    "妈妈昨天几点到家的": "昨天下午5点",
    "昨晚室外最低多少度": "-2度",
    "三小时前室外温度是多少": "今天中午12点室外温度是9度",
    "洗衣机今天用了多少电": "2度电",
    "ask_past: {玄关}(今天)有[人经过]吗": "今天上午11点",
    # Read as questions about the present.
    "ask: {厨房灯}昨天有没有[亮]": "昨天厨房灯关着",
    "ask: {厨房灯}上午是[亮]的吗": "上午厨房灯关着",
    "ask temperature: 请问{昨天书房}多少度": "昨天书房温度",
    # The whole house.
    "家里一切正常吗": "厨房窗户开着",
    "谁在家": "妈妈在家。小明不在家。",
    "ask presence: {小红}[在家]吗": "小红",
    "ask: {玄关}有[人]吗": "没检测到人",
    "ask: {卫生间}[有人]吗": "卫生间",
    "ask_which temperature: 哪个房间温度[最低]": "是书房",
    "ask_which: 哪些{灯}没有[开]": "关着",
    "ask: {洗衣机}[洗完]了吗": "是的，洗衣机没在运行",
    "家里现在多少瓦": "1200瓦",
}
UNTOLD = (
    "ask_past: 我睡觉的时候{后门}[开]过吗",
    "ask_past: {后门}(三点)之前[开]过吗",
    "ask_past: 去年{后门}[开]过吗",
    "ask temperature: (明天){书房}多少度",
)
# Said on Wednesday, the 17th, at 3 PM. Each has the day and hour of its start and of its end.
PERIODS = {
    "昨晚": (16, 18, 17, 7),
    "昨晚十一点": (16, 23, 16, 23),
    "昨晚两点": (17, 2, 17, 2),
    "前天晚上": (15, 18, 16, 7),
    "今天早上": (17, 4, 17, 12),
    "下午四点": (16, 16, 16, 16),
    "昨天早上七点零五": (16, 7, 16, 7),
    "上周": (8, 0, 15, 0),
    "上周一": (8, 0, 9, 0),
    "周一": (15, 0, 16, 0),
    "周一三点": (15, 15, 15, 15),
    "上周末": (13, 0, 15, 0),
    "这个月": (1, 0, 17, 15),
    "三月五号": (5, 0, 6, 0),
    "一个半小时前": (17, 13, 17, 13),
    "从中午到现在": (17, 11, 17, 15),
    "今天下午四点": None,
    "上个月5号": None,
    "上周晚上": None,
    "三点到五点": None,
}


async def test_each_kind_of_question_is_answered_from_the_record(tmp_path, monkeypatch):
    home = await remembered_home(tmp_path, monkeypatch)
    answers = {line: (await home.say(line, "客厅")).speech for line in ANSWERS}
    statuses = {(await home.say(line)).status for line in UNTOLD}
    home.close()
    assert {line: it for line, it in answers.items() if ANSWERS[line] not in it} == {}
    assert statuses == {"unsupported"}


def test_a_time_is_read_whole_or_not_at_all():
    reader = PeriodReader(pack_for("zh"))

    def bounds(text):
        if not (period := reader.read(words_of(text), datetime(2027, 3, 17, 15, tzinfo=UTC))):
            return None
        start, end = (
            datetime.fromtimestamp(it, UTC) for it in (period.span.start, period.span.end)
        )
        return start.day, start.hour, end.day, end.hour

    assert {text: bounds(text) for text in PERIODS} == PERIODS
