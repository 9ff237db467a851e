"""The roll-call vote, its tally, and what a tie leads to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from nightcall_engine._commands import (
    NOBODY,
    CallVote,
    Chance,
    Choice,
    Choose,
    Command,
    Draw,
    Proceed,
    Revote,
    Seat,
    Vote,
)
from nightcall_engine._events import BallotOpened, LotDrawn, Tied, Verdict
from nightcall_engine._night import MenuQuestion
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._state import Automatic, Move, Question, State, Step

RUNOFF_SECONDS = 30
STALEMATE_ROUNDS = 3


@dataclass(frozen=True)
class Defence(Step):
    seat: Seat
    seconds: int

    def commands(self, state: State) -> Sequence[Command]:
        return (Proceed(), CallVote())

    def accept(self, move: Move, command: Command) -> None:
        move.then()
        while isinstance(command, CallVote) and isinstance(move.state.step, Defence):
            move.then()

    def is_moot(self, state: State) -> bool:
        return self.seat not in state.alive


@dataclass(frozen=True)
class OpenBallot(Automatic):
    """A vote's terms. The defaults follow the house rules."""

    tie: str | None = None
    may_abstain: bool = True
    runoff: tuple[Seat, ...] = ()
    all_at_once: bool = False  # everyone points, then reports; one vote each picks nobody

    def run(self, move: Move) -> None:
        state = move.state
        last_out = max((at for at in state.rounds_with_an_out if at < state.round), default=0)
        stalemate = state.round - 1 - last_out >= STALEMATE_ROUNDS
        runoff = tuple(seat for seat in self.runoff if seat in state.alive)
        terms = replace(self, runoff=runoff if len(runoff) > 1 else ())
        if stalemate:
            terms = replace(terms, tie="lot", may_abstain=False)
        binding = state.setup.rules.get("nominations") == "binding" and len(state.nominees) > 1
        candidates = terms.runoff or (tuple(sorted(state.nominees)) if binding else state.alive)
        first = max(state.round - 1, 0) % state.setup.seats
        voters = tuple(sorted(state.alive, key=lambda seat: (seat - first) % state.setup.seats))
        restricted = candidates != state.alive
        move.emit(BallotOpened(candidates, restricted, bool(terms.runoff), stalemate))
        secret = state.setup.rules["ballot"] == "secret"
        move.then(Ballot(terms, voters, candidates, secret).next_step())


@dataclass(frozen=True)
class Ballot:
    terms: OpenBallot
    voters: tuple[Seat, ...]
    candidates: tuple[Seat, ...]
    secret: bool
    votes: tuple[tuple[Seat, Choice], ...] = ()

    def choices(self, voter: Seat) -> tuple[Choice, ...]:
        others: tuple[Choice, ...] = tuple(seat for seat in self.candidates if seat != voter)
        return (*others, NOBODY) if self.terms.may_abstain else others

    def counts(self) -> list[tuple[Seat, int]]:
        """Most votes first, then by seat."""
        counts = Counter(choice for _, choice in self.votes if isinstance(choice, int))
        return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))

    def with_vote(self, voter: Seat, choice: Choice) -> "Ballot":
        return replace(self, votes=(*self.votes, (voter, choice)))

    def next_step(self) -> Step:
        voted = dict(self.votes)
        voter = next((seat for seat in self.voters if seat not in voted), None)
        if voter is None:
            return Tally(self)
        return SecretVote(voter, self) if self.secret else OpenVote(voter, self)


@dataclass(frozen=True)
class OpenVote(Question):
    seat: Seat
    ballot: Ballot

    def answers(self, state: State) -> Sequence[Command]:
        return tuple(Vote(choice) for choice in self.ballot.choices(self.seat))

    def why_not(self, state: State, command: Command) -> RefusedError:
        match command:
            case Vote("nobody"):
                return RefusedError(Reason.MUST_VOTE)
            case Vote(self.seat):
                return RefusedError(Reason.SELF_VOTE)
            case Vote(int(seat)):
                reason = Reason.NOT_ON_BALLOT if seat in state.alive else Reason.PLAYER_OUT
                return RefusedError(reason, seat=seat)
        return RefusedError(Reason.NOT_NOW)

    def settle(self, move: Move) -> None:
        assert isinstance(self.answer, Vote)
        move.then(self.ballot.with_vote(self.seat, self.answer.choice).next_step())

    def afresh(self) -> Step:
        return self.ballot.terms


@dataclass(frozen=True)
class SecretVote(MenuQuestion):
    ballot: Ballot

    def choices(self, state: State) -> tuple[Choice, ...]:
        return self.ballot.choices(self.seat)

    def settle(self, move: Move) -> None:
        assert isinstance(self.answer, Choose)
        move.then(self.ballot.with_vote(self.seat, self.answer.choice).next_step())

    def afresh(self) -> Step:
        return self.ballot.terms


@dataclass(frozen=True)
class Tally(Step):
    """All have voted, and there is a moment to object before the count takes effect."""

    ballot: Ballot

    def commands(self, state: State) -> Sequence[Command]:
        # Once a secret ballot is read out, voting again would be voting with hindsight.
        return (Proceed(), *(Revote(s) for s in self.ballot.voters if not self.ballot.secret))

    def why_not(self, state: State, command: Command) -> RefusedError:
        if isinstance(command, Revote) and command.seat not in state.alive:
            return RefusedError(Reason.PLAYER_OUT, seat=command.seat)
        return RefusedError(Reason.NOT_NOW)

    def accept(self, move: Move, command: Command) -> None:
        if isinstance(command, Revote):
            others = tuple(vote for vote in self.ballot.votes if vote[0] != command.seat)
            move.then(replace(self.ballot, votes=others).next_step())
        else:
            move.then(*self._consequences(move))

    def afresh(self) -> Step:
        return self.ballot.terms

    def _consequences(self, move: Move) -> tuple[Step, ...]:
        state, terms, counts = move.state, self.ballot.terms, self.ballot.counts()
        leaders = tuple(seat for seat, votes in counts if votes == counts[0][1])
        if terms.all_at_once:
            return (Decide(leaders if counts[0][1] > 1 else ()),)
        # Real cards need a witness for the next night, so someone has to go.
        must_pick = state.setup.real_cards and state.witness is None
        if len(leaders) > 1:
            move.emit(Tied(leaders))
            tie = terms.tie or state.setup.rules["tie"]
            if tie == "runoff" and not terms.runoff:
                answers = (Defence(seat, RUNOFF_SECONDS) for seat in leaders)
                return (*answers, replace(terms, runoff=leaders))
            if tie == "lot" or must_pick:
                return (Lot(leaders),)
            survivors = len(state.alive) - len(leaders)
            if tie != "all" or survivors < state.setup.game.fewest_survivors:
                leaders = ()
        return (Lot(self.ballot.candidates) if must_pick and not leaders else Decide(leaders),)


@dataclass(frozen=True)
class Lot(Step):
    defers_departure = True
    seats: tuple[Seat, ...]

    def commands(self, state: State) -> Sequence[Command]:
        return tuple(Draw(seat) for seat in self.seats)

    def chance(self, state: State, random: Random) -> Chance:
        return Draw(random.choice(self.seats))

    def accept(self, move: Move, command: Command) -> None:
        assert isinstance(command, Draw)
        move.emit(LotDrawn(command.seat))
        move.then(Decide((command.seat,)))


@dataclass(frozen=True)
class Decide(Automatic):
    seats: tuple[Seat, ...]

    def run(self, move: Move) -> None:
        move.emit(Verdict(self.seats))
        move.set(accused=self.seats)
        move.then(*move.state.setup.game.verdict(move, self.seats))
