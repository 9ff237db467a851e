"""The named features of each meaning that an utterance may have had."""

import math
from dataclasses import dataclass

from rapidfuzz import fuzz

from nightcall_voice.listening._evidence import Candidate, Evidence, meaning_of
from nightcall_voice.understanding._intent import COMMANDS, Intent
from nightcall_voice.understanding._names import is_latin, sound_of

Features = dict[str, float]

_SOUNDS_A_SECOND, _SOUNDS_A_WORD = 11, 5


@dataclass(frozen=True)
class Hypothesis:
    text: str
    intent: Intent
    features: Features


def hypotheses(evidence: Evidence) -> list[Hypothesis]:
    """One for each meaning, in its best wording."""
    wordings: dict[object, list[Candidate]] = {}
    for candidate in sorted(evidence.candidates, key=_score, reverse=True):
        wordings.setdefault(meaning_of(candidate.intent), []).append(candidate)
    best = [alike[0] for alike in wordings.values()]
    found = []
    for alike in wordings.values():
        rival = next((_score(other) for other in best if other is not alike[0]), -math.inf)
        if intent := alike[0].intent:  # a rhyme is only a rival
            found.append(Hypothesis(alike[0].text, intent, _features(evidence, alike, rival)))
    return found


def _score(candidate: Candidate) -> float:
    """A hint lets a rare name be heard at all, but also finds an answer in anything.

    Without one, a common name is favoured whatever the sound, so half of that is taken back.
    """
    return (candidate.hinted_score + candidate.plain_score - candidate.prior / 2) / 2


def _features(evidence: Evidence, wordings: list[Candidate], rival_score: float) -> Features:
    best, hinted, plain = wordings[0], evidence.hinted, evidence.plain
    assert best.intent is not None
    sound = sound_of(best.text)
    rhyme_score = max(
        (_score(one) for one in evidence.candidates if not one.intent), default=-math.inf
    )
    hinted_score = max(one.hinted_score for one in wordings)
    plain_score = max(one.plain_score for one in wordings)
    words = (len(sound) + 1) / _SOUNDS_A_WORD  # a long phrase scores less, however clear it is
    return {
        "hinted_score": _squashed(hinted_score),
        "plain_score": _squashed(plain_score),
        "hinted_score_a_word": _squashed(hinted_score / words),
        "plain_score_a_word": _squashed(plain_score / words),
        "prior": _squashed(best.prior),
        "gain_over_prior": _squashed((best.plain_score - best.prior) / 3),
        "gap_to_hinted_transcript": _squashed(min(hinted_score - hinted.hinted_score, 0)),
        "gap_to_plain_transcript": _squashed(min(plain_score - plain.plain_score, 0)),
        "margin_over_rival": _squashed(min(_score(best) - rival_score, 10)),
        "closeness_of_rhyme": 1 - min(max(_score(best) - rhyme_score, 0) / 5, 1),
        "sounds_like_hinted": _likeness(wordings, hinted),
        "sounds_like_plain": _likeness(wordings, plain),
        "hinted_means_it": _means(hinted, best),
        "plain_means_it": _means(plain, best),
        "log_length": math.log(len(sound) + 1),
        "length_mismatch": abs(
            math.log((len(sound) + 2) / (_SOUNDS_A_SECOND * evidence.seconds + 1))
        ),
        "snr": min(evidence.snr_db, 30) / 10,
        "voicing": evidence.voicing,
        "amid_talk": evidence.amid_talk,
        "is_in_latin_script": is_latin(best.text),  # Whisper spells other scripts less surely
        "is_a_name": best.intent.seat is not None and best.intent.number is None,
        "is_a_new_name": bool(best.intent.text or best.intent.wishes.names),
        "is_a_command": best.intent.name in COMMANDS,
    }


def _means(transcript: Candidate, candidate: Candidate) -> bool:
    """As it stands, and with no doubt on the understanding's part that the candidate lacks."""
    said, meant = transcript.intent, candidate.intent
    return bool(
        said and meant and meaning_of(said) == meaning_of(meant) and said.sure >= meant.sure
    )


def _likeness(wordings: list[Candidate], transcript: Candidate) -> float:
    return max(fuzz.ratio(sound_of(one.text), sound_of(transcript.text)) for one in wordings) / 100


def _squashed(score: float) -> float:
    """The step from -1 to -2 matters more than that from -21 to -22."""
    return math.asinh(score)
