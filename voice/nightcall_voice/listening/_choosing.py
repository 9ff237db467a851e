"""Chooses the phrase that an utterance was, listening again for as long as there is doubt."""

from dataclasses import replace

from nightcall_prompts._pack import Pack
from nightcall_voice.listening._families import Family, calls, family_of, is_call, usual_names
from nightcall_voice.listening._first_weighing import wants_second_hearing, weigh_shortlist
from nightcall_voice.listening._remarks import is_about_the_moderator
from nightcall_voice.listening._second_hearing import SecondHearing, opening_of
from nightcall_voice.listening._second_weighing import stands_alone, weigh_opinion
from nightcall_voice.listening._shortlist import Candidate
from nightcall_voice.listening._transcript import Transcript
from nightcall_voice.listening._wordings import wordings
from nightcall_voice.understanding._intent import Expectation, Intent

_NAMING_SECONDS, _CALL_SECONDS = (0.5, 1.5), (0.8, 2.8)
_BARE_NAME_SECONDS, _LONGEST_ANSWER_SECONDS = 0.45, 2.8
_OPENING_FLOOR = -5.5  # in log probability
_OPENINGS_TRIED = 2


class Chooser:
    def __init__(self, pack: Pack, second_hearing: SecondHearing) -> None:
        self._pack, self._second_hearing = pack, second_hearing

    def choose(
        self, heard: Transcript, shortlist: list[Candidate], expectation: Expectation
    ) -> Intent | None:
        intent = first = weigh_shortlist(heard, shortlist)
        tried, opinions = Family(), []
        for tried in self._families(heard, shortlist, first, expectation):
            opinions = [self._second_hearing.of(heard.clip, tried)]
            if (intent := weigh_opinion(heard, opinions[0], first, shortlist)) or first:
                break
        if (intent and intent.sure) or not _may_be_worded_otherwise(heard, intent):
            return intent
        others = (one for one in self._likeliest_wordings(heard, expectation) if one != tried)
        opinions += (self._second_hearing.of(heard.clip, family) for family in others)
        if not opinions:
            return intent
        best = max(opinions, key=lambda opinion: opinion.evidence)
        if not (better := weigh_opinion(heard, best, first, shortlist)):
            return intent
        return replace(better, sure=better.sure and stands_alone(best, opinions))

    def _families(
        self,
        heard: Transcript,
        shortlist: list[Candidate],
        first: Intent | None,
        expectation: Expectation,
    ) -> list[Family]:
        if shortlist and wants_second_hearing(heard, shortlist[0], first):
            family = family_of(self._pack, shortlist[0], expectation, clear=heard.spoken.spotless)
            return [family] if family else []
        if first or is_about_the_moderator(self._pack, heard.clip.text):
            return []
        likely = (calls(self._pack, expectation), usual_names(self._pack, expectation))
        return [family for family in likely if family and _may_be_drowned(heard, family)]

    def _likeliest_wordings(self, heard: Transcript, expectation: Expectation) -> list[Family]:
        by_opening = wordings(self._pack, expectation)
        openings = [opening for opening in by_opening if opening]
        chosen = [""]
        if openings and heard.spoken.seconds > _BARE_NAME_SECONDS:
            chosen += self._second_hearing.likeliest(heard.clip, openings)[:_OPENINGS_TRIED]
        return [by_opening[opening] for opening in chosen if opening in by_opening]


def _may_be_drowned(heard: Transcript, family: Family) -> bool:
    """Noise can turn a short phrase into a transcript that is nothing like it."""
    call, opening, spoken = is_call(family[0].meaning), opening_of(family), heard.spoken
    shortest, longest = _CALL_SECONDS if call else _NAMING_SECONDS
    if not (call or spoken.noisy) or spoken.seconds > longest:
        return False
    if not opening:
        return True
    return spoken.seconds > shortest and heard.clip.score([opening])[0] > _OPENING_FLOOR


def _may_be_worded_otherwise(heard: Transcript, doubtful: Intent | None) -> bool:
    """A garbled transcript suggests the wrong words round a name, and so the wrong name."""
    if heard.amid_talk or heard.spoken.seconds > _LONGEST_ANSWER_SECONDS:
        return False
    return doubtful is None or not heard.agrees(doubtful)
