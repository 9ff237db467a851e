"""What can be said at any time after the wake word."""

from collections.abc import Callable

from nightcall_engine._ballot import OpenVote, SecretVote, Tally
from nightcall_engine._commands import (
    Abandon,
    CallVote,
    Command,
    Extend,
    Leave,
    Nominate,
    Proceed,
    Remind,
    Seat,
    Withdraw,
)
from nightcall_engine._day import Talk
from nightcall_engine._machine import apply
from nightcall_engine._refusal import Refusal
from nightcall_voice.dialogue import _cards
from nightcall_voice.dialogue._ask import Ask, confirmed, hold, moment, pause, yes_or_no
from nightcall_voice.dialogue._cues import Ambience, Delivery, Rewind
from nightcall_voice.dialogue._eyes import send_to_sleep, shut_all_eyes, wake
from nightcall_voice.dialogue._information import INFORMATION
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Reenter, Scene, Table
from nightcall_voice.understanding._intent import Intent

_DELIVERY_STEPS = {
    "louder": (1.4, 1),
    "quieter": (1 / 1.4, 1),
    "faster": (1, 1.15),
    "slower": (1, 1 / 1.15),
}
_VOLUMES, _SPEEDS = (0.2, 2.0), (0.6, 1.8)


def obey(table: Table, intent: Intent) -> Scene[None]:
    if intent.name in INFORMATION:
        INFORMATION[intent.name](table, intent)
    elif intent.name in _DELIVERY_STEPS:
        _adjust_delivery(table, intent.name)
    elif intent.name == "pause":
        yield from pause(table) if not table.paused else ()
    elif intent.name == "resume":
        table.say("paused.not-paused")
    elif table.log is None:
        yield from _before_the_game(table, intent)
    elif not table.obeying:  # one at a time: a second would act on a question left half asked
        table.obeying = True
        try:
            yield from _GAME_COMMANDS[intent.name](table, intent)
        finally:
            table.obeying = False
    else:
        table.say("refused.not-now")


def nominate(table: Table, seat: Seat) -> None:
    if table.commit(Nominate(seat)):
        table.sound("accepted")
        table.say("discussion.nominated", name=table.person(seat))


def _before_the_game(table: Table, intent: Intent) -> Scene[None]:
    if intent.name == "stop" and table.arranging:
        if (yield from confirmed(table, yes_or_no(table, "stop"))):
            raise Reenter
    else:
        table.say("lobby.not-started")


def _adjust_delivery(table: Table, how: str) -> None:
    louder, faster = _DELIVERY_STEPS[how]
    volume, speed = table.volume * louder, table.speed * faster
    if _VOLUMES[0] <= volume <= _VOLUMES[1] and _SPEEDS[0] <= speed <= _SPEEDS[1]:
        table.volume, table.speed = volume, speed
        table.cues.append(Delivery(volume, speed))
        table.say(f"command.{how}")
    else:
        table.say("command.limit")


def _possible(table: Table, command: Command) -> bool:
    result = apply(table.state, command)
    if isinstance(result, Refusal):
        table.refuse(result)
    return not isinstance(result, Refusal)


def _nominate(table: Table, intent: Intent) -> Scene[None]:
    assert intent.seat is not None
    nominate(table, intent.seat)
    yield from ()


def _withdraw(table: Table, intent: Intent) -> Scene[None]:
    seats = table.state.nominees[-1:] if intent.seat is None else (intent.seat,)
    if not seats:
        table.say("command.none-nominated")
    elif table.commit(Withdraw(seats[0])):
        table.say("discussion.withdrawn", name=table.person(seats[0]))
    yield from ()


def _extend(table: Table, intent: Intent) -> Scene[None]:
    before = table.state.step
    if table.commit(Extend()):
        if type(table.state.step) is not type(before):  # reopened from the last call
            table.talked.clear()
        table.say("discussion.extended")
        raise Reenter
    yield from ()


def _move_on(table: Table, intent: Intent) -> Scene[None]:
    """ "Next" ends one player's answer; "vote now" ends them all."""
    if not _possible(table, CallVote()):
        return
    one_answer = intent.name == "next" and not isinstance(table.state.step, Talk)
    if not one_answer and (yield from moment(table, Ask("vote-now", ""), Seconds.OBJECTION)):
        table.say("command.cancelled")
        return
    table.commit(Proceed() if one_answer else CallVote())
    raise Reenter


def _undo(table: Table, intent: Intent) -> Scene[None]:
    assert table.log is not None
    keep = table.log.undo_point()
    if isinstance(keep, Refusal):
        table.refuse(keep)
        return
    command = table.log.entries[keep].command
    name = table.person(getattr(command, "seat", 0))
    what = table.words.part(f"undo.what.{type(command).__name__}", name=name)
    if (yield from moment(table, Ask("undo", "", {"what": what}), Seconds.OBJECTION)):
        table.say("command.cancelled")
        return
    table.log.rewind(keep)
    table.cues.append(Rewind(keep))
    table.say("undo.done")
    if table.eyes_shut and not table.state.night:
        table.eyes_shut = False
        table.cues.append(Ambience(False))
        table.say("night.all-open")
    raise Reenter


def _remind(table: Table, intent: Intent) -> Scene[None]:
    assert intent.seat is not None
    if table.is_bot(intent.seat):
        table.say("refused.not-now")
    elif table.commit(Remind(intent.seat)):
        were_shut = table.eyes_shut
        shut_all_eyes(table)
        table.obeying = False  # so that an interruption now drops the reminder
        yield from wake(table, intent.seat)
        table.show(intent.seat, _cards.role_card(table, intent.seat))
        yield from hold(table, table.hold_seconds(Seconds.READING_ROLE))
        send_to_sleep(table)
        if not were_shut:
            table.eyes_shut = False
            table.say("night.all-open")


def _leave(table: Table, intent: Intent) -> Scene[None]:
    assert intent.seat is not None
    name, step = table.person(intent.seat), table.state.step
    if not _possible(table, Leave(intent.seat)):
        return
    if not (yield from confirmed(table, yes_or_no(table, "leave", name=name))):
        table.say("command.cancelled")
        return
    was_alive = intent.seat in table.state.alive
    if was_alive and isinstance(step, OpenVote | SecretVote | Tally):
        table.introduced = None
    table.commit(Leave(intent.seat))
    if not was_alive:
        table.say("command.dead-left", name=name)
    elif table.state.night and not table.state.result:
        table.say("command.leave-at-dawn", name=name)
    raise Reenter


def _end(table: Table, intent: Intent) -> Scene[None]:
    if not (yield from confirmed(table, yes_or_no(table, intent.name))):
        table.say("command.cancelled")
        return
    table.redeal = intent.name == "redeal"
    table.commit(Abandon())
    raise Reenter


_GAME_COMMANDS: dict[str, Callable[[Table, Intent], Scene[None]]] = {
    "nominate": _nominate,
    "withdraw": _withdraw,
    "extend": _extend,
    "vote-now": _move_on,
    "next": _move_on,
    "undo": _undo,
    "remind": _remind,
    "leave": _leave,
    "redeal": _end,
    "stop": _end,
}
