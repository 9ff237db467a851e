"""Decides what one utterance meant, and whether that is clear enough to act on."""

from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from nightcall_models._speech import Samples
from nightcall_models._whisper import Clip, Whisper
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._shortlist import Candidate, candidates, ranked
from nightcall_voice.understanding._hints import command_hints, hints_for
from nightcall_voice.understanding._intent import COMMANDS, Expectation, Intent
from nightcall_voice.understanding._names import likeness, sound_of
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._text import normalise

# In log probability, set on the benchmark's tuning speakers.
_MARGIN, _MARGIN_IN_NOISE = 2.0, 3.0  # over the best other meaning
_SURE_GAP, _SURE_GAP_A_SECOND = 0.5, 2.0  # below a transcript that means something else
_FOUND_GAP, _FOUND_GAP_A_SECOND = 4.0, 5.0
_FLOOR, _FLOOR_A_SOUND = -0.6, -0.36
_ALIKE_FLOOR_A_SOUND, _ALIKE_GAP = -0.62, 3.5
# In likeness of sound.
_SURE_LIKENESS, _NAME_LIKENESS, _LIKE_WAKE_WORD = 0.5, 0.72, 0.7
_LIKENESS_AMID_TALK, _LIKE_OFFERED_NAME, _LIKE_A_START = 0.4, 0.68, 0.75
_FEWEST_PLAYERS = 3
_SLOWEST_WORD_SECONDS, _SLOWEST_A_SOUND = 1.0, 0.19
_NOISY_DB = 15.0
_WAKE_WORD_SECONDS = 1.15


@dataclass(frozen=True)
class Spoken:
    samples: Samples
    seconds: float  # of voice
    stands_out_db: float

    @property
    def noisy(self) -> bool:
        return self.stands_out_db < _NOISY_DB

    @property
    def margin(self) -> float:
        return _MARGIN_IN_NOISE if self.noisy else _MARGIN


@dataclass(frozen=True)
class Verdict:
    text: str
    intent: Intent | None = None


class Judge:
    def __init__(self, whisper: Whisper, pack: Pack) -> None:
        self._whisper, self._pack = whisper, pack
        self._wake = sound_of(pack.words["wake"][0])

    def transcribe(self, samples: Samples, expectation: Expectation) -> Clip:
        """Once it has heard the wake word unprompted, it listens again with commands in mind."""
        clip = self._whisper.listen_to(samples, hints_for(self._pack, expectation))
        called = fuzz.partial_ratio(self._wake, sound_of(clip.text)) >= 100 * _LIKE_WAKE_WORD
        written = understand(self._pack, clip.text, expectation)
        if called and len(sound_of(clip.text)) > 5 and (not written or written.name == "unknown"):
            return clip.again(command_hints(self._pack, expectation))
        return clip

    def decide(self, spoken: Spoken, expectation: Expectation, proposal: str) -> Verdict:
        """`proposal` is what Vosk made of it, which earns a place on the shortlist."""
        clip, seconds = self.transcribe(spoken.samples, expectation), spoken.seconds
        written = understand(self._pack, clip.text, expectation)
        if written and written.name == "wake" and seconds > _WAKE_WORD_SECONDS:
            clip = clip.again(command_hints(self._pack, expectation))  # it left the rest out
            written = understand(self._pack, clip.text, expectation)
        if not sound_of(clip.text):
            return Verdict("")
        copied = sound_of(clip.text) in sound_of(hints_for(self._pack, expectation))
        if copied and written and written.name.startswith("unknown"):
            written = None
        if written and written.name == "name":
            took_offer = likeness(written.text, expectation.offered) >= _LIKE_OFFERED_NAME
            return Verdict(
                clip.text, replace(written, text=expectation.offered) if took_offer else written
            )
        if written and 0 < len(written.wishes.names) < _FEWEST_PLAYERS:
            written = None  # "with heaven" is a misheard number, and not a table of one
        if written and written.name in ("wish", "start", "wake"):  # read back, or harmless
            return Verdict(clip.text, replace(written, sure=clip.text_score > -2 - 6 * seconds))
        meant = written if written and not written.name.startswith("unknown") else None
        found = [
            candidate
            for candidate in candidates(self._pack, clip, seconds, expectation, meant)
            if self._is_plausible(candidate, clip, expectation, meant)
        ]
        floor = clip.text_score - _FOUND_GAP - _FOUND_GAP_A_SECOND * min(seconds, 2)
        proposed = understand(self._pack, proposal, expectation)
        shortlist = ranked(clip, found, proposed, spoken.margin, floor)
        if not shortlist or shortlist[0].score < floor:
            unsure = meant and replace(meant, sure=False)
            return Verdict(clip.text, unsure or written)
        intent = _weigh(clip, spoken, shortlist, meant, expectation.amid_talk)
        return Verdict(clip.text, intent or (None if meant else written))

    def _is_plausible(
        self, candidate: Candidate, clip: Clip, expectation: Expectation, meant: Intent | None
    ) -> bool:
        """Where most speech isn't for the moderator, a phrase has to sound like what was said."""
        intent = candidate.intent
        if meant and intent.name == meant.name:
            return True
        if intent.name not in COMMANDS and not expectation.amid_talk:
            return True
        if candidate.likeness < _LIKENESS_AMID_TALK:
            return False
        return candidate.score > clip.text_score - 5 or _begins_alike(candidate, clip)


def _begins_alike(candidate: Candidate, clip: Clip) -> bool:
    """ "Don't nominate" and "the moderator" do not."""
    openings = (sound_of(text)[:7] for text in (candidate.text, clip.text))
    return fuzz.ratio(*openings) >= 100 * _LIKE_WAKE_WORD


def _passes_for_talk(best: Candidate, clip: Clip) -> bool:
    """Clear words that mean nothing are table talk, however near they come: "I nominated Bob"."""
    sounds, gap = len(sound_of(best.text)), clip.text_score - best.score
    if best.intent.name == "agree" or len(sound_of(clip.text)) > 1.35 * sounds:
        return True
    if best.intent.name == "start" and best.likeness >= _LIKE_A_START:
        return False
    if normalise(best.text).split()[:2] == normalise(clip.text).split()[:2]:
        return False  # the words are there, and only the name is in doubt
    if _begins_alike(best, clip):
        return best.score < _ALIKE_FLOOR_A_SOUND * sounds or gap > _ALIKE_GAP
    return best.intent.name != "nominate" or best.score < _FLOOR_A_SOUND * sounds or gap > -1


def _weigh(
    clip: Clip, spoken: Spoken, shortlist: list[Candidate], meant: Intent | None, amid_talk: bool
) -> Intent | None:
    best, *others = shortlist
    agreed = meant is not None and meant.meaning == best.intent.meaning
    gap = 0.0 if agreed and meant and meant.sure else clip.text_score - best.score
    likely = best.score > _FLOOR + _FLOOR_A_SOUND * len(sound_of(best.text))
    near = gap <= _SURE_GAP + _SURE_GAP_A_SECOND * min(spoken.seconds, 1.5)
    if amid_talk and not agreed:
        if _passes_for_talk(best, clip):
            return None
        near = gap <= _SURE_GAP and _begins_alike(best, clip)
    # A rare name scores badly however well it is said, so in quiet its sound is evidence enough.
    named = agreed and best.intent.seat is not None and best.likeness >= _NAME_LIKENESS
    clear = (likely and near and best.likeness >= _SURE_LIKENESS) or (named and not spoken.noisy)
    # Whisper may write down only the first of two voices, but the second still took time.
    sounds = len(sound_of(clip.text if agreed else best.text))
    clear &= spoken.noisy or spoken.seconds <= max(_SLOWEST_WORD_SECONDS, _SLOWEST_A_SOUND * sounds)
    close = [other.intent for other in others if best.score - other.score < spoken.margin]
    rivals = tuple(i.seat for i in close if i.name == best.intent.name and i.seat is not None)
    corrects = bool(meant and meant.corrects)
    return replace(best.intent, sure=clear and not close, rivals=rivals[:1], corrects=corrects)
