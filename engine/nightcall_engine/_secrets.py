"""The only shapes in which a secret leaves the engine, each meant for one seat."""

from dataclasses import dataclass

from nightcall_engine._commands import Choice, Seat


@dataclass(frozen=True)
class Briefing:
    role: str  # as dealt
    number: int = 0  # among several holders who wake one at a time; otherwise 0
    partners: tuple[Seat, ...] | None = None  # None: this role doesn't meet its kind
    partner_picks: tuple[tuple[Seat, Seat], ...] = ()


@dataclass(frozen=True)
class Finding:
    """What a power showed: role ids, or a team where the rules give only that."""

    about: Choice
    cards: tuple[str, ...]
    is_team: bool = False
