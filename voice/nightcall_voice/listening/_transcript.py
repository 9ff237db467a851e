"""What Whisper wrote for an utterance, and how a phrase compares with it."""

from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from nightcall_models._whisper import Clip
from nightcall_voice.listening._spoken import Spoken
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._names import sound_of
from nightcall_voice.understanding._text import normalise

_FOUND_GAP, _FOUND_GAP_A_SECOND = 4.0, 5.0  # in log probability
_LIKE_AN_OPENING = 0.7  # in likeness of sound
_LONGER_THAN_PHRASE = 1.35
_SLOWEST_WORD_SECONDS, _SLOWEST_A_SOUND = 1.1, 0.19


@dataclass(frozen=True)
class Transcript:
    clip: Clip
    spoken: Spoken
    meant: Intent | None  # by the words as they stand
    amid_talk: bool
    prompted: bool  # with whole commands, which it may have copied out
    spelt_many_ways: bool  # as Japanese numbers are, so the plain hearing seldom matches ours
    copied: bool  # it is a piece of the hint, so its words show nothing

    @property
    def floor(self) -> float:
        """A phrase that scores less was not said."""
        return self.clip.text_score - _FOUND_GAP - _FOUND_GAP_A_SECOND * min(self.spoken.seconds, 2)

    def agrees(self, intent: Intent) -> bool:
        return self.meant is not None and self.meant.meaning == intent.meaning

    def fills_the_time(self, intent: Intent, text: str) -> bool:
        """Whisper may write down only the first of two voices, but the second still took time."""
        sounds = len(sound_of(self.clip.text if self.agrees(intent) else text))
        slowest = max(_SLOWEST_WORD_SECONDS, _SLOWEST_A_SOUND * sounds)
        return self.spoken.noisy or self.spoken.seconds <= slowest

    def begins_alike(self, text: str) -> bool:
        """ "Don't nominate" and "the moderator" do not."""
        openings = (sound_of(one)[:7] for one in (text, self.clip.text))
        return not self.copied and fuzz.ratio(*openings) >= 100 * _LIKE_AN_OPENING

    def opens_with(self, text: str) -> bool:
        """The words are there, and only the name is in doubt."""
        ours, written = (normalise(one).split()[:2] for one in (text, self.clip.text))
        return ours == written and not self.copied

    def runs_past(self, text: str) -> bool:
        return len(sound_of(self.clip.text)) > _LONGER_THAN_PHRASE * len(sound_of(text))

    def taken_as(self, intent: Intent, sure: bool, rivals: tuple[int, ...]) -> Intent:
        if (meant := self.meant) and meant.corrects:
            intent = replace(intent, corrects=True, objects=meant.objects, denied=meant.denied)
        return replace(intent, sure=sure, rivals=rivals)
