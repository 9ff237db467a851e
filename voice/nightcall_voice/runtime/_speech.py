"""The runtime's side of the voice: renders ahead, remembers public lines, restarts the worker."""

from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from nightcall_models._speech import Samples
from nightcall_voice.runtime._voice_service import Render, VoiceChoice
from nightcall_voice.runtime._worker import Worker

_SERVICE = "nightcall_voice.runtime._voice_service:VoiceService"
_HUNG_SECONDS, _HUNG_SECONDS_A_CHARACTER = 10.0, 0.1
_CACHE_BYTES = 24_000_000
_TRIES = 2
_ORDERS_AT_ONCE = 3  # keeps the worker busy, and leaves little to wait for after an interruption


@dataclass
class Ticket:
    order: Render
    private: bool
    samples: Samples | None = field(default=None, repr=False)
    tries: int = 0


class Speech:
    """Nothing is kept on disk, and a private line isn't kept at all."""

    def __init__(self, voice: VoiceChoice, warn: Callable[[str], None]) -> None:
        self._voice, self.warn = voice, warn
        self._worker = Worker(_SERVICE, voice)
        self._waiting: deque[Ticket] = deque()
        self._sent: deque[Ticket] = deque()
        self._cache: OrderedDict[Render, Samples] = OrderedDict()

    def open(self) -> None:
        self._worker.wait_until_ready()

    def request(
        self, text: str, speed: float, *, private: bool = False, voice: VoiceChoice | None = None
    ) -> Ticket:
        ticket = Ticket(Render(text, speed, voice or self._voice), private)
        if not private and ticket.order in self._cache:
            self._cache.move_to_end(ticket.order)
            ticket.samples = self._cache[ticket.order]
        else:
            self._waiting.append(ticket)
            self._send()
        return ticket

    def wait_for(self, ticket: Ticket) -> Samples:
        while ticket.samples is None:
            self.poll(0.1)
        return ticket.samples

    def cancel(self) -> None:
        self._waiting.clear()

    def poll(self, wait_seconds: float = 0) -> None:
        for samples in self._worker.receive(wait_seconds):
            self._keep(self._sent.popleft(), samples)
        if self._worker.failure and (self._sent or self._waiting):
            self._restart(self._worker.failure)
        self._send()

    def close(self) -> None:
        self._worker.close()

    def _send(self) -> None:
        while self._waiting and len(self._sent) < _ORDERS_AT_ONCE:
            self._sent.append(self._waiting.popleft())
            self._worker.send(self._sent[-1].order)
        if self._sent:
            characters = len(self._sent[0].order.text)
            self._worker.expect_answer(_HUNG_SECONDS + _HUNG_SECONDS_A_CHARACTER * characters)

    def _keep(self, ticket: Ticket, samples: Samples) -> None:
        ticket.samples = samples
        if not ticket.private:
            self._cache[ticket.order] = samples
            while sum(kept.nbytes for kept in self._cache.values()) > _CACHE_BYTES:
                self._cache.popitem(last=False)

    def _restart(self, why: str) -> None:
        self.warn(f"Restarting the voice: {why}.")
        self._waiting.extendleft(reversed(self._sent))
        self._sent.clear()
        self._waiting[0].tries += 1
        if self._waiting[0].tries >= _TRIES:  # one line must not hold up the game for ever
            self._waiting.popleft().samples = np.zeros(0, np.float32)
        self._worker = Worker(_SERVICE, self._voice)
