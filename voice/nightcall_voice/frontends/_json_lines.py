"""The moderator as JSON objects, on a virtual clock."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TextIO

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.runtime._view import Status, View
from nightcall_voice.understanding._intent import COMMANDS, Intent
from nightcall_voice.understanding._text import MAX_LINE_CHARACTERS

Event = dict[str, Any]

_CHARACTERS_A_SECOND = 15


class JsonGame:
    """Feeds the moderator one line at a time, and yields events up to the next `listen`.

    In real time every pause and time call is a `listen` too, since the caller has to sit it out.
    """

    def __init__(
        self,
        moderator: Moderator,
        record: Callable[[cues.Record], None],
        phones: View | None = None,
        *,
        real_time: bool = False,
    ) -> None:
        self._moderator, self._record, self._phones = moderator, record, phones or View()
        self._real_time = real_time
        self._now = self._waited = 0.0

    def begin(self) -> Iterator[Event]:
        return self._run(self._moderator.begin(), silent=False)

    def send(self, line: str, *, sure: bool = True) -> Iterator[Event]:
        if not line.strip():
            talk_goes_on = self._talk_goes_on()
            return self._run(self._silence(), silent=talk_goes_on)
        reply = self._moderator.read(line, self._waited)
        if self._listen.is_hold and not (reply.intent and reply.intent.name in (*COMMANDS, "wake")):
            return iter([self._listening()])
        if reply.intent and not sure:
            reply = replace(reply, intent=replace(reply.intent, sure=False))
        self._phones.heard(reply.text)
        return self._run(self._moderator.hear(reply), silent=False)

    def wait(self, seconds: float) -> Iterator[Event]:
        """Yields nothing until the wait runs out, or a phone is tapped."""
        listen = self._listen
        self._now, self._waited = self._now + seconds, self._waited + seconds
        left = None if listen.countdown is None else max(listen.countdown - self._waited, 0)
        for tap in self._phones.tick(Status(self._now, listen, left)):
            assert isinstance(tap, Intent)
            beat = self._moderator.hear(cues.Reply(self._waited, tap.name, tap))
            yield from self._run(beat, silent=False)
        if self._listen is listen and listen.seconds is not None and self._waited >= listen.seconds:
            yield from self._run(self._silence(), silent=False)

    def _talk_goes_on(self) -> bool:
        """A discussion is several listens, split by time calls, and one silence lasts them all."""
        return (self._listen.countdown or 0) > (self._listen.seconds or 0)

    def _silence(self) -> cues.Beat:
        waited = max(self._listen.seconds or 0.0, self._waited)
        self._now += waited - self._waited
        return self._moderator.hear(cues.Reply(waited))

    def _run(self, beat: cues.Beat, *, silent: bool) -> Iterator[Event]:
        while True:
            for cue in beat.cues:  # on disk before anything is acknowledged
                if isinstance(cue, cues.Record):
                    self._record(cue)
            for cue in beat.cues:
                self._tell_phones(cue)
                yield from self._events(cue)
            self._listen, self._waited = beat.listen, 0.0
            if self._real_time or not (beat.listen.is_hold or silent):
                break
            silent = self._talk_goes_on()
            beat = self._silence()
        yield self._listening()

    def _tell_phones(self, cue: cues.Cue) -> None:
        if not isinstance(cue, cues.Show | cues.Dealt | cues.Record):
            self._phones.cue(cue)
        elif isinstance(cue, cues.Show) and cue.channel in self._phones.channels:
            self._phones.show(cue)

    def _listening(self) -> Event:
        listen = self._listen
        seconds = listen.countdown or listen.seconds
        return self._event(
            "listen",
            expect=listen.expectation.kind,
            question=listen.question,
            player=listen.player,
            alive=listen.alive,
            deadline=None if seconds is None else round(self._now - self._waited + seconds, 2),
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
