"""Upsets a night by role at every step, under several deals. The room must get the same."""

from dataclasses import replace
from random import Random

import pytest

from nightcall_engine._commands import NOBODY, Choose, Deal, EndPhase, ShowOfHands
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._setup import plan
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from tests.support.json_table import NAMES

RESTART = "the process is killed and started again"
MISHAPS = (
    *(("",) * 5, ("99",), ("banana",), ("no",), ("no, 2",), ("repeat",), ("hang on",), (RESTART,)),
    *(("moderator, repeat",), ("moderator, pause",), ("moderator, remind Bob of his role",)),
    *(("moderator, Carla is leaving", "yes"), ("moderator, Ana needs the earpiece", "yes")),
)
TABLES = {
    "mafia": ("mafia", 7, {}, {}),
    "one dead, unseen": ("mafia", 6, {"reveal": "none"}, {}),
    "a listener and a bot": ("mafia", 5, {}, {"channels": ("screen", "earpiece"), "bots": (4,)}),
    "two victims": ("murderer", 7, {"victims": 2, "first_victim": False}, {}),
}


def at_the_second_night(game, seats, rules, seating, seed):
    """A saved game whose public facts are the same for every seed."""
    setup, random = plan(GAMES[game], seats, rules=rules), Random(seed)
    cards = list(setup.cards)
    voted_out = (seats - 1,) if "reveal" in rules else ()
    if voted_out:  # the table can't tell which of these it was
        cards.append(cards.pop(cards.index(("citizen", "nurse", "police")[seed])))
    living = seats - len(voted_out) - rules.get("victims", 0)
    cards[:living] = random.sample(cards[:living], living)
    log = Log(setup)
    log.add(Deal(tuple(cards), tuple(random.sample(range(seats), seats))))
    if game == "murderer":
        log.add(EndPhase("deal"))
    for seat in range(seats):
        for pick in range(log.state.step.picks(log.state)):
            log.add(Choose(seat, living + pick if cards[seat] == "murderer" else NOBODY, pick))
    for command in (EndPhase("night"), EndPhase("talk"), ShowOfHands(voted_out)):
        log.add(command)
    assert log.state.round == 2
    table = cues.Seating(setup, NAMES[:seats], **seating)
    return cues.SavedGame(table, tuple(entry.command for entry in log.entries))


def as_the_room_has_it(cue):
    """Of a card, the room gets its light and its length."""
    if isinstance(cue, cues.Show):
        return (cue.channel, len(cue.card.menu), cue.yardstick, cue.option_yardstick)
    return "written to disk" if isinstance(cue, cues.Record) else cue


def play(saved, step=None, mishap=()):
    """Everything public until dawn, and the cards. The mishap comes at that step."""
    options = Options(seed=1, by_role=True, has_earpiece=True, pairs_earpiece=False)
    moderator, commands = Moderator(options, saved), list(saved.commands)
    beat, public, cards, lines, numbers = moderator.begin(), [], [], [], Random(0)
    for now in range(400):
        if cues.Sound("dawn") in beat.cues:
            until_dawn = beat.cues[: beat.cues.index(cues.Sound("dawn"))]
            return [*public, list(map(as_the_room_has_it, until_dawn))], cards
        listen = beat.listen
        public.append([*map(as_the_room_has_it, beat.cues), listen])
        cards += (cue.card for cue in beat.cues if isinstance(cue, cues.Show))
        commands += (cue.command for cue in beat.cues if isinstance(cue, cues.Save))
        lines += mishap if now == step else ()
        usual = numbers.choice(listen.options) if listen.expectation.kind == "number" else None
        line = lines.pop(0) if lines else usual or listen.onward
        if line == RESTART:
            moderator = Moderator(options, replace(saved, commands=tuple(commands)))
            beat = moderator.begin()
        else:
            beat = moderator.hear(moderator.read(line) if line else cues.Reply(listen.seconds or 0))
    raise AssertionError("the night never ends")


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("mishap", MISHAPS, ids=lambda lines: lines[0] or "silence")
def test_any_mishap_at_any_step_goes_the_same_way_under_every_deal(table, mishap):
    first, *others = (at_the_second_night(*table, seed) for seed in range(3))
    undisturbed, cards = play(first)
    assert sum(beat[-1].question == "night-number" for beat in undisturbed[:-1]) >= 3
    assert any(play(other)[1] != cards for other in others)
    for step in range(1, len(undisturbed) - 1):
        public, _ = play(first, step, mishap)
        for other in others:
            assert play(other, step, mishap)[0] == public, step
