"""Scenes of talk: the discussion, the last call, speeches, and the handshake."""

from dataclasses import replace

from nightcall_engine._ballot import Defence, LastWords
from nightcall_engine._commands import (
    Agree,
    CallVote,
    Confirm,
    EndPhase,
    Object,
    Retract,
    ShakeHands,
)
from nightcall_engine._day import Agreement, Discussion, Talk
from nightcall_engine._games.murderer import HandshakeQuestion, LastThree
from nightcall_voice.dialogue._any_time import nominate
from nightcall_voice.dialogue._ask import Ask, Nothing, agrees, listen, moment, yes_or_no
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.dialogue._vote import show_of_hands
from nightcall_voice.understanding._intent import Intent

_Floor = Talk | Defence | LastWords

_TIME_CALLS = (60, 10)
_QUESTIONS = {Defence: "defence", LastWords: "last-words", LastThree: "last-three"}


def talk(table: Table, step: _Floor) -> Scene[None]:
    """Runs until the next time call or the next thing that counts, whichever is first."""
    speaker = None if isinstance(step, Talk) else step.seat
    if all(map(table.is_bot, table.state.alive if speaker is None else (speaker,))):
        table.commit(EndPhase(step.name))
        return
    # One more minute adds to the same clock.
    clock = (table.state.round, replace(step, seconds=0) if speaker is None else step)
    left = step.seconds - table.talked[clock]
    if table.introduced != clock and left > 0:
        _introduce(table, step, round(left))
    table.introduced = clock
    _teach(table, step)
    call = next((at for at in _TIME_CALLS if at + 1 < left and at * 2 < step.seconds), 0)
    if left > 0:
        question = _QUESTIONS.get(type(step), "discussion")
        ask = Ask(question, "discussion", seat=speaker, seconds=left - call, countdown=left)
        onward = table.line(
            Intent("next" if isinstance(step, LastWords) else "vote-now"), wake=True
        )
        heard = (yield from listen(table, replace(ask, also=_also(step), onward=onward))).intent
        if heard is not Nothing.SILENCE:
            yield from _formal(table, heard)
            return
    if call and table.talked[clock] < step.seconds:
        table.say("discussion.left", duration=table.narrator.duration(call))
    elif isinstance(step, Discussion):
        yield from _last_call(table, step)
    else:
        table.commit(EndPhase(step.name))


def _also(step: _Floor) -> tuple[str, ...]:
    if isinstance(step, LastThree):
        return ("handshake",)
    return () if isinstance(step, LastWords) else ("show-of-hands",)


def _introduce(table: Table, step: _Floor, seconds: int) -> None:
    name = "" if isinstance(step, Talk) else table.person(step.seat)
    question = _QUESTIONS.get(type(step), "discussion")
    table.say(f"{question}.ask", duration=table.narrator.duration(seconds), name=name)


def _teach(table: Table, step: _Floor) -> None:
    if isinstance(step, Discussion):
        table.teach("discussion.teach")
        if step.may_agree:
            table.teach("discussion.teach-agree")
    elif type(step) is Talk:
        table.teach("discussion.teach-one-night")
    elif not isinstance(step, Talk):
        table.teach("discussion.teach-next")


def _formal(table: Table, heard: Intent | Nothing) -> Scene[None]:
    match heard:
        case Intent("nominate", int(seat)):
            nominate(table, seat)
        case Intent("agree") if getattr(table.state.step, "may_agree", False):
            table.commit(Agree())
        case Intent("handshake", int(first), other=int(second)):
            table.commit(ShakeHands(first, second))
        case Intent("show-of-hands"):
            yield from show_of_hands(table, heard)


def _last_call(table: Table, step: Discussion) -> Scene[None]:
    """When time runs out, nominations that were lost in the din get a second chance."""
    nominees = table.state.nominees
    if table.progress.once(("chime", step.seconds)):
        table.sound("chime")
    table.say("last-call.ask" if nominees else "last-call.empty", names=table.people(nominees))
    no, left = table.line(Intent("no")), table.hold_seconds(Seconds.LAST_CALL)
    ask = Ask("last-call", "discussion", also=("yes", "no", "nobody", *_also(step)), onward=no)
    while True:
        reply = yield from listen(table, replace(ask, seconds=left))
        if (heard := reply.intent) is not Nothing.MISS:
            break
        left = max(0.1, left - reply.waited)
    match heard:
        case Nothing.SILENCE | Intent("no" | "nobody"):
            table.commit(EndPhase(step.name))
        case Intent("yes"):
            table.say("last-call.how")
        case _:
            yield from _formal(table, heard)


def agreement(table: Table, step: Agreement) -> Scene[None]:
    ask = Ask("agreement", "", {"name": table.person(step.seat)})
    if (yield from moment(table, ask, Seconds.LAST_CALL)):
        table.commit(Object())
        table.commit(CallVote())
        table.say("agreement.objected")
    else:
        table.commit(Confirm())


def handshake(table: Table, step: HandshakeQuestion) -> Scene[None]:
    if isinstance(step.answer, ShakeHands):
        yield from _both_confirm(table, step.answer)
        return
    pairs = [c for c in step.answers(table.state) if isinstance(c, ShakeHands)]
    if all(map(table.is_bot, table.state.alive)):
        table.commit(table.dice("handshake").choice(pairs))
        return
    lines = tuple(table.line(Intent("handshake", c.first, other=c.second)) for c in pairs)
    ask = Ask("handshake", "handshake", options=lines, onward=lines[0])
    table.say("handshake.ask", example=lines[0])
    left = Seconds.HANDSHAKE
    while (reply := (yield from listen(table, replace(ask, seconds=left)))).intent is Nothing.MISS:
        left = max(0.1, left - reply.waited)
    if reply.intent is Nothing.SILENCE:
        table.say("handshake.late")
        table.commit(EndPhase(step.name))
    else:
        yield from _formal(table, reply.intent)


def _both_confirm(table: Table, shake: ShakeHands) -> Scene[None]:
    for seat, partner in ((shake.first, shake.second), (shake.second, shake.first)):
        names = {"name": table.person(seat), "partner": table.person(partner)}
        ask = replace(yes_or_no(table, "handshake-check", "yes", **names), seat=seat)
        if not table.is_bot(seat) and not (yield from agrees(table, ask)):
            table.commit(Retract())
            table.say("handshake.called-off")
            return
    table.commit(Confirm())
