"""Which roles a moderator wakes tonight, worked out from what the whole table knows."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from nightcall_engine._commands import Seat
from nightcall_engine._powers import acting_role, may_kill, most_living, power_tonight
from nightcall_engine._role import Power, Role
from nightcall_engine._secrets import number_of
from nightcall_engine._state import State


@dataclass(frozen=True)
class Waking:
    role: str
    number: int = 0  # tells apart holders who don't know each other; 0 wakes any holder
    together: bool = False  # several may wake, and have to agree
    power: Power | None = field(default=None, compare=False)  # None: they wake only to be told


def wakings(state: State) -> tuple[Waking, ...]:
    """In order. A role is left out only when everyone knows that no living player holds it."""
    setup, villain = state.setup, state.setup.game.roles[state.setup.game.villain]
    others = (role for role in setup.roles.values() if role != villain and not role.hunts)
    order = sorted((villain, *others), key=lambda role: _place(state, role))
    return tuple(waking for role in order for waking in _calls(state, role))


def woken(state: State, waking: Waking) -> tuple[Seat, ...]:
    """The living players who answer to this call. It is a secret."""
    return tuple(
        seat
        for seat in state.alive
        if (state.dealt[seat] == waking.role and waking.number in (0, number_of(state, seat)))
        or (waking.role == state.setup.game.villain and acting_role(state, seat).hunts)
    )


def _place(state: State, role: Role) -> int:
    """Whoever may have joined the villains has to be told before the villains wake."""
    if role.action == "model" and state.round > 1:
        return -1
    return 0 if role.hunts else role.place


def _calls(state: State, role: Role) -> Iterator[Waking]:
    setup, power = state.setup, power_tonight(state, role)
    group = [role.id]
    if role.hunts:
        may_turn = (r.id for r in setup.roles.values() if r.action == "model" and state.round > 1)
        group = [*(other.id for other in setup.roles.values() if other.hunts), *may_turn]
    living = most_living(state, group)
    if power and power.action in ("heal", "protect") and not may_kill(state):
        return
    may_be_alone = len(setup.cards) > setup.seats or role.accomplice
    meets = state.round == 1 and role.knows != "nobody" and (living > 1 or may_be_alone)
    if not (living and (power or meets or role.action == "model")):
        return
    if living > 1 and role.wakes_alone:
        # The table isn't told which number a dead holder had, so every number is called.
        yield from (Waking(role.id, n, power=power) for n in range(1, setup.deck[role.id] + 1))
    else:
        yield Waking(role.id, together=living > 1, power=power)
