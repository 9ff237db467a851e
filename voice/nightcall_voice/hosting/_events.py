"""What a `Session` gives back. Each event has the fields of its JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, kw_only=True)
class Event:
    type: ClassVar[str]
    t: float  # seconds on the session's own clock


@dataclass(frozen=True, kw_only=True)
class Start(Event):
    type = "start"
    game: str
    players: tuple[str, ...]
    deck: Mapping[str, int]
    rules: Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class Say(Event):
    type = "say"
    text: str
    to: str | None


@dataclass(frozen=True, kw_only=True)
class Card(Event):
    type = "card"
    to: str
    role: str


@dataclass(frozen=True, kw_only=True)
class Menu(Event):
    type = "menu"
    to: str
    role: str
    action: str
    options: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Learn(Event):
    type = "learn"
    to: str
    cards: Mapping[str, str | tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class Heard(Event):
    type = "heard"
    intent: str
    player: str | None = None
    number: int | None = None
    other: str | None = None


@dataclass(frozen=True, kw_only=True)
class Out(Event):
    type = "out"
    player: str
    cause: str
    role: str | None
    team: str | None


@dataclass(frozen=True, kw_only=True)
class Over(Event):
    type = "over"
    outcome: str
    winners: tuple[str, ...]
    roles: Mapping[str, str | None]


@dataclass(frozen=True, kw_only=True)
class Listen(Event):
    type = "listen"
    expect: str
    question: str
    player: str | None
    alive: tuple[str, ...]
    deadline: float | None
    options: tuple[str, ...] | None
    onward: str


EVENT_TYPES = {kind.type: kind for kind in Event.__subclasses__()}


@dataclass(frozen=True)
class Turn:
    """All that the moderator does before it next listens."""

    events: tuple[Event, ...]  # in order, secrets among them, and ending with `listen`
    listen: Listen

    @property
    def public(self) -> tuple[Event, ...]:
        """What the whole room may hear."""
        return tuple(event for event in self.events[:-1] if not getattr(event, "to", None))

    @property
    def private(self) -> dict[str, tuple[Event, ...]]:
        """What only one player may know, by that player's name."""
        by_player: dict[str, tuple[Event, ...]] = {}
        for event in self.events:
            if player := getattr(event, "to", None):
                by_player[player] = (*by_player.get(player, ()), event)
        return by_player

    @property
    def over(self) -> Over | None:
        """The result, in the turn that ends a game."""
        return next((event for event in self.events if isinstance(event, Over)), None)
