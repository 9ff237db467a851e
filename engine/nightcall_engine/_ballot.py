"""The vote, its count, and what a tie leads to."""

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
    Confirm,
    Draw,
    Revote,
    Seat,
    ShowOfHands,
    Vote,
)
from nightcall_engine._events import LotDrawn, Tied, Verdict
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._state import Automatic, Choosing, Move, Phase, State, Step

RUNOFF_SECONDS = 30
STALEMATE_ROUNDS = 3


@dataclass(frozen=True)
class Defence(Phase):
    name = "defence"
    seat: Seat
    seconds: int

    def commands(self, state: State) -> Sequence[Command]:
        return (*super().commands(state), CallVote())

    def accept(self, move: Move, command: Command) -> None:
        move.then()
        while isinstance(command, CallVote) and isinstance(move.state.step, Defence):
            move.then()

    def is_moot(self, state: State) -> bool:
        return self.seat not in state.alive


@dataclass(frozen=True)
class LastWords(Phase):
    name = "last-words"
    defers_departure = True
    seat: Seat
    seconds: int = 20

    def is_moot(self, state: State) -> bool:
        gone = self.seat in (*state.left, *state.leaving)
        return gone or not state.setup.rules["last_words"]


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
        entitled = set(state.alive) - state.spared or state.alive
        voters = tuple(sorted(entitled, key=lambda seat: (seat - first) % state.setup.seats))
        secret = state.setup.rules["ballot"] == "secret"
        move.then(Ballot(terms, voters, candidates, secret, stalemate))


@dataclass(frozen=True)
class Ballot(Choosing):
    """Votes come in any order, and can be changed until the count is confirmed."""

    terms: OpenBallot
    voters: tuple[Seat, ...]
    candidates: tuple[Seat, ...]
    secret: bool
    stalemate: bool
    votes: tuple[tuple[Seat, Choice], ...] = ()

    def choosers(self, state: State) -> tuple[Seat, ...]:
        return self.voters

    def choices(self, state: State, seat: Seat, pick: int = 0) -> tuple[Choice, ...]:
        others: tuple[Choice, ...] = tuple(other for other in self.candidates if other != seat)
        return (*others, NOBODY) if self.terms.may_abstain else others

    def chosen(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return tuple(choice for voter, choice in self.votes if voter == seat)

    def voters_for(self, choice: Choice) -> list[Seat]:
        return [voter for voter, chosen in self.votes if chosen == choice]

    def counts(self) -> list[tuple[Seat, int]]:
        """Most votes first, then by seat."""
        counts = Counter(choice for _, choice in self.votes if isinstance(choice, int))
        return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))

    def commands(self, state: State) -> Sequence[Command]:
        cast = Choose if self.secret else Vote
        legal: list[Command] = [cast(s, c) for s in self.voters for c in self.choices(state, s)]
        if not self.secret:
            legal += (Revote(voter) for voter, _ in self.votes)
        if not self.waiting(state):
            legal.append(Confirm())
        return legal

    def allows(self, state: State, command: Command) -> bool:
        if not isinstance(command, ShowOfHands):
            return super().allows(state, command)
        if self.secret or list(command.seats) != sorted(set(command.seats) & set(self.candidates)):
            return False
        return bool(command.seats) or self.terms.may_abstain or self.terms.all_at_once

    def why_not(self, state: State, command: Command) -> RefusedError:
        match command:
            case ShowOfHands() if self.secret:
                return RefusedError(Reason.SECRET_BALLOT)
            case Vote(seat) | Revote(seat) if seat not in self.voters:
                reason = Reason.NO_VOTE if seat in state.alive else Reason.PLAYER_OUT
                return RefusedError(reason, seat=seat)
            case Vote(_, "nobody") | ShowOfHands(()):
                return RefusedError(Reason.MUST_VOTE)
            case Vote(seat, choice) if choice == seat:
                return RefusedError(Reason.SELF_VOTE)
            case Vote(_, int(seat)) if not self.secret:
                return self._not_a_candidate(state, seat)
            case ShowOfHands(seats) if outsiders := set(seats) - set(self.candidates):
                return self._not_a_candidate(state, min(outsiders))
        return RefusedError(Reason.NOT_NOW)

    def accept(self, move: Move, command: Command) -> None:
        match command:
            case Vote(seat, choice) | Choose(seat, choice):
                move.then(replace(self, votes=(*self._without(seat), (seat, choice))))
            case Revote(seat):
                move.then(replace(self, votes=self._without(seat)))
            case ShowOfHands(seats):
                move.set(votes=())
                move.then(*self._consequences(move, seats))
            case _:
                move.set(votes=self.votes)
                counts = self.counts()
                leaders = tuple(seat for seat, votes in counts if votes == counts[0][1])
                move.then(*self._consequences(move, leaders))

    def afresh(self) -> Step:
        return self.terms

    def _without(self, voter: Seat) -> tuple[tuple[Seat, Choice], ...]:
        return tuple(vote for vote in self.votes if vote[0] != voter)

    def _not_a_candidate(self, state: State, seat: Seat) -> RefusedError:
        reason = Reason.NOT_ON_BALLOT if seat in state.alive else Reason.PLAYER_OUT
        return RefusedError(reason, seat=seat)

    def _consequences(self, move: Move, leaders: tuple[Seat, ...]) -> tuple[Step, ...]:
        state, terms = move.state, self.terms
        if terms.all_at_once:
            one_vote_each = len(leaders) == len(self.voters)
            return (Decide(() if one_vote_each else leaders),)
        # Real cards need a witness for the next night, so someone has to go.
        must_pick = state.lacks_witness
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
        return (Lot(self.candidates) if must_pick and not leaders else Decide(leaders),)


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
