"""The corpus of the home's word model, and the scores that are made from it."""

import math

import pytest

from gateway.home import Area, Device, Kind
from gateway.language.words.pack import english
from gateway.voice.stt.corpus import NAME_TIMES, corpus, names_by_slot
from gateway.voice.stt.respelling import respeller
from gateway.voice.stt.trigrams import Trigrams

TALK = ["turn on the lamp", "turn on the fan", "the lamp is on", "turn the fan off"]


def corpus_of(names, taught=()):
    devices = [
        Device(id=f"light.{at}", kind=Kind.LIGHT, name=name) for at, name in enumerate(names)
    ]
    slots = names_by_slot(devices, [Area("Snug", aliases=("Den 2",))], english())
    return corpus(slots, taught, "computer", english())


def test_the_corpus_has_the_homes_names_and_phrases_and_no_open_slot():
    text = "\n".join(corpus_of(["Owl Lamp 21"], ["Rise and shine!"]))
    assert min(map(text.count, ("owl lamp twenty one", "snug", "den two"))) > 500
    assert "\nrise and shine\n" in text
    assert "{" not in text


def test_each_name_of_a_large_home_is_in_it_at_a_fixed_cost():
    sentences = corpus_of([f"Lamp {number}" for number in range(5000)])
    fewer = corpus_of([f"Lamp {number}" for number in range(1000)])
    assert len(sentences) - len(fewer) == pytest.approx(4000 * NAME_TIMES, rel=0.05)
    assert any("lamp four thousand nine hundred ninety nine" in it for it in sentences)


def test_each_name_follows_both_on_and_off():
    sentences = set(corpus_of([f"{it} Lamp" for it in ("Owl", "Fox", "Hare", "Toad")]))
    assert {"turn on toad lamp", "turn off toad lamp", "toad lamp on", "toad lamp off"} <= sentences


def test_a_name_is_also_heard_without_its_last_word_unless_that_leaves_a_room():
    sentences = corpus_of(["Toad Lamp", "Snug Lamp"])
    assert sentences.count("turn off toad") == 1
    assert sentences.count("turn off snug") == corpus_of(["Toad Lamp"]).count("turn off snug")


def test_the_chances_of_all_next_words_add_up_to_one():
    trigrams = Trigrams(TALK)
    words = [*{word for it in TALK for word in it.split()}, "unheard"]
    sentences = [""]
    total = 0
    for _ in range(5):
        total += sum(map(math.exp, trigrams.scores(sentences)))
        sentences = [f"{it} {word}" for it in sentences for word in words]
    # The rest belongs to longer sentences.
    assert 0.6 < total < 1


def test_triples_know_what_pairs_do_not():
    trigrams = Trigrams(["turn on the lamp", "is the lamp on now"] * 5)
    sentences = ["turn on the lamp", "turn on now"]
    by_triples, by_pairs = trigrams.scores(sentences), trigrams.vosk_scores(sentences)
    assert by_triples[0] > by_triples[1]
    assert by_pairs[0] < by_pairs[1]


def test_vosks_own_score_is_half_of_each_pairs_share():
    # Of 20 words and ends, 3 are "turn". Then 2 of 3, 2 of 3, 2 of 4 and 1 of 2 go on like this.
    shares = (3 / 20, 2 / 3, 2 / 3, 2 / 4, 1 / 2)
    wanted = sum(math.log(share / 2) for share in shares)
    assert Trigrams(TALK).vosk_scores(["turn on the fan"])[0] == pytest.approx(wanted)


@pytest.mark.parametrize(("word", "spelt"), [("tado", "ta do"), ("tvbox", None)])
def test_a_name_is_split_into_syllables_and_never_into_abbreviations(word, spelt):
    assert respeller({"ta", "do", "tv", "box"}.__contains__)(word) == spelt
