"""How a computer player uses a night's choice. It knows only what a person in its seat would."""

from random import Random

from nightcall_engine._commands import NOBODY, Choice, Choose, Seat
from nightcall_engine._night import deed_of
from nightcall_engine._powers import acting_role
from nightcall_engine._secrets import briefing
from nightcall_engine._state import State

_BOLDNESS = 0.3  # how often a townsperson kills on a mere hunch, from the second night


def friends_of(state: State, seat: Seat) -> set[Seat]:
    told = briefing(state, seat)
    beloved = (other for note in told.bonds if note.kind == "lover" for other in note.seats)
    return {seat, *(told.partners or ()), *beloved}


def night_choice(
    state: State, seat: Seat, pick: int, choices: tuple[Choice, ...], random: Random
) -> Choice:
    friends = friends_of(state, seat)
    others = [choice for choice in choices if isinstance(choice, int) and choice not in friends]
    told = briefing(state, seat)
    for victim in (other for note in told.advice if note.kind == "victim" for other in note.seats):
        if not deed_of(state, Choose(seat, victim, pick)).passed:
            return victim
    seen = [e.targets[0] for e in state.effects if e.action == "inspect" and seat in e.seats]
    barred = [other for note in told.advice if note.kind == "not-again" for other in note.seats]
    followed = [target for _, target in told.partner_picks if target in others]
    fresh = [other for other in others if other not in (*seen, *barred)]
    choice = random.choice(followed or fresh or others or choices)
    deadly = deed_of(state, Choose(seat, choice, pick)).action in ("kill", "poison")
    wary = acting_role(state, seat).team == "town" and deadly and NOBODY in choices
    return NOBODY if wary and (state.round < 2 or random.random() > _BOLDNESS) else choice
