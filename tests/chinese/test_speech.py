"""Chinese from the transcript on, spaced as Vosk writes it. No Chinese speech model is used."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from gateway.cli import main
from gateway.config import Config, Language
from gateway.home import Area, Device, Kind
from gateway.language.text import words_of
from gateway.language.wordings import can_be_told_apart, which_was_said, wording_picked
from gateway.language.words.packs import pack_for
from gateway.models.pull import Catalogue
from gateway.models.store import ModelStore
from gateway.turn import Origin, Request, Speaker
from gateway.voice import worker
from gateway.voice.audio.sound import FRAME_BYTES, Sound
from gateway.voice.continuation import continuation_in
from gateway.voice.listener import Listener
from gateway.voice.services import VoiceServices
from gateway.voice.stt.corpus import corpus, homophones, names_by_slot
from gateway.voice.stt.decoders import Grammar
from gateway.voice.stt.heard import Heard
from gateway.voice.transcriber import Transcriber
from gateway.voice.tts import synthesizer
from tests.labelled import text_of

PACK = pack_for("zh")
WAKE_WORD = Config(language={"code": "zh"}).voice.wake_word


def model_that_knows(words):
    known = set(words.split())
    return SimpleNamespace(vosk_model_find_word=lambda word: 1 if word in known else -1)


def test_the_language_sets_the_defaults_and_the_file_wins():
    own = Config(language={"code": "zh-CN"}, voice={"wake_word": "小助手"}, lists=["杂货"])
    assert (own.voice.wake_word, own.lists) == ("小助手", ("杂货",))
    assert (WAKE_WORD, Config(language={"code": "zh"}).lists) == ("你好管家", ("购物清单",))
    assert Config().voice.wake_word == "computer"


def test_the_word_model_is_split_by_what_the_model_knows():
    names = ("21号床头灯", "鑫鑫台灯", "NAS灯", "犇灯")
    devices = [Device(kind=Kind.LIGHT, name=name) for name in names]
    slots = names_by_slot(devices, [Area("客厅")], PACK)
    sentences = corpus(slots, ["我回来了"], WAKE_WORD, PACK)
    assert [it for it in sentences if "{" in it or any(map(str.isdigit, it))] == []
    words = "打开 打 开 二十 二 十 一 号 床头 床 头 灯 台灯 新 心 你好 管家 回来 我 了 幺 客厅"
    grammar = Grammar(model_that_knows(words), sentences, homophones(names, PACK))
    spelt = set(json.loads(grammar.source))
    assert {"打开 二十 一 号 床头 灯", "我 回来 了", "你好 管家"} <= spelt
    assert {word for it in spelt for word in it.split()} == {*words.split(), "[unk]"}
    assert {"nas", "犇灯"} <= set(grammar.unknown)
    (rare,) = (
        it for it in spelt if it.startswith("打开") and it.endswith(("新 新 台灯", "心 心 台灯"))
    )
    assert grammar.as_written(rare) == "打开 鑫鑫台灯"
    assert "打开" in grammar.source


def test_the_wake_word_is_spotted_in_the_models_own_words(monkeypatch):
    model = model_that_knows("你好 管 家 停 大家")
    monkeypatch.setattr(worker, "load_model", lambda _: model)
    monkeypatch.setattr(worker.Worker, "_recognize", lambda *_: {})
    monkeypatch.setattr(worker, "Spotter", lambda _, *given: given)
    monkeypatch.setattr(worker, "SpeechStream", lambda _, spotter: spotters.append(spotter))
    spotters, handle = [], worker.Worker(None).handle
    handle({"stream": "a", "wake_word": WAKE_WORD, "decoys": ["大家", "停", "冠军"]}, b"")
    assert spotters == [("你好 管 家", '["你好 管 家", "大家", "停", "[unk]"]')]
    with pytest.raises(worker.HearthError, match="助"):
        handle({"stream": "a", "wake_word": "你好助手", "decoys": []}, b"")


async def test_a_conversation_at_a_microphone(chinese):
    reports, heard = [], []

    async def feed(*_):
        return {"level": 0, "speech": True, "quiet_s": 0} | reports.pop(), b""

    async def nothing(*_):
        return False

    async def note(text):
        heard.append(text)

    async def hear(report):
        reports.append(report)
        await listener.hear(bytes(listener._block_size()))
        await asyncio.gather(*listener._tasks)

    async def say(text, quiet_s=0.5):
        await hear({"draft": {"open": text, "closed": [(text, 0)]}, "quiet_s": quiet_s})

    recognizer = SimpleNamespace(
        wake_word=WAKE_WORD, prepare=nothing, feed=feed, second_opinion=nothing
    )
    port = SimpleNamespace(speaks=False, play=nothing, woke=nothing, heard=note, finished=nothing)
    settings = chinese.parts.stores.settings
    services = VoiceServices(
        Config().voice, PACK, chinese.assistant, recognizer, None, settings, None, None
    )
    async with asyncio.TaskGroup() as tasks:
        listener = Listener(Origin("microphone"), lambda: "客厅", services, port, tasks)
        await hear({"woke": True})
        await say("你好 管家")
        await say("打开 厨房 灯 和")
        assert heard == []
        await say("你好 管 家 打开 玄关 的 灯")
        assert chinese.sent == {"玄关灯": {"state": "on"}}
        await say("今天 真 冷")
        chinese.model.lines = {"turn_on: 打开{玄关的灯还有阳台灯}": 1}
        await say("还有 阳台 灯")
    assert heard == ["打开玄关的灯", "打开玄关的灯还有阳台灯"]
    assert "阳台灯" in chinese.sent


def test_what_carries_a_sentence_on():
    cases = {
        "半 个 小时 以后": "半个小时以后",
        "晚上 八 点": "晚上八点",
        "不 对": "不对",
        "吊灯 还有 风扇": "还有风扇",
        "还有": "",
        "一 点 都 不 好吃": "",
        "十 分钟 后 关闭 客厅 吊灯": "",
        "到 百分之 六十": "",
    }
    reply = "我会在10分钟后关闭客厅吊灯，调到60%。"
    assert {it: continuation_in(it, reply, PACK) for it in cases} == cases


def test_rivals_are_picked_by_a_number_a_word_or_their_place():
    levels = which_was_said(["台灯调到十五", "台灯调到五十"])
    verbs = which_was_said(["打开一号灯", "关掉一号灯"])
    for question, answers in (
        (
            levels,
            {"十 五": 0, "我 说 的 是 五十": 1, "第 一 个": 0, "后面 那个": 1, "不是 五十": None},
        ),
        (verbs, {"开": 0, "关闭 吧": 1, "第二 个": 1, "别 开": None, "不是 第一 个": None}),
    ):
        texts = list(question.unclear.options)
        assert can_be_told_apart(*texts, PACK)
        picked = {it: wording_picked(words_of(it), question, PACK) for it in answers}
        assert picked == {it: None if at is None else texts[at] for it, at in answers.items()}
    assert not can_be_told_apart("打开它的灯", "打开他的灯", PACK)


async def test_an_item_is_taken_from_the_open_decoder_and_stored_without_spaces(chinese):
    async def second_opinion():
        return "把 牛油 果 家 到 购物 清单", 0

    lines = [f'list_add: 把"{item}"加到{{购物清单}}' for item in ("牛肉", "牛油果")]
    chinese.model.lines = dict.fromkeys(lines, 1)
    first = "把 牛肉 加 到 购物 清单"
    transcriber = Transcriber(chinese.assistant, PACK, Speaker(), Origin("http"))
    transcript = await transcriber.transcript(Heard(first, [(first, 0)]), second_opinion)
    assert transcript.text == text_of(lines[1])
    await chinese.assistant.ask(Request(text=transcript.text), Origin("http"), transcript)
    assert chinese.parts.stores.lists.items["购物清单"] == ["牛油果"]


def test_numbers_and_signs_are_read_as_chinese():
    cases = {
        "亮度60%": "亮度百分之六十",
        "07:05和14:00": "七点零五分和十四点",
        "-2.5°C": "零下二点五度",
        "第2个，2分钟": "第二个，两分钟",
        "2026年用了10,010 kWh": "二零二六年用了一万零一十千瓦时",
    }
    assert {it: PACK.spelt_out(it) for it in cases} == cases
    assert PACK.pronounced("调大TV音乐") == "tiao2 da4 TV yin1 yue4"


async def test_an_english_voice_never_reads_chinese(tmp_path, monkeypatch):
    (tmp_path / "english.onnx").touch()
    in_chinese = synthesizer.Synthesizer(tmp_path, PACK)
    assert in_chinese.child is None
    assert (await in_chinese.speak("亮度是60%。")).seconds > 1
    read = []

    async def note(text, voice):
        read.append((text, voice))
        return Sound(bytes(FRAME_BYTES))

    monkeypatch.setattr(synthesizer, "_by_espeak", note)
    in_english = synthesizer.Synthesizer(tmp_path)
    in_english.child = SimpleNamespace(ready=True)
    monkeypatch.setattr(in_english, "_piece", lambda _, text: note(text, "piper"))
    await in_english.speak("Turned on 台灯.")
    assert read == [("Turned on ", "piper"), ("台灯.", "cmn-latn-pinyin")]


def test_one_folder_holds_both_languages_speech_models(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "models"
    monkeypatch.setenv("HEARTH_MODELS_DIR", str(folder))
    monkeypatch.setattr("os.sync", lambda: None)
    source_of = Catalogue.shipped().source_of
    for code in ("zh", "en"):
        (tmp_path / code / "am").mkdir(parents=True)
        (tmp_path / code / "am/final.mdl").write_text(code)
        assert main(["models", "import", str(tmp_path / code), "--language", code]) == 0
    monkeypatch.setenv("HEARTH_MODELS_DIR", str(tmp_path / "copy"))
    assert main(["models", "import", str(folder)]) == 0
    for code in ("zh", "en"):
        store = ModelStore(tmp_path / "copy", Language(code=code))
        assert (store.speech / "am/final.mdl").read_text() == code
        assert ("-cn-" in source_of(store.speech_kind).name) == (code == "zh")
    capsys.readouterr()
    main(["models", "list", "--language", "zh"])
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert rows == [["encoder", "missing"], ["speech_zh", "installed"], ["speech", "not"]]
