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


TRANSCRIBED = {
    "mafia-7-roll-call": ("mafia", 7, {}),
    "mafia-7-by-role": ("mafia", 7, {"by_role": True}),
    "mafia-12-by-role": ("mafia", 12, {"by_role": True}),
    "mafia-7-cards": ("mafia", 7, {"real_cards": True}),
    "werewolf-9-by-role": ("werewolf", 9, {"by_role": True}),
    "werewolf-7-cards": ("werewolf", 7, {"real_cards": True}),
    "one-night-5": ("one-night", 5, {}),
    "one-night-5-cards": ("one-night", 5, {"real_cards": True}),
    "murderer-6": ("murderer", 6, {}),
    "murderer-6-cards": ("murderer", 6, {"real_cards": True}),
}


@pytest.mark.parametrize("name", TRANSCRIBED)
def test_transcripts(name):
    """Set UPDATE_TRANSCRIPTS=1 to rewrite them, and read what changed."""
    (game, seats, options), random = TRANSCRIBED[name], Random(3)

    def choose(table):
        listen, nominees = table.listen, table.state.nominees if table.all("start") else ()
        if listen["question"] == "discussion" and game != "one-night" and not nominees:
            return f"I nominate {random.choice(listen['alive'])}"
        if listen["question"] == "defence":
            return "Moderator, next."
        if listen["question"] == "vote" and nominees and NAMES[nominees[0]] in listen["options"]:
            return NAMES[nominees[0]]
        if listen["expect"] in ("number", "card", "report"):
            return random.choice(listen["options"])
        return "" if listen["expect"] == "correction" else listen["onward"]

    text = started(game, seats, **options).until(choose=choose).transcript()
    path = TRANSCRIPTS / f"{name}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("real_cards", [False, True])
def test_a_program_written_for_the_first_release_plays_to_the_end(game, real_cards):
    """It goes by `expect` alone, picks from the menu just shown, and never uses `onward`."""

    def program(table):
        listen, before = table.listen, table.latest[:-1]
        if listen["expect"] == "number":
            (menu,) = (event for event in before if event["type"] == "menu")
            assert menu["to"] == listen["player"]
            return max(menu["options"], key=menu["options"].get)
        if listen["expect"] == "yes-no":
            return "no" if listen["question"] == "screen-check" else "yes"
        return "" if listen["expect"] in ("correction", "discussion") else listen["options"][0]

    assert started(game, 7, real_cards=real_cards).until(choose=program).over["winners"]


@pytest.mark.parametrize(("game", "seats"), [*TABLES, ("murderer", 4), ("murderer", 6)])
@pytest.mark.parametrize("options", [{}, {"rules": {"first_night_kill": True}}, {"bots": 2}])
def test_each_player_gets_one_card_event_at_the_deal(game, seats, options):
    table = started(game, seats - options.get("bots", 0), **options)
    while table.listen["expect"] != "discussion" and not table.over:
        table.send(table.listen["onward"])
    cards = sorted((card["to"], card["role"]) for card in table.all("card"))
    players, deal = table.all("start")[0]["players"], table.records[1].command
    assert cards == sorted(zip(players, deal.cards, strict=False))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("options", [{}, {"real_cards": True}, {"by_role": True}])
def test_a_player_can_leave_at_any_moment(game, options):
    whole = started(game, 7, **options).until()
    lines = [event["text"] for event in whole.all("line")]
    first = next(at for at, e in enumerate(whole.events) if e["type"] == "start")
    before = sum(event["type"] == "line" for event in whole.events[:first])
    for moment in range(before, len(lines), 3):
        leaver = NAMES[moment % 7]
        table = JsonTable(7, **options).send(*lines[:moment])
        table.send(f"moderator, {leaver} is leaving", "yes")
        assert leaver not in (table if table.over else table.until()).over["winners"]


@pytest.mark.parametrize("seed", range(60))
def test_any_run_of_interruptions_still_reaches_an_end(seed):
    random = Random(seed)
    game, real_cards = random.choice(list(GAMES)), random.random() < 0.4
    rules = {} if real_cards else {"ballot": random.choice(("open", "secret"))}
    rules |= {"last_words": random.random() < 0.3, "victims": random.choice(("auto", 2))}
    options = {"real_cards": real_cards, "rules": rules, "by_role": random.random() < 0.5}
    table = started(game, random.randint(4, 7), seed=seed, **options)
    for _ in range(250):
        listen = table.listen
        lines = INTERRUPTIONS if random.random() < 0.45 else listen["options"] or [listen["onward"]]
        table.send(random.choice(lines))
    assert table.until().over
