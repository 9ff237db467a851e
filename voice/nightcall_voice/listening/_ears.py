"""Cuts the microphone's sound into utterances to decode. Its only clock is the samples."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice

import numpy as np

from nightcall_models._speech import LONGEST_SECONDS, SAMPLE_RATE, Samples
from nightcall_models._voice_detection import CHUNK_SAMPLES
from nightcall_prompts._pack import Pack
from nightcall_voice.audio._block import Block
from nightcall_voice.listening._debug import log_decision
from nightcall_voice.listening._decoder import Decision
from nightcall_voice.listening._echo import EchoGuard
from nightcall_voice.listening._endpointing import (
    lead_in_seconds,
    silence_before_acting,
    silence_before_decoding,
)
from nightcall_voice.listening._evidence import Utterance
from nightcall_voice.listening._foreground import CHUNK_SECONDS, Foreground
from nightcall_voice.listening._raised_voice import RaisedVoice
from nightcall_voice.understanding._intent import COMMANDS, Expectation, Intent
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

Decode = Callable[[Utterance, Expectation], Decision]

_WINDOW_SECONDS, _HOP_SECONDS = 6.0, 2.8  # over talk that never pauses
_EDGE_SECONDS = 0.25  # by which the start or end of a voice may be misjudged
_LEAST_SNR_DB = {False: 2.0, True: 3.0}  # by `amid_talk`; anything less is only more background
_SHORTEST_SECONDS = 0.06
_EARLY_START_SECONDS = 0.6  # an answer may begin this long before its question ends
_PAST_THE_ECHO_SECONDS = 0.1
_LONGEST_MISS_SECONDS, _LEAST_MISS_SNR_DB = 3.0, 6.0
_DC_FOLLOWING = 0.02  # of the way to a block's mean


class State(Enum):
    WAITING = auto()  # nobody is speaking
    SPEECH = auto()
    PAUSE = auto()  # it has been decoded, but they may yet go on


@dataclass(frozen=True)
class Heard:
    text: str
    intent: Intent | None
    began: float  # seconds of audio
    ended: float


class Ears:
    def __init__(self, pack: Pack, decode: Decode, *, barge_in: bool = True) -> None:
        self._pack, self._decode = pack, decode
        self._foreground, self._raised = Foreground(), RaisedVoice()
        self.echo = EchoGuard(cancel=barge_in)
        self.on_decision: Callable[[Decision, float, float], None] = log_decision
        self._recent: deque[Samples] = deque(maxlen=round((LONGEST_SECONDS + 2) / CHUNK_SECONDS))
        self._spare = np.zeros(0, np.float32)
        self._offset: float | None = None
        self._expectation = Expectation("hold", ())
        self._state, self._decision = State.WAITING, Decision()
        self.has_heard_speech = False
        # Moments, in seconds of audio.
        self.now = self._began = self._last_voiced = self._last_window = 0.0
        self._asked_at = self._echo_until = -_EARLY_START_SECONDS
        self._used_until = 0.0  # audio before this has given its command

    @property
    def utterance_began(self) -> float | None:
        return None if self._state is State.WAITING else self._began

    def expect(self, expectation: Expectation) -> None:
        if expectation != self._expectation:
            self._expectation, self._asked_at = expectation, self.now
            if self._state is State.PAUSE:
                self._state = State.SPEECH

    def learn_room(self, samples: Samples) -> None:
        """Live ears have had time to learn the background. A recording's can look ahead."""
        self._foreground.learn_room(samples - samples.mean())

    def skip(self, block: Block) -> None:
        """Passes over stale audio. The echo guard still has to know what was played."""
        self.echo.clean(self._centred(block))
        self._state, self._used_until = State.WAITING, self.now

    def feed(self, block: Block) -> list[Heard]:
        self._spare = np.concatenate([self._spare, self.echo.clean(self._centred(block))])
        heard = []
        while len(self._spare) >= CHUNK_SAMPLES:
            chunk, self._spare = self._spare[:CHUNK_SAMPLES], self._spare[CHUNK_SAMPLES:]
            heard.append(self._step(chunk))
        over = self.echo.interruption()
        if over and (began := self.now - over.began_ago) > self._used_until:
            heard.append(self._call_in(over.samples, began, began + over.seconds))
        return [one for one in heard if one]

    def _centred(self, block: Block) -> Block:
        """Some sound cards add a constant, which would pass for loud background noise."""
        mean = float(block.heard.mean())
        offset = mean if self._offset is None else self._offset
        self._offset = offset + _DC_FOLLOWING * (mean - offset)
        return replace(block, heard=block.heard - np.float32(self._offset))

    def _step(self, chunk: Samples) -> Heard | None:
        self._recent.append(chunk)
        self.now += CHUNK_SECONDS
        if narrating := self.echo.narrator_audible:
            self._echo_until = self.now
        speaking = self._state is not State.WAITING
        voiced = self._foreground.is_voiced(chunk, mid_utterance=speaking, gated=narrating)
        if (raised := self._raised.span(self._foreground.level_db, self.now)) and (
            call := self._call_over_talk(*raised)
        ):
            return call
        if voiced:
            return self._on_voice()
        return self._on_silence() if speaking else None

    def _on_voice(self) -> Heard | None:
        if self._state is State.WAITING:
            self._began = self.now - CHUNK_SECONDS
            self._last_window = self.now + _WINDOW_SECONDS - 2 * _HOP_SECONDS
        elif not self._stands_out():  # so far, only a swell in the babble
            self._began = max(self._began, self.now - _EDGE_SECONDS)
        self._state, self._last_voiced = State.SPEECH, self.now
        if self.now - self._last_window < _HOP_SECONDS or self._raised.under_way:
            return None
        self._last_window = self.now
        decision = self._decode_latest(_WINDOW_SECONDS, ended=False)
        if decision.intent is None or decision.intent.name not in (*COMMANDS, "nominate"):
            self.on_decision(replace(decision, intent=None), self._began, self.now)
            return None
        return self._finish(decision, self._began, self.now)

    def _on_silence(self) -> Heard | None:
        asked, snr_db = self._asked(), self._foreground.snr_db
        silence, length = self.now - self._last_voiced, self._last_voiced - self._began
        if self._state is State.SPEECH:
            if silence < silence_before_decoding(asked, length, snr_db):
                return None
            if length < _SHORTEST_SECONDS or not self._stands_out():
                self._state = State.WAITING
                return None
            longest = LONGEST_SECONDS - 1 if asked.kind in ("lobby", "name") else _WINDOW_SECONDS
            self._state, self._decision = State.PAUSE, self._decode_latest(longest, ended=True)
        if silence < silence_before_acting(self._pack, self._decision, asked):
            return None
        heard = self._finish(self._decision, self._began, self._last_voiced)
        # A miss gets the question asked again, which a cough or a far-off remark shouldn't.
        said = normalise(heard.text, self._pack.spaced)
        spoke_up = length <= _LONGEST_MISS_SECONDS and snr_db >= _LEAST_MISS_SNR_DB
        missed = (
            spoke_up and not asked.amid_talk and said not in ("", *word_list(self._pack, "filler"))
        )
        return heard if heard.intent or missed else None

    def _stands_out(self) -> bool:
        return self._foreground.snr_db >= _LEAST_SNR_DB[self._expectation.amid_talk]

    def _asked(self) -> Expectation:
        """What was said over the question, or may be its echo, can't be the answer."""
        early = self._began < max(self._asked_at, self._echo_until) - _EARLY_START_SECONDS
        in_echo = self._last_voiced < self._echo_until + _PAST_THE_ECHO_SECONDS
        if in_echo or (early and not self._expectation.amid_talk):
            return self._expectation.commands_only
        return self._expectation

    def _decode_latest(self, most_seconds: float, *, ended: bool) -> Decision:
        asked, foreground = self._asked(), self._foreground
        if not asked.answers and self._began < self._echo_until:
            return Decision()  # cancelling distorts it, so it is left to `echo.interruption`
        start = self._began - lead_in_seconds(foreground.snr_db)
        cut = self.now - self._began > most_seconds
        samples = self._since(self.now - most_seconds if cut else start)
        seconds = min(self._last_voiced - self._began, most_seconds)
        sound = Utterance(samples, seconds, foreground.snr_db, foreground.voicing, cut, not ended)
        return self._decode(sound, asked)

    def _call_over_talk(self, began: float, ended: float) -> Heard | None:
        """A raised voice is decoded apart from the talk, unless it was all that there was."""
        alone = began - self._began < _EDGE_SECONDS and self._state is not State.SPEECH
        if alone or not self._used_until <= began <= self._last_voiced:
            return None
        length = int((ended - began + 2 * _EDGE_SECONDS) * SAMPLE_RATE)
        return self._call_in(self._since(began - _EDGE_SECONDS)[:length], began, ended)

    def _call_in(self, samples: Samples, began: float, ended: float) -> Heard | None:
        """Other voices are mixed into this sound, so only a call by the wake word counts."""
        sound = Utterance(samples, ended - began, snr_db=_LEAST_MISS_SNR_DB)
        decision = self._decode(sound, self._expectation.commands_only)
        if decision.intent and decision.intent.name in (*COMMANDS, "nominate"):
            return self._finish(decision, began, ended)
        self.on_decision(replace(decision, intent=None), began, ended)
        return None

    def _finish(self, decision: Decision, began: float, ended: float) -> Heard:
        self._state = State.WAITING
        self.has_heard_speech |= bool(decision.text)
        self.on_decision(decision, began, ended)
        if decision.intent:
            self._used_until = max(ended, self._last_voiced)
        return Heard(decision.text, decision.intent, max(began, ended - LONGEST_SECONDS), ended)

    def _since(self, start: float) -> Samples:
        chunks = max(1, round((self.now - max(start, self._used_until)) / CHUNK_SECONDS))
        return np.concatenate(list(islice(self._recent, max(len(self._recent) - chunks, 0), None)))
