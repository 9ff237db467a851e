"""Scenes in which every phone answers at once."""

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Choice, Choose, Seat
from nightcall_voice.dialogue import _cards
from nightcall_voice.dialogue._ask import Ask, Nothing, hold, listen, pause
from nightcall_voice.dialogue._menus import choosing
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

_EXTENSIONS_BEFORE_PAUSING = 6


def phone_deal(table: Table) -> Scene[None]:
    if not table.seats_on("phone") or "phones" in table.progress.done:
        return
    for seat in table.seats_on("phone"):
        table.show(seat, _cards.role_card(table, seat))
    table.say("phones.deal")
    yield from hold(table, table.hold_seconds(Seconds.PHONE_DEAL))
    table.progress.done.add("phones")
    _put_away(table)


def phone_night(table: Table) -> Scene[None]:
    """It lasts a fixed time, and grows in fixed steps, whoever answers and whenever."""
    menus = _menus(table)
    for seat in table.seats_on("phone"):
        if seat not in menus:  # a phone that has joined again has lost its result
            table.show(seat, _cards.phone_card(table, seat))
    if menus:
        yield from _collect(table, "phones.night", whole_time=True)
        yield from hold(table, table.hold_seconds(Seconds.READING))
        if table.state.late:
            table.heard_news.update((table.state.round, seat) for seat in menus)
        _put_away(table)


def phone_news(table: Table) -> Scene[None]:
    night = table.state.round
    if seats := [s for s in table.seats_on("phone") if (night, s) not in table.heard_news]:
        for seat in seats:
            table.show(seat, _cards.phone_card(table, seat))
        table.say("phones.news")
        yield from hold(table, table.hold_seconds(Seconds.READING_ROLE))
        table.heard_news.update((night, seat) for seat in seats)
        _put_away(table)


def phone_ballot(table: Table) -> Scene[None]:
    if _menus(table):
        yield from _collect(table, "phones.ballot", whole_time=False)


def _menus(table: Table) -> dict[Seat, tuple[Choice, ...]]:
    """For each phone that has yet to answer. In seat order, since nobody overhears a tap."""
    step, state = choosing(table), table.state
    waiting = (seat for seat in step.waiting(state) if seat in table.seats_on("phone"))
    return {seat: step.choices(state, seat, len(step.chosen(state, seat))) for seat in waiting}


def _collect(table: Table, line: str, *, whole_time: bool) -> Scene[None]:
    _show_menus(table)
    table.say(line)
    left, extensions = table.hold_seconds(Seconds.PHONES), 0
    while _menus(table) or (whole_time and left > 0):
        if left <= 0:
            if (extensions := extensions + 1) % _EXTENSIONS_BEFORE_PAUSING == 0:
                table.say("phones.stuck")
                yield from pause(table)
            table.say("phones.more")
            left = table.hold_seconds(Seconds.MORE_FOR_PHONES)
        heard = yield from listen(table, Ask("phones", "phones", also=("tap",), seconds=left))
        left = 0 if heard.intent is Nothing.SILENCE else left - heard.waited
        if isinstance(heard.intent, Intent):
            _take(table, table.names.index(heard.intent.text), heard.intent.number or 0)


def _put_away(table: Table) -> None:
    if table.eyes_matter:
        table.say("phones.away")


def _show_menus(table: Table) -> None:
    for seat, menu in _menus(table).items():
        pick = len(choosing(table).chosen(table.state, seat))
        table.show(seat, _cards.menu_card(table, seat, menu, pick))


def _take(table: Table, seat: Seat, number: int) -> None:
    menu, step = _menus(table).get(seat, ()), choosing(table)
    if not 1 <= number <= len(menu):
        return
    table.commit(Choose(seat, menu[number - 1], len(step.chosen(table.state, seat))))
    if isinstance(step, Ballot):
        table.show(seat, _cards.choice_card(table, seat, 0, None))
    else:
        table.show(seat, _cards.phone_card(table, seat))
    _show_menus(table)  # a second victim to pick, or a partner's pick to see
