"""A start sentence seats exactly the table that was asked for, or the moderator asks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcall_prompts._pack import load_pack
from nightcall_voice.understanding._durations import discussion_seconds
from tests.support.json_table import JsonTable

NAMES = ("Ana", "Bob", "Carla", "Minjun", "Mary Lou", "Will", "Sam 2", "Jean-Luc", "Zoë", "Priya")
DURATIONS = {
    "two and a half minute days": 150,
    "120 second days": 120,
    "days of five minutes": 300,
    "a minute and a half per day": 90,
    "90-second discussions": 90,
    "2.5 minute days": 150,
    "one hundred and twenty second days": 120,
    "two minutes thirty to talk": 150,
}
DECKS = {"one mafia": {"mafia": 1}, "no nurse": {"nurse": 0}, "1 police officer": {"police": 1}}
COUNTS = {4: "four", 5: "five", 6: "six", 7: "seven"}
STRAYS = ("nice long days", "a dragon", "pronto", "3 rounds", "make it snappy")


@st.composite
def sentences(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=4, max_size=7, unique=True))
    between = draw(st.sampled_from((", ", ",", "; ", " & ", " / ", " + ", " and ", " - ")))
    last = draw(st.sampled_from((between, " and ", ", and ", " & ")))
    count = draw(st.sampled_from((COUNTS[len(names)], f"{len(names)} players")))
    duration, deck, stray = (
        draw(st.none() | st.sampled_from(list(x))) for x in (DURATIONS, DECKS, STRAYS)
    )
    listed = between.join(names[:-1]) + last + names[-1]
    who = draw(st.sampled_from(([listed], [count], [count, listed])))
    parts = draw(st.permutations([*who, *filter(None, (duration, deck, stray))]))
    opening = draw(st.sampled_from(("start mafia with ", "We fancy a round of Mafia with ")))
    line = opening + draw(st.sampled_from((", ", "; ", " and "))).join(parts)
    return line, names if listed in who else len(names), duration, deck, stray


@settings(max_examples=300, derandomize=True, deadline=None)
@given(sentences())
def test_the_table_is_the_one_asked_for_or_there_is_a_question(sentence):
    line, players, duration, deck, stray = sentence
    table = JsonTable(0).send(line)
    if stray and table.listen["question"] in ("is-a-player", "unplaced"):
        assert stray.split()[-1] in table.said.lower()
        table.send("no" if table.listen["question"] == "is-a-player" else "yes")
    else:
        assert stray in (None, "make it snappy")  # which asks for nothing
    assert table.listen["question"] == ("name" if isinstance(players, int) else "screen-check")
    if "already won" in table.until("deck").send("").said:
        return
    start = table.all("start")[0]
    assert (
        len(start["players"]) if isinstance(players, int) else list(start["players"])
    ) == players
    assert start["rules"]["discussion"] == DURATIONS.get(duration, 180)
    for role, count in DECKS.get(deck, {}).items():
        assert start["deck"].get(role, 0) == count


@pytest.mark.parametrize(
    ("lang", "line", "players", "seconds"),
    [
        (
            "en",
            "start mafia with Ana, Bob, Carla and Dev, two and a half minute days",
            "Ana,Bob,Carla,Dev",
            150,
        ),
        ("en", "start mafia with Ana, Bob, Carla & Dev", "Ana,Bob,Carla,Dev", 180),
        ("en", "start mafia with ana bob carla and dev", "Ana,Bob,Carla,Dev", 180),
        (
            "es",
            "empieza mafia con Ana, Luz, Inés y Pablo, días de minuto y medio",
            "Ana,Luz,Inés,Pablo",
            90,
        ),
        ("ja", "さくら けんた みどり さとしでマフィアを始めて", "さくら,けんた,みどり,さとし", 180),
        (
            "ja",
            "さくら　けんた　Mary Lou　たろうで議論は2分半でマフィアを始めて",
            "さくら,けんた,Mary Lou,たろう",
            150,
        ),
        (
            "ja",
            "さくら、Mary Lou、みどり、たろうでマフィアを始めて",
            "さくら,Mary Lou,みどり,たろう",
            180,
        ),
        ("ko", "민수 지영 철호 보라로 토론 2분 30초로 마피아 시작", "민수,지영,철호,보라", 150),
    ],
)
def test_names_and_durations(lang, line, players, seconds):
    start = JsonTable(0, lang=lang).send(line).until("deck").send("").all("start")[0]
    assert (",".join(start["players"]), start["rules"]["discussion"]) == (players, seconds)


@pytest.mark.parametrize(
    ("lang", "words", "seconds"),
    [
        *(("en", "2:30 days", 150), ("en", "half a minute", 30), ("en", "a hundred seconds", 100)),
        *(("en", "1 min 15 secs", 75), ("en", "an hour", 3600), ("en", "minute days", None)),
        *(("es", "2,5 minutos", 150), ("es", "debates de ciento veinte segundos", 120)),
        *(("es", "un minuto", 60), ("es", "días de dos minutos y medio", 150)),
        *(("ja", "昼は百二十秒", 120), ("ja", "二分三十秒", 150), ("ja", "議論時間は5分間で", 300)),
        *(("ko", "백이십 초", 120), ("ko", "낮 1분 반으로", 90), ("ko", "토론은 삼 분", 180)),
    ],
)
def test_durations(lang, words, seconds):
    assert discussion_seconds(load_pack(lang), words) == seconds


def test_all_of_us_are_those_who_are_seated():
    table = JsonTable(5).send("start mafia with all of us").until("deck").send("")
    assert len(table.all("start")[0]["players"]) == 5


def test_words_that_may_be_a_name_are_asked_about():
    table = JsonTable(0).send("start mafia with ana, bob, will, carla and dev")
    assert table.said == "Is Will one of the players?"
    assert len(table.send("yes").listen["alive"]) == 5


def test_a_word_after_the_last_name_is_not_taken_into_it():
    table = JsonTable(0).send("start mafia with Ana, Bob, Carla and Dev pronto")
    assert table.listen["question"] == "is-a-player"


def test_what_cannot_be_placed_can_stop_the_start():
    table = JsonTable().send("start mafia with seven and a dragon")
    assert table.said == "I didn't follow this part: a dragon. Shall I start without it?"
    assert table.send("no").listen["expect"] == "lobby"


def test_a_head_count_above_the_names_asks_for_the_rest():
    assert "Player five?" in JsonTable(0).send("start mafia with five: Ana, Bob, Carla, Dev").said


def test_a_latin_name_keeps_its_space_in_japanese():
    table = JsonTable(0, lang="ja").send("四人でマフィアを始めて", "名前はMary Louです", "")
    assert table.listen["alive"] == ("Mary Lou",)


def test_a_stray_phrase_does_not_join_up_names_that_have_no_commas():
    table = JsonTable(0).send("start mafia with Ana Bob Carla and Dev and some pizza", "no")
    assert table.until("deck").send("").all("start")[0]["players"] == ("Ana", "Bob", "Carla", "Dev")
