"""The public events between two boards, for a player who follows by screen reader or braille."""

from collections.abc import Iterator

from nightcall_voice.dialogue._cues import Board

Happening = dict[str, str | int]  # the key of its line under `kind`, and that line's facts


def between(before: Board, now: Board) -> Iterator[Happening]:
    if [seat.name for seat in before.seats] != [seat.name for seat in now.seats]:
        return
    if now.counted and not before.counted:
        for seat in sorted(now.seats, key=lambda seat: -seat.votes):
            if seat.votes:
                yield {"kind": "count", "name": seat.name, "count": seat.votes}
    if now.title != before.title and now.phase != "over":
        yield {"kind": "phase", "title": now.title}
    for old, new in zip(before.seats, now.seats, strict=True):
        if new.nominated and not old.nominated:
            yield {"kind": "nominated", "name": new.name}
        if old.alive and not new.alive:
            yield {"kind": "out", "name": new.name}
        if new.shown and not old.shown:
            yield {"kind": "shown", "name": new.name, "role": new.shown}
