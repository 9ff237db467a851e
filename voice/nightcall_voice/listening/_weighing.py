"""Whether the best phrase is what was said, and whether that is clear enough to act on."""

from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from nightcall_models._speech import Samples
from nightcall_models._whisper import Clip
from nightcall_voice.listening._families import Family, is_call, is_named
from nightcall_voice.listening._second_hearing import Opinion, opening_of
from nightcall_voice.listening._shortlist import Candidate
from nightcall_voice.understanding._intent import COMMANDS, Intent
from nightcall_voice.understanding._names import sound_of
from nightcall_voice.understanding._text import normalise

# In log probability, set on the benchmark's tuning speakers.
_MARGIN, _MARGIN_IN_NOISE = 2.0, 3.0  # over the best other meaning
_SURE_GAP, _SURE_GAP_A_SECOND = 0.5, 2.0  # below a transcript that means something else
_FOUND_GAP, _FOUND_GAP_A_SECOND = 4.0, 5.0
_FLOOR, _FLOOR_A_SOUND = -0.6, -0.36
_ALIKE_FLOOR_A_SOUND, _ALIKE_GAP = -0.62, 3.5
_PLAUSIBLE_GAP = 5.0
_OPENING_FLOOR = -5.5
_PLAIN_SCORE = -3.0
# The same, for a second hearing.
_WORD_MARGIN, _WORD_EVIDENCE, _WORD_PLAIN_GAP = 2.0, 0.0, 2.5
_WORD_MARGIN_IN_NOISE = 2.5
_CALL_MARGIN, _CALL_EVIDENCE, _DROWNED_CALL_EVIDENCE = 2.0, 0.0, 6.0
_AMPLE_WORD_EVIDENCE = 2.5
_NAME_MARGIN, _NAME_EVIDENCE, _NAME_GAP = 3.5, -1.0, 3.0
_NAME_EVIDENCE_IN_NOISE = 1.0
_AMPLE_NAME_MARGIN, _AMPLE_NAME_EVIDENCE, _AMPLE_OWN_EVIDENCE = 5.0, 4.0, 1.5
_STRANGER_MARGIN, _STRANGER_EVIDENCE = 3.0, -4.5
_WORDING_MARGIN = 4.0
_FRAME_EVIDENCE = 3.0  # for the words before a name
_FOUND_NAME_EVIDENCE = {True: -6.5, False: -3.5}  # by whether the words before it were heard
_GARBLED_MARGIN, _GARBLED_EVIDENCE, _GARBLED_GAP = 4.0, 1.5, 4.0
# In likeness of sound.
_SURE_LIKENESS, _NAME_LIKENESS, _LIKE_AN_OPENING = 0.5, 0.72, 0.7
_LIKENESS_AMID_TALK, _LIKE_A_START = 0.4, 0.75
_LONGER_THAN_PHRASE = 1.35
_SLOWEST_WORD_SECONDS, _SLOWEST_A_SOUND = 1.1, 0.19
_NOISY_DB, _SPOTLESS_DB = 15.0, 30.0
_SURE_NAME_DB = 7.5  # any fainter, and Whisper confidently copies a name from its hint
_NAMING_SECONDS, _CALL_SECONDS = (0.5, 1.5), (0.8, 2.8)
_LONGEST_ANSWER_SECONDS = 2.8


@dataclass(frozen=True)
class Spoken:
    samples: Samples
    seconds: float  # of voice
    stands_out_db: float

    @property
    def noisy(self) -> bool:
        return self.stands_out_db < _NOISY_DB

    @property
    def spotless(self) -> bool:
        return self.stands_out_db >= _SPOTLESS_DB

    @property
    def margin(self) -> float:
        return _MARGIN_IN_NOISE if self.noisy else _MARGIN


def is_clear_call(opinion: Opinion) -> bool:
    return opinion.margin >= _CALL_MARGIN and opinion.evidence >= _CALL_EVIDENCE


def stands_alone(best: Opinion, others: list[Opinion]) -> bool:
    """Among several wordings: "Bob, no, Carla" is much like "Bob, not Carla"."""
    rivals = (o for o in others if o.best.meaning.meaning != best.best.meaning.meaning)
    return all(best.evidence - rival.evidence >= _WORDING_MARGIN for rival in rivals)


def _is_seconded(first: Intent | None, opinion: Opinion) -> bool:
    return first is not None and first.sure and first.meaning == opinion.best.meaning.meaning


@dataclass(frozen=True)
class Scales:
    """One utterance, and what its transcript means as it stands."""

    clip: Clip
    spoken: Spoken
    meant: Intent | None
    amid_talk: bool
    prompted: bool  # with whole commands, which it may have copied out
    spelt_many_ways: bool  # as Japanese numbers are, so the plain hearing seldom matches ours
    copied: bool  # the transcript is a piece of the hint, so its words show nothing

    @property
    def floor(self) -> float:
        """A phrase that scores less was not said."""
        return self.clip.text_score - _FOUND_GAP - _FOUND_GAP_A_SECOND * min(self.spoken.seconds, 2)

    def may_be_drowned(self, family: Family) -> bool:
        """Noise can turn a short phrase into a transcript that is nothing like it."""
        if not family:
            return False
        call, opening = is_call(family[0].meaning), opening_of(family)
        shortest, longest = _CALL_SECONDS if call else _NAMING_SECONDS
        if not (call or self.spoken.noisy) or self.spoken.seconds > longest:
            return False
        if not opening:
            return True
        return self.spoken.seconds > shortest and self.clip.score([opening])[0] > _OPENING_FLOOR

    def is_plausible(self, candidate: Candidate) -> bool:
        """Where most speech isn't for the moderator, a phrase has to sound like what was said."""
        intent = candidate.intent
        if self.meant and intent.name == self.meant.name:
            return True
        if intent.name not in COMMANDS and not self.amid_talk:
            return True
        if candidate.likeness < _LIKENESS_AMID_TALK:
            return False
        near = candidate.score > self.clip.text_score - _PLAUSIBLE_GAP
        return near or self._begins_alike(candidate.text)

    def first_hearing(self, shortlist: list[Candidate]) -> Intent | None:
        best, *others = shortlist
        clip, spoken, meant, agreed = self.clip, self.spoken, self.meant, self._agrees(best.intent)
        if best.score < self.floor:
            return None
        gap = 0.0 if agreed and meant and meant.sure else clip.text_score - best.score
        likely = best.score > _FLOOR + _FLOOR_A_SOUND * len(sound_of(best.text))
        near = gap <= _SURE_GAP + _SURE_GAP_A_SECOND * min(spoken.seconds, 1.5)
        if self.amid_talk and not agreed:
            if self._passes_for_talk(best):
                return None
            near = gap <= _SURE_GAP and self._begins_alike(best.text)
        # A rare name scores badly however well it is said, so in quiet its sound is enough.
        named = agreed and best.intent.seat is not None and best.likeness >= _NAME_LIKENESS
        clear = (likely and near and best.likeness >= _SURE_LIKENESS) or (
            named and not spoken.noisy
        )
        clear &= self._fills_the_time(clip.text if agreed else best.text)
        close = [other.intent for other in others if best.score - other.score < spoken.margin]
        rivals = tuple(i.seat for i in close if i.name == best.intent.name and i.seat is not None)
        return self._as(best.intent, clear and not close, rivals[:1])

    def wants_second_hearing(self, best: Candidate, first: Intent | None) -> bool:
        """It takes time, so not for a name that is plain already, nor for plain table talk."""
        if first:
            plain = first.sure and self._agrees(first) and self.spoken.spotless
            plain &= self.spelt_many_ways or best.score > _PLAIN_SCORE
            return not (plain and (is_named(first) or (is_call(first) and not self.prompted)))
        if not is_named(best.intent):
            return False
        if self._runs_past(best.text):
            return False
        garbled = self.amid_talk and best.score > self.clip.text_score - 2 * _GARBLED_GAP
        return garbled or self._opens_with(best.text)

    def second_hearing(
        self, opinion: Opinion, first: Intent | None, outsider: Candidate | None
    ) -> Intent | None:
        """`outsider` is the best of the shortlist that the second hearing didn't compare."""
        intent, text = opinion.best.meaning, opinion.best.text
        weigh = self._call if is_call(intent) else self._name if is_named(intent) else self._word
        if (clear := weigh(opinion, first)) is None:
            return None
        clear &= self._fills_the_time(self.clip.text if self._agrees(intent) else text)
        clear &= not outsider or opinion.hinted_score - outsider.score >= self.spoken.margin
        rival = opinion.runner_up.seat if opinion.runner_up else None
        close = rival is not None and opinion.margin < _MARGIN
        return self._as(intent, clear, (rival,) if close and rival is not None else ())

    def may_be_worded_otherwise(self, doubtful: Intent | None) -> bool:
        """A garbled transcript suggests the wrong words round a name, and so the wrong name."""
        if self.amid_talk or self.spoken.seconds > _LONGEST_ANSWER_SECONDS:
            return False
        return doubtful is None or not self._agrees(doubtful)

    # These three say whether it is clear, or give None if it wasn't said at all.

    def _call(self, opinion: Opinion, first: Intent | None) -> bool | None:
        clear = is_clear_call(opinion)
        if not first and not (clear and opinion.evidence >= _DROWNED_CALL_EVIDENCE):
            return None
        if not self._agrees(opinion.best.meaning) and opinion.evidence < _CALL_EVIDENCE:
            return None
        return clear

    def _word(self, opinion: Opinion, first: Intent | None) -> bool | None:
        if opinion.margin < (_WORD_MARGIN_IN_NOISE if self.spoken.noisy else _WORD_MARGIN):
            return False
        if self.spelt_many_ways:
            return _is_seconded(first, opinion)
        if opinion.evidence < _WORD_EVIDENCE:
            return False
        ample = opinion.evidence >= _AMPLE_WORD_EVIDENCE  # "forward" is not "four"
        return ample or opinion.plain.text_score - opinion.plain_score <= _WORD_PLAIN_GAP

    def _name(self, opinion: Opinion, first: Intent | None) -> bool | None:
        intent, text, spoken = opinion.best.meaning, opinion.best.text, self.spoken
        gap, agreed = self.clip.text_score - opinion.hinted_score, self._agrees(intent)
        if self.amid_talk and not agreed and not self._opens_with(text):
            if self._is_within_a_remark(text):
                return None
            # The words themselves are in doubt, so at best it is worth a question.
            strong = opinion.margin >= _GARBLED_MARGIN and opinion.evidence >= _GARBLED_EVIDENCE
            if not first and not (strong and gap <= _GARBLED_GAP):
                return None
            return strong and _is_seconded(first, opinion)
        framed = self._opens_with(text) or opinion.evidence - opinion.own_evidence > _FRAME_EVIDENCE
        if not first and opinion.own_evidence < _FOUND_NAME_EVIDENCE[framed]:
            return None
        unlike_any = opinion.margin < _STRANGER_MARGIN and opinion.own_evidence < _STRANGER_EVIDENCE
        if unlike_any and spoken.spotless and not agreed:
            return None
        if not agreed and self._runs_past(text):  # "Bob. No, wait..."
            return False
        # In quiet, and with the names in mind, it still wrote something else: "Iona" is not Ana.
        # Amid talk, the words before the name may be a copy of the hint as well.
        weak = self.amid_talk or opinion.own_evidence < _AMPLE_OWN_EVIDENCE
        if spoken.spotless and not agreed and weak:
            return False
        ample = opinion.margin >= _AMPLE_NAME_MARGIN and opinion.evidence >= _AMPLE_NAME_EVIDENCE
        ample &= opinion.own_evidence >= _AMPLE_OWN_EVIDENCE
        return ample or (
            opinion.margin >= _NAME_MARGIN
            and opinion.own_evidence >= _NAME_EVIDENCE
            and gap <= _NAME_GAP
            and (spoken.spotless or opinion.evidence >= _NAME_EVIDENCE_IN_NOISE)
            and spoken.stands_out_db >= _SURE_NAME_DB
        )

    def _as(self, intent: Intent, sure: bool, rivals: tuple[int, ...]) -> Intent:
        corrects = intent.corrects or bool(self.meant and self.meant.corrects)
        return replace(intent, sure=sure, rivals=rivals, corrects=corrects)

    def _agrees(self, intent: Intent) -> bool:
        return self.meant is not None and self.meant.meaning == intent.meaning

    def _fills_the_time(self, text: str) -> bool:
        """Whisper may write down only the first of two voices, but the second still took time."""
        slowest = max(_SLOWEST_WORD_SECONDS, _SLOWEST_A_SOUND * len(sound_of(text)))
        return self.spoken.noisy or self.spoken.seconds <= slowest

    def _begins_alike(self, text: str) -> bool:
        """ "Don't nominate" and "the moderator" do not."""
        openings = (sound_of(one)[:7] for one in (text, self.clip.text))
        return not self.copied and fuzz.ratio(*openings) >= 100 * _LIKE_AN_OPENING

    def _opens_with(self, text: str) -> bool:
        """The words are there, and only the name is in doubt."""
        ours, written = (normalise(one).split()[:2] for one in (text, self.clip.text))
        return ours == written and not self.copied

    def _is_within_a_remark(self, text: str) -> bool:
        """ "If I nominate Bob" was heard well enough, and is something else."""
        ours, written = normalise(text), normalise(self.clip.text)
        return ours != written and ours in written

    def _runs_past(self, text: str) -> bool:
        return len(sound_of(self.clip.text)) > _LONGER_THAN_PHRASE * len(sound_of(text))

    def _passes_for_talk(self, best: Candidate) -> bool:
        """Clear words that mean nothing are table talk, however near: "I nominated Bob"."""
        sounds, gap = len(sound_of(best.text)), self.clip.text_score - best.score
        if best.intent.name == "agree" or self._runs_past(best.text):
            return True
        if best.intent.name == "start" and best.likeness >= _LIKE_A_START:
            return False
        if self._opens_with(best.text):
            return False
        if self._begins_alike(best.text):
            return best.score < _ALIKE_FLOOR_A_SOUND * sounds or gap > _ALIKE_GAP
        return best.intent.name != "nominate" or best.score < _FLOOR_A_SOUND * sounds or gap > -1
