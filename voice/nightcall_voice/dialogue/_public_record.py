"""Answers about what has happened so far. Each rests only on what the whole table was told."""

from collections.abc import Callable

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import NOBODY, Choice, Seat
from nightcall_engine._events import DayBroke, Event, NightFell, Out
from nightcall_voice.dialogue._cues import Say
from nightcall_voice.dialogue._table import Table
from nightcall_voice.understanding._intent import Intent

_MOST_BALLOTS = 3  # told of one voter


def _story(table: Table) -> list[Event]:
    assert table.log is not None
    return [event for entry in table.log.entries for event in entry.events]


def _outs(events: list[Event]) -> list[Out]:
    return [event for event in events if isinstance(event, Out)]


def _say_who_they_were(table: Table, outs: list[Out]) -> None:
    words = table.words
    for out in outs:
        name = table.person(out.seat)
        if out.role:
            table.say("out.role", name=name, role=words.part(f"a-role.{out.role}"))
        elif out.team:
            table.cues.append(Say(table.narrator.team_of(out).text))
        else:
            table.say("out.vote", name=name)


def _dead(table: Table, intent: Intent) -> None:
    outs = _outs(_story(table))
    if named := [out for out in outs if out.seat == intent.seat]:
        _say_who_they_were(table, named)
    elif outs:
        table.say("record.dead", count=len(outs))
        _say_who_they_were(table, outs)
    else:
        table.say("record.nobody-dead")


def _secret(table: Table, intent: Intent) -> None:
    """A card that has been shown is no secret any more."""
    shown = [out for out in _outs(_story(table)) if out.seat == intent.seat and out.role]
    if shown:
        _say_who_they_were(table, shown)
    else:
        table.say("record.secret")


def _last_night(table: Table, intent: Intent) -> None:
    story = _story(table)
    dawns = [at for at, event in enumerate(story) if isinstance(event, DayBroke)]
    if not dawns:
        table.say("record.no-night")
        return
    since = story[dawns[-1] :]
    dusk = next((at for at, event in enumerate(since) if isinstance(event, NightFell)), None)
    if killed := [out for out in _outs(since[:dusk]) if out.cause == "night"]:
        table.say("record.last-night", names=table.people(out.seat for out in killed))
        _say_who_they_were(table, [out for out in killed if out.team or out.role])
    else:
        table.say("record.quiet-night")


def _past_votes(table: Table, intent: Intent) -> None:
    assert table.log is not None
    ballots, step = table.log.counted_ballots(), table.state.step
    if isinstance(step, Ballot) and step.votes:
        ballots.append((table.state.round, step))
    if not ballots:
        table.say("tally.none-yet")
    elif table.state.setup.rules["ballot"] == "secret":
        table.say("ballot.secret")
    elif intent.seat is not None:
        _votes_of(table, intent.seat, ballots)
    elif (latest := ballots[-1][1]) is None:
        table.say("record.by-hands")
    else:
        for seat, _ in latest.counts():
            _say_voters(table, latest, seat)
        _say_voters(table, latest, NOBODY)


def _votes_of(table: Table, seat: Seat, ballots: list[tuple[int, Ballot | None]]) -> None:
    """Also who voted for them, since that is asked in nearly the same words."""
    words, name = table.words, table.person(seat)
    votes = [(day, dict(b.votes)[seat]) for day, b in ballots if b and seat in dict(b.votes)]
    for day, choice in votes[-_MOST_BALLOTS:]:
        key = "record.abstained" if choice == NOBODY else "record.voted"
        vote = words.fixed(key, names=name, count=1, target=table.narrator.choice(choice))
        table.cues.append(Say(words.joined(words.fixed("recap.day", round=day), vote)))
    if not votes:
        table.say("record.no-vote", name=name)
    if latest := ballots[-1][1]:
        _say_voters(table, latest, seat)


def _say_voters(table: Table, ballot: Ballot, choice: Choice) -> None:
    if voters := ballot.voters_for(choice):
        key = "record.abstained" if choice == NOBODY else "record.voted"
        target = table.narrator.choice(choice)
        table.say(key, names=table.people(voters), count=len(voters), target=target)


def _whose_turn(table: Table, intent: Intent) -> None:
    if table.turn is None:
        table.say("record.nobodys-turn")
    else:
        table.say("record.turn", name=table.person(table.turn))


# These need a game to be running.
PUBLIC_RECORD: dict[str, Callable[[Table, Intent], None]] = {
    "dead": _dead,
    "secret": _secret,
    "last-night": _last_night,
    "past-votes": _past_votes,
    "whose-turn": _whose_turn,
}
