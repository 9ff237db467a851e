"""The check that an earpiece can't be heard in the room."""

import numpy as np
import pytest
import soxr

from nightcall_models._speech import SAMPLE_RATE
from nightcall_prompts._pack import load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.runtime._overhearing import may_be_overheard
from tests.support.voices import silence, speak

SECRET = Wording(load_pack("en")).fixed("pairing.private", number=2)


def fails_the_check(sound, noise=3e-4, slot=9):
    room = np.random.default_rng(0).normal(0, noise, slot * SAMPLE_RATE).astype(np.float32)
    room[: len(sound)] += sound[: len(room)]
    return may_be_overheard(soxr.resample(speak(SECRET), SAMPLE_RATE, PLAYBACK_RATE), [room])


@pytest.mark.parametrize("slot", [9, 30])
@pytest.mark.parametrize(("gaps", "seconds"), [(1, 0.1), (1, 2), (3, 0.4), (8, 0.25), (20, 0.1)])
def test_a_leak_is_found_though_it_comes_late_or_stutters(gaps, seconds, slot):
    pieces = np.array_split(speak(SECRET), gaps)
    leak = np.concatenate([x for one in pieces for x in (silence(seconds), one)])
    assert fails_the_check(leak, slot=slot)


def test_a_leak_no_louder_than_the_rooms_noise_is_found_by_its_rise_and_fall():
    assert fails_the_check(0.2 * speak(SECRET), noise=0.02)


@pytest.mark.parametrize("noise", [0, 3e-4, 0.05])
def test_steady_noise_and_a_short_remark_pass(noise):
    assert not fails_the_check(silence(1), noise)
    assert not fails_the_check(np.concatenate([silence(3), speak("Sorry.")]), noise)
