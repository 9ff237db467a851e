"""What a game must say about itself. The shared steps and its roles do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from nightcall_engine._commands import Choice, Seat
from nightcall_engine._refusal import Reason
from nightcall_engine._role import Power, Role
from nightcall_engine._roles import ROLES
from nightcall_engine._rules import Rule, Rules
from nightcall_engine._state import Move, Setup, State, Step

ABANDONED = "abandoned"


class Game(ABC):
    id: ClassVar[str]
    table_sizes: ClassVar[range]
    town: ClassVar[str]  # what its two teams are called
    villains: ClassVar[str]
    villain: ClassVar[str]  # the plain role of each team
    filler: ClassVar[str]
    rules: ClassVar[tuple[Rule, ...]]
    votes_by_pointing: ClassVar[bool] = False
    ends_in_a_handshake: ClassVar[bool] = False
    has_witness: ClassVar[bool] = True  # with real cards, someone who is out watches the nights
    fewest_survivors: ClassVar[int] = 1  # a tie never leaves fewer

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        """In the order in which a deck is read out: those of the smallest table first."""
        own = {role.id: role for role in ROLES if self.id in role.games}
        first = self.deck(self.table_sizes[0], {rule.key: rule.default for rule in self.rules})
        return {id_: own[id_] for id_ in (*first, *own)}

    def team_of(self, role: Role) -> str:
        return {"town": self.town, "villains": self.villains}.get(role.team, role.team)

    @abstractmethod
    def deck(self, seats: int, rules: Rules) -> dict[str, int]: ...

    @abstractmethod
    def check_deck(self, setup: Setup) -> None:
        """Raise `RefusedError` for a deck that can't be played."""

    @abstractmethod
    def opening(self, setup: Setup) -> tuple[Step, ...]:
        """The steps that follow the deal."""

    @abstractmethod
    def dawn(self, move: Move) -> tuple[Step, ...]:
        """Give the night its effects, and return the steps of the day."""

    @abstractmethod
    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        """The menu, which must not depend on the seat's role."""

    @abstractmethod
    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        """What follows when the table has picked `seats`, who may be none."""

    @abstractmethod
    def outcome(self, state: State) -> str | None:
        """With real cards, it has only the deck and the cards that have been shown to go on."""

    def winners(self, state: State, outcome: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(state.setup.seats) if state.team(seat) == outcome)

    def picks(self, state: State, power: Power) -> int:
        return power.picks

    def villains_kill(self, setup: Setup, night: int) -> bool:
        return True

    def deals_apart(self, setup: Setup) -> bool:
        """Whether players must see their roles before the first night, and not during it."""
        return False

    def inspects_roles(self, setup: Setup) -> bool:
        """Otherwise an inspection shows only whether someone is a villain."""
        return False

    def why_not_by_hand(self, role: Role) -> Reason | None:
        """What keeps a role from being played with real cards."""
        return None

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
