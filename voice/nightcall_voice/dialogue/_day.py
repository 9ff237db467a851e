"""Scenes of talk: the discussion, the last call, the nominees' answers and the handshake."""

from dataclasses import replace

from nightcall_engine._ballot import Defence
from nightcall_engine._commands import Agree, Object, Proceed, Retract, ShakeHands
from nightcall_engine._day import Agreement, Discussion, LastCall, Talk
from nightcall_engine._games.murderer import HandshakeQuestion, LastThree
from nightcall_voice.dialogue._any_time import nominate
from nightcall_voice.dialogue._ask import Ask, Nothing, agrees, listen, moment, yes_or_no
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

_TIME_CALLS = (60, 10)


def talk(table: Table, step: Talk | Defence) -> Scene[None]:
    """Runs until the next time call or the next thing that counts, whichever is first."""
    speaker = step.seat if isinstance(step, Defence) else None
    clock = (table.state.round, type(step), speaker, speaker is not None and step.seconds)
    if not _has_a_voice(table, step):
        table.commit(Proceed())
        return
    left = step.seconds - table.talked[clock]
    if table.introduced != clock and left > 0:
        _introduce(table, step, round(left))
    table.introduced = clock
    call = next((at for at in _TIME_CALLS if at + 1 < left and at * 2 < step.seconds), 0)
    if left > 0:
        ask = Ask(_question(step), "discussion", seat=speaker, seconds=left - call, countdown=left)
        also = ("handshake",) if isinstance(step, LastThree) else ()
        onward = table.line(Intent("vote-now"), wake=True)
        heard = (yield from listen(table, replace(ask, also=also, onward=onward))).intent
        if heard is not Nothing.SILENCE:
            _formal(table, heard)
            return
    if call and table.talked[clock] < step.seconds:
        table.say("discussion.left", duration=table.narrator.duration(call))
    else:
        table.commit(Proceed())


def _has_a_voice(table: Table, step: Talk | Defence) -> bool:
    speakers = (step.seat,) if isinstance(step, Defence) else table.state.alive
    return not all(map(table.is_bot, speakers))


def _question(step: Talk | Defence) -> str:
    return {Defence: "defence", LastThree: "last-three"}.get(type(step), "discussion")


def _introduce(table: Table, step: Talk | Defence, seconds: int) -> None:
    name = table.person(step.seat) if isinstance(step, Defence) else ""
    table.say(f"{_question(step)}.ask", duration=table.narrator.duration(seconds), name=name)
    if isinstance(step, Discussion):
        table.teach("discussion.teach")
        if step.may_agree:
            table.teach("discussion.teach-agree")
    elif type(step) is Talk:
        table.teach("discussion.teach-one-night")


def _formal(table: Table, heard: Intent | Nothing) -> None:
    match heard:
        case Intent("nominate", int(seat)):
            nominate(table, seat)
        case Intent("agree") if getattr(table.state.step, "may_agree", False):
            table.commit(Agree())
        case Intent("handshake", int(first), other=int(second)):
            table.commit(ShakeHands(first, second))


def last_call(table: Table, step: LastCall) -> Scene[None]:
    nominees = table.state.nominees
    if not _has_a_voice(table, step):
        table.commit(Proceed())
        return
    if table.introduced != (table.state.round, LastCall):
        table.introduced = (table.state.round, LastCall)
        table.sound("chime")
    table.say("last-call.ask" if nominees else "last-call.empty", names=table.people(nominees))
    no, left = table.line(Intent("no")), table.hold_seconds(Seconds.LAST_CALL)
    ask = Ask("last-call", "discussion", also=("yes", "no", "nobody"), onward=no)
    while True:
        reply = yield from listen(table, replace(ask, seconds=left))
        if (heard := reply.intent) is not Nothing.MISS:
            break
        left = max(0.1, left - reply.waited)
    match heard:
        case Nothing.SILENCE | Intent("no" | "nobody"):
            table.commit(Proceed())
        case Intent("yes"):
            table.say("last-call.how")
        case _:
            _formal(table, heard)


def agreement(table: Table, step: Agreement) -> Scene[None]:
    ask = Ask("agreement", "", {"name": table.person(step.seat)})
    if (yield from moment(table, ask, Seconds.LAST_CALL)):
        table.commit(Object())
        table.say("agreement.objected")
    else:
        table.commit(Proceed())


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
        table.commit(Proceed())
    else:
        _formal(table, reply.intent)


def _both_confirm(table: Table, shake: ShakeHands) -> Scene[None]:
    for seat, partner in ((shake.first, shake.second), (shake.second, shake.first)):
        names = {"name": table.person(seat), "partner": table.person(partner)}
        ask = replace(yes_or_no(table, "handshake-check", "yes", **names), seat=seat)
        if not table.is_bot(seat) and not (yield from agrees(table, ask)):
            table.commit(Retract())
            table.say("handshake.called-off")
            return
    table.commit(Proceed())
