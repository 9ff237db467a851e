"""Party talk never pauses, so a window slides over it, looking only for commands."""

from dataclasses import replace

from nightcall_models._speech import Samples
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._judge import Judge, Verdict
from nightcall_voice.listening._proposer import Proposer
from nightcall_voice.listening._spotting import Sighting, spot
from nightcall_voice.understanding._intent import COMMANDS, Expectation

WINDOW_SECONDS = 4.5
_HOP_SECONDS, _HOP_AFTER_SIGHTING_SECONDS = 2.0, 1.2


class Window:
    def __init__(self, pack: Pack, judge: Judge | None, proposer: Proposer | None) -> None:
        self._pack, self._judge, self._proposer = pack, judge, proposer
        self._sighted: Sighting | None = None

    @property
    def hop_seconds(self) -> float:
        return _HOP_AFTER_SIGHTING_SECONDS if self._sighted else _HOP_SECONDS

    def forget(self) -> None:
        self._sighted = None

    def look(
        self,
        samples: Samples,
        expectation: Expectation,
        proposal: str,
        *,
        began: bool,
        ended: bool,
        cut: bool,
    ) -> Verdict:
        """`began` and `ended` say whether the talk itself does so within these samples.

        `cut` says that a raised voice may go on past them: half of "who is alive" can be "pause".
        """
        if self._proposer and not self._proposer.worth_checking(proposal) and not self._sighted:
            return Verdict("")
        if self._judge:
            found = self._judge.spot(self._judge.transcribe(samples, expectation), expectation)
        else:
            found = spot(self._pack, proposal, expectation)
        before, self._sighted = self._sighted, found
        if found is None or (found.intent.name == "start" and not ended):
            return Verdict("")
        # At a window's edge it may be part of a longer sentence; the next window will tell.
        inside = (not found.first or began) and (not found.last or ended)
        # Whisper follows the loudest voice, so a call with nothing round it was said over the rest.
        inside |= found.first and found.last and found.intent.name in COMMANDS and not cut
        if not inside and not (before and before.intent.meaning == found.intent.meaning):
            return Verdict("")
        sure = found.intent.sure and bool(self._judge)
        return Verdict(found.text, replace(found.intent, sure=sure))
