"""Finds where someone speaks up over running talk, so that their words can be heard alone."""

from collections import deque

from nightcall_voice.listening._foreground import CHUNK_SECONDS

_MEMORY_SECONDS = 8.0
_TALK_SHARE = 0.85  # the talk's own level is the one that this share of it stays under
_GOES_ON_DB, _PEAK_DB = 4.0, 6.0  # above that level
_GAP_SECONDS = 0.9
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.35, 3.5
_SHORTEST_CALL_SECONDS = 1.0  # often only its stressed start is loud


class RaisedVoice:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=round(_MEMORY_SECONDS / CHUNK_SECONDS))
        self._began: float | None = None
        self._talk_db = self._peak_db = self._last_loud = 0.0

    @property
    def under_way(self) -> bool:
        return self._began is not None

    def span(self, level_db: float, now: float) -> tuple[float, float] | None:
        """When a raised voice began and ended, given once, as soon as it has."""
        self._levels.append(level_db)
        if self._began is None:
            self._talk_db = sorted(self._levels)[int(len(self._levels) * _TALK_SHARE)]
            self._peak_db = level_db
        if level_db > self._talk_db + _GOES_ON_DB:
            self._began = now if self._began is None else self._began
            self._peak_db, self._last_loud = max(self._peak_db, level_db), now
        if self._began is None:
            return None
        began, length = self._began, self._last_loud - self._began
        if length <= _LONGEST_SECONDS and now - self._last_loud < _GAP_SECONDS:
            return None
        self._began = None
        loud = self._peak_db > self._talk_db + _PEAK_DB
        if not (loud and _SHORTEST_SECONDS < length <= _LONGEST_SECONDS):
            return None
        return began, began + max(length, _SHORTEST_CALL_SECONDS)
