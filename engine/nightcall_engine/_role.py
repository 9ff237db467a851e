"""What a role declares about itself. docs/own-roles.md describes each field."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, with_config

Action: TypeAlias = Literal[
    "link",
    "model",
    "block",
    "protect",
    "heal",
    "kill",
    "potion",
    "inspect",
    "sense",
    "peek",
    "swap",
]
Targets: TypeAlias = Literal[
    "anyone", "others", "others-or-centre", "self", "centre", "last-voted-out"
]

# Lower goes first. Peeking and swapping are One Night's, so they never meet the others.
_PRIORITIES = {
    **{"link": 10, "model": 10, "block": 20, "protect": 30, "heal": 30, "kill": 40},
    **{"potion": 50, "inspect": 60, "sense": 60, "peek": 10, "swap": 30},
}
_MEETING_PRIORITY = 20
_STRICT = ConfigDict(extra="forbid")


@with_config(_STRICT)
@dataclass(frozen=True)
class Power:
    """What a role does at night."""

    action: Action
    targets: Targets = "anyone"
    picks: Annotated[int, Field(ge=1, le=2)] = 1
    nights: Literal["every", "first"] = "every"
    uses: Annotated[int, Field(ge=1, le=20)] | None = None  # in a game; for a potion, of each
    twice_running: bool = True  # whether it may have last night's target again
    together: bool = False  # all who have such a power agree on one target

    @property
    def is_chosen(self) -> bool:
        """Otherwise the rules give its target."""
        return self.targets in ("anyone", "others", "others-or-centre")

    @property
    def is_late(self) -> bool:
        """Its holder is first told what others chose, so it takes a second round."""
        return self.action == "potion"

    @property
    def learns(self) -> bool:
        takes_a_card = self.action == "swap" and self.is_chosen and self.picks == 1
        return takes_a_card or self.action in ("inspect", "sense", "peek")


@with_config(_STRICT)
@dataclass(frozen=True, kw_only=True)
class Role:
    id: str
    games: tuple[Literal["mafia", "werewolf", "one-night", "murderer"], ...] = ("mafia", "werewolf")
    team: Literal["town", "villains", "alone"]
    accomplice: bool = False  # wins with the villains, but isn't known or counted as one
    looks: Literal["as-dealt", "innocent", "guilty"] = "as-dealt"
    knows: Literal["nobody", "own-kind", "villains"] = "nobody"
    night: Power | None = None
    priority: Annotated[int, Field(ge=1, le=99)] | None = None  # by default, its action's
    at_dawn: Literal["nothing", "growl"] = "nothing"
    on_death: Literal["nothing", "shoot"] = "nothing"
    survives_vote: bool = False  # once, and then has no vote
    wins: Literal["with-team", "voted-out", "last-two"] = "with-team"
    most: Annotated[int, Field(ge=1, le=20)] | None = None  # cards in a deck

    @property
    def action(self) -> str | None:
        return self.night.action if self.night else None

    @property
    def is_villain(self) -> bool:
        return self.team == "villains" and not self.accomplice

    @property
    def hunts(self) -> bool:
        """It joins in the villains' kill."""
        return self.night is not None and self.night.together

    @property
    def wakes_alone(self) -> bool:
        return self.night is not None and not self.night.together

    @property
    def place(self) -> int:
        """In the order of the night."""
        return self.priority or _PRIORITIES.get(str(self.action), _MEETING_PRIORITY)
