"""The one record of whose phone is whose. The pages' server only mirrors it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from random import SystemRandom

_CODE_DIGITS = 4


def _new_code() -> str:
    return "".join(SystemRandom().choices("123456789", k=_CODE_DIGITS))


@dataclass
class PhoneRecord:
    """A phone is known by the digest of a token that it keeps, so a saved game can hold it."""

    by_name: dict[str, str] = field(default_factory=dict)
    code: str = field(default_factory=_new_code)
    unconfirmed: set[str] = field(default_factory=set)  # who picked their name from a list
    self_seated: set[str] = field(default_factory=set)  # who typed it, and so made the seat
    dealt_to: set[str] = field(default_factory=set)  # whose phones have their card in this game
    awaited: bool = False  # the table can't go on until more have joined
    checking: tuple[str, int] | None = None  # a phone that claims a seat, and the number it shows

    def name_of(self, phone: str) -> str | None:
        return next((name for name, one in self.by_name.items() if one == phone), None)

    def keep_only(self, names: Collection[str]) -> None:
        """A phone goes with its player, so the next group's Ana isn't the last one's."""
        for name in self.by_name.keys() - names:
            self.free(name)

    def free(self, name: str) -> None:
        self.by_name.pop(name, None)
        for names in (self.unconfirmed, self.self_seated, self.dealt_to):
            names.discard(name)
