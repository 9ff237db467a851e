"""Choices under shuffled numbers, and what a spoken number does."""

from nightcall_engine._commands import Choice, Choose, Seat
from nightcall_engine._powers import SUSPECT, action_of
from nightcall_engine._state import Choosing
from nightcall_voice.dialogue._ask import Ask
from nightcall_voice.dialogue._table import Table


def choosing(table: Table) -> Choosing:
    assert isinstance(table.state.step, Choosing)
    return table.state.step


def menu_for(table: Table, seat: Seat, pick: int = 0) -> tuple[Choice, ...]:
    """Shuffled once for each question, so that it is the same after an interruption."""
    step, menus = choosing(table), table.progress.menus
    choices = step.choices(table.state, seat, pick)
    if (seat, choices) not in menus:
        purpose = f"menu {table.state.round} {type(step).__name__} {seat} {choices}"
        if table.state.night and table.state.late:
            purpose += " again"
        menus[seat, choices] = tuple(table.dice(purpose).sample(choices, len(choices)))
    return menus[seat, choices]


def number_question(table: Table, question: str, seat: Seat, most: int) -> Ask:
    facts: dict[str, str | int] = {"most": most, "name": table.person(seat)}
    numbers = tuple(str(number) for number in range(1, most + 1))
    return Ask(question, "number", facts, seat, ("repeat",), most, options=numbers, onward="1")


def is_in_range(table: Table, number: int, most: int) -> bool:
    if not 1 <= number <= most:
        table.sound("refused")
        table.say("night-choice.range", most=most)
    return 1 <= number <= most


def choose(table: Table, seat: Seat, pick: int, number: int, choice: Choice) -> None:
    """A choice that has shown its result stands, or a change of mind would buy a second look."""
    progress = table.progress
    progress.numbers.setdefault(seat, [])[pick:] = [number]
    if seat in progress.shown_a_result and action_of(table.state, seat, pick) != SUSPECT:
        # It is saved again, so that even the disk does as for anyone.
        choice = choosing(table).chosen(table.state, seat)[pick]
    table.commit(Choose(seat, choice, pick))
