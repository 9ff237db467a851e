"""What the pages may know, and who may know it. It touches no socket."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from itertools import count
from typing import Any

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.frontends.web import _happenings
from nightcall_voice.frontends.web._seats import Seats, phone_of
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import Intent

_CAPTIONS, _HAPPENINGS = 40, 60
_LONGEST_HEARD = 60
# Seats change only at these questions, where nobody's turn is cut short by it.
_UNHURRIED = ("lobby", "name", "join", "discussion", "last-three", "phones", "paused")


@dataclass
class _Hand:
    """What one phone has been sent."""

    card: cues.Card = field(repr=False)
    menu_id: int
    news_id: int  # changes when the phone should say that its card has
    tap: int | None = field(default=None, repr=False)


class Hub(View):
    """The runtime's thread writes to it, and the server's thread reads."""

    def __init__(self, *, private_screen: bool = False) -> None:
        self.channels = ("phone", "screen") if private_screen else ("phone",)
        self.changed: Callable[[], None] = lambda: None
        self.phones_wanted: Callable[[], None] = lambda: None
        self._lock, self._seats = threading.RLock(), Seats()
        # They go on rising after a restart, so that an open page can tell new from old.
        self._serials = count(time.time_ns() // 1_000_000)
        self._board = cues.Board("lobby", "")
        self._captions: deque[tuple[int, str]] = deque(maxlen=_CAPTIONS)
        self._happenings: deque[tuple[int, _happenings.Happening]] = deque(maxlen=_HAPPENINGS)
        self._timeline: cues.Timeline | None = None
        self._floor: dict[str, Any] = {"seconds": None, "turn": None, "asked": None}
        self._heard: dict[str, Any] | None = None
        self._screen_card: cues.Card | None = None
        self._hands: dict[str, _Hand] = {}  # by phone

    def cue(self, cue: cues.Cue) -> None:
        with self._lock:
            match cue:
                case cues.Say(text):
                    self._captions.append((next(self._serials), text))
                case cues.Understood() if self._heard:
                    self._heard = self._heard | {"understood": True}
                case cues.Board() if cue != self._board:
                    self._follow(cue)
                case cues.Blank():
                    self._screen_card = None
                case cues.Timeline():
                    self._timeline, self._hands = cue, {}
                    self._note({"kind": "ending", "title": cue.headline})
                case cues.Started():
                    self._timeline, self._hands = None, {}
                case cues.Phones(seated):
                    self._seats.follow(cue)
                    self._hands = {
                        p: hand for p, hand in self._hands.items() if p in seated.values()
                    }
                case _:
                    return
        if isinstance(cue, cues.Phones) and (cue.is_open or cue.seated):
            self.phones_wanted()
        self.changed()

    def show(self, show: cues.Show) -> None:
        with self._lock:
            if show.channel == "screen":
                self._screen_card = show.card
            elif phone := self._seats.record.seated.get(show.to):
                hand = self._hands.get(phone)
                if hand is None or hand.card.menu != show.card.menu:
                    hand = self._hands[phone] = _Hand(show.card, next(self._serials), 0)
                hand.card = show.card
                hand.news_id = hand.news_id if show.quiet else next(self._serials)
        self.changed()

    def heard(self, text: str) -> None:
        with self._lock:
            self._heard = {"text": text[:_LONGEST_HEARD], "understood": False}

    def tick(self, status: Status) -> list[str | Intent]:
        """One thing at a time, and only when it is asked for, so that no tap is ever lost."""
        listen = status.listen if status.listen and not status.listen.is_hold else None
        floor = {
            "seconds": None if status.seconds_left is None else round(status.seconds_left),
            "turn": listen and listen.player,
            "asked": listen and listen.expectation.kind,
        }
        if floor != self._floor:
            self._floor = floor
            self.changed()
        with self._lock:
            if listen and listen.question in _UNHURRIED and (signal := self._seats.next_signal()):
                return [signal]
            for phone, hand in (
                self._hands.items() if listen and listen.question == "phones" else ()
            ):
                if hand.tap is not None and (name := self._seats.holder(phone)):
                    number, hand.tap = hand.tap, None
                    return [Intent("tap", number=number, text=name)]
        return []

    def free_seats(self, code: str) -> dict[str, Any]:
        with self._lock:
            return {"names": self._seats.free(code), "typing": self._seats.record.takes_names}

    def claim(self, code: str, name: str) -> str:
        with self._lock:
            return self._seats.claim(code, name)

    def release(self, token: str) -> None:
        with self._lock:
            self._seats.release(phone_of(token))
        self.changed()

    def move(self, token: str, by: int) -> bool:
        with self._lock:
            return self._seats.move(phone_of(token), by)

    def tap(self, token: str, menu_id: int, number: int) -> bool:
        with self._lock:
            hand = self._hands.get(phone_of(token))
            if not hand or menu_id != hand.menu_id or not 1 <= number <= len(hand.card.menu):
                return False
            hand.tap = number
            return True

    def seat_view(self, token: str) -> dict[str, Any] | None:
        with self._lock:
            phone, record = phone_of(token), self._seats.record
            if (name := self._seats.holder(phone)) is None:
                number = record.check_number if record.checking == phone else None
                claimed = self._seats.claimed_by(phone)
                return {"claimed": claimed, "number": number} if claimed else None
            own = {"you": name, "movable": record.in_lobby, "happenings": list(self._happenings)}
            if hand := self._hands.get(phone):
                own |= {"card": _card(hand.card), "menu": hand.menu_id, "news": hand.news_id}
            return self._public() | own

    def display_view(self, *, private: bool) -> dict[str, Any]:
        with self._lock:
            record, card = self._seats.record, self._screen_card if private else None
            invite = {"address": record.address, "code": record.code, "large": record.is_urgent}
            return self._public() | {
                "invite": invite if record.is_open else None,
                "absent": record.free,
                "card": card and _card(card),
                "locked": "screen" in self.channels and not private,
            }

    def _follow(self, board: cues.Board) -> None:
        for happening in _happenings.between(self._board, board):
            self._note(happening)
        if board.title != self._board.title:
            self._heard = None
        if board.phase in ("lobby", "seating"):
            self._timeline = None
        self._board = board

    def _note(self, happening: _happenings.Happening) -> None:
        self._happenings.append((next(self._serials), happening))

    def _public(self) -> dict[str, Any]:
        return self._floor | {
            "board": _as_dict(self._board),
            "captions": list(self._captions),
            "heard": self._heard,
            "ending": self._timeline and _as_dict(self._timeline),
        }


@lru_cache(maxsize=4)  # every page gets the same ones, with every view
def _as_dict(cue: cues.Board | cues.Timeline) -> dict[str, Any]:
    return asdict(cue)


def _card(card: cues.Card) -> dict[str, Any]:
    return {
        "headline": card.headline,
        "role": card.role,
        "sentences": card.sentences,
        "options": [label for _, label in card.menu],
    }
