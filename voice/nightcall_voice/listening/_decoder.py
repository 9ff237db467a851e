"""From one utterance to one decision: transcribe, score the candidates, weigh, and choose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Context, Recogniser, Recognition
from nightcall_prompts._pack import Pack
from nightcall_prompts._role_words import with_roles
from nightcall_voice.listening._candidates import (
    Phrases,
    candidates,
    is_meaningful,
    is_plain,
    meaning_in,
    rhymes,
)
from nightcall_voice.listening._evidence import Candidate, Evidence, Utterance
from nightcall_voice.listening._features import Hypothesis, hypotheses
from nightcall_voice.listening._model import Model, load_model
from nightcall_voice.listening._new_names import with_likeliest_names
from nightcall_voice.listening._policy import answer_a_call, choose
from nightcall_voice.understanding._hints import context_for
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import likeness, sound_of
from nightcall_voice.understanding._parser import by_template
from nightcall_voice.understanding._text import normalise
from nightcall_voice.understanding._wake import holds_wake_word

_MOST_PRIORS = 5000  # that are kept


@dataclass(frozen=True)
class Decision:
    text: str = ""
    intent: Intent | None = None
    ranked: Sequence[tuple[float, Hypothesis]] = ()  # with their probabilities
    evidence: Evidence | None = field(default=None, repr=False)


def decide(evidence: Evidence, model: Model) -> Decision:
    found = hypotheses(evidence)
    ranked = sorted(zip(model.probabilities(found), found, strict=True), key=lambda pair: -pair[0])
    intent = choose([(p, one.intent) for p, one in ranked], amid_talk=evidence.amid_talk)
    if intent and _is_only_the_start(ranked[0][1], evidence.plain):
        intent = replace(intent, sure=False)
    return Decision(ranked[0][1].text if intent else evidence.hinted.text, intent, ranked, evidence)


def _is_only_the_start(best: Hypothesis, transcript: Candidate) -> bool:
    """More was said, to other effect. No score shows that, as each ends where its phrase does."""
    said, start = normalise(transcript.text), normalise(best.text)
    return said.startswith(f"{start} ") and not best.features["plain_means_it"]


class Decoder:
    """`second` only suggests more candidates, and only where `first` has left a doubt."""

    def __init__(self, pack: Pack, first: Recogniser, second: Recogniser | None = None) -> None:
        self._pack = self._plain_pack = pack
        self._first, self._second = first, second
        noise = np.random.default_rng(0).normal(size=SAMPLE_RATE).astype(np.float32)
        self._noise = first.recognise(noise, Context())
        self._priors: dict[str, float] = {}

    def decode(self, sound: Utterance, asked: Expectation) -> Decision:
        pack = self._pack = with_roles(self._plain_pack, asked.own_roles)
        context = context_for(pack, asked)
        hinted = self._first.recognise(sound.samples, context)
        if not sound_of(hinted.transcript):
            return Decision()
        call = meaning_in(pack, hinted.transcript, asked, sound)
        if call and call.name == "unknown":  # now it knows to expect a command
            commands = context_for(pack, replace(asked, awake=True))
            hinted = self._first.recognise(sound.samples, commands)
        phrases = candidates(pack, hinted.transcript, asked, sound)
        if asked.amid_talk and not phrases and not holds_wake_word(pack, hinted.transcript):
            return Decision(hinted.transcript)  # most talk costs no more than this
        plain = hinted.without_hint()
        more = candidates(pack, plain.transcript, asked, sound)
        phrases |= {text: intent for text, intent in more.items() if is_plain(intent)}
        phrases = with_likeliest_names(pack, phrases, (hinted, plain), asked)
        decision = self._weigh(phrases, hinted, plain, sound, asked)
        if extra := self._suggestions(decision, sound, asked, context).items() - phrases.items():
            decision = self._weigh(phrases | dict(extra), hinted, plain, sound, asked)
        called = (
            call and not is_meaningful(call) and meaning_in(pack, plain.transcript, asked, sound)
        )
        if call and called and decision.intent is None:
            ranked = [(probability, one.intent) for probability, one in decision.ranked]
            return replace(decision, intent=answer_a_call(ranked, call))
        return decision

    def _suggestions(
        self, so_far: Decision, sound: Utterance, asked: Expectation, context: Context
    ) -> Phrases:
        if self._second is None or asked.amid_talk or (so_far.intent and so_far.intent.sure):
            return {}
        text = self._second.recognise(sound.samples, context).transcript.capitalize()
        intent = meaning_in(self._pack, text, asked, sound)
        usable = intent and intent.sure and is_meaningful(intent) and not intent.text
        return {text: intent} if intent and usable else {}

    def _weigh(
        self,
        phrases: Phrases,
        hinted: Recognition,
        plain: Recognition,
        sound: Utterance,
        asked: Expectation,
    ) -> Decision:
        texts = [*phrases, *rhymes(self._pack, asked)]
        scores = (hinted.scores(texts), plain.scores(texts), self._priors_of(texts))
        scored = map(Candidate, texts, map(phrases.get, texts), *scores)
        first, second = (
            Candidate(text, meaning_in(self._pack, text, asked, sound), score, score)
            for text, score in ((one.transcript, one.transcript_score) for one in (hinted, plain))
        )
        facts = (sound.seconds, sound.snr_db, sound.voicing, asked.amid_talk)
        return decide(Evidence(first, second, tuple(scored), *facts), load_model())

    def _priors_of(self, texts: list[str]) -> list[float]:
        if len(self._priors) > _MOST_PRIORS:
            self._priors.clear()
        new = [text for text in texts if text not in self._priors]
        self._priors.update(zip(new, self._noise.scores(new), strict=True))
        return [self._priors[text] for text in texts]


class GrammarDecoder:
    """For Vosk alone. It finds an answer in most speech, so any name or number is asked about."""

    _UNCHECKED = 0.6  # as much as a choice is ever believed
    _NEAR = 0.8  # in likeness of sound

    def __init__(self, pack: Pack, recogniser: Recogniser) -> None:
        self._pack = self._plain_pack = pack
        self._recogniser = recogniser

    def decode(self, sound: Utterance, asked: Expectation) -> Decision:
        self._pack = with_roles(self._plain_pack, asked.own_roles)
        heard = self._recogniser.recognise(sound.samples, context_for(self._pack, asked))
        text, probability = heard.transcript, math.exp(heard.transcript_score)
        intent = meaning_in(self._pack, text, asked, sound)
        garbled = text and not (intent and intent.sure)  # a grammar's words come in any order
        if garbled and not asked.amid_talk:
            intent, probability = self._nearest(text, asked, sound), self._UNCHECKED
        if intent is None or not is_meaningful(intent):
            return Decision(text, intent)
        if (intent.seat, intent.number, intent.role) != (None, None, None):
            probability = self._UNCHECKED
        return Decision(text, choose([(probability, intent)], amid_talk=asked.amid_talk))

    def _nearest(self, text: str, asked: Expectation, sound: Utterance) -> Intent | None:
        """An answer that is much like it, or else its only name, which often survives."""
        phrases = candidates(self._pack, text, asked, sound)
        answers = [one for one in phrases if phrases[one].name in asked.answers]
        nearest = max(answers, key=lambda one: likeness(one, text), default="")
        if nearest and likeness(nearest, text) >= self._NEAR:
            return phrases[nearest]
        named = [name for name in asked.names if f" {name.lower()} " in f" {text} "]
        return by_template(self._pack, named[0], asked) if len(named) == 1 else None
