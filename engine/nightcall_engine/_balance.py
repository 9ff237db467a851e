"""How often each side wins with a deck, from seeded games between simple players.

The villains attack at random. The town votes at random too, until an inspector has found someone
guilty. It then believes them, and also spares those whom they found innocent.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from nightcall_engine._ballot import Decide
from nightcall_engine._chain import ShotQuestion
from nightcall_engine._commands import Choose, Confirm, EndPhase, Seat, Shoot
from nightcall_engine._day import Discussion
from nightcall_engine._games.classic import Classic
from nightcall_engine._machine import draw_chance, new_game, run_on
from nightcall_engine._night import Night, deed_of
from nightcall_engine._powers import SUSPECT, action_of
from nightcall_engine._resolver import resolve
from nightcall_engine._state import Move, Setup, State
from nightcall_engine._tactics import friends_of, night_choice

_SEATS_PLAYED = 1000  # over all the games of one estimate, so that it takes under a second
_LOPSIDED = 0.85


def win_shares(setup: Setup, games: int | None = None) -> dict[str, float]:
    """By outcome, the commonest first."""
    games, random = games or _SEATS_PLAYED // setup.seats, Random(0)
    dealt = replace(setup, real_cards=False)
    outcomes = Counter(_Playout(dealt, random).outcome() for _ in range(games))
    return {outcome: count / games for outcome, count in outcomes.most_common()}


def favourite(setup: Setup) -> tuple[str, float] | None:
    """The outcome that a lopsided deck nearly always has, and its share."""
    if not isinstance(setup.game, Classic):  # the others are decided by talk, which isn't modelled
        return None
    parts = (setup.deck, setup.rules, setup.roles)
    outcome, share = _commonest(setup.game, setup.seats, *(tuple(part.items()) for part in parts))
    return (outcome, share) if share >= _LOPSIDED else None


@lru_cache(maxsize=64)
def _commonest(game: Classic, seats: int, deck: Any, rules: Any, roles: Any) -> tuple[str, float]:
    setup = Setup(game, seats, dict(deck), dict(rules), False, dict(roles))
    return next(iter(win_shares(setup).items()))


class _Playout:
    """It skips the talk, the ballots and the hunches, which change nothing here."""

    def __init__(self, setup: Setup, random: Random) -> None:
        self._move, self._random = Move(new_game(setup)), random
        self._seen: dict[Seat, dict[Seat, bool]] = {}  # by inspector: who looked guilty
        self._said: dict[Seat, bool] = {}

    def outcome(self) -> str:
        move = self._move
        while (step := move.state.step) is not None:
            if chance := draw_chance(move.state, self._random):
                step.accept(move, chance)
            elif isinstance(step, Night):
                self._night(step)
            elif isinstance(step, Discussion):
                move.then(Decide((self._suspect(move.state, set()),)))
            elif isinstance(step, ShotQuestion):
                target = self._suspect(move.state, friends_of(move.state, step.seat))
                replace(step, answer=Shoot(target)).accept(move, Confirm())
            else:
                move.then()
            run_on(move)
        assert move.state.result is not None
        return move.state.result.outcome

    def _night(self, step: Night) -> None:
        move = self._move
        move.set(deeds=move.state.tonight)  # earlier nights only slow it down
        for pick in range(step.picks(move.state)):
            for seat in move.state.alive:
                if action_of(state := move.state, seat, pick) != SUSPECT:
                    choices = step.choices(state, seat, pick)
                    choice = night_choice(state, seat, pick, choices, self._random)
                    move.set(deeds=(*state.deeds, deed_of(state, Choose(seat, choice, pick))))
        setup = move.state.setup
        for seat, found in resolve(move.state).findings.items():
            if found.cards and isinstance(found.about, int):
                role = setup.roles.get(found.cards[0])
                guilty = found.cards[0] == setup.game.villains or bool(role and role.is_villain)
                self._seen.setdefault(seat, {})[found.about] = guilty
        step.accept(move, EndPhase(step.name))

    def _suspect(self, state: State, friends: set[Seat]) -> Seat:
        for seat, seen in self._seen.items():
            has_news = any(guilty and other in state.alive for other, guilty in seen.items())
            if has_news and seat in state.alive and state.team(seat) == state.setup.game.town:
                self._said |= {**seen, seat: False}
        others = [seat for seat in state.alive if seat not in friends] or list(state.alive)
        guilty = [seat for seat in others if self._said.get(seat)]
        unknown = [seat for seat in others if seat not in (*self._said, *state.spared)]
        return self._random.choice(guilty or unknown or others)
