"""The public picture of a game, for whatever display there is."""

from dataclasses import replace

from nightcall_engine import _events as events
from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Choice, Seat
from nightcall_engine._log import Log
from nightcall_prompts._wording import Wording
from nightcall_voice.dialogue._cues import Board, BoardSeat


def board(words: Wording, names: tuple[str, ...], log: Log | None, phase: str = "") -> Board:
    if log is None:
        phase = phase or "lobby"
        return Board(phase, words.part(f"board.{phase}"), tuple(map(BoardSeat, names)))
    state, step = log.state, log.state.step
    votes = dict(step.counts()) if isinstance(step, Ballot) and not step.secret else {}
    time_of_day = "deal" if state.round == 0 else "night" if state.night else "day"
    now = "over" if state.result else "vote" if isinstance(step, Ballot) else time_of_day
    seats = tuple(
        BoardSeat(name, nominated=seat in state.nominees, votes=votes.get(seat, 0))
        for seat, name in enumerate(names)
    )
    picture = Board("", "", seats)
    for event in (event for entry in log.entries for event in entry.events):
        if isinstance(event, events.Out | events.Spared | events.GameOver):
            picture = after(words, picture, event, ())
    return _titled(words, picture, phase or now, state.round)


def after(
    words: Wording, picture: Board, event: events.Event, votes: tuple[tuple[Seat, Choice], ...]
) -> Board:
    """One event later, to keep step with the narrator. `votes` are of the last count."""
    seats = list(picture.seats)
    match event:
        case events.NightFell(number) | events.DayBroke(number):
            phase = "night" if isinstance(event, events.NightFell) else "day"
            cleared = tuple(replace(seat, nominated=False, votes=0) for seat in seats)
            return _titled(words, Board("", "", cleared), phase, number)
        case events.Verdict() | events.Tied() if votes:
            targets = [choice for _, choice in votes]
            counted = (replace(seat, votes=targets.count(at)) for at, seat in enumerate(seats))
            return replace(picture, seats=tuple(counted), counted=True)
        case events.Spared(at, role):
            seats[at] = _shown(words, seats[at], role)
        case events.Out(at, _, role, team):
            seats[at] = replace(_shown(words, seats[at], role), alive=False, nominated=False)
            if not role and words.has(f"team.{team}"):
                seats[at] = replace(seats[at], shown=words.part(f"team.{team}"))
        case events.GameOver(_, winners, roles):
            for at, role in enumerate(roles):
                seat = _shown(words, seats[at], role)
                seats[at] = replace(seat, nominated=False, votes=0, won=at in winners)
            return _titled(words, Board("", "", tuple(seats)), "over", 0)
    return replace(picture, seats=tuple(seats))


def _shown(words: Wording, seat: BoardSeat, role: str | None) -> BoardSeat:
    return replace(seat, shown=words.part(f"role.{role}"), role=role) if role else seat


def _titled(words: Wording, picture: Board, phase: str, round_: int) -> Board:
    return replace(picture, phase=phase, title=words.part(f"board.{phase}", round=round_))
