"""Vosk's part: it follows all the talk cheaply, and proposes what may have been said."""

from dataclasses import replace

from nightcall_models._speech import Hypothesis, Samples
from nightcall_models._vosk import Stream, Vosk
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._judge import Verdict
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import likeness
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import phrases_for
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

_CONFIDENT = 0.9
_ANSWER_WEIGHT = 6
_NEAR = 0.8  # likeness of sound
_RECENT_CHARACTERS = 80


class Proposer:
    def __init__(self, vosk: Vosk, pack: Pack) -> None:
        self._vosk, self._pack = vosk, pack
        self._stream: Stream | None = None
        self._expectation: Expectation | None = None

    def start(self, expectation: Expectation, so_far: Samples) -> None:
        """Begins an utterance, or hears it again from its start under a new expectation."""
        if self._stream and expectation == self._expectation:
            self._stream.finish()
        else:
            words = self._pack.words
            sentences = [
                phrase.text
                for phrase in phrases_for(self._pack, expectation)
                for _ in range(_ANSWER_WEIGHT if phrase.meaning.name in expectation.answers else 1)
            ]
            sentences += [*words["decoy"], *words["filler"], *words["change_of_mind"]]
            any_word = expectation.kind == "name"
            self._stream = self._vosk.stream(None if any_word else sentences, expectation.names)
            self._expectation = expectation
        self._stream.feed(so_far)

    def feed(self, samples: Samples) -> None:
        if self._stream:
            self._stream.feed(samples)

    def recent(self) -> str:
        return self._stream.partial()[-_RECENT_CHARACTERS:] if self._stream else ""

    def finish(self) -> Hypothesis:
        return self._stream.finish() if self._stream else Hypothesis("", 0.0)

    def worth_checking(self, text: str) -> bool:
        heard = normalise(text, self._pack.spaced)
        return any(word in heard for word in word_list(self._pack, "key"))

    def unchecked(self, hypothesis: Hypothesis, expectation: Expectation) -> Verdict:
        """It finds a name in most speech, so with no Whisper, anything that picks is confirmed."""
        intent = understand(self._pack, hypothesis.text, expectation)
        if intent:
            picks = intent.seat is not None or intent.number is not None or intent.role is not None
            sure = intent.sure and hypothesis.confidence >= _CONFIDENT and not picks
            intent = replace(intent, sure=sure)
        elif not expectation.amid_talk:  # a grammar's words come out in any order
            phrases = phrases_for(self._pack, expectation)
            nearest = max(phrases, key=lambda phrase: likeness(phrase.text, hypothesis.text))
            if likeness(nearest.text, hypothesis.text) >= _NEAR:
                intent = replace(nearest.meaning, sure=False)
            else:
                intent = self._only_name_in(hypothesis.text, expectation)
        return Verdict(hypothesis.text, intent)

    def _only_name_in(self, text: str, expectation: Expectation) -> Intent | None:
        """The name often survives when the words round it don't, and is worth a question."""
        named = [name for name in expectation.names if f" {name.lower()} " in f" {text} "]
        intent = understand(self._pack, named[0], expectation) if len(named) == 1 else None
        return replace(intent, sure=False) if intent and intent.seat is not None else None
