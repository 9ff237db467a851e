"""From microphone blocks to meanings. It has no clock but the samples that it is given."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_models._voice_detection import CHUNK_SAMPLES
from nightcall_models._whisper import LONGEST_SECONDS
from nightcall_prompts._pack import Pack
from nightcall_voice.audio._block import Block
from nightcall_voice.listening._echo import EchoGuard
from nightcall_voice.listening._foreground import CHUNK_SECONDS, STANDS_OUT_DB, Foreground
from nightcall_voice.listening._judge import Judge, Verdict
from nightcall_voice.listening._patience import patience, time_to_think, worth_reporting
from nightcall_voice.listening._proposer import Proposer
from nightcall_voice.listening._raised_voice import RaisedVoice
from nightcall_voice.listening._spoken import Spoken
from nightcall_voice.listening._window import WINDOW_SECONDS, Window
from nightcall_voice.understanding._intent import COMMANDS, Expectation, Intent

_LEAD_IN_SECONDS = 0.28
_EDGE_IN_TALK_SECONDS = 0.2
_SURE_STANDS_OUT_DB = 5.0
_SHORTEST_SECONDS = 0.06
_EARLY_START_SECONDS = 0.6  # an answer may begin this long before its question ends
_PAST_THE_ECHO_SECONDS = 0.1


@dataclass(frozen=True)
class Heard:
    text: str
    intent: Intent | None
    began: float  # seconds of audio
    ended: float


@dataclass
class _Utterance:
    began: float
    last_voiced: float
    last_window: float
    verdict: Verdict | None = None


class Ears:
    def __init__(
        self, pack: Pack, judge: Judge | None, proposer: Proposer | None, *, barge_in: bool = True
    ) -> None:
        self._pack, self._judge, self._proposer = pack, judge, proposer
        self._foreground, self.echo = Foreground(), EchoGuard(cancel=barge_in)
        self._raised, self._window = RaisedVoice(), Window(pack, judge, proposer)
        self._recent: deque[Samples] = deque(maxlen=round((LONGEST_SECONDS + 2) / CHUNK_SECONDS))
        self._spare = np.zeros(0, np.float32)
        self._expectation = Expectation("hold", ())
        self._utterance: _Utterance | None = None
        self._ended = _Utterance(0.0, 0.0, 0.0)  # the one before
        self._asked_at = self._echo_until = -_EARLY_START_SECONDS
        self._used_until = 0.0  # audio before this has given its command
        self.now = 0.0

    @property
    def utterance_began(self) -> float | None:
        return self._utterance.began if self._utterance else None

    def expect(self, expectation: Expectation) -> None:
        if expectation == self._expectation:
            return
        self._expectation, self._asked_at = expectation, self.now
        if self._utterance:
            self._utterance.verdict = None
            self._restart_proposer(self._utterance.began)

    def learn_room(self, samples: Samples) -> None:
        """Live ears have had time to learn the background. A recording's can look ahead."""
        self._foreground.learn_room(samples)

    def skip(self, block: Block) -> None:
        """Passes over stale audio. The echo guard still has to know what was played."""
        self.echo.clean(block)
        self._end_utterance()
        self._used_until = self.now

    def feed(self, block: Block) -> list[Heard]:
        self._spare = np.concatenate([self._spare, self.echo.clean(block)])
        heard = []
        while len(self._spare) >= CHUNK_SAMPLES:
            chunk, self._spare = self._spare[:CHUNK_SAMPLES], self._spare[CHUNK_SAMPLES:]
            if found := self._step(chunk):
                heard.append(found)
        over = self.echo.interruption()
        fresh = over and self.now - over.began_ago > self._used_until
        if over and fresh and (call := self._command_in(Spoken(over.samples, over.seconds, 0.0))):
            heard.append(
                self._report(call, _Utterance(self.now - over.seconds, self.now, self.now))
            )
        return heard

    def _step(self, chunk: Samples) -> Heard | None:
        self._recent.append(chunk)
        self.now += CHUNK_SECONDS
        utterance, narrating = self._utterance, self.echo.narrator_audible
        if narrating:
            self._echo_until = self.now
        voiced = self._foreground.is_voiced(chunk, mid_utterance=bool(utterance), gated=narrating)
        raised = self._raised.span(self._foreground.level_db, self.now)
        if raised and (called := self._look_at_raised_voice(*raised)):
            return called
        if utterance is None:
            if voiced:
                self._utterance = _Utterance(self.now - CHUNK_SECONDS, self.now, self.now + 1)
                self._restart_proposer(self.now - CHUNK_SECONDS)
            return None
        if self._proposer:
            self._proposer.feed(chunk)
        if self._foreground.stands_out_db < STANDS_OUT_DB:  # so far, only a swell in the babble
            utterance.began = max(utterance.began, self.now - _LEAD_IN_SECONDS)
        if voiced:
            if utterance.verdict and self._proposer:
                self._restart_proposer(utterance.began)
            utterance.last_voiced, utterance.verdict = self.now, None
            due = self.now - utterance.last_window >= self._window.hop_seconds
            return self._look_in_window(utterance) if due else None
        return self._after_silence(utterance)

    def _after_silence(self, utterance: _Utterance) -> Heard | None:
        expectation = self._expectation_for(utterance)
        silence, length = self.now - utterance.last_voiced, utterance.last_voiced - utterance.began
        if silence < time_to_think(expectation, length):
            return None
        if length < _SHORTEST_SECONDS or self._foreground.stands_out_db < STANDS_OUT_DB:
            self._utterance = None
            return None
        # Deciding starts before the speaker has surely finished, and is thrown away if they go on.
        verdict = utterance.verdict = utterance.verdict or self._decide(utterance, expectation)
        if silence < patience(self._pack, verdict, expectation):
            return None
        self._end_utterance()
        stood_out_db = self._foreground.stands_out_db
        if verdict.intent and stood_out_db < _SURE_STANDS_OUT_DB:
            verdict = replace(verdict, intent=replace(verdict.intent, sure=False))
        if not worth_reporting(self._pack, verdict, expectation, length, stood_out_db):
            return None
        return self._report(verdict, utterance)

    def _expectation_for(self, utterance: _Utterance) -> Expectation:
        """What was said over the question, or may be its echo, can't be the answer."""
        early = utterance.began < max(self._asked_at, self._echo_until) - _EARLY_START_SECONDS
        in_echo = utterance.last_voiced < self._echo_until + _PAST_THE_ECHO_SECONDS
        if in_echo or (early and not self._expectation.amid_talk):
            return replace(self._expectation, answers=(), awake=False)
        return self._expectation

    def _decide(self, utterance: _Utterance, expectation: Expectation) -> Verdict:
        longest = LONGEST_SECONDS - 1 if expectation.kind == "lobby" else WINDOW_SECONDS + 1
        whole = self.now - utterance.began <= longest
        if self._judge and not expectation.answers and utterance.began < self._echo_until:
            return Verdict("")  # the canceller has mangled it; the echo guard has it whole
        hypothesis = self._proposer.finish() if self._proposer else None
        if self._judge is None:
            assert self._proposer is not None
            assert hypothesis is not None
            return self._proposer.unchecked(hypothesis, expectation)
        if not whole:
            return self._slide(utterance, hypothesis.text if hypothesis else "", ended=True)
        samples = self._since(utterance.began - _LEAD_IN_SECONDS)
        seconds, proposal = utterance.last_voiced - utterance.began, hypothesis and hypothesis.text
        spoken = Spoken(samples, seconds, self._foreground.stands_out_db)
        return self._judge.decide(spoken, expectation, proposal or "")

    def _command_in(self, spoken: Spoken) -> Verdict | None:
        """Other voices are mixed into this sound, so only a call by name counts."""
        if self._judge is None:
            return None
        commands = self._expectation.commands_only
        verdict = self._judge.decide(spoken, commands, "")
        intent = verdict.intent
        if intent is None or intent.name not in COMMANDS or not (intent.sure or spoken.raised):
            return None
        self._end_utterance()
        return verdict

    def _look_at_raised_voice(self, began: float, ended: float) -> Heard | None:
        utterance = self._utterance or self._ended  # talk often stops when someone calls out
        alone = began - utterance.began < _LEAD_IN_SECONDS and utterance.verdict is not None
        if alone or began < self._used_until or began > utterance.last_voiced:
            return None
        samples = self._since(began - _EDGE_IN_TALK_SECONDS)
        samples = samples[: -int((self.now - ended - _EDGE_IN_TALK_SECONDS) * SAMPLE_RATE)]
        verdict = self._command_in(Spoken(samples, ended - began, 0.0, raised=True))
        return self._report(verdict, _Utterance(began, ended, ended)) if verdict else None

    def _look_in_window(self, utterance: _Utterance) -> Heard | None:
        utterance.last_window = self.now
        verdict = self._slide(utterance, self._proposer.recent() if self._proposer else "")
        if verdict.intent is None:
            return None
        heard = self._report(verdict, utterance)
        self._end_utterance()
        return heard

    def _slide(self, utterance: _Utterance, proposal: str, *, ended: bool = False) -> Verdict:
        start = self.now - WINDOW_SECONDS
        samples = self._since(max(start, utterance.began - _LEAD_IN_SECONDS))
        expectation, began = self._expectation_for(utterance), start <= utterance.began
        cut = self._raised.under_way and not ended
        return self._window.look(samples, expectation, proposal, began=began, ended=ended, cut=cut)

    def _end_utterance(self) -> None:
        self._utterance, self._ended = None, self._utterance or self._ended
        self._window.forget()

    def _report(self, verdict: Verdict, utterance: _Utterance) -> Heard:
        if verdict.intent:
            self._used_until = utterance.last_voiced
        began = max(utterance.began, utterance.last_voiced - LONGEST_SECONDS)
        return Heard(verdict.text, verdict.intent, began, utterance.last_voiced)

    def _restart_proposer(self, began: float) -> None:
        if self._proposer:
            start = max(began - _LEAD_IN_SECONDS, self.now - WINDOW_SECONDS - 1)
            self._proposer.start(self._expectation, self._since(start))

    def _since(self, start: float) -> Samples:
        chunks = max(1, round((self.now - max(start, self._used_until)) / CHUNK_SECONDS))
        return np.concatenate(list(islice(self._recent, max(len(self._recent) - chunks, 0), None)))
