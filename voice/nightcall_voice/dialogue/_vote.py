"""Scenes of the open ballot and the count."""

from dataclasses import replace

from nightcall_engine._ballot import OpenVote, Tally
from nightcall_engine._commands import NOBODY, Choice, Proceed, Retract, Revote, Seat, Vote
from nightcall_voice.dialogue._ask import Ask, answer, hold, moment, read_back
from nightcall_voice.dialogue._bots import bot_choice
from nightcall_voice.dialogue._eyes import open_all_eyes
from nightcall_voice.dialogue._information import vote_counts
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent


def open_vote(table: Table, step: OpenVote) -> Scene[None]:
    choices = step.ballot.choices(step.seat)
    yield from _introduce(table, step)
    if table.is_bot(step.seat):
        choice = bot_choice(table, step.seat, choices)
        table.commit(Vote(choice))
        _read_out(table, step.seat, choice)
        table.commit(Proceed())
        return
    legal = tuple(choice for choice in choices if isinstance(choice, int))
    lines = tuple(_line(table, choice) for choice in choices)
    facts = {"name": table.person(step.seat)}
    ask = Ask("vote", "vote", facts, step.seat, legal=legal, options=lines, onward=lines[0])
    if isinstance(step.answer, Vote):
        yield from _read_back(table, step.answer.choice, ask)
    else:
        yield from answer(table, ask, lambda intent: table.commit(Vote(_choice(intent))))
        table.sound("accepted")


def _introduce(table: Table, step: OpenVote) -> Scene[None]:
    terms = step.ballot.terms
    if step.ballot.votes or step.answer or table.introduced == (table.state.round, terms):
        return
    table.introduced = (table.state.round, terms)
    if terms.all_at_once and table.all_can_see:
        table.say("ballot.point")
        yield from hold(table, table.hold_seconds(Seconds.CORRECTION))
    table.teach("ballot.teach")
    if terms.may_abstain:
        table.teach("ballot.may-abstain")


def _read_back(table: Table, choice: Choice, ask: Ask) -> Scene[None]:
    check = replace(
        ask,
        question="vote-check",
        facts={**ask.facts, "target": table.narrator.choice(choice)},
        opening="abstains" if choice == NOBODY else "ask",
        also=("abstain", "vote"),
        options=(),
    )
    change = yield from read_back(table, check)
    if change is None or (change.name != "no" and _choice(change) == choice):
        table.commit(Proceed())
    elif not change.corrects or not table.commit(Vote(_choice(change))):
        table.commit(Retract())
        if change.name != "no" and not change.corrects:
            table.say("vote.two-voices")  # another name with no "no" may be someone else's


def tally(table: Table, step: Tally) -> Scene[None]:
    ballot = step.ballot
    if ballot.secret:
        if table.eyes_shut:
            open_all_eyes(table)
        table.say(
            "tally.ask" if ballot.counts() else "tally.empty", counts=vote_counts(table, ballot)
        )
        table.commit(Proceed())
        return
    opening = "first" if table.first_time("tally") else "ask"
    facts = {"counts": vote_counts(table, ballot)}
    ask = Ask("tally", "", facts, opening=opening if ballot.counts() else "empty")
    if not (yield from moment(table, ask, Seconds.OBJECTION)):
        table.commit(Proceed())
        return
    lines = (
        *(table.naming("report", seat) for seat in ballot.voters),
        table.line(Intent("nobody")),
    )
    whose = Ask("wrong-vote", "report", options=lines, onward=lines[-1])
    yield from answer(table, whose, lambda it: it.seat is None or table.commit(Revote(it.seat)))


def _read_out(table: Table, voter: Seat, choice: Choice) -> None:
    key = "vote-check.abstains" if choice == NOBODY else "vote-check.ask"
    table.say(key, name=table.person(voter), target=table.narrator.choice(choice))


def _choice(intent: Intent) -> Choice:
    return NOBODY if intent.seat is None else intent.seat


def _line(table: Table, choice: Choice) -> str:
    return (
        table.naming("vote", choice) if isinstance(choice, int) else table.line(Intent("abstain"))
    )
