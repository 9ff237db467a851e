"""The hub's side of joining: codes, tokens, and requests that wait for the table's answer."""

import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from hashlib import sha256

from nightcall_voice.dialogue._cues import Phones
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._names import name_fault, same_name, tidy_name

# For all phones together, since addresses are easily changed.
_WRONG_CODES, _WRONG_CODES_SECONDS = 12, 60.0
_MOST_REQUESTS = 40


class JoinError(Exception):
    """Its argument is the key of the line to show."""


def phone_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


@dataclass
class Seats:
    """Who sits where is the table's record, of which `record` is the latest copy."""

    record: Phones = field(default_factory=Phones)
    _claims: dict[str, str] = field(default_factory=dict)  # the name that each phone asked for
    _released: set[str] = field(default_factory=set)
    _signals: deque[Intent] = field(default_factory=deque)  # not yet put to the table
    _wrong_codes: deque[float] = field(default_factory=lambda: deque(maxlen=_WRONG_CODES))

    def follow(self, record: Phones) -> None:
        """A claim that has been put to the table lasts only while the table asks about it."""
        self.record = record
        undecided = {signal.phone for signal in self._signals} | {record.checking}
        self._claims = {phone: name for phone, name in self._claims.items() if phone in undecided}
        self._released &= {*record.seated.values(), record.checking}

    def next_signal(self) -> Intent | None:
        if released := self._released.intersection(self.record.seated.values()):
            return Intent("released", phone=min(released))
        return self._signals.popleft() if self._signals else None

    def holder(self, phone: str) -> str | None:
        seated = (name for name, one in self.record.seated.items() if one == phone)
        return None if phone in self._released else next(seated, None)

    def claimed_by(self, phone: str) -> str | None:
        return self._claims.get(phone)

    def free(self, code: str) -> list[str]:
        now, tries, record = time.monotonic(), self._wrong_codes, self.record
        if len(tries) == _WRONG_CODES and now - tries[0] < _WRONG_CODES_SECONDS:
            raise JoinError("too-many")
        if not record.is_open:
            raise JoinError("closed")
        if not secrets.compare_digest(code.encode(errors="replace"), record.code.encode()):
            tries.append(now)
            raise JoinError("wrong-code")
        return [name for name in record.free if name not in self._claims.values()]

    def claim(self, code: str, typed: str) -> str:
        """A token, which is worth nothing until the table seats its phone."""
        name = tidy_name(typed)
        listed = next((one for one in self.free(code) if same_name(one, name)), None)
        if listed is None:
            known = (*self.record.seated, *self._claims.values(), *self.record.others)
            if not self.record.takes_names or any(same_name(name, one) for one in known):
                raise JoinError("taken")
            if name_fault(name):
                raise JoinError("bad-name")
        if len(self._signals) >= _MOST_REQUESTS:
            raise JoinError("unreachable")
        phone = phone_of(token := secrets.token_urlsafe(24))
        self._claims[phone] = listed or name
        self._signals.append(Intent("joined", text=listed or name, phone=phone))
        return token

    def release(self, phone: str) -> None:
        self._signals = deque(signal for signal in self._signals if signal.phone != phone)
        if self._claims.pop(phone, None) or self.holder(phone):
            self._released.add(phone)

    def move(self, phone: str, by: int) -> bool:
        if allowed := bool(self.holder(phone)) and abs(by) == 1 and self.record.in_lobby:
            self._signals = deque(signal for signal in self._signals if signal.phone != phone)
            self._signals.append(Intent("moved", number=by, phone=phone))
        return allowed
