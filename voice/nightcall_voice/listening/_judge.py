"""Decides what one utterance meant."""

from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from nightcall_models._speech import Phrase, Samples
from nightcall_models._whisper import Clip, Whisper
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._choosing import Chooser
from nightcall_voice.listening._families import calls, is_call
from nightcall_voice.listening._first_weighing import is_plausible
from nightcall_voice.listening._remarks import (
    has_nominating_words,
    is_about_the_moderator,
    is_hedged,
    may_be_hedged,
    outlasts,
)
from nightcall_voice.listening._second_hearing import SecondHearing
from nightcall_voice.listening._second_weighing import is_call_worth_a_question, is_clear_call
from nightcall_voice.listening._shortlist import candidates, ranked
from nightcall_voice.listening._spoken import Spoken
from nightcall_voice.listening._spotting import Sighting, spot
from nightcall_voice.listening._transcript import Transcript
from nightcall_voice.understanding._hints import command_hints, hints_for
from nightcall_voice.understanding._intent import COMMANDS, FORMAL, Expectation, Intent
from nightcall_voice.understanding._names import likeness, sound_of
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import capital

_LIKE_WAKE_WORD, _LIKE_OFFERED_NAME = 0.7, 0.68  # in likeness of sound
_FEWEST_PLAYERS = 3
_SAID_IN_PASSING = (*COMMANDS, *FORMAL)
_PROMPTED_CALL_EVIDENCE = 1.5
_WAKE_WORD_SECONDS = 1.15


@dataclass(frozen=True)
class Verdict:
    text: str
    intent: Intent | None = None


def _is_example(name: str, clip: Clip, expectation: Expectation) -> bool:
    """A name from the hint is more often copied than said."""
    return name != expectation.offered and name in clip.prompt


class Judge:
    def __init__(self, whisper: Whisper, pack: Pack) -> None:
        self._whisper, self._pack = whisper, pack
        self._wake = sound_of(pack.words["wake"][0])
        self._second_hearing = SecondHearing(whisper)
        self._chooser = Chooser(pack, self._second_hearing)

    def transcribe(self, samples: Samples, expectation: Expectation) -> Clip:
        """Once it has heard the wake word unprompted, it listens again with commands in mind."""
        clip = self._whisper.listen_to(samples, hints_for(self._pack, expectation))
        called = fuzz.partial_ratio(self._wake, sound_of(clip.text)) >= 100 * _LIKE_WAKE_WORD
        written = understand(self._pack, clip.text, expectation)
        called &= not is_about_the_moderator(self._pack, clip.text)
        if called and len(sound_of(clip.text)) > 5 and (not written or written.name == "unknown"):
            return clip.again(command_hints(self._pack, expectation))
        return clip

    def decide(self, spoken: Spoken, expectation: Expectation, proposal: str) -> Verdict:
        """`proposal` is what Vosk made of it, which earns a place on the shortlist."""
        clip = self.transcribe(spoken.samples, expectation)
        written = understand(self._pack, clip.text, expectation)
        if written and written.name == "wake" and spoken.seconds > _WAKE_WORD_SECONDS:
            clip = clip.again(command_hints(self._pack, expectation))  # it left the rest out
        elif written and written.name == "name" and _is_example(written.text, clip, expectation):
            clip = clip.unprompted
        verdict = self._as_a_whole(clip, spoken, expectation, proposal)
        if verdict.intent is None and (found := self.spot(clip, expectation)):
            # A sentence that stands alone has just been weighed, and found wanting.
            weighed = found.first and found.last and not is_call(found.intent)
            sure = found.intent.sure and not weighed
            verdict = Verdict(found.text, replace(found.intent, sure=sure))
        name = verdict.intent.name if verdict.intent else ""
        if name == "unknown" or (spoken.raised and name not in COMMANDS):
            return self._garbled_call(clip, expectation, raised=spoken.raised) or verdict
        acts = verdict.intent and verdict.intent.sure and name in _SAID_IN_PASSING
        if acts and expectation.amid_talk and (spoken.noisy or name == "nominate"):
            return self._unless_part_of_a_remark(verdict, clip, spoken.seconds, expectation)
        return verdict

    def spot(self, clip: Clip, expectation: Expectation) -> Sighting | None:
        """A command among other words. One in a prompted transcript may be a mere copy."""
        found = spot(self._pack, clip.text, expectation)
        if found and found.intent.name == "nominate" and found.intent.sure:
            sure = has_nominating_words(self._pack, clip.unprompted.text)
            return replace(found, intent=replace(found.intent, sure=sure))
        if not (found and is_call(found.intent) and self._was_prompted(clip, expectation)):
            return found
        if is_about_the_moderator(self._pack, clip.unprompted.text):
            return None
        if not found.first:
            plain = spot(self._pack, clip.unprompted.text, expectation)
            seconded = plain is not None and plain.intent.meaning == found.intent.meaning
            return found if seconded else replace(found, intent=replace(found.intent, sure=False))
        family = [*calls(self._pack, expectation), Phrase(capital(found.text), found.intent)]
        opinion = self._second_hearing.of(clip, family)
        if not is_clear_call(opinion):
            return None
        intent = replace(opinion.best.meaning, sure=opinion.evidence >= _PROMPTED_CALL_EVIDENCE)
        return replace(found, text=opinion.best.text, intent=intent)

    def _garbled_call(
        self, clip: Clip, expectation: Expectation, *, raised: bool
    ) -> Verdict | None:
        """After the wake word, or from a raised voice, the likeliest call is worth a question."""
        if is_about_the_moderator(self._pack, clip.text):
            return None
        opinion = self._second_hearing.of(clip, calls(self._pack, expectation))
        if not is_call_worth_a_question(opinion, raised=raised):
            return None
        return Verdict(opinion.best.text, replace(opinion.best.meaning, sure=False))

    def _unless_part_of_a_remark(
        self, verdict: Verdict, clip: Clip, seconds: float, expectation: Expectation
    ) -> Verdict:
        """A hint makes it drop what doesn't fit: "Ask the", "don't", "if nobody else does"."""
        intent, plain = verdict.intent, clip.unprompted.text
        assert intent is not None
        if is_about_the_moderator(self._pack, plain):
            return Verdict(plain)
        doubtful = outlasts(verdict.text, plain, seconds)
        if intent.name == "nominate" and intent.seat is not None and not doubtful:
            doubtful = not has_nominating_words(self._pack, plain) or may_be_hedged(
                self._pack, clip.unprompted, verdict.text, intent.seat, expectation
            )
        return replace(verdict, intent=replace(intent, sure=False)) if doubtful else verdict

    def _was_prompted(self, clip: Clip, expectation: Expectation) -> bool:
        return clip.prompt != hints_for(self._pack, expectation) or expectation.awake

    def _as_a_whole(
        self, clip: Clip, spoken: Spoken, expectation: Expectation, proposal: str
    ) -> Verdict:
        written, seconds = understand(self._pack, clip.text, expectation), spoken.seconds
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
        if expectation.amid_talk and not meant and is_hedged(self._pack, clip.text, expectation):
            return Verdict(clip.text)
        heard = Transcript(
            clip,
            spoken,
            meant,
            expectation.amid_talk,
            prompted=self._was_prompted(clip, expectation),
            spelt_many_ways=not self._pack.spaced,
            copied=copied and not meant,
        )
        found = candidates(self._pack, clip, seconds, expectation, meant, noisy=spoken.noisy)
        proposed = understand(self._pack, proposal, expectation)
        plausible = [candidate for candidate in found if is_plausible(heard, candidate)]
        shortlist = ranked(clip, plausible, proposed, spoken.margin, heard.floor)
        if intent := self._chooser.choose(heard, shortlist, expectation):
            return Verdict(clip.text, intent)
        if meant and shortlist and shortlist[0].score >= heard.floor:
            return Verdict(clip.text)
        return Verdict(clip.text, replace(meant, sure=False) if meant else written)
