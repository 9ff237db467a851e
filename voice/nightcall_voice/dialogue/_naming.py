"""A question that is answered with a name, which is then read back before it counts."""

from collections.abc import Callable

from nightcall_engine._commands import NOBODY, Choice, Command, Confirm, Retract
from nightcall_voice.dialogue._ask import Ask, answer, read_back
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

Naming = Callable[[Choice], Command]


def ask_for_a_name(table: Table, ask: Ask, command: Naming) -> Scene[None]:
    yield from answer(table, ask, lambda intent: table.commit(command(_named(intent))))


def check_the_name(table: Table, check: Ask, given: Choice, command: Naming) -> Scene[None]:
    change, _ = yield from read_back(table, check)
    if change is None or (change.name != "no" and _named(change) == given):
        table.commit(Confirm())
    elif change.name == "no" or not table.commit(command(_named(change))):
        table.commit(Retract())


def _named(intent: Intent) -> Choice:
    return NOBODY if intent.seat is None else intent.seat
