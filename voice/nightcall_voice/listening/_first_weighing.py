"""Whether the shortlist's best phrase is what was said, and clearly enough to act on."""

from nightcall_voice.listening._families import is_call, is_named
from nightcall_voice.listening._shortlist import Candidate
from nightcall_voice.listening._transcript import Transcript
from nightcall_voice.understanding._intent import COMMANDS, Intent
from nightcall_voice.understanding._names import sound_of

# In log probability, set on the benchmark's tuning speakers.
_SURE_GAP, _SURE_GAP_A_SECOND = 0.5, 2.0  # below a transcript that means something else
_FLOOR, _FLOOR_A_SOUND = -0.6, -0.36
_ALIKE_FLOOR_A_SOUND, _ALIKE_GAP = -0.62, 3.5
_PLAUSIBLE_GAP, _GARBLED_GAP = 5.0, 8.0
_PLAIN_SCORE = -3.0
# In likeness of sound.
_SURE_LIKENESS, _NAME_LIKENESS = 0.5, 0.72
_LIKENESS_AMID_TALK, _LIKE_A_START = 0.4, 0.75


def is_plausible(heard: Transcript, candidate: Candidate) -> bool:
    """Where most speech isn't for the moderator, a phrase has to sound like what was said."""
    intent = candidate.intent
    if heard.meant and intent.name == heard.meant.name:
        return True
    if intent.name not in COMMANDS and not heard.amid_talk:
        return True
    if candidate.likeness < _LIKENESS_AMID_TALK:
        return False
    near = candidate.score > heard.clip.text_score - _PLAUSIBLE_GAP
    return near or heard.begins_alike(candidate.text)


def weigh_shortlist(heard: Transcript, shortlist: list[Candidate]) -> Intent | None:
    if not shortlist or shortlist[0].score < heard.floor:
        return None
    best, *others = shortlist
    spoken, meant, agreed = heard.spoken, heard.meant, heard.agrees(best.intent)
    gap = 0.0 if agreed and meant and meant.sure else heard.clip.text_score - best.score
    likely = best.score > _FLOOR + _FLOOR_A_SOUND * len(sound_of(best.text))
    near = gap <= _SURE_GAP + _SURE_GAP_A_SECOND * min(spoken.seconds, 1.5)
    if heard.amid_talk and not agreed:
        if _passes_for_talk(heard, best):
            return None
        near = gap <= _SURE_GAP and heard.begins_alike(best.text)
    # A rare name scores badly however well it is said, so in quiet its sound is enough.
    named = agreed and best.intent.seat is not None and best.likeness >= _NAME_LIKENESS
    clear = (likely and near and best.likeness >= _SURE_LIKENESS) or (named and not spoken.noisy)
    clear &= heard.fills_the_time(best.intent, best.text)
    close = [other.intent for other in others if best.score - other.score < spoken.margin]
    rivals = tuple(i.seat for i in close if i.name == best.intent.name and i.seat is not None)
    return heard.taken_as(best.intent, clear and not close, rivals[:1])


def wants_second_hearing(heard: Transcript, best: Candidate, first: Intent | None) -> bool:
    """It takes time, so not for a name that is plain already, nor for plain table talk."""
    if first:
        plain = first.sure and heard.agrees(first) and heard.spoken.spotless
        plain &= heard.spelt_many_ways or best.score > _PLAIN_SCORE
        return not (plain and (is_named(first) or (is_call(first) and not heard.prompted)))
    if not is_named(best.intent) or heard.runs_past(best.text):
        return False
    garbled = heard.amid_talk and best.score > heard.clip.text_score - _GARBLED_GAP
    return garbled or heard.opens_with(best.text)


def _passes_for_talk(heard: Transcript, best: Candidate) -> bool:
    """Clear words that mean nothing are table talk, however near: "I nominated Bob"."""
    sounds, gap = len(sound_of(best.text)), heard.clip.text_score - best.score
    if best.intent.name == "agree" or heard.runs_past(best.text):
        return True
    if best.intent.name == "start" and best.likeness >= _LIKE_A_START:
        return False
    if heard.opens_with(best.text):
        return False
    if heard.begins_alike(best.text):
        return best.score < _ALIKE_FLOOR_A_SOUND * sounds or gap > _ALIKE_GAP
    return best.intent.name != "nominate" or best.score < _FLOOR_A_SOUND * sounds or gap > -1
