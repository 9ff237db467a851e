"""Whose turn it is to be told a secret. The screen shows a card only to the one who is awake."""

from dataclasses import replace

from nightcall_engine._commands import Seat
from nightcall_voice.dialogue._ask import Ask, agrees, hold, moment, yes_or_no
from nightcall_voice.dialogue._cues import Card
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.dialogue._yardstick import yardstick


def shut_all_eyes(table: Table) -> None:
    table.blank()
    table.awake, table.eyes_shut = None, True
    if table.eyes_matter:
        table.say("night.all-close")


def open_all_eyes(table: Table) -> None:
    table.eyes_shut = False
    if table.eyes_matter:
        table.say("night.all-open")


def wake(table: Table, seat: Seat) -> Scene[None]:
    """Whatever is passed round is confirmed to have arrived before it gives up a secret."""
    if table.awake == seat:
        return
    name, channel = table.person(seat), table.channel(seat)
    shared = len(table.seats_on(channel, living_only=False)) > 1
    if channel == "earpiece" and shared:
        ask = replace(yes_or_no(table, "take-earpiece", name=name), seat=seat)
        while not (yield from agrees(table, ask)):
            pass
    elif channel == "screen" and shared and table.options.screen_passed:
        while (yield from moment(table, Ask("take-screen", "", {"name": name}, seat), None)):
            pass
    else:
        table.say(f"night.wake.{channel}", name=name)
        yield from hold(table, table.hold_seconds(Seconds.EYES))
    table.awake = seat


def tell(table: Table, seat: Seat, card: Card, *, reminder: bool = False) -> None:
    spoken = table.channel(seat) == "earpiece"
    table.show(seat, card, yardstick(table, reminder=reminder) if spoken else "")


def let_read(table: Table, seat: Seat, seconds: float) -> Scene[None]:
    """An earpiece has already taken its time in saying it."""
    spoken = table.channel(seat) == "earpiece"
    yield from hold(table, table.hold_seconds(Seconds.EYES if spoken else seconds))


def send_to_sleep(table: Table) -> None:
    table.blank()
    on_screen = table.awake is not None and table.channel(table.awake) == "screen"
    passed = table.options.screen_passed and len(table.seats_on("screen")) > 1
    table.say(f"night.sleep.{'unseen' if not on_screen else 'passed' if passed else 'screen'}")
    table.awake = None
