"""The one driver under every question: retries, confirmations and any-time commands."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from nightcall_engine._commands import Seat
from nightcall_prompts._wording import Fact
from nightcall_voice.dialogue._cues import Listen, Reply, Say, Understood
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Deserted, Reenter, Scene, Table
from nightcall_voice.understanding._intent import (
    ANSWERS,
    COMMANDS,
    OPEN_FLOOR,
    PUBLIC_QUESTIONS,
    SEAT_SIGNALS,
    SIGNALS,
    Expectation,
    Intent,
)

_ATTEMPTS = ("ask", "again", "last")
_QUERIES = 3  # after a read-back; a table that chatters on must not hold the game up
# These are safe to act on when doubtful: they change nothing, or are checked anyway.
_NO_CONFIRMING = {
    *("wake", "unknown", "unknown-name", "name", "redeal", "stop", "thinking", "show-of-hands"),
    *("secret", "names", "spelling"),
}
_HARMLESS = {"repeat", "help", *PUBLIC_QUESTIONS}  # unless the question itself is only a guess


class Nothing(Enum):
    SILENCE = auto()
    MISS = auto()
    INTERRUPTED = auto()  # by a command, which has been dealt with


@dataclass(frozen=True)
class Ask:
    question: str  # a stable id, and the key of its lines
    expect: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    seat: Seat | None = None
    also: tuple[str, ...] = ()  # answers beyond the usual ones for `expect`
    most: int = 0
    legal: tuple[Seat, ...] | None = None  # who may be named; by default the living
    options: tuple[str, ...] = ()
    onward: str = ""
    seconds: float | None = Seconds.ANSWER
    countdown: float | None = None
    opening: str = "ask"  # the line that puts it the first time, if there is such a line
    lead: str = ""  # the read-back of the last answer, which the question follows in one breath
    offered: str = ""
    doubt: Intent | None = None
    light: bool = False  # a wrong "no" is easily put right, so two doubtful ones in a row will do
    show: Callable[[], None] = lambda: None  # puts up a private card, at each asking


@dataclass
class Heard:
    intent: Intent | Nothing
    waited: float
    doubted: Intent | None = None  # what a miss sounded like


def yes_or_no(table: Table, question: str, onward: str = "yes", /, **facts: Fact) -> Ask:
    lines = {answer: table.line(Intent(answer)) for answer in ("yes", "no")}
    return Ask(question, "yes-no", facts, options=tuple(lines.values()), onward=lines[onward])


def answer(table: Table, ask: Ask, accept: Callable[[Intent], bool] = bool) -> Scene[Heard]:
    """Asks until `accept` takes an answer: again at more length, then with numbers, then pauses.

    Someone who says that they are thinking is waited for. So is a player's first silence on their
    own turn, and neither counts as a failed answer.
    """
    ask = replace(ask, also=(*ask.also, "thinking"))
    attempt, waited, faint_noes = 0, 0.0, 0
    lead, gentle = ask.lead, f"{ask.question}.patience"
    may_prompt, prompt = table.words.has(gentle), ""
    while True:
        if attempt == len(_ATTEMPTS):
            table.blank()
            table.say("ask.gave-up")
            yield from pause(table)
            attempt = 0
        _put(table, ask, lead, prompt or _wording(table, ask, attempt))
        seconds = ask.seconds and (max(ask.seconds, Seconds.THINKING) if prompt else ask.seconds)
        heard = yield from listen(table, replace(ask, seconds=seconds))
        waited += heard.waited
        # Words that were missed may have been an objection, so the read-back is said again.
        lead, prompt = ask.lead if heard.intent is Nothing.MISS else "", ""
        if isinstance(heard.intent, Intent) and heard.intent.name == "thinking":
            prompt = "ask.patience"
            continue
        if heard.intent is Nothing.SILENCE and may_prompt:
            may_prompt, prompt = False, gentle
            continue
        faint_noes = faint_noes + 1 if heard.doubted and heard.doubted.name == "no" else 0
        if faint_noes > 1 and ask.light:
            table.cues.append(Understood("no", None, None))
            return Heard(Intent("no"), waited)
        if isinstance(heard.intent, Intent):
            if accept(heard.intent):
                return Heard(heard.intent, waited)
            attempt = max(attempt, 1)  # they were heard, so this never leads to a pause
        elif heard.intent is not Nothing.INTERRUPTED:
            attempt += 1


def _wording(table: Table, ask: Ask, attempt: int) -> str:
    """The key of the line for this attempt, or of the nearest earlier one. It may have none."""
    keys = (f"{ask.question}.{k}" for k in (ask.opening, *_ATTEMPTS[1 : attempt + 1]))
    return ["", *filter(table.words.has, keys)][-1]


def _put(table: Table, ask: Ask, lead: str, key: str) -> None:
    if key:
        line = table.words.varied(key, **{"seats": seat_numbers(table, ask.legal), **ask.facts})
        table.cues.append(Say(table.words.joined(lead, line)))
    ask.show()
    table.sound("listening")


def agrees(table: Table, ask: Ask) -> Scene[bool]:
    heard = yield from answer(table, ask)
    return isinstance(heard.intent, Intent) and heard.intent.name == "yes"


def confirmed(table: Table, ask: Ask) -> Scene[bool]:
    """Yes, clearly, within two askings. Anything else is no."""
    for key in ("ask", "again"):
        table.say(f"{ask.question}.{key}", **ask.facts)
        heard = yield from listen(table, replace(ask, seconds=Seconds.COMMAND))
        if isinstance(heard.intent, Intent):
            return heard.intent.name == "yes"
    return False


def moment(table: Table, ask: Ask, seconds: float | None) -> Scene[Intent | None]:
    """A moment to object, after the question's line. None means that it stands."""
    return (yield from _objection(table, ask, seconds, queries=0))[0]


def read_back(
    table: Table, ask: Ask, seconds: float = Seconds.CORRECTION
) -> Scene[tuple[Intent | None, float]]:
    """A player's own answer. What is said over it is most likely a correction, so it asks.

    It gives back the correction, if any, and how long it listened.
    """
    return (yield from _objection(table, ask, seconds, _QUERIES))


def _objection(
    table: Table, ask: Ask, seconds: float | None, queries: int
) -> Scene[tuple[Intent | None, float]]:
    yes, no = (table.line(Intent(name)) for name in ("yes", "no"))
    ask, waited = (
        replace(ask, expect="correction", options=(yes, no, *ask.options), onward=yes),
        0.0,
    )
    while True:
        table.say(f"{ask.question}.{ask.opening}", **ask.facts)
        left, heard = seconds and table.hold_seconds(seconds), Heard(Nothing.MISS, 0)
        while heard.intent is Nothing.MISS:
            # Something was said, and it may have been an objection: leave room to repeat it.
            heard = yield from listen(table, replace(ask, seconds=left))
            waited += (left or 0) if heard.intent is Nothing.SILENCE else heard.waited
            left = left and max(left - heard.waited, min(left, 1.0) / 2)
            if heard.intent is Nothing.MISS and queries:
                table.say("ask.objected")
                left, queries = table.hold_seconds(Seconds.OBJECTION), queries - 1
        if heard.intent is Nothing.SILENCE:
            return None, waited
        if isinstance(heard.intent, Intent):
            return None if heard.intent.name == "yes" else heard.intent, waited


def hold(table: Table, seconds: float) -> Scene[None]:
    while seconds > 0:
        heard = yield from listen(table, Ask("hold", "hold", seconds=seconds))
        seconds = 0 if heard.intent is Nothing.SILENCE else seconds - heard.waited


def pause(table: Table) -> Scene[None]:
    table.blank()
    resume = table.line(Intent("resume"), wake=True)
    ask = Ask("paused", "paused", options=(resume,), onward=resume, seconds=None)
    if table.options.kiosk:
        ask = replace(ask, seconds=Seconds.KIOSK_PAUSE)
    table.paused = True
    try:
        table.say("paused.ask")
        while not isinstance(heard := (yield from listen(table, ask)).intent, Intent):
            if heard is Nothing.SILENCE and table.options.kiosk:
                if not (yield from confirmed(table, yes_or_no(table, "still-playing"))):
                    raise Deserted
                table.say("paused.ask")
    finally:
        table.paused = False
    table.say("paused.over")
    if table.eyes_shut:
        raise Reenter


def listen(table: Table, ask: Ask) -> Scene[Heard]:
    """One turn at the microphone. It gives back only an answer that is clear or confirmed."""
    reply = yield from _turn(table, ask)
    if reply.intent and reply.intent.name == "wake":
        table.blank()
        table.sound("listening")
        call = replace(ask, question="command", seconds=Seconds.COMMAND, countdown=None)
        after = yield from _turn(table, call, awake=True)
        if not after.intent:
            if ask.expect == "lobby":  # called, by someone who doesn't know what to say next
                table.say("help.newcomer")
            return Heard(_interrupted(table), reply.waited)
        reply = replace(after, waited=reply.waited)
    intent, waited = reply.intent, reply.waited
    if intent is None:
        return Heard(Nothing.MISS if reply.text else Nothing.SILENCE, waited)
    if (
        ask.doubt
        and intent.sure
        and intent.name in COMMANDS
        and intent.meaning == ask.doubt.meaning
    ):
        intent = Intent("yes")  # asked whether they said it, people often just say it again
    again, table.puzzled = table.puzzled, intent.name in ("unknown", "unknown-name")
    if table.puzzled and again and intent.nearest:
        intent, table.puzzled = replace(intent.nearest, sure=False, guessed=True), False
    if table.puzzled:
        _say_not_understood(table, intent, again=again)
        return Heard(Nothing.MISS, waited)
    is_answer = intent.name in (*ANSWERS.get(ask.expect, ()), *ask.also)
    if intent.name in SEAT_SIGNALS and not is_answer:
        yield from table.obey(table, intent)
        return Heard(_interrupted(table), waited)
    if intent.name in SIGNALS:  # never made public: a tap is a secret
        return Heard(intent if is_answer else Nothing.MISS, waited)
    if not is_answer:
        table.blank()
    checked = yield from _checked(table, ask, intent)
    if checked is None:
        if intent.name not in ("yes", "no") and ask.expect in OPEN_FLOOR:
            # No question follows, and silence would seem a fault.
            table.say("paused.ask" if ask.expect == "paused" else "command.cancelled")
        return Heard(Nothing.MISS if is_answer else _interrupted(table), waited, intent)
    player, other = (None if s is None else table.names[s] for s in (checked.seat, checked.other))
    table.cues.append(
        Understood(checked.name, player or checked.text or None, checked.number, other)
    )
    if is_answer:
        return Heard(checked, waited)
    if checked.name in (*COMMANDS, "nominate"):
        yield from table.obey(table, checked)
    return Heard(_interrupted(table), waited)


def _say_not_understood(table: Table, intent: Intent, *, again: bool) -> None:
    """The second time running, it says what it would understand."""
    table.sound("refused")
    if intent.name == "unknown-name":
        table.say("ask.unknown-name")
        if again:
            table.say("command.alive", names=table.people(table.living))
    elif again:
        table.say("ask.try-game" if table.log else "ask.try-lobby")
    else:
        table.say("ask.unknown-command")


def seat_numbers(table: Table, seats: tuple[Seat, ...] | None) -> str:
    pairs = (
        table.words.part("ask.seat", seat=seat + 1, name=table.person(seat))
        for seat in (table.living if seats is None else seats)
    )
    return str(table.words.listed(pairs, either=True))


def _interrupted(table: Table) -> Nothing:
    """Eyes may have opened, so a night goes on only by shutting them all again."""
    if table.eyes_shut and not table.paused and not table.obeying:
        raise Reenter
    return Nothing.INTERRUPTED


def _turn(table: Table, ask: Ask, *, awake: bool = False) -> Scene[Reply]:
    answers = (*ANSWERS.get(ask.expect, ()), *ask.also)
    roles = tuple(table.log.setup.deck) if table.log else ()
    if table.untold and not (table.paused or table.obeying or awake):
        table.cues[:0] = (line for line in table.untold if line not in table.cues)
        table.untold = ()
    if not (table.obeying or table.paused or ask.doubt):
        table.turn = table.awake if ask.seat is None else ask.seat
    if said := tuple(cue for cue in table.cues if isinstance(cue, Say)):
        table.last_said = said
    phase = (
        "paused" if table.paused else "seating" if ask.expect == "name" and not table.log else ""
    )
    table.show_board(phase)
    table.publish_phones()
    expectation = Expectation(ask.expect, answers, table.names, ask.most, roles, awake, ask.offered)
    reply = yield Listen(
        replace(expectation, own_roles=table.role_words),
        ask.question,
        ask.seconds,
        player=None if ask.seat is None else table.names[ask.seat],
        alive=tuple(table.names[seat] for seat in table.living),
        options=ask.options,
        onward=ask.onward,
        countdown=ask.countdown,
        private=table.eyes_shut,
        doubt=ask.doubt,
    )
    table.untold += reply.untold
    if ask.countdown is not None:
        # Counted here, since a command may leave the scene before it can look at the clock.
        table.talked[table.introduced] += max(reply.waited, 0 if reply.text else ask.seconds or 0)
    return reply


def _checked(table: Table, ask: Ask, intent: Intent) -> Scene[Intent | None]:
    if intent.seat is not None and intent.rivals:
        anothers = intent.objects or intent.other is not None  # so the asked player may be named
        legal = table.living if ask.legal is None or anothers else ask.legal
        seats = tuple(seat for seat in (intent.seat, *intent.rivals) if seat in legal)
        if len(seats) > 1:
            return (yield from _which(table, ask, intent, tuple(sorted(seats))))
        intent = replace(intent, seat=seats[0] if seats else intent.seat, rivals=(), sure=False)
    if intent.sure or intent.name in _NO_CONFIRMING:
        return intent
    if intent.name in _HARMLESS and not intent.guessed:
        return intent
    if intent.name in ("yes", "no"):
        # A doubtful objection costs only the question again; nothing else doubtful is taken.
        objects = ask.expect == "correction" or ask.doubt is not None or bool(ask.lead)
        return intent if intent.name == "no" and objects else None
    if intent.name == "wish" or (intent.name == "start" and intent.wishes.names):
        return intent  # read back before anything is dealt
    check = yes_or_no(table, "confirm", question=guess(table, intent))
    return (
        intent
        if (yield from confirmed(table, replace(check, seat=ask.seat, doubt=intent)))
        else None
    )


def guess(table: Table, intent: Intent) -> str:
    """As a short question where the pack has one: "Nominate Carla?"."""
    words, key = table.words, f"confirm.guess.{intent.name}"
    if words.has(key):
        return words.fixed(key, name="" if intent.seat is None else table.person(intent.seat))
    if intent.name == "join" and not intent.text:
        return words.fixed("confirm.newcomer")
    if intent.name == "start" and not intent.game:
        return words.fixed("confirm.any-game")
    return words.fixed("confirm.sentence", sentence=table.line(intent))


def _which(table: Table, ask: Ask, intent: Intent, seats: tuple[Seat, ...]) -> Scene[Intent | None]:
    lines = tuple(table.line(Intent("vote", seat, number=seat + 1)) for seat in seats)
    names = table.people(seats, either=True)
    table.say("which-player.ask", names=names, seats=seat_numbers(table, seats))
    which = Ask("which-player", "vote", seat=ask.seat, legal=seats, options=lines, onward=lines[0])
    picked = (yield from listen(table, which)).intent
    if isinstance(picked, Intent) and picked.seat is not None:
        return replace(intent, seat=picked.seat, rivals=(), sure=True)
    return None
