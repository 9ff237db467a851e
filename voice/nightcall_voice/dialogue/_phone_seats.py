"""What happens when a phone claims a seat, gives one up, or asks to move."""

from dataclasses import replace
from random import SystemRandom

from nightcall_prompts._wording import Fact
from nightcall_voice.dialogue._ask import Ask, Nothing, agrees, confirmed, listen, pause, yes_or_no
from nightcall_voice.dialogue._cards import phone_card
from nightcall_voice.dialogue._cues import Assign
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import MOST_PLAYERS, SEAT_SIGNALS, Intent
from nightcall_voice.understanding._names import name_fault, same_name, sound_alike

_CALLS_BEFORE_PAUSING = 4


def heed_phone(table: Table, signal: Intent) -> Scene[None]:
    holder = table.phones.name_of(signal.phone)
    if signal.name == "joined":
        yield from _claim(table, signal.text, signal.phone)
    elif holder and signal.name == "released":
        _release(table, holder)
    elif holder in table.names and not table.log:
        seat = table.names.index(str(holder))
        move_seat(table, seat, (seat + (signal.number or 0)) % len(table.names))
    table.publish_phones()


def move_seat(table: Table, seat: int, to: int) -> None:
    names = list(table.names)
    names.insert(to, names.pop(seat))
    table.names = tuple(names)


def say_how_to_join(table: Table, key: str, **facts: Fact) -> None:
    """Digit by digit, as it has to be typed. With no screen, there is no square to scan."""
    if not table.options.has_screen and table.words.has(f"join.no-screen.{key}"):
        key = f"no-screen.{key}"
    marks = {".": table.words.part("join.dot"), ":": table.words.part("join.colon")}
    texts = {"address": table.options.phone_address, "code": table.phones.code}
    spelt = {name: " ".join(marks.get(c, c) for c in text) for name, text in texts.items()}
    table.say(f"join.{key}", **facts, **spelt)


def gather_phones(table: Table) -> Scene[None]:
    """Returns once every living player who needs a phone has one, and it has their card."""
    while _missing(table) or (table.phones.unconfirmed and table.seats_on("phone")):
        yield from _wait_for_phones(table)
        if table.phones.unconfirmed and not _missing(table):
            yield from _check_names(table)
    if table.log and table.state.dealt[0]:
        for seat in table.seats_on("phone", living_only=False):
            if table.names[seat] in table.phones.by_name.keys() - table.phones.dealt_to:
                table.phones.dealt_to.add(table.names[seat])
                table.show(seat, phone_card(table, seat))


def _missing(table: Table) -> list[int]:
    leaving = table.state.leaving if table.log else ()
    waiting = (seat for seat in table.seats_on("phone") if seat not in leaving)
    return [seat for seat in waiting if table.names[seat] not in table.phones.by_name]


def _wait_for_phones(table: Table) -> Scene[None]:
    if not _missing(table):
        return
    table.phones.awaited, calls = True, 0
    table.publish_phones()
    say_how_to_join(table, "ask", names=table.people(_missing(table)))
    try:
        while _missing(table):
            if not (yield from _one_signal(table, Seconds.JOIN)):
                if (calls := calls + 1) % _CALLS_BEFORE_PAUSING == 0:
                    yield from pause(table)
                if missing := _missing(table):
                    say_how_to_join(table, "again", names=table.people(missing))
    finally:
        table.phones.awaited = False
    table.publish_phones()
    table.say_once("join.done")


def _one_signal(table: Table, seconds: float) -> Scene[bool]:
    """False after silence."""
    heard = (
        yield from listen(table, Ask("join", "join", also=SEAT_SIGNALS, seconds=seconds))
    ).intent
    if isinstance(heard, Intent):
        yield from heed_phone(table, heard)
    return heard is not Nothing.SILENCE


def _check_names(table: Table) -> Scene[None]:
    """Two players may have tapped each other's names, and the deal can't be taken back."""
    if (yield from agrees(table, yes_or_no(table, "phones-check"))):
        table.phones.unconfirmed.clear()
    else:
        table.say("phones-check.mend")
        yield from _one_signal(table, Seconds.ANSWER)


def _claim(table: Table, typed: str, phone: str) -> Scene[None]:
    known = (*table.names, *table.benched)
    name = next((other for other in known if same_name(other, typed)), typed)
    if name in table.free_seats():
        if table.log and not (yield from _is_theirs(table, name, phone)):
            return
        if not table.log:
            table.phones.unconfirmed.add(name)
    elif _may_sit_down(table, name):
        rival = next((other for other in table.names if sound_alike(name, other)), None)
        seat = table.benched.pop(name, len(table.names))
        table.names = (*table.names[:seat], name, *table.names[seat:])
        table.channels.pop(name, None)
        table.phones.self_seated.add(name)
        if rival:
            table.say("name.alike", name=name, rival=rival)
    else:
        return
    table.phones.by_name[name] = phone
    if table.log:
        table.cues.append(Assign(table.names.index(name), "phone", phone))
    table.publish_phones()
    table.say("join.joined", name=table.person(table.names.index(name)))


def _may_sit_down(table: Table, name: str) -> bool:
    has_room = len(table.names) + table.options.bots < MOST_PLAYERS
    is_new = name not in (*table.names, *table.phones.by_name)
    return table.takes_new_phones and has_room and is_new and not name_fault(name)


def _is_theirs(table: Table, name: str, phone: str) -> Scene[bool]:
    """Asked by number, since the player may be joining too, on a phone that came second."""
    seat, number = table.names.index(name), SystemRandom().randint(1, 9)
    ask = yes_or_no(table, "own-phone", name=table.person(seat), number=number)
    table.phones.checking = (phone, number)
    table.publish_phones()
    try:
        is_theirs = yield from confirmed(table, replace(ask, seat=seat))
    finally:
        table.phones.checking = None
    if not is_theirs:
        table.say("own-phone.refused")
    return is_theirs and name in table.free_seats()


def _release(table: Table, name: str) -> None:
    made_the_seat, person = name in table.phones.self_seated, table.words.part("person", name=name)
    table.phones.free(name)
    if table.log and name in table.names:
        table.cues.append(Assign(table.names.index(name), "phone"))
    elif made_the_seat:
        table.names = tuple(other for other in table.names if other != name)
    table.say("join.released", name=str(person))
