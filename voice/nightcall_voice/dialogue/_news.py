"""The end of a night on which what a player learns depends on what others chose."""

from nightcall_engine._commands import EndPhase
from nightcall_engine._night import News, binds_tonight
from nightcall_voice.dialogue import _cards, _phones, _yardstick
from nightcall_voice.dialogue._by_role import results_by_role
from nightcall_voice.dialogue._eyes import let_read, wake
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table


def news(table: Table, step: News) -> Scene[None]:
    """Anyone may be a lover, so on such a night everyone gets a turn, with news or without."""
    state = table.state
    yield from _phones.phone_news(table)
    turns = [s for s in table.seats_taking_turns() if (state.round, s) not in table.heard_news]
    at_the_screen = [seat for seat in turns if table.channel(seat) == "screen"]
    by_role = table.by_role and not binds_tonight(state)
    for seat in (seat for seat in turns if not (by_role and seat in at_the_screen)):
        if table.progress.once("opening"):
            table.say("night.news")
        yield from wake(table, seat)
        table.show(seat, _cards.news_card(table, seat), _yardstick.for_news(table))
        yield from let_read(table, seat, Seconds.READING)
        table.heard_news.add((state.round, seat))
    table.blank()
    if by_role and at_the_screen:
        yield from results_by_role(table)
    table.commit(EndPhase(step.name))
