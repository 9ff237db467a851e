"""What a game must say about itself. The shared steps do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from nightcall_engine._commands import NOBODY, Choice, Seat
from nightcall_engine._rules import Rule, Rules
from nightcall_engine._secrets import Briefing, Finding
from nightcall_engine._state import Move, Setup, State, Step

SUSPECT = "suspect"
ABANDONED = "abandoned"


class Game(ABC):
    id: ClassVar[str]
    table_sizes: ClassVar[range]
    teams: ClassVar[Mapping[str, str]]  # by role
    villain: ClassVar[str]  # the role that hunches try to find
    villains_meet: ClassVar[bool] = True
    learners: ClassVar[tuple[str, ...]] = ()  # roles whose night choice shows them something
    filler: ClassVar[str]  # the role that makes up the numbers
    rules: ClassVar[tuple[Rule, ...]]
    votes_by_pointing: ClassVar[bool] = False
    fewest_survivors: ClassVar[int] = 1  # a tie never leaves fewer

    @abstractmethod
    def deck(self, seats: int, rules: Rules) -> dict[str, int]: ...

    @abstractmethod
    def check_deck(self, setup: Setup) -> None:
        """Raise `RefusedError` for a deck that can't be played."""

    @abstractmethod
    def opening(self, setup: Setup) -> tuple[Step, ...]:
        """The steps that follow the deal."""

    @abstractmethod
    def night_order(self, state: State) -> tuple[str, ...]:
        """The roles that have a reason to wake tonight. It must rest on public facts alone."""

    @abstractmethod
    def dawn(self, move: Move) -> tuple[Step, ...]:
        """Give the night its effects, and return the steps of the day."""

    @abstractmethod
    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        """The menu, which must not depend on the seat's role."""

    @abstractmethod
    def action(self, state: State, seat: Seat) -> str: ...

    @abstractmethod
    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        """What follows when the table has picked `seats`, who may be none."""

    @abstractmethod
    def outcome(self, state: State) -> str | None:
        """Judged only from the deck and `held`, so that it also serves real cards."""

    def picks(self, state: State) -> int:
        """How many choices everyone makes tonight."""
        return 1

    def may_kill(self, state: State) -> bool:
        """Whether the rules let anyone die tonight."""
        return True

    def is_pass(self, state: State, seat: Seat, choice: Choice) -> bool:
        return choice == NOBODY

    def finding(self, state: State, seat: Seat) -> Finding | None:
        return None

    def briefing(self, state: State, seat: Seat) -> Briefing:
        role = state.dealt[seat]
        assert role is not None
        if role != self.villain or not self.villains_meet:
            holders = [other for other in state.order if state.dealt[other] == role]
            numbered = len(holders) > 1 and role != self.filler
            return Briefing(role, holders.index(seat) + 1 if numbered else 0)
        partners = tuple(other for other in state.dealt_to(role) if other != seat)
        picks = tuple(
            (deed.seat, deed.choice)
            for deed in (state.tonight if state.night else ())
            if deed.seat in partners and deed.action != SUSPECT and isinstance(deed.choice, int)
        )
        return Briefing(role, 0, partners, picks)

    def cut_short(self, state: State) -> tuple[Step, ...] | None:
        """Steps that replace the whole agenda, now that fewer players live."""
        return None

    def needs_witness(self, state: State) -> bool:
        return state.witness is not None

    def survives_departure(self) -> bool:
        return True

    def gentler_deck(self, setup: Setup) -> dict[str, int] | None:
        """Role counts to suggest where one mistake usually loses."""
        return None

    def __repr__(self) -> str:
        return self.id
