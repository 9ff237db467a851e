"""People who join the table, or sit a game out. The rest keep their seats."""

from nightcall_engine._commands import Seat
from nightcall_voice.dialogue._ask import Ask, Nothing, listen
from nightcall_voice.dialogue._seating import usable_name
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import MOST_PLAYERS, Intent
from nightcall_voice.understanding._names import match_name, same_name


def join(table: Table, intent: Intent) -> Scene[None]:
    """During a game, the newcomer waits for the next one."""
    said = table.names[intent.seat] if intent.seat is not None else intent.text
    if not (said := said or (yield from _ask_their_name(table))):
        table.say("command.cancelled")
        return
    away = tuple(table.benched)
    if (returning := match_name(said, away)).is_clear:
        said = away[returning.seats[0]]
    state = table.state if table.log else None
    gone = (*state.left, *state.leaving) if state else ()
    staying = (name for seat, name in enumerate(table.names) if seat not in gone)
    present = (*staying, *table.newcomers)
    if any(same_name(said, name) for name in present):
        table.say("name.taken", name=said)
    elif len(present) >= MOST_PLAYERS:
        table.say("lobby.fits-none")
    elif name := said if said in away else (yield from usable_name(table, said, present)):
        table.newcomers.append(name)
        person = table.words.part("person", name=name)
        if table.log:
            table.say("newcomer.next-game", name=person)
        else:
            seat_newcomers(table)
            table.say("newcomer.seated", name=person, count=len(table.names))


def seat_newcomers(table: Table) -> None:
    """At the end of the table, or in the seat that they had before sitting out."""
    for name in table.newcomers:
        seat = table.benched.pop(name, len(table.names))
        table.names = (*table.names[:seat], name, *table.names[seat:])
    table.newcomers.clear()


def bench(table: Table, seat: Seat) -> None:
    name, person = table.names[seat], table.person(seat)
    table.benched[name] = seat
    table.names = (*table.names[:seat], *table.names[seat + 1 :])
    table.say("newcomer.benched", name=person, count=len(table.names))
    if table.is_lesson_due("newcomer.return"):
        table.say("newcomer.return", example=table.line(Intent("join", text=name)))


def _ask_their_name(table: Table) -> Scene[str]:
    table.say("newcomer.ask")
    ask = Ask("newcomer", "name", also=("no",), onward=table.line(Intent("no")))
    heard = (yield from listen(table, ask)).intent
    return "" if isinstance(heard, Nothing) else heard.text
