"""Tells a remark that holds the words of a command from the command itself."""

from dataclasses import replace
from itertools import pairwise

from rapidfuzz import fuzz

from nightcall_models._whisper import Clip
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import likeness, sound_of
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import sentence_for, without_slots
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

_LIKE_WAKE_WORD = 0.86
_LONGER_THAN_A_COMMAND = 1.6
_LIKE_NOMINATING = 80
_HEDGE_MARGIN = 1.5  # in log probability
_SPARE_SECONDS, _SLOW_SECONDS_A_SOUND = 0.7, 0.1


def is_wake_word(pack: Pack, word: str) -> bool:
    return likeness(word, pack.words["wake"][0]) >= _LIKE_WAKE_WORD


def is_about_the_moderator(pack: Pack, text: str) -> bool:
    """ "Ask the moderator who is alive" is about the moderator, and not to it."""
    return any(
        before.casefold() in word_list(pack, "about") and is_wake_word(pack, word)
        for before, word in pairwise(text.split())
    )


def is_hedged(pack: Pack, text: str, expectation: Expectation) -> bool:
    """ "Don't nominate Bob" is one clear word away from a nomination, and that word matters."""
    first, _, rest = normalise(text).partition(" ")
    if first not in word_list(pack, "decoy"):
        return False
    meant = understand(pack, rest, replace(expectation, awake=True))
    return meant is not None and meant.name == "nominate"


def may_be_hedged(pack: Pack, plain: Clip, text: str, seat: int, expectation: Expectation) -> bool:
    """That word is easily lost, and a hint then supplies "I" in its place."""
    usual = sentence_for(pack, Intent("nominate", seat), expectation.names)
    hedges = [frame.format(name=expectation.names[seat]) for frame in pack.words["hedged"]]
    scores = plain.score([text, usual, *hedges], any_stop=True)
    return max(scores[:2]) - max(scores[2:]) < _HEDGE_MARGIN


def has_nominating_words(pack: Pack, text: str) -> bool:
    """Whatever it made of the name, which is often lost without a hint."""
    words = sound_of(without_slots(pack.intents["nominate"].say[0]))
    written = sound_of(text)
    if any(sound_of(without_slots(frame)) in written for frame in pack.words["hedged"]):
        return False
    return len(written) >= len(words) and fuzz.partial_ratio(words, written) >= _LIKE_NOMINATING


def is_within_a_remark(command: str, text: str) -> bool:
    """ "Maybe I nominate Bob" was heard well enough, and is something else."""
    ours, written = normalise(command), normalise(text)
    return ours != written and ours in written


def outlasts(command: str, text: str, seconds: float) -> bool:
    """Whether speech that took so long, and was written as `text`, was more than the command."""
    sounds = len(sound_of(command))
    longer = len(sound_of(text)) > _LONGER_THAN_A_COMMAND * sounds
    return longer or seconds > _SPARE_SECONDS + _SLOW_SECONDS_A_SOUND * sounds
