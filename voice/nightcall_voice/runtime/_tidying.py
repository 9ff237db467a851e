"""Hands a worker's freed memory back to the system, once a burst of work is over."""

import contextlib
import ctypes
import time

REST_SECONDS = 2.0
_BURST_SECONDS = 0.05


class Tidier:
    """Otherwise a process stays as large as the longest speech of its life has made it."""

    def __init__(self) -> None:
        self._worked_at: float | None = time.monotonic()  # loading counts

    @property
    def has_work(self) -> bool:
        return self._worked_at is not None

    def note(self, busy_seconds: float) -> None:
        if busy_seconds > _BURST_SECONDS:
            self._worked_at = time.monotonic()
        elif self._worked_at is not None and time.monotonic() - self._worked_at >= REST_SECONDS:
            self._worked_at = None
            with contextlib.suppress(OSError, AttributeError, TypeError):  # only glibc has it
                ctypes.CDLL(None).malloc_trim(0)
