"""A service in a child process, where it can abort or hang without taking the game with it."""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from typing import Any

from nightcall_voice.runtime._messages import Failed, Ready, drain

_START_SECONDS = 90.0
_ENVIRONMENT = {
    # Threads that spin while idle would cost a whole core in a quiet room.
    "OPENBLAS_NUM_THREADS": "1",
    # Models ask for the same large blocks again and again; handing them back each time is slow.
    "MALLOC_ARENA_MAX": "2",
    "MALLOC_MMAP_THRESHOLD_": "33554432",
    "MALLOC_TRIM_THRESHOLD_": "134217728",
}


class WorkerError(Exception):
    """A service couldn't start. The message is for the host."""


class Worker:
    """One life of one process. Whoever owns it replaces it when `failure` is set."""

    def __init__(self, service: str, settings: object, start_seconds: float = _START_SECONDS):
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "nightcall_voice.runtime._child", service],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT,
            start_new_session=True,  # Ctrl-C is the parent's to handle
        )
        self._inbox: queue.Queue[Any] = queue.Queue()
        self._outbox: queue.Queue[Any] = queue.Queue()
        self._answer_by: float | None = time.monotonic() + start_seconds
        self.ready: Ready | None = None
        self.failure: str | None = None
        self.send(settings)
        for pump in (self._read, self._write):
            threading.Thread(target=pump, daemon=True).start()

    def send(self, message: object) -> None:
        if not self.failure:
            self._outbox.put(message)

    def expect_answer(self, seconds: float) -> None:
        """It counts as hung if nothing at all comes back in that time."""
        self._answer_by = self._answer_by or time.monotonic() + seconds

    def receive(self, wait_seconds: float = 0) -> list[Any]:
        messages = []
        for message in drain(self._inbox, wait_seconds):
            self._answer_by = None
            if isinstance(message, Ready):
                self.ready = message
            elif isinstance(message, Failed):
                self._fail(message.why)
            else:
                messages.append(message)
        if self._answer_by and time.monotonic() > self._answer_by:
            self._fail("it stopped answering")
        return messages

    def wait_until_ready(self) -> Any:
        while not self.ready:
            self.receive(0.1)
            if self.failure:
                raise WorkerError(self.failure)
        return self.ready.report

    def close(self) -> None:
        self._process.kill()
        self._outbox.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(2)

    def _fail(self, why: str) -> None:
        self.failure = self.failure or why
        self.close()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with (
            contextlib.suppress(EOFError, OSError, pickle.PickleError),
            self._process.stdout as pipe,
        ):
            while True:
                self._inbox.put(pickle.load(pipe))
        self._inbox.put(Failed("its process crashed"))

    def _write(self) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (message := self._outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()
