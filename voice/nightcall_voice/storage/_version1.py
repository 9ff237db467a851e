"""Turns the records of a version 1 saved game into today's commands.

Version 1 also recorded the moderator's script: a `proceed` for each passage, card and read-back,
and answers that named no seat, since it was always one player's turn. This follows that script
alongside the engine, to learn what each record meant.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from nightcall_engine import _commands as commands
from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Choice, Command, Seat
from nightcall_engine._day import Discussion
from nightcall_engine._games.murderer import HandshakeQuestion
from nightcall_engine._log import Log
from nightcall_engine._night import Night, NightByHand, SeeingRoles
from nightcall_engine._powers import may_kill
from nightcall_engine._refusal import Refusal
from nightcall_engine._state import Phase, Setup, State


class _Turn(NamedTuple):
    """With no seat, a passage of narration. With no pick, a look at a card."""

    seat: Seat | None = None
    pick: int | None = None


class Migration:
    def __init__(self, setup: Setup, kinds: Mapping[str, type[Command]]) -> None:
        """`kinds` has the commands by name, for the records that are the same in both versions."""
        self._log, self._kinds = Log(setup), kinds
        self._script: list[_Turn] = []  # what is left of the deal or the night
        self._answers: dict[_Turn, Choice] = {}  # given, and still being read back
        self._called_up: Seat | None = None
        self._last_call = -1  # the round whose discussion has reached its last call

    def follow(self, name: str, fields: dict[str, Any]) -> None:
        """Takes the next record that wasn't undone."""
        state = self._log.state
        before_last_call = isinstance(state.step, Discussion) and self._last_call != state.round
        match name:
            case "shuffle":
                pass
            case "choose" | "vote":
                self._answers[self._turn()] = fields["choice"]
            case "retract" if isinstance(state.step, Night | Ballot):
                del self._answers[self._turn()]
            case "call-up":
                self._call_up(fields["seat"])
            case "proceed" | "call-vote" if before_last_call:
                self._last_call = state.round
            case "proceed":
                self._proceed()
            case _:
                if name in ("agree", "extend"):  # an objection led to the last call
                    self._last_call = state.round if name == "agree" else -1
                self._add(self._kinds[name](**fields))
                if isinstance(state.step, Ballot) and self._log.state.step != state.step:
                    self._answers, self._called_up = {}, None
        self._keep_up()

    def finish(self) -> Log:
        """An answer that was still being read back is kept too."""
        for turn in list(self._answers):
            if self._log.state.step and turn.seat in self._log.state.present:
                self._settle(turn)
        return self._log

    def _turn(self) -> _Turn:
        state = self._log.state
        if not isinstance(state.step, Ballot):
            return self._script[0]
        return _Turn(
            state.step.waiting(state)[0] if self._called_up is None else self._called_up, 0
        )

    def _call_up(self, seat: Seat) -> None:
        if not isinstance(self._log.state.step, Ballot):
            questions = (at for at, turn in enumerate(self._script) if turn.pick is not None)
            at = min(at for at in questions if self._script[at].seat == seat)
            self._script.insert(0, self._script.pop(at))
        elif seat != self._turn().seat:
            self._answers, self._called_up = {}, seat

    def _proceed(self) -> None:
        state, step = self._log.state, self._log.state.step
        if self._script:
            if (turn := self._script.pop(0)).pick is not None:
                self._settle(turn)
            if not self._script:
                self._end_phase()
        elif isinstance(step, Ballot) and step.waiting(state):
            self._settle(self._turn())
            self._called_up = None
        elif isinstance(step, Phase) or (isinstance(step, HandshakeQuestion) and not step.answer):
            self._end_phase()
        else:
            self._add(commands.Confirm())

    def _settle(self, turn: _Turn) -> None:
        assert turn.seat is not None
        step, choice = self._log.state.step, self._answers.pop(turn)
        if isinstance(step, Ballot) and not step.secret:
            self._add(commands.Vote(turn.seat, choice))
        else:
            self._add(commands.Choose(turn.seat, choice, turn.pick or 0))

    def _keep_up(self) -> None:
        """Skips the turns of anyone who has left, and starts the script of a new phase."""
        while self._script and self._log.state.step:
            if self._script[0].seat in (None, *self._log.state.present):
                return
            self._answers.pop(self._script.pop(0), None)
            if not self._script:
                self._end_phase()
        self._script = _script(self._log.state)

    def _end_phase(self) -> None:
        step = self._log.state.step
        assert isinstance(step, Phase | HandshakeQuestion)
        self._add(commands.EndPhase(step.name))

    def _add(self, command: Command) -> None:
        if isinstance(self._log.add(command), Refusal):
            raise ValueError


def _script(state: State) -> list[_Turn]:
    setup, deck = state.setup, state.setup.deck
    if isinstance(state.step, SeeingRoles):
        return [_Turn(), *(_Turn(seat) for seat in range(setup.seats))]
    if isinstance(state.step, NightByHand):
        nurses = deck.get("nurse", 0) if state.round > 1 else 0
        passages = {
            "mafia": 1 + nurses + deck.get("police", 0),
            "one-night": len({"seer", "werewolf", "thief"} & set(deck)),
            "murderer": 1,
        }
        return [_Turn()] * passages[setup.game.id]
    if isinstance(state.step, Night):
        confers = deck.get("mafia", 0) > 1 and may_kill(state)
        picks = (*range(state.step.picks(state)), None)
        turns = [_Turn(seat, pick) for seat in state.alive for pick in picks]
        return [_Turn()] * (2 if confers else 1) + turns
    return []
