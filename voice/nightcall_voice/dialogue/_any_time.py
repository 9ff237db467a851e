"""What can be said at any time after the wake word."""

from collections.abc import Callable

from nightcall_engine._ballot import Defence, LastWords
from nightcall_engine._commands import (
    Abandon,
    CallVote,
    Command,
    EndPhase,
    Extend,
    Leave,
    Nominate,
    Remind,
    Seat,
    Withdraw,
)
from nightcall_engine._machine import apply
from nightcall_engine._refusal import Refusal
from nightcall_voice.dialogue import _cards, _yardstick
from nightcall_voice.dialogue._ask import Ask, confirmed, guess, moment, pause, yes_or_no
from nightcall_voice.dialogue._channels import assign
from nightcall_voice.dialogue._comings_and_goings import join
from nightcall_voice.dialogue._cues import Ambience, Delivery
from nightcall_voice.dialogue._eyes import let_read, open_all_eyes, shut_all_eyes, wake
from nightcall_voice.dialogue._information import INFORMATION
from nightcall_voice.dialogue._manner import MANNER
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._phone_seats import heed_phone
from nightcall_voice.dialogue._public_record import PUBLIC_RECORD
from nightcall_voice.dialogue._table import Reenter, Scene, Table
from nightcall_voice.understanding._intent import CHANNEL_COMMANDS, SEAT_SIGNALS, Intent

_DELIVERY_STEPS = {
    "louder": (1.4, 1),
    "quieter": (1 / 1.4, 1),
    "faster": (1, 1.15),
    "slower": (1, 1 / 1.15),
}
_MOST_EXTRA_MINUTES = 10
_VOLUMES, _SPEEDS = (0.2, 2.0), (0.6, 1.8)


def obey(table: Table, intent: Intent) -> Scene[None]:
    if intent.name in SEAT_SIGNALS:
        yield from heed_phone(table, intent)
    elif intent.name in INFORMATION:
        INFORMATION[intent.name](table, intent)
    elif intent.name in MANNER:
        MANNER[intent.name](table)
    elif intent.name.removeprefix("earpiece-") in _DELIVERY_STEPS:
        _adjust_delivery(table, intent.name)
    elif intent.name == "pause":
        yield from pause(table) if not table.paused else ()
    elif intent.name == "resume":
        table.say("paused.not-paused")
    elif table.log is None:
        yield from _before_the_game(table, intent)
    elif intent.name in PUBLIC_RECORD:
        PUBLIC_RECORD[intent.name](table, intent)
    else:
        displaces_another, table.obeying = table.obeying, True
        try:
            yield from _GAME_COMMANDS[intent.name](table, intent)
        finally:
            table.obeying = False
        if displaces_another:  # which is dropped, since its question may no longer hold
            raise Reenter


def nominate(table: Table, seat: Seat) -> None:
    if table.commit(Nominate(seat)):
        table.sound("accepted")
        table.say("discussion.nominated", name=table.person(seat))


def _before_the_game(table: Table, intent: Intent) -> Scene[None]:
    if intent.name == "stop" and table.arranging:
        if (yield from confirmed(table, yes_or_no(table, "stop"))):
            raise Reenter
    elif intent.name in CHANNEL_COMMANDS and intent.seat is not None:
        yield from assign(table, intent.seat, intent.name.removeprefix("needs-"))
    else:
        table.say("lobby.not-started")


def _adjust_delivery(table: Table, command: str) -> None:
    how = command.removeprefix("earpiece-")
    (louder, faster), earpiece = _DELIVERY_STEPS[how], how != command
    before = table.delivery[earpiece]
    volume, speed = before.volume * louder, before.speed * faster
    if _VOLUMES[0] <= volume <= _VOLUMES[1] and _SPEEDS[0] <= speed <= _SPEEDS[1]:
        table.delivery[earpiece] = Delivery(volume, speed, earpiece)
        table.cues.append(table.delivery[earpiece])
        table.say("command.earpiece" if earpiece else f"command.{how}")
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
    minutes = min(intent.number or 1, _MOST_EXTRA_MINUTES)
    if all(table.commit(Extend()) for _ in range(minutes)):
        table.say("discussion.extended", count=minutes)
        raise Reenter
    yield from ()


def _move_on(table: Table, intent: Intent) -> Scene[None]:
    """ "Next" ends one player's answer; "vote now" ends them all."""
    step = table.state.step
    if isinstance(step, LastWords) or (isinstance(step, Defence) and intent.name == "next"):
        table.commit(EndPhase(step.name))
        raise Reenter
    if not _possible(table, CallVote()):
        return
    # It is confirmed once at most: a doubtful hearing just has been, as was the end of the talk.
    unconfirmed = intent.sure and not isinstance(step, Defence)
    if unconfirmed and (yield from moment(table, Ask("vote-now", ""), Seconds.OBJECTION)):
        table.say("command.cancelled")
        return
    table.commit(CallVote())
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
    table.rewind(keep)
    table.say("undo.done")
    if table.eyes_shut and not table.state.night:
        table.cues.append(Ambience(False))
        open_all_eyes(table)
    raise Reenter


def _remind(table: Table, intent: Intent) -> Scene[None]:
    assert intent.seat is not None
    if table.is_bot(intent.seat):
        table.say("refused.not-now")
    elif not table.commit(Remind(intent.seat)):
        return
    elif table.channel(intent.seat) == "phone":
        table.show(intent.seat, _cards.phone_card(table, intent.seat))
        table.say("command.role-on-phone", name=table.person(intent.seat))
        raise Reenter  # which sends their list again, if they have yet to choose
    else:
        were_shut = table.eyes_shut
        if table.channel(intent.seat) == "screen":
            shut_all_eyes(table)
        table.obeying, table.awake = False, None  # so that an interruption now drops the reminder
        yield from wake(table, intent.seat)
        card = _cards.role_card(table, intent.seat)
        table.show(intent.seat, card, _yardstick.for_reminder(table))
        seconds = Seconds.READING_ROLE + Seconds.READING_A_RESULT * _yardstick.most_results(table)
        yield from let_read(table, intent.seat, seconds)
        table.awake = None
        if table.eyes_shut and not were_shut:
            open_all_eyes(table)


def _change_channel(table: Table, intent: Intent) -> Scene[None]:
    """Confirmed aloud, since whoever joins next is given that seat's secrets."""
    assert intent.seat is not None
    check = yes_or_no(table, "confirm", question=guess(table, intent))
    if table.state.setup.real_cards or table.is_bot(intent.seat):
        table.say("refused.not-now")
    elif not (yield from confirmed(table, check)):
        table.say("command.cancelled")
    elif (yield from assign(table, intent.seat, intent.name.removeprefix("needs-"))):
        raise Reenter


def _leave(table: Table, intent: Intent) -> Scene[None]:
    assert intent.seat is not None
    name = table.person(intent.seat)
    if not _possible(table, Leave(intent.seat)):
        return
    if not (yield from confirmed(table, yes_or_no(table, "leave", name=name))):
        table.say("command.cancelled")
        return
    was_alive = intent.seat in table.state.alive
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
    "join": join,
    "redeal": _end,
    "stop": _end,
    **dict.fromkeys(CHANNEL_COMMANDS, _change_channel),
}
