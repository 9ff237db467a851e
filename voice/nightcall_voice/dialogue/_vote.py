"""Scenes of the ballot: the quick round, a secret ballot, a show of hands and the count."""

from dataclasses import replace

from nightcall_engine._ballot import Ballot, Defence
from nightcall_engine._commands import (
    NOBODY,
    CallVote,
    Choice,
    Command,
    Confirm,
    Revote,
    Seat,
    ShowOfHands,
    Vote,
)
from nightcall_engine._day import Talk
from nightcall_engine._machine import Accepted, apply
from nightcall_engine._refusal import Reason, Refusal
from nightcall_voice.dialogue._ask import Ask, answer, confirmed, hold, moment, read_back, yes_or_no
from nightcall_voice.dialogue._bots import bot_choice, let_bots_choose
from nightcall_voice.dialogue._cues import Say
from nightcall_voice.dialogue._eyes import open_all_eyes, shut_all_eyes
from nightcall_voice.dialogue._information import vote_counts
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._phones import phone_ballot
from nightcall_voice.dialogue._roll_call import roll_call
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

_OUT_OF_TURN = ("named-vote", "show-of-hands")


def ballot(table: Table, step: Ballot) -> Scene[None]:
    """Runs until the next thing that changes the ballot."""
    yield from _introduce(table, step)
    progress, waiting = table.progress, step.waiting(table.state)
    voter = progress.ask_again if progress.ask_again in waiting else next(iter(waiting), None)
    if step.secret:
        yield from _secret_ballot(table)
    elif voter is not None and not table.is_bot(voter):
        yield from _call(table, step, voter)
    elif progress.last is not None:  # with nobody to call next, it has a moment of its own
        yield from _check(table, step, progress.last)
    elif voter is not None:
        choice = bot_choice(table, voter, step.choices(table.state, voter))
        table.commit(Vote(voter, choice))
        table.cues.append(Say(_read_back(table, voter, choice)))
    else:
        yield from _count(table, step)


def _introduce(table: Table, step: Ballot) -> Scene[None]:
    if not table.progress.once("opening"):
        return
    names = table.people(step.candidates, either=True)
    table.announce("ballot.runoff" if step.terms.runoff else "ballot.opens", names=names)
    if step.candidates != table.state.alive and not step.terms.runoff:
        table.announce("ballot.restricted", names=names)
    if step.stalemate:
        table.announce("ballot.stalemate")
    if step.secret:
        return
    table.add_to_help("ballot.help")
    if step.terms.all_at_once and table.all_can_see and not step.votes:
        table.say("ballot.point")
        yield from hold(table, table.hold_seconds(Seconds.CORRECTION))
    key = "ballot.teach-abstain" if step.terms.may_abstain else "ballot.teach"
    table.teach(key, topic="ballot")


def _call(table: Table, step: Ballot, voter: Seat) -> Scene[None]:
    """Reads the last vote back and calls the next voter, in one line."""
    progress, last = table.progress, table.progress.last
    choices = step.choices(table.state, voter)
    legal = tuple(choice for choice in choices if isinstance(choice, int))
    lines = tuple(_line(table, choice) for choice in choices)
    ask = Ask("vote", "vote", {"name": table.person(voter)}, voter, _OUT_OF_TURN, legal=legal)
    ask = replace(ask, options=lines, onward=lines[0])
    if progress.ask_again == voter:
        ask = replace(ask, opening="once-more")
    if last is not None:
        lead = _read_back(table, last, step.chosen(table.state, last)[0])
        ask = replace(ask, lead=lead, also=(*ask.also, "no"))

    def accept(intent: Intent) -> bool:
        if intent.name == "show-of-hands":
            return True
        if last is not None and _mends(intent, step.chosen(table.state, last)[0]):
            _mend(table, last, intent)
            return True
        return _cast(table, voter if intent.other is None else intent.other, intent)

    heard = (yield from answer(table, ask, accept)).intent
    if isinstance(heard, Intent) and heard.name == "show-of-hands":
        yield from show_of_hands(table, heard)


def _check(table: Table, step: Ballot, voter: Seat) -> Scene[None]:
    (choice,) = step.chosen(table.state, voter)
    facts = {"name": table.person(voter), "target": table.narrator.choice(choice)}
    legal = tuple(c for c in step.choices(table.state, voter) if isinstance(c, int))
    check = Ask("vote-check", "", facts, voter, ("abstain", "vote", "named-vote"), legal=legal)
    check = replace(check, opening="abstains" if choice == NOBODY else "ask")
    change, _ = yield from read_back(table, check)
    if change and change.other is not None:
        _cast(table, change.other, change)
    elif change is None or (change.name != "no" and _choice(change) == choice):
        table.progress.last = None
    elif change.name == "no" or change.corrects:
        _mend(table, voter, change)
    else:  # another name with no "no" may be someone else's
        table.say("vote.two-voices")
        _take_back(table, voter)


def _mends(intent: Intent, read_back: Choice) -> bool:
    """After "Ana: Bob": "no", "no, Dev" and "not Bob, Dev" are all about Ana's vote."""
    objects = intent.name == "no" or intent.objects or intent.denied == read_back
    return objects and intent.other is None


def _mend(table: Table, voter: Seat, change: Intent) -> None:
    if change.name == "no" or not _cast(table, voter, change):
        _take_back(table, voter)


def _cast(table: Table, voter: Seat, intent: Intent) -> bool:
    if table.is_bot(voter):
        table.refuse(Refusal(Reason.NOT_NOW))
    elif table.commit(Vote(voter, _choice(intent))):
        table.sound("accepted")
        table.progress.last, table.progress.ask_again = voter, None
        return True
    return False


def _take_back(table: Table, voter: Seat) -> bool:
    table.progress.last, table.progress.ask_again = None, voter
    return table.commit(Revote(voter))


def _count(table: Table, step: Ballot) -> Scene[None]:
    ask = Ask("tally", "", {"counts": vote_counts(table, step)}, also=("named-vote",))
    ask = replace(ask, opening="ask" if step.counts() else "empty")
    if (change := (yield from moment(table, ask, Seconds.OBJECTION))) is None:
        table.commit(Confirm())
    elif change.other is not None:
        _cast(table, change.other, change)
    else:
        names = (table.naming("report", seat) for seat in step.voters)
        lines = (*names, table.line(Intent("nobody")))
        whose = Ask("wrong-vote", "report", options=lines, onward=lines[-1])
        yield from answer(table, whose, lambda it: it.seat is None or _take_back(table, it.seat))


def _secret_ballot(table: Table) -> Scene[None]:
    yield from phone_ballot(table)
    step = table.state.step
    assert isinstance(step, Ballot)
    turns = [seat for seat in step.voters if seat in table.seats_taking_turns()]
    if turns and not table.eyes_shut:
        table.say("ballot.secret")
        shut_all_eyes(table)
    yield from roll_call(table, turns)
    let_bots_choose(table)
    if table.eyes_shut:
        open_all_eyes(table)
    # There is no moment to object, since voting again would be voting with hindsight.
    step = table.state.step
    assert isinstance(step, Ballot)
    key = "tally.ask" if step.counts() else "tally.empty"
    table.announce(key, counts=vote_counts(table, step))
    table.commit(Confirm())


def show_of_hands(table: Table, report: Intent) -> Scene[None]:
    """The table's own count. It can come during the talk, which it then ends."""
    named = report.seats if report.seat is None else (report.seat,)
    hands = ShowOfHands(tuple(sorted(set(named))))
    state, ending_talk = table.state, list[Command]()
    while isinstance(state.step, Talk | Defence):
        after = apply(state, CallVote())
        assert isinstance(after, Accepted)
        state, ending_talk = after.state, [*ending_talk, CallVote()]
    if isinstance(refusal := apply(state, hands), Refusal):
        # In talk, "we voted Bob out" about someone who is out is just a memory.
        if not ending_talk or refusal.reason is not Reason.PLAYER_OUT:
            table.refuse(refusal)
        return
    kind = "tie" if len(hands.seats) > 1 else "one" if hands.seats else "nobody"
    result = table.words.fixed(f"show-of-hands.{kind}", names=table.people(hands.seats))
    if not (yield from confirmed(table, yes_or_no(table, "show-of-hands", result=result))):
        table.say("command.cancelled")
        return
    for command in (*ending_talk, hands):
        table.commit(command)


def _read_back(table: Table, voter: Seat, choice: Choice) -> str:
    key = "vote-check.abstains" if choice == NOBODY else "vote-check.ask"
    return table.words.fixed(key, name=table.person(voter), target=table.narrator.choice(choice))


def _choice(intent: Intent) -> Choice:
    return NOBODY if intent.seat is None else intent.seat


def _line(table: Table, choice: Choice) -> str:
    return (
        table.naming("vote", choice) if isinstance(choice, int) else table.line(Intent("abstain"))
    )
