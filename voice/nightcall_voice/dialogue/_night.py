"""Scenes of the night, and of any question answered in private."""

from dataclasses import replace

from nightcall_engine._ballot import SecretVote
from nightcall_engine._commands import Choose, Proceed, Retract
from nightcall_engine._night import MenuQuestion, Narration, NightQuestion, PrivateLook, SeeRole
from nightcall_voice.dialogue import _cards
from nightcall_voice.dialogue._ask import Ask, answer, hold, read_back
from nightcall_voice.dialogue._bots import bot_choice
from nightcall_voice.dialogue._cues import Ambience
from nightcall_voice.dialogue._eyes import let_read, send_to_sleep, shut_all_eyes, tell, wake
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent


def narration(table: Table, step: Narration) -> Scene[None]:
    state = table.state
    if step.passage == "order":
        harmless = state.round == 1 and state.setup.rules.get("first_night_kill") is False
        table.say(f"night.order.{state.setup.game.id}{'-first' * harmless}", count=step.number)
    elif step.passage == "deal":
        table.cues.append(Ambience(True))
        table.say("night.open.deal")
        shut_all_eyes(table)
    elif step.passage != "confer" or table.all_can_see:
        yield from _passage(table, step)
    table.commit(Proceed())


def _passage(table: Table, step: Narration) -> Scene[None]:
    state, words = table.state, table.words
    role = "mafia" if step.passage == "confer" else step.passage.partition("-")[0]
    who = words.part(group if words.has(group := f"night.group.{role}") else f"role.{role}")
    if step.number and role != "murderer":
        who = words.part("night.numbered", role=who, number=step.number)
    if state.witness is not None and table.introduced != ("witness", state.round):
        table.introduced = ("witness", state.round)
        table.say("night.witness", name=table.person(state.witness))
    yield from hold(table, table.hold_seconds(Seconds.BETWEEN_PASSAGES))
    table.say(f"night.open.{step.passage}", who=who, count=step.number)
    yield from hold(table, table.hold_seconds(Seconds.PASSAGE))
    table.say("night.close", who=who)
    yield from hold(table, table.hold_seconds(Seconds.BETWEEN_PASSAGES))


def menu_question(table: Table, step: MenuQuestion) -> Scene[None]:
    if table.is_bot(step.seat):
        table.commit(Choose(bot_choice(table, step.seat, step.menu)))
        _stand(table, step)
        return
    if not table.eyes_shut:
        table.say("ballot.secret")
        shut_all_eyes(table)
    table.teach("night.routine")
    yield from wake(table, step.seat)
    numbers = tuple(str(number) for number in range(1, len(step.menu) + 1))
    ask = Ask("night-choice", "number", {"most": len(numbers)}, step.seat, most=len(numbers))
    ask = replace(ask, options=numbers, onward="1", seconds=Seconds.MENU)
    yield from (_read_back if step.answer else _take_number)(table, step, ask)


def _take_number(table: Table, step: MenuQuestion, ask: Ask) -> Scene[None]:
    first = table.first_time(f"menu {table.names[step.seat]}")
    another = isinstance(step, NightQuestion) and step.index > 0
    opening = "first" if first else "another" if another else "ask"
    card = _cards.menu_card(table, step)
    ask = replace(ask, opening=opening, before=lambda: tell(table, step.seat, card))
    heard = yield from answer(
        table, replace(ask, also=("repeat",)), lambda intent: _choose(table, step, intent)
    )
    # Someone with nothing to decide answers sooner, so nobody is acknowledged before this.
    thinking = Seconds.FIRST_THINKING if table.state.round == 1 else Seconds.THINKING
    yield from hold(table, table.hold_seconds(thinking) - heard.waited)


def _read_back(table: Table, step: MenuQuestion, ask: Ask) -> Scene[None]:
    assert isinstance(step.answer, Choose)
    number = step.menu.index(step.answer.choice) + 1
    tell(table, step.seat, _cards.choice_card(table, step))
    opening = "first" if table.first_time("night-check") else "ask"
    check = replace(ask, question="night-check", facts={"number": number}, opening=opening)
    change = yield from read_back(table, replace(check, also=("number",)))
    if change is None or change.number == number:
        _stand(table, step)
    elif change.name == "no" or not _choose(table, step, change):
        table.commit(Retract())


def _choose(table: Table, step: MenuQuestion, intent: Intent) -> bool:
    if intent.name == "repeat":
        return False
    if intent.number is None or not 1 <= intent.number <= len(step.menu):
        table.sound("refused")
        table.say("night-choice.range", most=len(step.menu))
        return False
    return table.commit(Choose(step.menu[intent.number - 1]))


def _stand(table: Table, step: MenuQuestion) -> None:
    if isinstance(step, SecretVote) and table.awake is not None:
        send_to_sleep(table)
    table.commit(Proceed())


def private_look(table: Table, step: PrivateLook) -> Scene[None]:
    if table.is_bot(step.seat):
        table.say("night.bot", name=table.person(step.seat))
    else:
        yield from wake(table, step.seat)
        is_deal = isinstance(step, SeeRole)
        tell(
            table,
            step.seat,
            (_cards.role_card if is_deal else _cards.result_card)(table, step.seat),
        )
        yield from let_read(table, step.seat, Seconds.READING_ROLE if is_deal else Seconds.READING)
        send_to_sleep(table)
    table.commit(Proceed())
