"""The runtime on the sample-driven clock, with a real voice and typed answers."""

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.runtime._earpiece import Earpiece
from nightcall_voice.runtime._loop import Parts, Runtime
from nightcall_voice.runtime._view import View
from nightcall_voice.simulation._room import SimulatedRoom


class Ear(SimulatedRoom):
    def poll(self):
        self.wait()


class Rehearsal(View):
    channels = ("screen", "phone")

    def __init__(self, options, speech, answer, views=()):
        """`answer` is called at every tick with this and the open question, if there is one."""
        self.room_sound, self.ear_sound, self.public, self.cards = [], [], [], []
        self.room, self.ear = SimulatedRoom(self.room_sound.append), Ear(self.ear_sound.append)
        self.moderator, self.listen, self._answer = Moderator(options), None, answer
        parts = Parts(self.room, None, speech, Earpiece(self.ear, self.room, speech))
        self.runtime = Runtime(self.moderator, parts, [self, *views])
        self.is_new = False

    def said(self, text):
        return sum(isinstance(cue, cues.Say) and text in cue.text for _, cue in self.public)

    def run(self, until):
        self.runtime.run(until=lambda: until(self) or self.room.now > 1200)
        assert until(self)
        return self

    def cue(self, cue):
        self.public.append((round(self.room.now, 2), cue))

    def show(self, show):
        self.cards.append(show)

    def tick(self, status):
        self.is_new = status.listen is not None and status.listen is not self.listen
        self.listen = status.listen or self.listen
        line = self._answer(self, status.listen)
        return [] if line is None else [line]


def onward(table, listen):
    if listen is None or listen.is_hold:
        return None
    return "start mafia" if listen.question == "lobby" else listen.onward or None
