"""Which roles a moderator wakes tonight, worked out from what the whole table knows."""

from dataclasses import dataclass

from nightcall_engine._commands import Seat
from nightcall_engine._state import State


@dataclass(frozen=True)
class Waking:
    role: str
    number: int = 0  # tells apart holders who don't know each other; 0 wakes any holder
    together: bool = False  # several may wake, and have to agree


def wakings(state: State) -> tuple[Waking, ...]:
    """In order. A role is left out only when everyone knows that no living player holds it."""
    game, found = state.setup.game, list[Waking]()
    for role in game.night_order(state):
        living = most_living(state, role)
        if living > 1 and role != game.villain:
            # The table isn't told which number a dead holder had, so every number is called.
            found += (Waking(role, number) for number in range(1, state.setup.deck[role] + 1))
        elif living:
            found.append(Waking(role, together=living > 1))
    return tuple(found)


def most_living(state: State, role: str) -> int:
    """The cards of this role in the deck, less those that the dead have shown."""
    setup, teams = state.setup, state.setup.game.teams
    whole_team = all(other == role for other in setup.deck if teams[other] == teams[role])
    reveal = setup.rules.get("reveal", "role")
    dead = [card for seat, card in enumerate(state.held) if seat not in state.alive]
    shown = reveal == "role" or (reveal == "team" and whole_team)
    return setup.deck.get(role, 0) - (dead.count(role) if shown else 0)


def woken(state: State, waking: Waking) -> tuple[Seat, ...]:
    """The living players who answer to this call. It is a secret."""
    return tuple(
        seat
        for seat in state.alive
        if state.dealt[seat] == waking.role
        and waking.number in (0, state.setup.game.briefing(state, seat).number)
    )
