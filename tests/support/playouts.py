"""Seeded random games over random legal decks, and what must hold in each."""

from collections import Counter
from dataclasses import replace
from random import Random

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Abandon, Choose, Confirm, EndPhase, Reopen, ShowOfHands, Vote
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log, replay
from nightcall_engine._machine import draw_chance, legal_commands
from nightcall_engine._night import Night, Nightfall
from nightcall_engine._refusal import Refusal
from nightcall_engine._setup import plan
from nightcall_engine._state import Choosing, Move, Setup
from nightcall_engine._waking import wakings


def random_setup(game, random, real_cards=None):
    real_cards = random.random() < 0.3 if real_cards is None else real_cards
    sizes = game.table_sizes
    seats = random.choice(sizes if random.random() < 0.05 else sizes[:4])
    rules = {
        rule.key: random.choice((rule.default, *rule.others, *rule.numbers[:2]))
        for rule in game.rules
        if not (real_cards and rule.needs_dealer)
    }
    usual = plan(game, seats, rules=rules, real_cards=real_cards)
    roles = [id_ for id_, r in game.roles.items() if not (real_cards and game.why_not_by_hand(r))]
    for _ in range(30 if random.random() < 0.8 else 0):
        deck = Counter([game.villain, *random.choices(roles, k=len(usual.cards) - 1)])
        if isinstance(
            found := plan(game, seats, deck=deck, rules=rules, real_cards=real_cards), Setup
        ):
            return found
    return usual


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
    if isinstance(step, Choosing) and (waiting := step.waiting(state)):
        seat = random.choice(waiting)
        pick = len(step.chosen(state, seat))
        choice = random.choice(step.choices(state, seat, pick))
        is_open = isinstance(step, Ballot) and not step.secret
        return Vote(seat, choice) if is_open else Choose(seat, choice, pick)
    doubts = random.random() < 0.1  # any more often, and a large deck's cards never settle
    commands = [c for c in step.commands(state) if doubts or not isinstance(c, Reopen)]
    onward = [command for command in commands if isinstance(command, Confirm | EndPhase)]
    return random.choice(onward if onward and random.random() < 0.8 else commands)


def is_dusk(state):
    return isinstance(state.step, Night) and all(d.round < state.round for d in state.deeds)


def with_other_secrets(state, random):
    """The same game as far as the table can tell: other cards, and no power used yet."""
    reveal, seats = state.setup.rules.get("reveal", "role"), state.setup.seats
    cards, out = [*state.dealt, *state.centre], set(range(seats)) - set(state.alive)
    fixed = state.spared | (out if reveal == "role" else out & state.turned)
    for _ in range(3 * seats):
        pair = random.sample(range(len(cards)), 2)
        teams = {state.setup.roles[cards[at]].team for at in pair}
        if not fixed & set(pair) and not (reveal == "team" and out & set(pair) and len(teams) > 1):
            cards[pair[0]], cards[pair[1]] = cards[pair[1]], cards[pair[0]]
    dealt, centre = tuple(cards[:seats]), tuple(cards[seats:])
    return replace(
        state, dealt=dealt, held=dealt, centre=centre, effects=(), turned=state.turned & out
    )


def shape_of_the_night(state):
    """All that the dialogue builds the night's public words and pauses from."""
    move = Move(replace(state, round=state.round - 1, agenda=(Nightfall(),)))
    Nightfall().run(move)
    rounds = (replace(state, late=late) for late in (False, True))
    menus = [Night().choices(state, seat) for seat in state.present]
    calls = [(waking, waking.power) for waking in wakings(state)]
    return move.state.agenda, [Night().picks(one) for one in rounds], menus, calls


def check_step(before, after):
    assert set(after.alive) <= set(before.alive)
    assert set(after.nominees) <= set(after.alive)
    assert (after.step is None) == (after.result is not None)
    if after.held != before.held:
        assert Counter(filter(None, (*after.held, *after.centre))) <= Counter(after.setup.deck)
    if before.dealt[0]:
        assert after.dealt == before.dealt


def check_result(state):
    result, game, roles = state.result, state.setup.game, state.setup.roles
    gone = {*state.left, *state.leaving}
    assert not set(result.winners) & gone
    if result.outcome == "abandoned":
        return
    held = [roles[card] for card in result.roles]
    sides = ["villains" if s in state.turned else role.team for s, role in enumerate(held)]
    for team, side in ((game.town, "town"), (game.villains, "villains")):
        if result.outcome == team:
            assert set(result.winners) == {s for s, one in enumerate(sides) if one == side} - gone
    if game.id in ("mafia", "werewolf"):
        assert not state.shots_due
        villains = sum(sides[s] == "villains" and not held[s].accomplice for s in state.alive)
        assert result.outcome != game.town or villains == 0
        if result.outcome == game.villains and state.setup.rules.get("wolves_win") != "all":
            assert 2 * villains >= len(state.alive)


def play_out(game_id, seed):
    """Its outcome, once it has ended, kept every invariant, and replayed to the same states."""
    random = Random(seed)
    log = Log(random_setup(GAMES[game_id], random))
    while (before := log.state).result is None:
        assert not isinstance(log.add(next_command(before, random)), Refusal), seed
        assert len(log.entries) < 20_000, seed
        check_step(before, state := log.state)
        if isinstance(state.step, Night) and not isinstance(before.step, Night):
            other = with_other_secrets(state, random)
            assert shape_of_the_night(other) == shape_of_the_night(state), seed
    check_result(log.state)
    assert replay(log.setup, (e.command for e in log.entries)).entries == log.entries, seed
    return log.state.result.outcome
