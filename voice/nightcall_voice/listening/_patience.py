"""How long to wait for more, and what is worth telling the moderator."""

from nightcall_prompts._pack import Pack
from nightcall_voice.listening._judge import Verdict
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import likeness
from nightcall_voice.understanding._phrases import sentence_for
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

_LONGEST_CALL_SECONDS = 3.0
_END_OF_TALK_SECONDS = 0.45
_CHANGE_OF_MIND_SECONDS = 0.55  # "Bob... no, Carla": the rest would be lost under the read-back
_LONGEST_MISS_SECONDS = 3.0
_MISS_STANDS_OUT_DB = 6.0
_WORDS_BEFORE_A_NAME = 3  # "my name is"
_IN_FULL = 1  # of a pack's ways to say a vote
_LIKE_THE_SENTENCE = 0.8  # in likeness of sound


def time_to_think(expectation: Expectation, seconds_spoken: float) -> float:
    """The silence before deciding. Long talk is seldom a command, and not worth a head start."""
    if not expectation.amid_talk:
        return 0.15
    return 0.28 if seconds_spoken < _LONGEST_CALL_SECONDS else _END_OF_TALK_SECONDS


def patience(pack: Pack, verdict: Verdict, expectation: Expectation) -> float:
    """The silence that ends an utterance. It is longer where people stop to think."""
    intent = verdict.intent
    if intent is None:
        return _END_OF_TALK_SECONDS if expectation.amid_talk else 0.9
    if intent.name == "start":
        return 1.1 if intent.wishes.names else 0.7
    if intent.name == "name" and len(verdict.text.split()) > _WORDS_BEFORE_A_NAME:
        return 0.5
    if intent.name in ("wake", "unknown", "name", "wish") or not intent.sure:
        return 0.7
    if intent.name == "vote" and not _is_final(pack, verdict.text, intent, expectation.names):
        return _CHANGE_OF_MIND_SECONDS
    return 0.41 if expectation.amid_talk or intent.name == "no" else 0.32


def _is_final(pack: Pack, text: str, vote: Intent, names: tuple[str, ...]) -> bool:
    """Whoever says "I vote for Bob", or has changed their mind once, has made it up."""
    if vote.corrects or vote.seat is None:
        return True
    in_full = likeness(text, sentence_for(pack, vote, names, style=_IN_FULL))
    return in_full >= max(_LIKE_THE_SENTENCE, likeness(text, names[vote.seat]))


def worth_reporting(
    pack: Pack, verdict: Verdict, expectation: Expectation, seconds: float, stood_out_db: float
) -> bool:
    """A miss gets the question asked again, which a cough or a far-off remark shouldn't."""
    intent, short = verdict.intent, seconds <= _LONGEST_MISS_SECONDS
    if intent is None:
        said = normalise(verdict.text, pack.spaced)
        spoke_up = short and stood_out_db >= _MISS_STANDS_OUT_DB and not expectation.amid_talk
        return spoke_up and bool(said) and said not in word_list(pack, "filler")
    if intent.name == "wake":
        return intent.sure
    return short or not intent.name.startswith("unknown")
