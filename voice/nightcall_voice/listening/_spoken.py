"""One utterance as sound, before anything is made of its words."""

from dataclasses import dataclass

from nightcall_models._speech import Samples

_NOISY_DB, _SPOTLESS_DB = 15.0, 30.0
MARGIN, _MARGIN_IN_NOISE = 2.0, 3.0  # in log probability, over the best other meaning


@dataclass(frozen=True)
class Spoken:
    samples: Samples
    seconds: float  # of voice
    stands_out_db: float
    raised: bool = False  # over running talk, as someone does to call the moderator

    @property
    def noisy(self) -> bool:
        return self.stands_out_db < _NOISY_DB

    @property
    def spotless(self) -> bool:
        return self.stands_out_db >= _SPOTLESS_DB

    @property
    def margin(self) -> float:
        return _MARGIN_IN_NOISE if self.noisy else MARGIN
