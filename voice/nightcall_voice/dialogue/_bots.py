"""How a computer player chooses. It knows only what a person in its seat would."""

from nightcall_engine._commands import Choice, Seat
from nightcall_voice.dialogue._table import Table


def bot_choice(table: Table, seat: Seat, choices: tuple[Choice, ...]) -> Choice:
    state = table.state
    briefing = state.setup.game.briefing(state, seat)
    friends = (seat, *(briefing.partners or ()))
    players = [c for c in choices if isinstance(c, int) and c not in friends]
    following = [target for _, target in briefing.partner_picks] or state.nominees
    preferred = [player for player in players if player in following]
    return table.dice(f"bot {seat} {state.round}").choice(preferred or players or choices)
