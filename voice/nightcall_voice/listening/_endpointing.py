"""How long a silence has to be before it is the end of what someone is saying."""

from nightcall_prompts._pack import Pack
from nightcall_voice.listening._decoder import Decision
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import likeness
from nightcall_voice.understanding._phrases import sentence_for

_NOISY_DB = 15.0
_LONGEST_CALL_SECONDS = 3.0
_IN_FULL = 1  # of a pack's ways to say a vote: "I vote for Bob"


def lead_in_seconds(snr_db: float) -> float:
    """Noise hides the quiet ends of speech, so more is kept round what stands out."""
    return 0.43 if snr_db < _NOISY_DB else 0.28


def silence_before_decoding(asked: Expectation, seconds_spoken: float, snr_db: float) -> float:
    """Decoding starts early, and is thrown away if they go on. Long talk isn't worth that."""
    if snr_db < _NOISY_DB or (asked.amid_talk and seconds_spoken > _LONGEST_CALL_SECONDS):
        return 0.5
    return 0.28 if asked.amid_talk else 0.15


def silence_before_acting(pack: Pack, decision: Decision, asked: Expectation) -> float:
    """It is longer where people stop to think, or may add "no, Carla"."""
    intent = decision.intent
    if intent is None:
        return 0.45 if asked.amid_talk else 0.9
    if intent.wishes.names:
        return 1.1
    if intent.name in ("start", "wish", "name", "wake", "unknown") or not intent.sure:
        return 0.7
    if intent.name == "vote" and not _is_final(pack, decision.text, intent, asked.names):
        return 0.55
    return 0.41 if asked.amid_talk or intent.name == "no" else 0.32


def _is_final(pack: Pack, text: str, vote: Intent, names: tuple[str, ...]) -> bool:
    """Whoever says "I vote for Bob", or has changed their mind once, has made it up."""
    if vote.corrects or vote.seat is None:
        return True
    in_full = likeness(text, sentence_for(pack, vote, names, style=_IN_FULL))
    return in_full >= max(0.8, likeness(text, names[vote.seat]))
