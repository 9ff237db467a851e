"""Taking the players' names."""

from dataclasses import replace

from nightcall_voice.dialogue._ask import Ask, agrees, answer, moment, yes_or_no
from nightcall_voice.dialogue._manner import MANNER
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._phone_seats import heed_phone, say_how_to_join
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import MOST_PLAYERS, SEAT_SIGNALS, Intent, Wishes
from nightcall_voice.understanding._names import (
    MAX_NAME_CHARACTERS,
    likeness,
    name_fault,
    same_name,
    sound_alike,
)
from nightcall_voice.understanding._phrases import sounds_reserved


def free_nickname(table: Table, taken: tuple[str, ...]) -> str:
    nicknames = [n for n in table.pack.words["nickname"] if not any(same_name(n, t) for t in taken)]
    return next((n for n in nicknames if not any(sound_alike(n, t) for t in taken)), nicknames[0])


def head_count(table: Table) -> Scene[int]:
    ask = Ask("head-count", "number", also=("head-count",), most=MOST_PLAYERS, onward="7")
    heard = (yield from answer(table, ask)).intent
    assert isinstance(heard, Intent)
    table.say("head-count.changed", count=heard.number or 0)
    return heard.number or 0


def take_names(table: Table, count: int, bots: int) -> Scene[None]:
    """Fills `table.names` up to `count`, which the players may correct as they go."""
    table.taking_names = True
    try:
        yield from _fill_seats(table, count, bots)
    finally:
        table.taking_names = False


def _fill_seats(table: Table, count: int, bots: int) -> Scene[None]:
    on_phones = table.takes_new_phones
    if len(table.names) < count and on_phones:
        table.publish_phones()
        say_how_to_join(table, "by-name")
    elif len(table.names) < count:
        table.say_once("name.intro")
    opening, just_seated = "ask", False
    while len(table.names) < count:
        nickname = free_nickname(table, table.names)
        facts: dict[str, str | int] = {"seat": len(table.names) + 1, "nickname": nickname}
        ask = Ask("name", "name", facts, onward=nickname, opening=opening)
        ask = replace(ask, offered="" if opening == "ask" else nickname)
        ask = replace(ask, also=("no",) * just_seated)
        if on_phones:
            ask = replace(ask, also=(*ask.also, *SEAT_SIGNALS), seconds=Seconds.JOIN)
        heard = (yield from answer(table, ask)).intent
        assert isinstance(heard, Intent)
        objects = heard.name == "no" or (heard.name == "name" and heard.objects)
        if just_seated and objects:  # too late for the read-back
            table.names = table.names[:-1]
        if heard.name in SEAT_SIGNALS:
            yield from heed_phone(table, heard)
        elif heard.name == "names":
            yield from _take_several(table, heard.wishes, MOST_PLAYERS - bots)
            count = max(count, len(table.names))
        elif heard.name == "spelling":
            respell(table, heard)
        elif heard.name == "last-players":
            before = table.names
            MANNER[heard.name](table)
            count = count if table.names == before else len(table.names)
        while heard.name == "name":
            if not (yield from _acceptable(table, heard.text)):
                heard = Intent("no")
                break
            opening = "first" if table.is_lesson_due("name-check") else "ask"
            facts = {"name": table.names[-1]}
            check = Ask(
                "name-check", "", facts, also=("head-count", "spelling", "name"), opening=opening
            )
            heard = yield from _read_back(table, check, last=len(table.names) >= count)
        opening, just_seated = "ask", heard.name == "yes"
        if heard.name == "no":
            opening = "again" if table.first_time("name.again") else "briefly"
        if heard.name == "everyone":
            count = len(table.names)
        elif heard.name == "head-count":
            count = min(heard.number or 0, MOST_PLAYERS + 1) - bots
            table.say("head-count.changed", count=heard.number or 0)
            if count + bots > MOST_PLAYERS:
                table.say("lobby.fits-none")
                count = MOST_PLAYERS - bots
    table.names = table.names[: max(count, 0)]


def _take_several(table: Table, wishes: Wishes, most: int) -> Scene[None]:
    """Names in one breath are read back together. A spelling mends one, and "no" drops them all."""
    before = table.names
    for name in (yield from real_names(table, wishes))[: most - len(before)]:
        yield from _acceptable(table, name)
    while True:
        facts = {"names": table.people(range(len(table.names)))}
        opening = "first" if table.is_lesson_due("names-check") else "ask"
        check = Ask("names-check", "", facts, also=("spelling",), opening=opening)
        if (change := (yield from moment(table, check, Seconds.OBJECTION))) is None:
            table.taught.add(f"seated {table.names}")
            return
        if change.name == "no":
            table.names = before
            return
        respell(table, change)


def real_names(table: Table, wishes: Wishes) -> Scene[tuple[str, ...]]:
    """Asks about those that may be no names, and about the rest if there are too many."""
    names = list(wishes.names)
    for name in sorted(names, key=lambda name: name not in wishes.doubtful_names):
        too_many = len(names) > (wishes.head_count or len(names))
        if not (too_many or name in wishes.doubtful_names):
            break
        if not (yield from agrees(table, yes_or_no(table, "is-a-player", "no", name=name))):
            names.remove(name)
    return tuple(names)


def respell(table: Table, intent: Intent) -> None:
    """ "It's spelt K A R L A" mends the name that is most like that, unless it says which."""
    names, spelt = table.names, intent.text
    nearest = max(range(len(names)), key=lambda seat: likeness(names[seat], spelt), default=None)
    seat = nearest if intent.seat is None else intent.seat
    if seat is None:
        table.say("ask.unknown-name")
    elif name_fault(spelt):
        table.say("name.too-long", most=MAX_NAME_CHARACTERS)
    elif any(same_name(spelt, name) for name in (*names[:seat], *names[seat + 1 :])):
        table.say("name.taken", name=spelt)
    else:
        for by_name in (table.channels, table.phones.by_name):
            if names[seat] in by_name:
                by_name[spelt] = by_name.pop(names[seat])
        if names[seat] in table.phones.unconfirmed:
            table.phones.unconfirmed.add(spelt)
        table.names = (*names[:seat], spelt, *names[seat + 1 :])
        table.say("name.respelt", before=names[seat], name=spelt)


def seat_given(table: Table, names: tuple[str, ...]) -> Scene[None]:
    """Names that came in one breath get the same checks as those taken one by one."""
    table.names = ()
    for name in names:
        if not (yield from _acceptable(table, name)):
            yield from take_names(table, len(table.names) + 1, 0)


def _read_back(table: Table, check: Ask, *, last: bool) -> Scene[Intent]:
    """It can be brief while there is a next player, whose question also takes a "no"."""
    name = table.names[-1]
    change = yield from moment(table, check, Seconds.CORRECTION if last else Seconds.NEXT_NAME)
    if change and change.name == "spelling":
        respell(table, replace(change, seat=len(table.names) - 1))
        return Intent("yes")
    if change is None or (change.name == "name" and same_name(change.text, name)):
        return Intent("yes")
    if change.name == "name" and not change.corrects:
        if not sound_alike(change.text, table.line(Intent("no"))):
            # Most likely the next player, getting in early. They will be asked in a moment.
            return Intent("yes")
        change = Intent("no")  # with names in mind, it writes "Now" or "Noh"
    if change.name != "head-count":
        table.names = table.names[:-1]
    return change


def _acceptable(table: Table, name: str) -> Scene[bool]:
    if usable := (yield from usable_name(table, name, table.names)):
        table.names += (usable,)
    return bool(usable)


def usable_name(table: Table, name: str, others: tuple[str, ...]) -> Scene[str]:
    """The name, or a nickname in its place. If neither will do, it says why and gives nothing."""
    if name_fault(name):
        table.say("name.too-long", most=MAX_NAME_CHARACTERS)
        return ""
    taken = any(same_name(name, other) for other in others)
    rival = next((other for other in others if sound_alike(name, other)), None)
    if taken or rival or sounds_reserved(table.pack, name):
        problem = "taken" if taken else "alike" if rival else "like-command"
        table.say(f"name.{problem}", name=name, rival=rival or "")
        nickname = free_nickname(table, others)
        offer = replace(yes_or_no(table, "nickname", nickname=nickname), light=True)
        if (yield from agrees(table, offer)):
            return nickname
    return "" if taken else name
