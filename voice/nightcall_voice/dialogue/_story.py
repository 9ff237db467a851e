"""Tells a game as a story. It is given public facts alone, so it has no secret to hint at."""

import zlib
from collections.abc import Callable, Iterable

from nightcall_engine._commands import Choice, Seat
from nightcall_prompts._wording import Fact, Wording

_SETTINGS = ("village", "ship", "city")


class Story:
    """Each method gives None when the plain line should be said: no wording is used twice."""

    def __init__(self, words: Wording, *, wanted: bool) -> None:
        self._words, self.wanted = words, wanted
        self._used: set[str] = set()
        self._setting = _SETTINGS[0]
        self._votes: dict[Seat, Seat] = {}  # of the last open ballot, among those still in
        self._recalled = False

    def begin(self, names: tuple[str, ...], serial: int) -> None:
        """The settings take turns, and a resumed game keeps its own."""
        first = zlib.crc32(" ".join(names).encode())
        self._setting, self._votes = _SETTINGS[(first + serial) % len(_SETTINGS)], {}

    def forget(self) -> None:
        self._used.clear()

    def follow(self, open_votes: Iterable[tuple[Seat, Choice]], alive: tuple[Seat, ...]) -> None:
        self._votes = {voter: c for voter, c in open_votes if isinstance(c, int) and c in alive}

    def opening(self, game: str) -> str | None:
        return self._line(f"{self._setting}.opening.{game}")

    def morning(self) -> str | None:
        return self._line(f"{self._setting}.morning")

    def quiet(self) -> str | None:
        return self._line(f"{self._setting}.quiet")

    def death(self, seat: Seat, person: Callable[[Seat], str]) -> str | None:
        """Every other one recalls the day's vote, where there is something to recall."""
        name, recalled = person(seat), None
        if not self._recalled and seat in self._votes.values():
            recalled = self._line("after.accused", name=name)
        elif not self._recalled and seat in self._votes:
            recalled = self._line("after.accuser", name=name, other=person(self._votes[seat]))
        self._recalled = recalled is not None
        self._votes = {voter: target for voter, target in self._votes.items() if target != seat}
        return recalled or self._line(f"{self._setting}.death", name=name)

    def ending(self, winner: str, *, happy: bool) -> str | None:
        return self._line(f"{self._setting}.{'good' if happy else 'bad'}-end", name=winner)

    def _line(self, key: str, /, **facts: Fact) -> str | None:
        return self._words.unused(f"story.{key}", self._used, **facts) if self.wanted else None
