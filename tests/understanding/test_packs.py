"""Holds every language to the same shape, and every template to an example that works."""

import re
from string import Formatter

import pytest

from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Reason
from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import languages, load_pack
from nightcall_voice.understanding._durations import time_units
from nightcall_voice.understanding._intent import ANSWERS, AS_TRANSCRIBED, COMMANDS, Expectation
from nightcall_voice.understanding._names import sound_alike
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import phrases_for, sounds_reserved
from nightcall_voice.understanding._templates import expansions
from nightcall_voice.understanding._wishes import read_wishes

ENGLISH = load_pack("en")


@pytest.fixture(params=languages())
def pack(request):
    return load_pack(request.param)


def placeholders(line):
    texts = (text for wordings in line.values() for text in wordings)
    return {field for text in texts for _, field, _, _ in Formatter().parse(text) if field}


def example(pack, frame):
    cast = pack.words["cast"]
    slots = {"name": cast[1], "other": cast[2], "text": cast[0], "seat": "2"}
    slots |= {"names": f" {pack.words['between_names'][0]} ".join(cast[1:3])}
    slots |= {"duration": f"5 {time_units(pack, '<minutes>')[0]}"}
    slots |= {"number": number_word(pack, 5), "role": pack.lists["role"]["nurse"][0]}
    return frame.format(**slots, game=pack.lists["game"]["murderer"][0])


def test_four_languages():
    assert languages() == ("en", "es", "ja", "ko")


def test_the_same_keys_and_placeholders(pack):
    assert set(pack.lines) == set(ENGLISH.lines)
    for key, line in ENGLISH.lines.items():
        assert placeholders(pack.lines[key]) == placeholders(line), key
    assert set(pack.intents) == set(ENGLISH.intents)
    assert set(pack.words) - {"reading"} == set(ENGLISH.words)
    assert set(pack.details) >= set(ENGLISH.details) - {"one-role"}


def test_everything_that_the_engine_can_say_has_words(pack):
    keys = {f"refused.{reason}" for reason in Reason}
    for game in GAMES.values():
        keys |= {f"game.{game.id}", f"rules.{game.id}"}
        keys |= {f"{kind}.{role}" for role in game.roles for kind in ("role", "a-role", "explain")}
        assert set(game.roles) <= set(pack.lists["role"])
    assert keys <= set(pack.lines)


def test_every_sentence_of_every_template_is_understood(pack):
    cast = pack.words["cast"]
    for name, ways in pack.intents.items():
        kind = next((kind for kind, answers in ANSWERS.items() if name in answers), None)
        expectation = Expectation(kind or "hold", ANSWERS.get(kind, ()), cast, most=9)
        if name in AS_TRANSCRIBED and not kind:
            kind, answers = "vote", (*ANSWERS["vote"], "no", *AS_TRANSCRIBED)
            expectation = Expectation(kind, answers, cast)
        wake = "" if kind else pack.words["wake"][0] + " "
        assert kind or name in COMMANDS
        for frame in (
            f for template in (*ways.say, *ways.also) for f in expansions(pack, template)
        ):
            intent = understand(pack, wake + example(pack, frame), expectation)
            assert intent, frame
            allowed = {name.removesuffix("-command"), *(["wish"] if name == "again" else [])}
            assert intent.name in allowed, frame
            assert intent.seat == (1 if re.search("{name}|{seat}", frame) else None), frame
            assert intent.seats == ((1, 2) if "{names}" in frame else ()), frame


def test_every_detail_of_a_start_command_is_understood(pack):
    start = example(pack, next(expansions(pack, pack.details["start"][0])))
    plain = read_wishes(pack, start)
    for kind, templates in pack.details.items():
        for frame in (f for template in templates for f in expansions(pack, template)):
            detail = example(pack, frame)
            if kind in ("add", "bare-role"):  # each means something only beside the other
                other = pack.details["add" if kind == "bare-role" else "bare-role"][0]
                detail += " " + example(pack, next(expansions(pack, other)))
            intent = read_wishes(pack, detail if kind == "start" else f"{detail}, {start}")
            assert (intent.name, intent.game) == ("start", "murderer"), frame
            assert (intent.wishes == plain.wishes) == (kind == "start"), frame


@pytest.mark.parametrize("kind", ANSWERS)
def test_what_is_listened_for_means_what_it_is_taken_to_mean(pack, kind):
    expectation = Expectation(kind, ANSWERS[kind], pack.words["cast"][:3], most=4)
    for phrase in phrases_for(pack, expectation):
        assert understand(pack, phrase.text, expectation).meaning == phrase.meaning.meaning, phrase


def test_the_names_that_it_offers_are_usable(pack):
    cast, nicknames = pack.words["cast"], pack.words["nickname"]
    assert len(nicknames) > 20
    assert not [name for name in (*cast, *nicknames) if sounds_reserved(pack, name)]
    assert not [(a, b) for a in cast for b in cast if a < b and sound_alike(a, b)]
