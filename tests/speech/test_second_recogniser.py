"""Whatever a second recogniser says, the results are those of Whisper alone."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from nightcall_models._whisper import Whisper
from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._decoder import Decoder
from nightcall_voice.listening._ears import Ears
from tests.support.voices import expecting, intents, model, speak

LINES = (
    *(("vote", "I vote for Carla."), ("vote", "Happy."), ("number", "Four.")),
    *(("yes-no", "Left."), ("discussion", "Moderator, pause."), ("discussion", "Vote Oscar.")),
)


class Saying:
    def __init__(self, text):
        self._result, self.calls = SimpleNamespace(transcript=text, transcript_score=0.0), 0

    def recognise(self, samples, context):
        self.calls += 1
        return self._result


@cache
def whisper():
    return Whisper(model("whisper-base"), "en")


@cache
def results(second):
    pack = load_pack("en")
    decoder = Decoder(pack, whisper(), second)
    return [
        intents(np.pad(speak(line), 1600), expecting(kind), lambda: Ears(pack, decoder.decode))
        for kind, line in LINES
    ]


@pytest.mark.parametrize("text", ["", "purple xxx the of", "i vote for oscar", "yes"])
def test_nonsense_and_silence_change_nothing(text):
    second = Saying(text)
    assert results(second) == results(None)
    assert second.calls
    assert [len(found) for found in results(None)] == [1, 0, 1, 0, 1, 0]
