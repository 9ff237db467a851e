"""Scenes in which every phone answers at once. A choice can be changed until the round ends."""

from nightcall_engine._commands import Choose, Seat
from nightcall_voice.dialogue import _cards
from nightcall_voice.dialogue._ask import Ask, Nothing, hold, listen, pause
from nightcall_voice.dialogue._menus import choosing
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Reenter, Scene, Table
from nightcall_voice.understanding._intent import Intent

_STUCK_SECONDS = 50  # of extra time; it waits for a person, so a quicker pace doesn't shorten it


def phone_deal(table: Table) -> Scene[None]:
    """The cards were sent as soon as there were any."""
    if table.seats_on("phone") and "phones" not in table.progress.done:
        table.say("phones.deal")
        yield from hold(table, table.hold_seconds(Seconds.PHONE_DEAL))
        table.progress.done.add("phones")
        _put_away(table)


def phone_night(table: Table) -> Scene[None]:
    """It lasts a fixed time, and grows in fixed steps, whoever answers and whenever."""
    if asked := _open_seats(table):
        yield from _collect(table, "phones.night", table.hold_seconds(Seconds.PHONES))
    if asked or table.progress.once("phone results"):
        _show_cards(table, results=True)
    if asked:
        yield from hold(table, table.hold_seconds(Seconds.READING))
        if table.state.late:
            table.heard_news.update((table.state.round, seat) for seat in asked)
        _put_away(table)


def phone_news(table: Table) -> Scene[None]:
    night, seats = table.state.round, table.seats_on("phone")
    if any((night, seat) not in table.heard_news for seat in seats):
        _show_cards(table, results=True)
        table.say("phones.news")
        yield from hold(table, table.hold_seconds(Seconds.READING_ROLE))
        table.heard_news.update((night, seat) for seat in seats)
        _put_away(table)


def phone_ballot(table: Table) -> Scene[None]:
    if _open_seats(table):
        yield from _collect(table, "phones.ballot", 0)
        _show_cards(table, results=False)


def _open_seats(table: Table) -> list[Seat]:
    """Whoever chose before an earlier close, or a restart, may have seen a result since."""
    step, opened = choosing(table), table.progress.open_phones
    opened.update(step.waiting(table.state))
    opened.intersection_update(table.seats_on("phone"), step.choosers(table.state))
    return sorted(opened)


def _collect(table: Table, line: str, least: float) -> Scene[None]:
    """Until all have chosen and `least` seconds have passed, with a moment to mend the last tap."""
    _show_menus(table)
    table.say(line)
    left, extra = table.hold_seconds(Seconds.PHONES), 0.0
    while (waiting := _anyone_waiting(table)) or left > 0:
        if left <= 0:
            if extra >= _STUCK_SECONDS:
                table.say("phones.stuck")
                yield from pause(table)
                extra = 0
            table.say("phones.more")
            left = table.hold_seconds(Seconds.MORE_FOR_PHONES)
            extra += left
        heard = yield from listen(table, Ask("phones", "phones", also=("tap",), seconds=left))
        left = 0 if heard.intent is Nothing.SILENCE else left - heard.waited
        if isinstance(heard.intent, Intent):
            _take(table, heard.intent)
            if waiting and not least and not _anyone_waiting(table):
                left = table.hold_seconds(Seconds.OBJECTION)
        if table.free_seats().intersection(table.names[seat] for seat in _open_seats(table)):
            raise Reenter  # which invites a phone to that seat
    table.progress.open_phones.clear()


def _anyone_waiting(table: Table) -> bool:
    return not set(choosing(table).waiting(table.state)).isdisjoint(_open_seats(table))


def _next_pick(table: Table, seat: Seat) -> int:
    """After the last pick, the next tap starts afresh."""
    step = choosing(table)
    return len(step.chosen(table.state, seat)) % step.picks(table.state)


def _take(table: Table, tap: Intent) -> None:
    seat = next((s for s in _open_seats(table) if table.names[s] == tap.text), None)
    if seat is None:
        return
    pick = _next_pick(table, seat)
    menu = choosing(table).choices(table.state, seat, pick)
    if tap.number and 1 <= tap.number <= len(menu):
        table.commit(Choose(seat, menu[tap.number - 1], pick))
        _show_menus(table, news_for=seat)


def _show_menus(table: Table, news_for: Seat | None = None) -> None:
    """In seat order, since nobody overhears a tap. A team-mate's choice arrives in silence."""
    for seat in _open_seats(table):
        card = _cards.phone_menu_card(table, seat, _next_pick(table, seat))
        table.show_on_phone(seat, card, quietly=news_for not in (None, seat))


def _show_cards(table: Table, *, results: bool) -> None:
    for seat in table.seats_on("phone"):
        table.show(seat, _cards.phone_card(table, seat, results=results))


def _put_away(table: Table) -> None:
    if table.eyes_matter:
        table.say("phones.away")
