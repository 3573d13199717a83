"""What a first sentence would wait for is compiled at the start."""

import re
from dataclasses import replace

from gateway.assistant import Assistant
from gateway.config import Config
from gateway.language.words.chinese import ChinesePack


async def test_the_first_sentences_compile_no_table(chinese, monkeypatch):
    with_a_new_pack = replace(chinese.parts, pack=ChinesePack())
    chinese.assistant = Assistant(with_a_new_pack, Config())
    await chinese.assistant.router.warm_up()
    compiled, real = [], re.compile
    monkeypatch.setattr(re, "compile", lambda *it: compiled.append(it[0]) or real(*it))
    for said in ("十分钟后关掉电视", "十二乘三是多少", "turn_on: {客厅}来点光"):
        assert (await chinese.say(said, "客厅")).status in ("done", "answered")
    assert compiled == []
