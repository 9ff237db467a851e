"""Gives each player a private channel that works, before any secret is sent down it."""

from dataclasses import replace
from random import SystemRandom

from nightcall_voice.dialogue._ask import Ask, agrees, answer, listen, yes_or_no
from nightcall_voice.dialogue._cues import Assign, Card, Show
from nightcall_voice.dialogue._phone_seats import gather_phones
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._names import match_name

_PAIRING_TRIES = 3
_PAIRING_NUMBERS = 9


def assign(table: Table, seat: int, channel: str) -> Scene[bool]:
    """ "Ana needs the earpiece". With only one output, she is offered her phone."""
    name, options = table.person(seat), table.options
    if channel == "earpiece" and not options.has_earpiece:
        table.say("channel.no-earpiece")
        if not options.phone_address:
            return False
        if not (yield from agrees(table, yes_or_no(table, "use-phone", name=name))):
            return False
        channel = "phone"
    elif not table.offers(channel):
        table.say(f"channel.no-{channel}")
        return False
    table.channels[table.names[seat]] = channel
    table.phones.free(table.names[seat])
    if table.log:
        table.cues.append(Assign(seat, channel))
        table.progress.numbers.get(seat, []).clear()  # they were for another channel's menu
    table.say(f"channel.{channel}", name=name)
    return True


def match_channels(table: Table) -> None:
    """`--earpiece Ana` still holds when her name was taken by voice, as Anna."""
    for given, channel in table.options.channels.items():
        if given not in table.names and len(seats := match_name(given, table.names).seats) == 1:
            table.channels.setdefault(table.names[seats[0]], channel)


def ask_who_cannot_see(table: Table) -> Scene[bool]:
    """False if someone is left with no channel, and the table would rather not play."""
    if not table.eyes_matter or not table.first_time("screen-check"):
        return True
    question = "screen-check"
    while (yield from agrees(table, replace(yes_or_no(table, question, "no"), light=True))):
        question = "anyone-else"
        lines = tuple(table.naming("report", seat) for seat in table.living)
        who = yield from answer(table, Ask("who-needs", "report", options=lines, onward=lines[0]))
        if isinstance(who.intent, Intent) and (seat := who.intent.seat) is not None:
            if (yield from assign(table, seat, "earpiece")):
                continue
            if not (yield from agrees(table, yes_or_no(table, "play-anyway"))):
                table.taught.discard("screen-check")
                return False
    return True


def connect(table: Table) -> Scene[bool]:
    """Pairs the earpiece and waits for phones. False if a channel can't be had."""
    for seat in table.seats_on("earpiece"):
        if not table.options.has_earpiece and not (yield from assign(table, seat, "earpiece")):
            return False
    listeners = table.seats_on("earpiece")
    if listeners and table.options.pairs_earpiece and "paired" not in table.taught:
        if not (yield from _pair(table, listeners[0])):
            return False
        table.taught.add("paired")
    for channel in ("screen", "phone"):
        if table.seats_on(channel) and not table.offers(channel):
            table.say(f"channel.no-{channel}")
            return False
    yield from gather_phones(table)
    if listeners:
        table.say_once("channel.earpiece-routine", names=table.people(listeners))
    return True


def _pair(table: Table, seat: int) -> Scene[bool]:
    name = table.person(seat)
    if not (yield from agrees(table, yes_or_no(table, "wearing", name=name))):
        return False
    for _ in range(_PAIRING_TRIES):
        number = SystemRandom().randint(1, _PAIRING_NUMBERS)
        speech = table.words.fixed("pairing.private", number=number)
        table.say("pairing.hush")
        card = Card("", (), (speech,), None)
        table.cues.append(Show(table.names[seat], card, "earpiece", speech, must_be_unheard=True))
        table.say("pairing.ask", name=name)
        ask = Ask("pairing", "number", seat=seat, also=("overheard",), most=_PAIRING_NUMBERS)
        heard = (yield from listen(table, ask)).intent
        if isinstance(heard, Intent) and heard.name == "overheard":
            table.say("pairing.overheard")
        elif isinstance(heard, Intent) and heard.number == number:
            table.say("pairing.done")
            return True
        else:
            table.say("pairing.wrong")
    table.say("pairing.failed")
    return False
