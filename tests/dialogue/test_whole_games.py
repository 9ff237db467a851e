import os
from pathlib import Path
from random import Random

import pytest

from nightcall_engine._games import GAMES
from tests.support.json_table import INTERRUPTIONS, NAMES, JsonTable, started

TRANSCRIPTS = Path(__file__).parent / "transcripts"
TABLES = [(id_, game.table_sizes[end]) for id_, game in GAMES.items() for end in (0, -1)]


@pytest.mark.parametrize(("game", "seats"), TABLES)
@pytest.mark.parametrize("real_cards", [False, True])
def test_the_smallest_and_largest_tables_finish(game, seats, real_cards):
    table = started(game, seats, real_cards=real_cards).until()
    assert table.over["outcome"] != "abandoned"
    assert set(table.over["roles"]) == set(NAMES[:seats])
    assert table.listen["expect"] == "lobby"
    assert bool(table.all("menu")) == (not real_cards and (game, seats) != ("murderer", 3))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("secrets", ["screen", "cards"])
def test_transcripts(game, secrets):
    """Set UPDATE_TRANSCRIPTS=1 to rewrite them, and read what changed."""
    random = Random(3)

    def choose(table):
        listen = table.listen
        if listen["question"] == "discussion" and game != "one-night" and not table.state.nominees:
            return f"I nominate {random.choice(listen['alive'])}"
        if listen["question"] in ("night-choice", "card"):
            return random.choice(listen["options"])
        return "" if listen["expect"] == "correction" else listen["onward"]

    seats = 6 if game == "murderer" else 5
    text = started(game, seats, real_cards=secrets == "cards").until(choose=choose).transcript()
    path = TRANSCRIPTS / f"{game}-{secrets}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("real_cards", [False, True])
def test_a_player_can_leave_at_any_moment(game, real_cards):
    whole = started(game, 5, real_cards=real_cards).until()
    lines = [event["text"] for event in whole.all("line")]
    first = next(at for at, e in enumerate(whole.events) if e["type"] == "start")
    before = sum(event["type"] == "line" for event in whole.events[:first])
    for moment in range(before, len(lines), 2):
        leaver = NAMES[moment % 5]
        table = JsonTable(5, real_cards=real_cards).send(*lines[:moment])
        table.send(f"moderator, {leaver} is leaving", "yes")
        assert leaver not in (table if table.over else table.until()).over["winners"]


@pytest.mark.parametrize("seed", range(60))
def test_any_run_of_interruptions_still_reaches_an_end(seed):
    random = Random(seed)
    game, real_cards = random.choice(list(GAMES)), random.random() < 0.4
    rules = {} if real_cards else {"ballot": random.choice(("open", "secret"))}
    table = started(game, random.randint(4, 7), seed=seed, real_cards=real_cards, rules=rules)
    for _ in range(250):
        listen = table.listen
        lines = INTERRUPTIONS if random.random() < 0.45 else listen["options"] or [listen["onward"]]
        table.send(random.choice(lines))
    assert table.until().over
