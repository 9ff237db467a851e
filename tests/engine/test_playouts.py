"""Seeded random games: each ends, keeps its invariants, and replays to the same state."""

from collections import Counter
from random import Random

import pytest

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import (
    Abandon,
    Choose,
    Confirm,
    EndPhase,
    Leave,
    Nominate,
    Remind,
    Revote,
    ShowOfHands,
    Vote,
)
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log, replay
from nightcall_engine._machine import apply, draw_chance, legal_commands
from nightcall_engine._refusal import Refusal
from nightcall_engine._setup import plan
from nightcall_engine._state import Choosing

GAMES_EACH = 700


def random_setup(game, random):
    real_cards, sizes = random.random() < 0.3, game.table_sizes
    seats = random.choice(sizes if random.random() < 0.05 else sizes[:4])
    rules = {
        rule.key: random.choice((rule.default, *rule.others, *rule.numbers[:2]))
        for rule in game.rules
        if not (real_cards and rule.needs_dealer)
    }
    return plan(game, seats, rules=rules, real_cards=real_cards)


def next_command(state, random):
    if chance := draw_chance(state, random):
        return chance
    if random.random() < 0.01:
        return random.choice([c for c in legal_commands(state) if c != Abandon()])
    step = state.step
    if isinstance(step, Ballot) and random.random() < 0.03:
        hands = ShowOfHands(tuple(sorted(random.sample(state.alive, random.randint(0, 2)))))
        if step.allows(state, hands):
            return hands
    if isinstance(step, Choosing) and step.waiting(state):
        seat = random.choice(step.waiting(state))
        pick = len(step.chosen(state, seat))
        choice = random.choice(step.choices(state, seat, pick))
        is_open = isinstance(step, Ballot) and not step.secret
        return Vote(seat, choice) if is_open else Choose(seat, choice, pick)
    commands = step.commands(state)
    onward = [command for command in commands if isinstance(command, Confirm | EndPhase)]
    return random.choice(onward if onward and random.random() < 0.8 else commands)


def check(before, after):
    setup = after.setup
    assert set(after.alive) <= set(before.alive)
    assert set(after.nominees) <= set(after.alive)
    assert Counter(filter(None, (*after.held, *after.centre))) <= Counter(setup.deck)
    assert (after.step is None) == (after.result is not None)
    if before.dealt[0]:
        assert after.dealt == before.dealt


def check_result(state):
    result, game = state.result, state.setup.game
    assert not set(result.winners) & set(state.left)
    if result.outcome in game.teams.values():
        team = {s for s, role in enumerate(result.roles) if game.teams[role] == result.outcome}
        assert set(result.winners) == team - {*state.left, *state.leaving}
    if result.outcome in ("town", "mafia"):
        mafia = [result.roles[seat] for seat in state.alive].count("mafia")
        assert mafia == 0 if result.outcome == "town" else 2 * mafia >= len(state.alive)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_random_games(game):
    outcomes = Counter()
    for seed in range(GAMES_EACH):
        random = Random(seed)
        log = Log(random_setup(game, random))
        while log.state.result is None:
            before = log.state
            assert not isinstance(log.add(next_command(before, random)), Refusal), seed
            assert len(log.entries) < 20_000, seed
            check(before, log.state)
        check_result(log.state)
        assert replay(log.setup, (e.command for e in log.entries)).entries == log.entries, seed
        outcomes[log.state.result.outcome] += 1
    assert set(game.teams.values()) <= set(outcomes)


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
