"""The ears, as they run in their worker."""

from collections.abc import Callable
from dataclasses import dataclass

from nightcall_voice.audio._block import BLOCK_SECONDS, Block
from nightcall_voice.listening._assembly import Recognisers, load_ears
from nightcall_voice.listening._ears import Heard
from nightcall_voice.runtime._debug_log import start_debug_log
from nightcall_voice.understanding._intent import Expectation

_BEHIND_SECONDS = 3.0
_KEPT_SECONDS = 2.0


@dataclass(frozen=True)
class Expect:
    id: int
    expectation: Expectation


@dataclass(frozen=True)
class Progress:
    blocks: int  # dealt with since the last report
    utterance: float | None  # when the one under way began
    heard: tuple[tuple[int, Heard], ...]
    dropped: bool


class EarsService:
    def __init__(self, chosen: Recognisers, emit: Callable[[object], None]) -> None:
        start_debug_log(chosen.debug_log)
        self.ready: list[str] = []  # warnings
        self._ears, self._emit = load_ears(chosen, self.ready.append)(), emit
        self._current = Expect(0, Expectation("hold", ()))

    def handle(self, arrived: list[list[Block] | Expect]) -> None:
        messages = [m for one in arrived for m in (one if isinstance(one, list) else [one])]
        waiting = sum(isinstance(message, Block) for message in messages)
        behind = waiting * BLOCK_SECONDS > _BEHIND_SECONDS
        latest = next((m for m in reversed(messages) if isinstance(m, Expect)), self._current)
        done, dropped = 0, False
        for message in messages:
            if isinstance(message, Expect):
                self._current = message
                self._ears.expect(message.expectation)
                continue
            done, waiting = done + 1, waiting - 1
            answering = self._current is latest and not latest.expectation.amid_talk
            if behind and not answering and waiting * BLOCK_SECONDS > _KEPT_SECONDS:
                self._ears.skip(message)
                dropped = True
            elif heard := self._ears.feed(message):
                self._report(done, heard, dropped)
                done = 0
        self._report(done, [], dropped)

    def _report(self, blocks: int, heard: list[Heard], dropped: bool) -> None:
        tagged = tuple((self._current.id, one) for one in heard)
        self._emit(Progress(blocks, self._ears.utterance_began, tagged, dropped))
