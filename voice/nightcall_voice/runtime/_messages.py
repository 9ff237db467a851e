"""What passes between every worker and its parent."""

import queue
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Ready:
    report: Any


@dataclass(frozen=True)
class Failed:
    why: str


def drain(inbox: "queue.Queue[Any]", wait_seconds: float | None) -> list[Any]:
    """All that is waiting, or the first thing to come within the time."""
    messages = []
    try:
        messages.append(inbox.get(timeout=wait_seconds))
        while True:
            messages.append(inbox.get_nowait())
    except queue.Empty:
        return messages
