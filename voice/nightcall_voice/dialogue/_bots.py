"""How a computer player chooses. It knows only what a person in its seat would."""

from nightcall_engine._commands import Choice, Choose, Seat
from nightcall_voice.dialogue._menus import choosing
from nightcall_voice.dialogue._table import Table


def bot_choice(table: Table, seat: Seat, choices: tuple[Choice, ...]) -> Choice:
    state = table.state
    briefing = state.setup.game.briefing(state, seat)
    friends = (seat, *(briefing.partners or ()))
    players = [c for c in choices if isinstance(c, int) and c not in friends]
    following = [target for _, target in briefing.partner_picks] or state.nominees
    preferred = [player for player in players if player in following]
    return table.dice(f"bot {seat} {state.round}").choice(preferred or players or choices)


def let_bots_choose(table: Table) -> None:
    """At night, or in a secret ballot. They go last, and so can follow a team-mate."""
    step = choosing(table)
    for seat in filter(table.is_bot, step.waiting(table.state)):
        table.hand_card(seat)
        for pick in range(step.picks(table.state)):
            choices = step.choices(table.state, seat, pick)
            table.commit(Choose(seat, bot_choice(table, seat, choices), pick))
