"""The roll call: each player in turn gets their name, their card, their number and one hold."""

from collections.abc import Iterable
from dataclasses import replace

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Seat
from nightcall_voice.dialogue import _cards, _yardstick
from nightcall_voice.dialogue._ask import Ask, answer, hold, read_back
from nightcall_voice.dialogue._eyes import let_read, wake
from nightcall_voice.dialogue._menus import choose, choosing, is_in_range, menu_for, number_question
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent


def roll_call(table: Table, seats: Iterable[Seat]) -> Scene[None]:
    for seat in seats:
        if ("turn", seat) not in table.progress.done:
            yield from _turn(table, seat)
            table.progress.done.add(("turn", seat))
            table.blank()


def _turn(table: Table, seat: Seat) -> Scene[None]:
    step, numbers = choosing(table), table.progress.numbers
    resumed = seat not in numbers and seat not in step.waiting(table.state)
    if resumed and isinstance(step, Ballot):
        return
    if not resumed:
        table.teach("night.routine" if table.eyes_matter else "night.routine-unseen")
    yield from wake(table, seat)
    if resumed:  # they chose before the game was saved, and may not have seen what came of it
        _show_choice(table, seat, step.picks(table.state) - 1, None)
        yield from let_read(table, seat, Seconds.READING)
        return
    said = numbers.setdefault(seat, [])
    for pick in range(max(len(said) - 1, 0), step.picks(table.state)):
        stands = False
        while not stands:
            if len(said) == pick:
                yield from _take_number(table, seat, pick)
            stands = yield from _check(table, seat, pick)
    if table.state.night and table.state.late:  # their menu had the night's news on it
        table.heard_news.add((table.state.round, seat))


def _question(table: Table, seat: Seat, pick: int) -> Ask:
    return number_question(table, "night-choice", seat, len(menu_for(table, seat, pick)))


def _take_number(table: Table, seat: Seat, pick: int) -> Scene[None]:
    # Reading a role aloud takes time, so an earpiece does it only at the deal and on request.
    briefed = table.channel(seat) == "screen" or (table.deals_tonight and pick == 0)

    def show_menu() -> None:
        table.hand_card(seat)
        card = _cards.menu_card(table, seat, menu_for(table, seat, pick), pick, briefed=briefed)
        table.show(seat, card, _yardstick.for_menu(table, briefed), _yardstick.for_option(table))

    def accept(intent: Intent) -> bool:
        nonlocal briefed
        briefed |= intent.name == "repeat"
        return intent.number is not None and _choose(table, seat, pick, intent.number)

    corrected = not table.progress.once(("asked", seat, pick))
    opening = "once-more" if corrected else "another" if pick else "unspoken"
    ask = replace(_question(table, seat, pick), opening=opening, show=show_menu)
    yield from answer(table, ask, accept)


def _check(table: Table, seat: Seat, pick: int) -> Scene[bool]:
    """Shows what the number meant and what came of it, in the one hold. True if it stands."""
    said, step = table.progress.numbers[seat], choosing(table)
    number = said[pick]
    _show_choice(table, seat, pick, number)
    opening = "first" if table.is_lesson_due("night-check") else "ask"
    check = replace(_question(table, seat, pick), question="night-check", also=("number",))
    check = replace(check, facts={"number": number}, opening=opening)
    ends_turn = not isinstance(step, Ballot) and pick == step.picks(table.state) - 1
    seconds = Seconds.CORRECTION
    if ends_turn and table.channel(seat) == "screen":
        seconds = Seconds.READING_ROLE if table.deals_tonight else Seconds.READING
    change, waited = yield from read_back(table, check, seconds)
    if change is None or change.number == number:
        if ends_turn:  # saying yes doesn't cut it short, so that no role's turn is the quick one
            yield from hold(table, table.hold_seconds(seconds) - waited)
        return True
    if change.number is None or not _choose(table, seat, pick, change.number):
        del said[pick:]
    return False


def _choose(table: Table, seat: Seat, pick: int, number: int) -> bool:
    menu = menu_for(table, seat, pick)
    if is_in_range(table, number, len(menu)):
        choose(table, seat, pick, number, menu[number - 1])
        return True
    return False


def _show_choice(table: Table, seat: Seat, pick: int, number: int | None) -> None:
    briefed = table.channel(seat) == "screen" and table.deals_tonight
    said = None if number is None else (number, menu_for(table, seat, pick)[number - 1])
    card = _cards.choice_card(table, seat, pick, said, briefed=briefed)
    table.show(seat, card, _yardstick.for_choice(table))
