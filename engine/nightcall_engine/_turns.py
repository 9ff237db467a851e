"""Lets private questions be answered out of turn, as phones do."""

from nightcall_engine._ballot import SecretVote
from nightcall_engine._commands import Seat
from nightcall_engine._night import MenuQuestion, NightQuestion
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._state import Move, State


def waiting_questions(state: State) -> dict[Seat, MenuQuestion]:
    """The next question for each seat that has one, in the roll call under way."""
    step = state.step
    if isinstance(step, SecretVote):
        voted = dict(step.ballot.votes)
        voters = (seat for seat in step.ballot.voters if seat not in voted)
        return {s: step if s == step.seat else SecretVote(s, step.ballot) for s in voters}
    questions: dict[Seat, MenuQuestion] = {}
    for later in state.agenda if step and step.private else ():
        if isinstance(later, NightQuestion) and not later.is_moot(state):
            questions.setdefault(later.seat, later)
    return questions


def call_up(move: Move, seat: Seat) -> None:
    if (question := waiting_questions(move.state).get(seat)) is None:
        raise RefusedError(Reason.NOT_NOW)
    if isinstance(question, SecretVote):
        move.then(question)
    else:
        move.set(agenda=(question, *(step for step in move.state.agenda if step is not question)))
