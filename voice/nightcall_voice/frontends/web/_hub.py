"""What the pages may know, and who may know it. It touches no socket."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import Intent

_CAPTIONS = 6
_WRONG_CODES, _WRONG_CODES_SECONDS = (
    12,
    60.0,
)  # for all phones together: addresses are easily changed


class JoinError(Exception):
    """Its argument is the key of the line to show."""


@dataclass
class _Phone:
    token: str
    card: cues.Card | None = field(default=None, repr=False)
    menu_id: int = 0
    tap: int | None = field(default=None, repr=False)
    announced: bool = False


class Hub(View):
    """The runtime's thread writes to it, and the server's thread reads."""

    def __init__(self, *, private_screen: bool) -> None:
        self.channels = ("phone", "screen") if private_screen else ("phone",)
        self.changed: Callable[[], None] = lambda: None
        self.phones_wanted: Callable[[], None] = lambda: None
        self._lock = threading.RLock()
        self._board = cues.Board("lobby", "")
        self._captions: deque[tuple[int, str]] = deque(maxlen=_CAPTIONS)
        self._timeline: cues.Timeline | None = None
        self._seconds_left: int | None = None
        self._invite: cues.Invite | None = None
        self._screen_card: cues.Card | None = None
        self._phones: dict[str, _Phone] = {}
        self._wrong_codes: deque[float] = deque(maxlen=_WRONG_CODES)
        self._serial = 0

    def cue(self, cue: cues.Cue) -> None:
        with self._lock:
            match cue:
                case cues.Say(text):
                    self._serial += 1
                    self._captions.append((self._serial, text))
                case cues.Board() if cue != self._board:
                    self._follow(cue)
                case cues.Blank():
                    self._screen_card = None
                case cues.Timeline() | cues.Started():
                    self._timeline = cue if isinstance(cue, cues.Timeline) else None
                    for phone in self._phones.values():
                        phone.card = phone.tap = None
                case cues.Invite(names):
                    self._invite = cue if names else None
                    self._phones = {n: p for n, p in self._phones.items() if n not in names}
                case _:
                    return
        if isinstance(cue, cues.Invite) and cue.names:
            self.phones_wanted()
        self.changed()

    def show(self, show: cues.Show) -> None:
        with self._lock:
            if show.channel == "screen":
                self._screen_card = show.card
            elif phone := self._phones.get(show.to):
                if phone.card is None or phone.card.menu != show.card.menu:
                    self._serial += 1
                    phone.menu_id, phone.tap = self._serial, None
                phone.card = show.card
        self.changed()

    def tick(self, status: Status) -> list[str | Intent]:
        """One thing at a time, and only when it is asked for, so that no tap is ever lost."""
        left = None if status.seconds_left is None else round(status.seconds_left)
        if left != self._seconds_left:
            self._seconds_left = left
            self.changed()
        question = status.listen.question if status.listen else ""
        with self._lock:
            for name, phone in self._phones.items():
                if question == "join" and not phone.announced:
                    phone.announced = True
                    return [Intent("joined", text=name)]
                if question == "phones" and phone.tap is not None:
                    number, phone.tap = phone.tap, None
                    return [Intent("tap", number=number, text=name)]
        return []

    def free_seats(self, code: str) -> list[str]:
        with self._lock:
            now, tries = time.monotonic(), self._wrong_codes
            if len(tries) == _WRONG_CODES and now - tries[0] < _WRONG_CODES_SECONDS:
                raise JoinError("too-many")
            if self._invite is None:
                raise JoinError("closed")
            if not _same(code, self._invite.code):
                tries.append(now)
                raise JoinError("wrong-code")
            return [name for name in self._invite.names if name not in self._phones]

    def claim(self, code: str, name: str) -> str:
        with self._lock:
            if name not in self.free_seats(code):
                raise JoinError("taken")
            self._phones[name] = _Phone(secrets.token_urlsafe(24))
            return self._phones[name].token

    def tap(self, token: str, menu_id: int, number: int) -> bool:
        with self._lock:
            _, phone = self._holder(token) or ("", None)
            if not phone or not phone.card or menu_id != phone.menu_id:
                return False
            if 1 <= number <= len(phone.card.menu):
                phone.tap = number
            return phone.tap == number

    def seat_view(self, token: str) -> dict[str, Any] | None:
        with self._lock:
            if (holder := self._holder(token)) is None:
                return None
            name, phone = holder
            return self._public() | {"you": name, "card": _card(phone.card), "menu": phone.menu_id}

    def display_view(self, *, private: bool) -> dict[str, Any]:
        with self._lock:
            invite = self._invite and {"address": self._invite.address, "code": self._invite.code}
            card = self._screen_card if private else None
            return self._public() | {"invite": invite, "card": _card(card)}

    def _follow(self, board: cues.Board) -> None:
        self._board, names = board, {seat.name for seat in board.seats}
        # A phone goes with its player, so the next group's Ana isn't the last one's.
        self._phones = {name: phone for name, phone in self._phones.items() if name in names}
        if board.phase in ("lobby", "seating"):
            self._timeline = None

    def _holder(self, token: str) -> tuple[str, _Phone] | None:
        return next((entry for entry in self._phones.items() if _same(token, entry[1].token)), None)

    def _public(self) -> dict[str, Any]:
        return {
            "board": asdict(self._board),
            "captions": list(self._captions),
            "seconds": self._seconds_left,
            "timeline": self._timeline and self._timeline.entries,
        }


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _card(card: cues.Card | None) -> dict[str, Any] | None:
    if card is None:
        return None
    return {
        "headline": card.headline,
        "sentences": card.sentences,
        "options": [label for _, label in card.menu],
    }
