"""The runtime's side of the ears: sends audio, drops late results, and restarts the worker."""

from collections.abc import Callable
from dataclasses import replace

from nightcall_voice.audio._block import Block
from nightcall_voice.listening._assembly import Recognisers
from nightcall_voice.listening._ears import Heard
from nightcall_voice.runtime._ears_service import Expect
from nightcall_voice.runtime._worker import Worker
from nightcall_voice.understanding._intent import Expectation

_SERVICE = "nightcall_voice.runtime._ears_service:EarsService"
_HUNG_SECONDS = 45.0
_CRASHES_BEFORE_DROPPING_VOSK = 2
_FAILED_STARTS = 3
_BRIEF_SECONDS = 0.01
_SLACK_BLOCKS = 6  # while nobody speaks, both processes can work at once


class Hearing:
    def __init__(self, chosen: Recognisers, warn: Callable[[str], None]) -> None:
        self._chosen, self.warn = chosen, warn
        self._worker = Worker(_SERVICE, chosen)
        self._expect = Expect(0, Expectation("hold", ()))
        self._crashes = self._failed_starts = 0
        self.sent = self.done = 0  # blocks
        self.utterance: float | None = None
        self.fell_behind = self.restarted = False

    @property
    def dead(self) -> bool:
        return self._failed_starts >= _FAILED_STARTS

    def open(self) -> None:
        for warning in self._worker.wait_until_ready():
            self.warn(warning)

    def expect(self, id_: int, expectation: Expectation) -> None:
        self._expect = Expect(id_, expectation)
        self._worker.send(self._expect)

    def exchange(self, blocks: list[Block], *, in_step: bool) -> list[Heard]:
        """With `in_step`, it waits until these blocks have been dealt with."""
        if self.dead:
            return []
        if blocks:
            self._worker.send(blocks)
        self.sent += len(blocks)
        # While someone speaks, a moment's wait for the ears saves the reply a whole block.
        heard = self._collect(_BRIEF_SECONDS if blocks and self.utterance is not None else 0)
        while in_step and self.sent - self.done > (_SLACK_BLOCKS if self.utterance is None else 0):
            heard += self._collect(0.1)
        return heard

    def close(self) -> None:
        self._worker.close()

    def _collect(self, wait_seconds: float) -> list[Heard]:
        if self.done < self.sent:
            self._worker.expect_answer(_HUNG_SECONDS)
        heard = []
        for progress in self._worker.receive(wait_seconds):
            self.done += progress.blocks
            self.utterance = progress.utterance
            self.fell_behind |= progress.dropped
            heard += [one for id_, one in progress.heard if id_ == self._expect.id]
        if self._worker.failure:
            self._restart(self._worker.failure)
        return heard

    def _restart(self, why: str) -> None:
        self._crashes += 1
        self._failed_starts = 0 if self._worker.ready else self._failed_starts + 1
        self.done, self.utterance = self.sent, None
        if self.dead:
            self.warn(f"The recogniser can't be restarted: {why}. Typing still works.")
            return
        self.restarted = True
        self.warn(f"Restarting the recogniser: {why}.")
        if self._crashes >= _CRASHES_BEFORE_DROPPING_VOSK and self._chosen.whisper:
            self._chosen = replace(self._chosen, vosk=None)
        self._worker = Worker(_SERVICE, self._chosen)
        self._worker.send(self._expect)
