"""How a computer player chooses. It knows only what a person in its seat would."""

from nightcall_engine._commands import Choice, Choose, Seat
from nightcall_engine._night import Night
from nightcall_engine._tactics import friends_of, night_choice
from nightcall_voice.dialogue._menus import choosing
from nightcall_voice.dialogue._table import Table


def bot_choice(table: Table, seat: Seat, choices: tuple[Choice, ...]) -> Choice:
    """Whom to vote for, or to shoot."""
    state = table.state
    friends = friends_of(state, seat)
    players = [c for c in choices if isinstance(c, int) and c not in friends]
    preferred = [player for player in players if player in state.nominees]
    return table.dice(f"bot {seat} {state.round}").choice(preferred or players or choices)


def let_bots_choose(table: Table) -> None:
    """At night, or in a secret ballot. They go last, and so can follow a team-mate."""
    step = choosing(table)
    for seat in filter(table.is_bot, step.waiting(table.state)):
        table.hand_card(seat)
        for pick in range(step.picks(table.state)):
            state, choices = table.state, step.choices(table.state, seat, pick)
            if isinstance(step, Night):
                dice = table.dice(f"bot {seat} {state.round}")
                choice = night_choice(state, seat, pick, choices, dice)
            else:
                choice = bot_choice(table, seat, choices)
            table.commit(Choose(seat, choice, pick))
