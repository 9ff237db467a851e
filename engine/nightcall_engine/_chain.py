"""What a death brings with it: a lover's grief, a change of sides, and a last shot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nightcall_engine._commands import NOBODY, Command, Seat, Shoot
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._removal import removal
from nightcall_engine._state import Move, Question, State, Step


def lovers(state: State) -> Iterator[tuple[Seat, Seat]]:
    """Each pair, both ways round."""
    for effect in state.effects:
        match effect.action, effect.targets:
            case "link", (int(first), int(second)):
                yield from ((first, second), (second, first))


def next_in_chain(move: Move) -> tuple[Step, ...]:
    """The steps of the next consequence that is due. With none, a winner can be looked for."""
    state = move.state
    for seat, beloved in lovers(state):
        if seat in state.alive and beloved in state.dead:
            return removal(seat, "heartbreak")
    orphans = (
        e.seats[0] for e in state.effects if e.action == "model" and e.targets[0] in state.dead
    )
    move.set(turned=state.turned | set(orphans).intersection(state.alive))
    while move.state.shots_due:
        shooter, *later = move.state.shots_due
        move.set(shots_due=tuple(later))
        voted_for = dict(state.votes).get(shooter) if state.setup.game.votes_by_pointing else None
        if voted_for is None:
            return (ShotQuestion(shooter),)
        if isinstance(voted_for, int) and voted_for in state.alive:
            return removal(voted_for, "shot")
    return ()


@dataclass(frozen=True)
class ShotQuestion(Question):
    """Where the shot follows a vote, it is asked only because a show of hands left that unknown."""

    defers_departure = True
    seat: Seat

    def answers(self, state: State) -> Sequence[Command]:
        shots = [Shoot(seat) for seat in state.present]
        # They may have pointed at someone who is already out.
        return [*shots, Shoot(NOBODY)] if state.setup.game.votes_by_pointing else shots

    def why_not(self, state: State, command: Command) -> RefusedError:
        match command:
            case Shoot(int(seat)):
                return RefusedError(Reason.PLAYER_OUT, seat=seat)
            case Shoot():
                return RefusedError(Reason.MUST_SHOOT)
        return RefusedError(Reason.NOT_NOW)

    def is_moot(self, state: State) -> bool:
        return not state.present or self.seat in (*state.left, *state.leaving)

    def settle(self, move: Move) -> None:
        assert isinstance(self.answer, Shoot)
        target = self.answer.choice
        move.then(*(removal(target, "shot") if isinstance(target, int) else ()))
