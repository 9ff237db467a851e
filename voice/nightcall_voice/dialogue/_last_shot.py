"""A dying player's last shot."""

from dataclasses import replace

from nightcall_engine._chain import ShotQuestion
from nightcall_engine._commands import Confirm, Shoot
from nightcall_voice.dialogue._ask import Ask
from nightcall_voice.dialogue._bots import bot_choice
from nightcall_voice.dialogue._naming import ask_for_a_name, check_the_name
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent


def last_shot(table: Table, step: ShotQuestion) -> Scene[None]:
    state, name = table.state, table.person(step.seat)
    lines = tuple(table.naming("vote", seat) for seat in state.present)
    ask = Ask("shot", "vote", {"name": name}, step.seat, legal=state.present, onward=lines[0])
    if state.setup.game.votes_by_pointing:
        ask, lines = replace(ask, opening="pointed"), (*lines, table.line(Intent("abstain")))
    if isinstance(step.answer, Shoot):
        facts = {"name": name, "target": table.narrator.choice(step.answer.choice)}
        if table.is_bot(step.seat):
            table.announce("shot-check.ask", **facts)
            table.commit(Confirm())
            return
        check = replace(ask, question="shot-check", facts=facts, opening="ask")
        check = replace(check, also=("abstain", "vote"))
        yield from check_the_name(table, check, step.answer.choice, Shoot)
    elif table.is_bot(step.seat):
        table.commit(Shoot(bot_choice(table, step.seat, state.present)))
    else:
        yield from ask_for_a_name(table, replace(ask, options=lines), Shoot)
