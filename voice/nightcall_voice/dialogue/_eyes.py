"""Whose turn it is to be told a secret. The screen shows a card only to those who are awake."""

from dataclasses import replace

from nightcall_engine._commands import Seat
from nightcall_engine._waking import Waking
from nightcall_voice.dialogue._ask import Ask, agrees, hold, moment, yes_or_no
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table


def shut_all_eyes(table: Table) -> None:
    table.blank()
    table.awake, table.eyes_shut = None, True
    if table.eyes_matter:
        table.say("night.all-close")


def open_all_eyes(table: Table) -> None:
    table.blank()
    table.awake, table.eyes_shut = None, False
    if table.eyes_matter:
        table.say("night.all-open")


def wake(table: Table, seat: Seat) -> Scene[None]:
    """The name also closes the last player's eyes, so there is a pause before the next card.

    Whatever is passed round is confirmed to have arrived before it gives up a secret.
    """
    table.blank()
    name, channel = table.person(seat), table.channel(seat)
    shared = len(table.seats_on(channel, living_only=False)) > 1
    opening = "ask" if table.first_time(f"wake {channel}") or table.awake is None else "next"
    if channel == "earpiece" and shared:
        ask = replace(yes_or_no(table, "take-earpiece", name=name), seat=seat, opening=opening)
        while not (yield from agrees(table, ask)):
            pass
    elif channel == "screen" and shared and table.options.screen_passed:
        ask = Ask("take-screen", "", {"name": name}, seat, opening=opening)
        while (yield from moment(table, ask, None)):
            pass
    else:
        table.say(f"night.wake.{channel if opening == 'ask' else 'next'}", name=name)
        yield from hold(table, table.hold_seconds(Seconds.EYES))
    table.awake = seat


def let_read(table: Table, seat: Seat, seconds: float) -> Scene[None]:
    """An earpiece has already taken its time in saying it."""
    spoken = table.channel(seat) == "earpiece"
    yield from hold(table, table.hold_seconds(Seconds.EYES if spoken else seconds))


def role_name(table: Table, waking: Waking) -> str:
    """As it is called at night: "werewolves", or "police two"."""
    words, role = table.words, table.state.setup.roles.get(waking.role)
    name = words.part(f"{'role' if role and role.wakes_alone else 'night.group'}.{waking.role}")
    return words.part("night.numbered", role=name, number=waking.number) if waking.number else name
