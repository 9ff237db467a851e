"""A game as its list of accepted commands, which gives resume and undo."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import (
    Command,
    Confirm,
    PublicInput,
    Remind,
    Report,
    Retract,
    ShowCard,
    ShowOfHands,
)
from nightcall_engine._events import CardCalled, Cleared, Event, GameOver, Out, Spared
from nightcall_engine._machine import apply, new_game
from nightcall_engine._night import News, Night
from nightcall_engine._refusal import Reason, Refusal
from nightcall_engine._state import Setup, State


@dataclass(frozen=True)
class Entry:
    command: Command
    state: State  # after it
    events: tuple[Event, ...]


class Log:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._start = new_game(setup)
        self.entries: list[Entry] = []

    @property
    def state(self) -> State:
        return self.entries[-1].state if self.entries else self._start

    def add(self, command: Command) -> Entry | Refusal:
        result = apply(self.state, command)
        if isinstance(result, Refusal):
            return result
        self.entries.append(Entry(command, result.state, result.events))
        return self.entries[-1]

    def rewind(self, length: int) -> None:
        del self.entries[length:]

    def counted_ballots(self) -> list[tuple[int, Ballot | None]]:
        """Each with its day. None stands for a show of hands, of which only the result is known."""
        return [
            (before.state.round, None if isinstance(entry.command, ShowOfHands) else step)
            for before, entry in pairwise(self.entries)
            if isinstance(step := before.state.step, Ballot)
            if isinstance(entry.command, Confirm | ShowOfHands)
        ]

    def undo_point(self) -> int | Refusal:
        """How many entries would remain once the last public input is taken back."""
        shown: Reason | None = None
        retracted = False
        for index in reversed(range(len(self.entries))):
            entry = self.entries[index]
            shown = shown or self._exposure(entry)
            if isinstance(entry.command, PublicInput) and not retracted:
                return index if shown is None or self._only_reports(index) else Refusal(shown)
            retracted = isinstance(entry.command, Retract)
        return Refusal(shown or Reason.NOTHING_TO_UNDO)

    def _exposure(self, entry: Entry) -> Reason | None:
        step = entry.state.step
        on_screen = isinstance(step, Night | News) or (isinstance(step, Ballot) and step.secret)
        if on_screen or isinstance(entry.command, Remind):
            return Reason.CARD_SHOWN
        if any(isinstance(e, CardCalled | Out | Spared | Cleared | GameOver) for e in entry.events):
            return Reason.ROLE_SHOWN
        return None

    def _only_reports(self, index: int) -> bool:
        """Saying again what a real card was shows nothing that the table hasn't seen."""
        command, since = self.entries[index].command, self.entries[index:]
        no_card_since = not any(isinstance(e, CardCalled) for x in since for e in x.events)
        is_report = isinstance(command, ShowCard) or (isinstance(command, Report) and no_card_since)
        return is_report and self.state.result is None


def replay(setup: Setup, commands: Iterable[Command]) -> Log | Refusal:
    log = Log(setup)
    for command in commands:
        if isinstance(result := log.add(command), Refusal):
            return result
    return log
