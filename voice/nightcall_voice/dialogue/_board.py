"""The public picture of a game, for whatever display there is."""

from nightcall_engine._ballot import Ballot
from nightcall_engine._events import Out, Spared
from nightcall_engine._log import Log
from nightcall_prompts._wording import Wording
from nightcall_voice.dialogue._cues import Board, BoardSeat


def board(words: Wording, names: tuple[str, ...], log: Log | None, phase: str = "") -> Board:
    if log is None:
        phase = phase or "lobby"
        return Board(phase, words.part(f"board.{phase}"), tuple(map(BoardSeat, names)))
    state, step = log.state, log.state.step
    shown = {}
    for event in (event for entry in log.entries for event in entry.events):
        if isinstance(event, Out | Spared) and event.role:
            shown[event.seat] = f"role.{event.role}"
        elif isinstance(event, Out) and words.has(team := f"team.{event.team}"):
            shown[event.seat] = team
    if state.result:
        shown = {seat: f"role.{role}" for seat, role in enumerate(state.result.roles) if role}
    votes = dict(step.counts()) if isinstance(step, Ballot) and not step.secret else {}
    voting = isinstance(step, Ballot)
    time_of_day = "deal" if state.round == 0 else "night" if state.night else "day"
    phase = phase or ("over" if state.result else "vote" if voting else time_of_day)
    seats = tuple(
        BoardSeat(
            name,
            alive=seat in state.alive,
            shown=words.part(shown[seat]) if seat in shown else "",
            nominated=seat in state.nominees and not state.result,
            votes=votes.get(seat, 0),
        )
        for seat, name in enumerate(names)
    )
    return Board(phase, words.part(f"board.{phase}", round=state.round), seats)
