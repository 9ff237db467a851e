"""What is known of one utterance: its sound, its transcripts, and the scores of its candidates."""

from dataclasses import dataclass, field, replace

from nightcall_models._speech import Samples
from nightcall_voice.understanding._intent import Intent, Wishes


@dataclass(frozen=True)
class Utterance:
    samples: Samples = field(repr=False)
    seconds: float  # of voice
    snr_db: float  # its peak, above the background's
    voicing: float = 1.0  # the voice detector's highest probability
    cut_at_start: bool = False  # it is a window on longer talk
    cut_at_end: bool = False


@dataclass(frozen=True)
class Candidate:
    """A text that may be what was said. Scores are log probabilities."""

    text: str
    intent: Intent | None
    hinted_score: float = 0.0  # with the players' names as a hint
    plain_score: float = 0.0
    prior: float = 0.0  # its score on mere noise: the recogniser's taste for those words


@dataclass(frozen=True)
class Evidence:
    hinted: Candidate  # the two transcripts
    plain: Candidate
    candidates: tuple[Candidate, ...]
    seconds: float
    snr_db: float
    voicing: float
    amid_talk: bool


def meaning_of(intent: Intent | None) -> object:
    """Equal for two hearings of the same thing, however a new name in it is spelt."""
    if intent is None:
        return None
    wishes = Wishes() if intent.wishes.names else intent.wishes
    return replace(intent, text="", wishes=wishes).meaning, intent.objects
