import re

import pytest

from nightcall_engine._games import GAMES
from nightcall_prompts._agreement import particle
from nightcall_prompts._pack import load_pack
from nightcall_prompts._saying import as_said
from nightcall_prompts._wording import Wording
from nightcall_voice.hosting._configuration import system_language
from nightcall_voice.understanding._intent import ANSWERS, Expectation, Intent
from nightcall_voice.understanding._names import match_name
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import sentence_for
from nightcall_voice.understanding._reading import in_kana
from tests.support.json_table import JsonTable


def read(lang, text, kind, names=()):
    return understand(load_pack(lang), text, Expectation(kind, ANSWERS[kind], names, 9))


@pytest.mark.parametrize(
    ("lang", "text", "game", "count"),
    [
        ("es", "siete jugadores, empieza mafia", "mafia", 7),
        ("es", "empieza mafia con siete", "mafia", 7),
        ("ko", "일곱 명으로 마피아 시작", "mafia", 7),
        ("ko", "7명이서 마피아 시작하자", "mafia", 7),
        ("ja", "五人でワンナイト人狼を始めて", "one-night", 5),
        ("ja", "７人でマフィアを始めて", "mafia", 7),
    ],
)
def test_start_commands(lang, text, game, count):
    intent = read(lang, text, "lobby")
    assert (intent.name, intent.game, intent.wishes.head_count) == ("start", game, count)


@pytest.mark.parametrize(
    ("lang", "text", "names"),
    [
        (
            "es",
            "empieza mafia con Ana, José María, Luz e Inés",
            ("Ana", "José María", "Luz", "Inés"),
        ),
        ("ko", "서준, 영자, 철호, 수진으로 마피아 시작", ("서준", "영자", "철호", "수진")),
        (
            "ja",
            "さとし、はると、ゆい、かえででマフィアを始めて",
            ("さとし", "はると", "ゆい", "かえで"),
        ),
    ],
)
def test_names_in_a_start_command(lang, text, names):
    assert read(lang, text, "lobby").wishes.names == names


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        *(("ko", text) for text in ("칠 번", "칠", "일곱", "7번이요", "７")),
        *(("ja", text) for text in ("七", "なな", "しち", "7番", "７ばんです")),
        *(("es", text) for text in ("siete", "el siete", "7")),
    ],
)
def test_ways_to_say_seven(lang, text):
    assert read(lang, text, "number").number == 7


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("민주", "민쥬"),
        ("Minsu", "민수"),
        ("지영", "Jiyoung"),
        ("카를라", "Carla"),
        ("カルラ", "Carla"),
        ("サクラ", "さくら"),
        ("たろう", "太郎"),
        ("花子", "はなこ"),
        ("ines", "Inés"),
        ("José", "Jose"),
    ],
)
def test_names_match_across_scripts_and_accents(heard, name):
    assert match_name(heard, ("철호", "Bob", name, "けんた", "Paloma")).seats == (2,)


@pytest.mark.parametrize(
    ("word", "forms", "right"),
    [
        *(("민수", "이/가", "가"), ("수진", "이/가", "이"), ("Kim", "을/를", "을")),
        *(("Ana", "은/는", "는"), ("David", "이/가", "가"), ("Bob", "과/와", "과")),
        *(("수달", "으로/로", "로"), ("기린", "으로/로", "으로"), ("민수2", "이/가", "가")),
    ],
)
def test_korean_particles(word, forms, right):
    assert particle(word, forms) == right


def test_counters_honorifics_plurals_and_lists():
    ko, ja, es = (Wording(load_pack(lang)) for lang in ("ko", "ja", "es"))
    assert ko.part("cards-of.mafia", count=2) == "마피아 두 명"
    assert ko.fixed("night-check.ask", number=7) == "칠 번."
    assert ja.part("person", name="さくら") == "さくらさん"
    assert in_kana(ja.part("cards-of.werewolf", count=2)) == "ジンロウフタリ"
    assert es.part("cards-of.nurse", count=1) == "una de enfermería"
    assert es.listed(["Ana", "Inés"]) == "Ana e Inés"
    assert es.listed(["Ana", "Óscar"], either=True) == "Ana u Óscar"


@pytest.mark.parametrize(
    ("variable", "lang"), [("ko_KR.UTF-8", "ko"), ("es_MX", "es"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_default_language_is_the_systems(monkeypatch, variable, lang):
    monkeypatch.setenv("LC_ALL", variable)
    assert system_language() == lang


@pytest.mark.parametrize("lang", ["es", "ja", "ko"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("real_cards", [False, True])
def test_each_game_ends_with_no_english_in_it(lang, game, real_cards):
    pack = load_pack(lang)
    table = JsonTable(lang=lang, players=pack.words["cast"], real_cards=real_cards)
    table.send(sentence_for(pack, Intent("start", game=game), ())).until()
    assert table.over["outcome"] != "abandoned"
    said = " ".join(event["text"] for event in table.all("say"))
    english = r"\b(the|and|you|is|your|night)\b" if lang == "es" else r"[A-Za-z]"
    assert not re.findall(english, said, re.IGNORECASE)


@pytest.mark.parametrize(
    ("lang", "name", "said"),
    [
        *(("en", "Otto II", "Otto the second"), ("en", "Ivo Jr.", "Ivo Junior")),
        *(("en", "Zoë 👩‍🚀", "Zoë"), ("en", "❤️Bo", "Bo"), ("en", "Malcolm X", "Malcolm X")),
        *(("es", "Felipe VI", "Felipe sexto"), ("ja", "Otto III", "Otto 三世")),
    ],
)
def test_names_are_said_as_people_say_them(lang, name, said):
    assert as_said(load_pack(lang), f"II: {name}?", ("Ana", name)) == f"II: {said}?"
