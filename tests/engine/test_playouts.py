"""Seeded random games: each ends, keeps its invariants, and replays to the same state."""

from random import Random

import pytest

from nightcall_engine._commands import (
    Choose,
    Confirm,
    EndPhase,
    Leave,
    Nominate,
    Remind,
    Revote,
    Vote,
)
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._machine import apply, legal_commands
from nightcall_engine._refusal import Refusal
from tests.support.playouts import next_command, play_out, random_setup

GAMES_EACH = 700
RARER_OUTCOMES = {
    **dict.fromkeys(("mafia", "werewolf"), ("lovers", "jester", "serial-killer", "nobody")),
    "one-night": ("jester", "everyone", "nobody"),
    "murderer": (),
}


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_random_games(game):
    outcomes = {play_out(game.id, seed) for seed in range(GAMES_EACH)}
    assert outcomes >= {game.town, game.villains, *RARER_OUTCOMES[game.id]}


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_exactly_the_listed_commands_are_accepted(game):
    for seed in range(8):
        random = Random(seed)
        log = Log(random_setup(game, random))
        seats = range(-1, log.setup.seats + 1)
        probes = [Confirm(), *map(EndPhase, ("deal", "night", "talk", "defence", "handshake"))]
        probes += (kind(s) for kind in (Revote, Nominate, Leave, Remind) for s in seats)
        probes += (kind(s, c) for kind in (Vote, Choose) for s in seats for c in (0, "nobody"))
        while (state := log.state).result is None:
            legal = list(legal_commands(state))
            for command in (*legal, *probes):
                assert isinstance(apply(state, command), Refusal) == (command not in legal)
            log.add(next_command(state, random))
