"""`doctor --listen`, with a synthetic host."""

import numpy as np
import pytest

from nightcall_prompts._pack import load_pack
from nightcall_voice.cli._sound_check import check_sound
from nightcall_voice.listening._recordings import as_blocks
from tests.support.voices import ears_maker, silence, speak


@pytest.mark.parametrize(
    ("gain", "understood", "advice"), [(1, 4, "Your voice is at"), (0, 0, "Turn the microphone up")]
)
def test_the_host_is_told_what_was_understood_and_what_to_change(gain, understood, advice):
    findings, hiss = [], np.random.default_rng(0)

    def record(text, seconds):
        line = findings[-1].text.partition("Say: ")[2]
        sound = (
            np.concatenate([silence(0.5), gain * speak(line), silence(1)]) if line else silence(2)
        )
        return list(as_blocks([sound + hiss.normal(0, 3e-4, len(sound))]))

    for finding in check_sound(load_pack("en"), ("Oscar", "Carla"), record, ears_maker()):
        findings.append(finding)
    assert sum(finding.text.startswith("Understood:") for finding in findings) == understood
    assert advice in findings[-1].text
