"""The only ways in which a secret leaves the engine, each meant for one seat."""

from collections.abc import Iterator
from dataclasses import dataclass

from nightcall_engine._commands import Seat
from nightcall_engine._powers import (
    acting_role,
    forbidden_targets,
    power_tonight,
    result_waits,
    uses_left,
)
from nightcall_engine._resolver import Finding, resolve
from nightcall_engine._state import State


@dataclass(frozen=True)
class Note:
    kind: str
    seats: tuple[Seat, ...] = ()
    count: int = 0


@dataclass(frozen=True)
class Briefing:
    role: str  # as dealt
    number: int = 0  # among several holders who wake one at a time; otherwise 0
    partners: tuple[Seat, ...] | None = None  # None: this role is shown nobody
    partner_picks: tuple[tuple[Seat, Seat], ...] = ()
    bonds: tuple[Note, ...] = ()  # a lover or a model, which not even team-mates may see
    advice: tuple[Note, ...] = ()  # what bears on tonight's choice


def briefing(state: State, seat: Seat) -> Briefing:
    dealt, partners = str(state.dealt[seat]), _partners(state, seat)
    picks = tuple(
        (deed.seat, deed.choice)
        for deed in (state.tonight if state.night and acting_role(state, seat).hunts else ())
        if deed.seat != seat and acting_role(state, deed.seat).hunts
        if deed.action == "kill" and isinstance(deed.choice, int) and not state.late
    )
    bonds, advice = tuple(_bonds(state, seat)), tuple(_advice(state, seat))
    return Briefing(dealt, number_of(state, seat), partners, picks, bonds, advice)


def number_of(state: State, seat: Seat) -> int:
    role = state.setup.roles[str(state.dealt[seat])]
    holders = [other for other in state.order if state.dealt[other] == role.id]
    return holders.index(seat) + 1 if len(holders) > 1 and role.wakes_alone else 0


def finding(state: State, seat: Seat) -> Finding | None:
    """Tonight's, once no other player's choice can change it."""
    role = acting_role(state, seat)
    if not (state.night and role.night and role.night.learns):
        return None
    waits = not state.late and result_waits(state, role)
    return None if waits else resolve(state).findings.get(seat)


def _partners(state: State, seat: Seat) -> tuple[Seat, ...] | None:
    role = acting_role(state, seat)
    others = [other for other in range(state.setup.seats) if other != seat]
    if role.knows == "villains":
        return tuple(other for other in others if acting_role(state, other).is_villain)
    if role.knows == "own-kind":
        return tuple(other for other in others if state.dealt[other] == role.id)
    return None


def _bonds(state: State, seat: Seat) -> Iterator[Note]:
    tonight = resolve(state).effects if state.night and state.late else []
    for effect in (*state.effects, *tonight):
        others = tuple(t for t in effect.targets if isinstance(t, int) and t != seat)
        if effect.action == "link" and seat in effect.targets:
            yield Note("lover", others)
        elif effect.action == "model" and seat in effect.seats:
            yield Note("turned" if seat in state.turned else "model", others)


def _advice(state: State, seat: Seat) -> Iterator[Note]:
    power = power_tonight(state, acting_role(state, seat)) if state.night else None
    if power is None or power.is_late != state.late:
        return
    if power.action == "potion":
        victim = resolve(state).victim
        yield Note("no-victim") if victim is None else Note("victim", (victim,))
        left = [potion for potion in ("cure", "poison") if uses_left(state, seat, potion) != 0]
        yield Note("-and-".join(left) or "spent")
    elif (uses := uses_left(state, seat, power.action)) is not None:
        yield Note("uses", count=uses) if uses else Note("spent")
    if (barred := forbidden_targets(state, seat)) and uses_left(state, seat, power.action) != 0:
        yield Note("not-again", barred)
