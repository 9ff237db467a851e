from collections import Counter

import pytest

from nightcall_prompts._pack import languages, load_pack
from tests.support.json_table import NAMES, JsonTable, started


def story_lines(table, lang="en"):
    """The wordings that were said, each as often as it was."""
    lines = load_pack(lang).lines
    wordings = [text for key in lines if key.startswith("story.") for text in lines[key]["other"]]
    said = Counter(event["text"] for event in table.all("say"))
    return [
        text
        for text in wordings
        for line in {
            text.format(name=name, other=other) for name in NAMES[:9] for other in NAMES[:9]
        }
        for _ in range(said[line])
    ]


def test_no_line_repeats_in_a_long_evening():
    table = started("werewolf", 9).until()
    for _ in range(11):
        table.send("play again").until()
    lines = story_lines(table)
    assert len(lines) == len(set(lines)) > 30


def test_games_take_turns_in_the_settings():
    table, lines = (
        started().until().send("play again").until().send("play again"),
        load_pack("en").lines,
    )
    openings = [key for key in lines if key.endswith("opening.mafia")]
    assert [len(set(lines[key]["other"]) & set(story_lines(table))) for key in openings] == [
        1,
        1,
        1,
    ]


@pytest.mark.parametrize("lines", [("keep it plain", "start mafia"), ("start mafia, no story",)])
def test_it_can_be_kept_plain(lines):
    table = JsonTable().send(*lines).until()
    assert not story_lines(table)
    assert story_lines(table.send("tell us a story", "play again").until())


def test_only_an_open_ballot_is_recalled():
    def recalls(ballot):
        tables = (started(seed=seed, rules={"ballot": ballot}).until() for seed in range(6))
        lines = load_pack("en").lines
        after = {*lines["story.after.accused"]["other"], *lines["story.after.accuser"]["other"]}
        return any(after & set(story_lines(table)) for table in tables)

    assert (recalls("open"), recalls("secret")) == (True, False)


@pytest.mark.parametrize("lang", languages())
def test_every_line_is_short_and_different(lang):
    lines = load_pack(lang).lines
    wordings = [text for key in lines if key.startswith("story.") for text in lines[key]["other"]]
    assert len(wordings) == len(set(wordings))
    assert max(map(len, wordings)) <= 75
