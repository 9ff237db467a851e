"""Nightcall as a library: lines of text in, typed events out. See docs/python.md."""

from nightcall_voice.hosting._events import (
    Card,
    Event,
    Heard,
    Learn,
    Listen,
    Menu,
    Out,
    Over,
    Say,
    Start,
    Turn,
)
from nightcall_voice.hosting._session import Session

__all__ = [
    "Card",
    "Event",
    "Heard",
    "Learn",
    "Listen",
    "Menu",
    "Out",
    "Over",
    "Say",
    "Session",
    "Start",
    "Turn",
]
