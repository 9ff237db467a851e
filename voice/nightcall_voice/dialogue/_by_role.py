"""The night by role. Roles wake in turn and read a menu, and then everyone says a number."""

from collections.abc import Callable
from dataclasses import replace

from nightcall_engine._commands import NOBODY, Seat
from nightcall_engine._night import waiting_learners
from nightcall_engine._powers import SUSPECT, action_of
from nightcall_engine._waking import Waking, wakings, woken
from nightcall_voice.dialogue import _cards
from nightcall_voice.dialogue._ask import answer, hold, read_back
from nightcall_voice.dialogue._eyes import role_name
from nightcall_voice.dialogue._menus import choose, choosing, is_in_range, menu_for, number_question
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent


def night_by_role(table: Table) -> Scene[None]:
    """For the players at the screen. Whoever has another channel has had a turn already."""
    progress = table.progress
    table.add_to_help("night-number.help")
    carries_on = False  # straight from the last answer, which then needs no name
    while (seat := _next_to_answer(table)) is not None or progress.last is not None:
        yield from _wake_to_choose(table)
        if seat is None:
            yield from _check_last(table)
        else:
            carries_on = yield from _call(table, seat, carries_on)
    if not table.state.late:
        yield from results_by_role(table)


def results_by_role(table: Table) -> Scene[None]:
    """Those that are due now: some have to wait until every choice is final."""
    state, waiting = table.state, waiting_learners(table.state)
    for waking in wakings(state):
        if waking.power and waking.power.learns and (waking.role in waiting) == state.late:
            yield from _role_step(table, waking, _show_result, Seconds.ROLE_RESULT)


def _wake_to_choose(table: Table) -> Scene[None]:
    state = table.state
    for waking in wakings(state):
        role = state.setup.roles.get(waking.role)
        if waking.power and _chooses(table, waking):
            seconds = Seconds.ROLE_MENU * state.setup.game.picks(state, waking.power)
            if waking.together:
                seconds = Seconds.CONFERENCE
            elif state.late:
                seconds += Seconds.READING_A_RESULT
            yield from _role_step(table, waking, _show_menu, seconds)
        elif role and role.action == "model" and not state.late:  # they may have changed sides
            yield from _role_step(table, waking, _show_result, Seconds.READING)


def _chooses(table: Table, waking: Waking) -> bool:
    power = waking.power
    return power is not None and power.is_chosen and power.is_late == table.state.late


def _role_step(
    table: Table, waking: Waking, show: Callable[[Table, Waking], None], seconds: float
) -> Scene[None]:
    if (waking, show) in table.progress.role_steps:
        return
    yield from hold(table, table.hold_seconds(Seconds.BETWEEN_ROLES))
    table.say("night.wake.role", who=role_name(table, waking))
    show(table, waking)
    yield from hold(table, table.hold_seconds(seconds))
    table.blank()
    table.say("night.sleep.role")
    table.progress.role_steps.add((waking, show))


def _at_the_screen(table: Table, waking: Waking) -> tuple[Seat, ...]:
    """The first of them answers for all, and they take that in turns from night to night."""
    holders = woken(table.state, waking)
    first = table.state.round % max(len(holders), 1)
    return tuple(seat for seat in holders[first:] + holders[:first] if seat in _players(table))


def _players(table: Table) -> tuple[Seat, ...]:
    return tuple(seat for seat in table.seats_on("screen") if seat in table.state.present)


def _show_menu(table: Table, waking: Waking) -> None:
    """With nobody awake it shows a menu all the same, since light comes through shut eyes."""
    seats = _at_the_screen(table, waking)
    choices = choosing(table).choices(table.state, _players(table)[0])
    menu = menu_for(table, seats[0]) if seats else choices
    table.show_on_screen(seats, _cards.role_menu_card(table, waking, seats, menu))


def _show_result(table: Table, waking: Waking) -> None:
    seats = _at_the_screen(table, waking)
    table.show_on_screen(seats, _cards.role_result_card(table, waking, seats))


def _next_to_answer(table: Table) -> Seat | None:
    step, numbers = choosing(table), table.progress.numbers
    if table.progress.last not in _players(table):  # they have left, or changed their channel
        table.progress.last = None
    for seat in _players(table):
        if seat not in numbers:
            if seat in step.waiting(table.state):
                return seat
        elif len(numbers[seat]) < step.picks(table.state):
            return seat
    return None


def _most(table: Table) -> int:
    return len(choosing(table).choices(table.state, _players(table)[0]))


def _call(table: Table, seat: Seat, carries_on: bool) -> Scene[bool]:
    """Reads the last number back, and asks for the next. False if the menus are wanted again."""
    progress, words, last = table.progress, table.words, table.progress.last
    ask = number_question(table, "night-number", seat, _most(table))
    unsaid = (line for line in ask.options if int(line) not in progress.numbers.get(seat, ()))
    ask = replace(ask, onward=next(unsaid))
    if not carries_on:
        _say_how(table)
    if last is not None:
        key = "night-check.ask" if carries_on else "night-number.so-far"
        lead = words.fixed(key, number=progress.numbers[last][-1], name=table.person(last))
        ask = replace(ask, lead=lead, also=(*ask.also, "no"))
    if last == seat:
        ask = replace(ask, opening="another")
    elif progress.ask_again == seat:
        ask = replace(ask, opening="once-more")

    def accept(intent: Intent) -> bool:
        if intent.name == "repeat":
            progress.role_steps.clear()
        elif last is not None and (intent.name == "no" or intent.objects):
            _mend(table, last, intent.number)
        else:
            return _take(table, seat, intent.number or 0)
        return True

    heard = (yield from answer(table, ask, accept)).intent
    return isinstance(heard, Intent) and heard.name != "repeat"


def _say_how(table: Table) -> None:
    count, most = choosing(table).picks(table.state), _most(table)
    how = "first" if table.is_lesson_due("night-number") else "open"
    table.say(f"night-number.{how}", count=count, most=most)


def _check_last(table: Table) -> Scene[None]:
    seat = table.progress.last
    assert seat is not None
    number = table.progress.numbers[seat][-1]
    check = number_question(table, "night-check", seat, _most(table))
    check = replace(check, facts={"number": number}, also=("number",))
    change, _ = yield from read_back(table, check)
    if change is None or change.number == number:
        table.progress.last = None
    else:
        _mend(table, seat, change.number)


def _mend(table: Table, seat: Seat, number: int | None) -> None:
    table.progress.numbers[seat].pop()
    table.progress.last, table.progress.ask_again = None, seat
    if number is not None:
        _take(table, seat, number)


def _take(table: Table, seat: Seat, number: int) -> bool:
    """Every number gets the same checks. One that came from no menu is then saved as a pass."""
    said = table.progress.numbers.get(seat, [])
    if not is_in_range(table, number, _most(table)):
        return False
    if number in said:
        table.sound("refused")
        table.say("night-number.twice")
        return False
    asked = (waking for waking in wakings(table.state) if _chooses(table, waking))
    has_menu = any(_at_the_screen(table, waking)[:1] == (seat,) for waking in asked)
    counts = has_menu and action_of(table.state, seat, len(said)) != SUSPECT
    choice = menu_for(table, seat)[number - 1] if counts else NOBODY
    choose(table, seat, len(said), number, choice)
    table.progress.last, table.progress.ask_again = seat, None
    return True
