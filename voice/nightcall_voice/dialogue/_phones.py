"""Scenes in which every phone answers at once."""

from dataclasses import replace

from nightcall_engine._ballot import SecretVote
from nightcall_engine._commands import CallUp, Choose, Proceed, Seat
from nightcall_engine._machine import draw_chance
from nightcall_engine._night import MenuQuestion, PrivateLook, SeeRole
from nightcall_engine._turns import waiting_questions
from nightcall_voice.dialogue import _cards
from nightcall_voice.dialogue._ask import Ask, Nothing, hold, listen, pause
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

_EXTENSIONS_BEFORE_PAUSING = 6


def phone_questions(table: Table) -> dict[Seat, MenuQuestion]:
    """In seat order, since nobody overhears a tap."""
    return {
        seat: replace(question, menu=question.choices(table.state), answer=None)
        for seat, question in waiting_questions(table.state).items()
        if seat in table.seats_on("phone")
    }


def phone_round(table: Table) -> Scene[None]:
    """A night lasts a fixed time, and grows in fixed steps, whoever answers and whenever."""
    is_ballot = isinstance(table.state.step, SecretVote)
    _show_menus(table)
    table.say("phones.ballot" if is_ballot else "phones.night")
    left, extensions = table.hold_seconds(Seconds.PHONES), 0
    while phone_questions(table) or (not is_ballot and left > 0):
        if left <= 0:
            if (extensions := extensions + 1) % _EXTENSIONS_BEFORE_PAUSING == 0:
                table.say("phones.stuck")
                yield from pause(table)
            table.say("phones.more")
            left = table.hold_seconds(Seconds.MORE_FOR_PHONES)
        heard = yield from listen(table, Ask("phones", "phones", also=("tap",), seconds=left))
        left = 0 if heard.intent is Nothing.SILENCE else left - heard.waited
        if isinstance(heard.intent, Intent):
            _take(table, heard.intent)
    if not is_ballot:
        yield from hold(table, table.hold_seconds(Seconds.READING))
        _put_away(table)


def phone_look(table: Table, step: PrivateLook) -> Scene[None]:
    """A phone keeps its card, so only the deal needs time set aside for reading."""
    if not isinstance(step, SeeRole):
        table.show(step.seat, _cards.result_card(table, step.seat, briefed=True))
    elif table.introduced != SeeRole:
        for seat in table.seats_on("phone"):
            table.show(seat, _cards.role_card(table, seat))
        table.say("phones.deal")
        yield from hold(table, table.hold_seconds(Seconds.PASSAGE))
        table.introduced = SeeRole
        _put_away(table)
    table.commit(Proceed())


def _put_away(table: Table) -> None:
    if table.eyes_matter:
        table.say("phones.away")


def _show_menus(table: Table) -> None:
    for seat, question in phone_questions(table).items():
        table.show(seat, _cards.menu_card(table, question))


def _take(table: Table, tap: Intent) -> None:
    question = phone_questions(table).get(table.names.index(tap.text))
    if question is None or not 1 <= (tap.number or 0) <= len(question.menu):
        return
    choice = Choose(question.menu[(tap.number or 0) - 1])
    table.commit(CallUp(question.seat))
    if shuffle := draw_chance(table.state, table.dice("chance")):
        table.commit(shuffle)
    table.commit(choice)
    table.commit(Proceed())
    if isinstance(question, SecretVote):
        table.show(question.seat, _cards.choice_card(table, replace(question, answer=choice)))
    else:
        table.show(question.seat, _cards.result_card(table, question.seat, briefed=True))
    _show_menus(table)  # a second victim to pick, or a partner's pick to see
