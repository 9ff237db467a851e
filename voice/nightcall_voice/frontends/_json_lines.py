"""The moderator as JSON lines, on a virtual clock."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.understanding._text import MAX_LINE_CHARACTERS

Event = dict[str, Any]

_CHARACTERS_A_SECOND = 15


class JsonGame:
    """Feeds the moderator one line at a time, and yields events up to the next `listen`."""

    def __init__(self, moderator: Moderator, record: Callable[[cues.Record], None]) -> None:
        self._moderator, self._record = moderator, record
        self._now = 0.0

    def begin(self) -> Iterator[Event]:
        return self._run(self._moderator.begin(), silent=False)

    def send(self, line: str) -> Iterator[Event]:
        if line.strip():
            return self._run(self._moderator.hear(self._moderator.read(line)), silent=False)
        talk_goes_on = self._talk_goes_on()
        return self._run(self._silence(), silent=talk_goes_on)

    def _talk_goes_on(self) -> bool:
        """A discussion is several listens, split by time calls, and one silence lasts them all."""
        return (self._listen.countdown or 0) > (self._listen.seconds or 0)

    def _silence(self) -> cues.Beat:
        waited = self._listen.seconds or 0.0
        self._now += waited
        return self._moderator.hear(cues.Reply(waited))

    def _run(self, beat: cues.Beat, *, silent: bool) -> Iterator[Event]:
        while True:
            for cue in beat.cues:  # on disk before anything is acknowledged
                if isinstance(cue, cues.Record):
                    self._record(cue)
            for cue in beat.cues:
                yield from self._events(cue)
            self._listen = listen = beat.listen
            if not listen.is_hold and not silent:
                break
            silent = self._talk_goes_on()
            beat = self._silence()
        seconds = listen.countdown or listen.seconds
        yield self._event(
            "listen",
            expect=listen.expectation.kind,
            question=listen.question,
            player=listen.player,
            alive=listen.alive,
            deadline=None if seconds is None else round(self._now + seconds, 2),
            options=listen.options or None,
            onward=listen.onward,
        )

    def _event(self, kind: str, **fields: Any) -> Event:
        return {"type": kind, "t": round(self._now, 2), **fields}

    def _events(self, cue: cues.Cue) -> Iterator[Event]:
        match cue:
            case cues.Say(text):
                yield self._event("say", text=text, to=None)
                self._now += len(text) / _CHARACTERS_A_SECOND
            case cues.Dealt(to, role):
                yield self._event("card", to=to, role=role)
            case cues.Show(to, card) if to:  # takes no time, since its length is a secret
                for name in (*cue.team_mates, to):
                    if card.learned:
                        yield self._event("learn", to=name, cards=card.learned)
                    yield self._event("say", text=card.speech, to=name)
                if card.menu:
                    options = {str(n): choice for n, (choice, _) in enumerate(card.menu, 1)}
                    yield self._event(
                        "menu", to=to, role=card.role, action=card.action, options=options
                    )
            case cues.Understood():
                yield self._event("heard", **{k: v for k, v in vars(cue).items() if v is not None})
            case cues.Started():
                yield self._event("start", **vars(cue))
            case cues.WentOut():
                yield self._event("out", **vars(cue))
            case cues.Ended():
                yield self._event("over", **vars(cue))


def serve(game: JsonGame, source: TextIO, sink: TextIO) -> None:
    events = game.begin()
    while True:
        for event in events:
            print(json.dumps(event, ensure_ascii=False), file=sink, flush=True)
        if (line := read_line(source)) is None:
            return
        events = game.send(line)


def read_line(source: TextIO) -> str | None:
    """Keeps only enough of an overlong line for it to be refused as one."""
    line = rest = source.readline(MAX_LINE_CHARACTERS + 2)
    overlong = False
    while rest and not rest.endswith("\n"):
        rest = source.readline(1 << 16)
        overlong |= bool(rest.strip())
    if overlong:
        return "?" * (MAX_LINE_CHARACTERS + 1)
    return line.removeprefix("\ufeff") if line else None
