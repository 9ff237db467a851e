"""Whose eyes are open. A card is shown only to the one player who is awake."""

from nightcall_engine._commands import Seat
from nightcall_voice.dialogue._ask import hold
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table


def shut_all_eyes(table: Table, line: str = "night.all-close") -> None:
    table.blank()
    table.awake, table.eyes_shut = None, True
    table.say(line)


def wake(table: Table, seat: Seat) -> Scene[None]:
    if table.awake == seat:
        return
    passed = table.options.screen_passed
    table.say("night.wake-passed" if passed else "night.wake", name=table.person(seat))
    yield from hold(table, table.hold_seconds(Seconds.HANDOVER if passed else Seconds.EYES))
    table.awake = seat


def send_to_sleep(table: Table) -> None:
    table.blank()
    table.awake = None
    table.say("night.sleep-passed" if table.options.screen_passed else "night.sleep")
