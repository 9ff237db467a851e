"""What is held back or left out on the way to and from a device."""

import numpy as np

from nightcall_voice.audio._block import BLOCK_SAMPLES, PLAYBACK_RATE, Block, Playing
from nightcall_voice.audio._lull import Lull
from nightcall_voice.frontends._far_speaker import FarSpeaker

RANDOM = np.random.default_rng(0)
TENTH = np.zeros(PLAYBACK_RATE // 10, np.float32)


def room(level, playing=Playing.NOTHING):
    heard = RANDOM.normal(0, level, BLOCK_SAMPLES).astype(np.float32)
    return Block(heard, np.zeros_like(heard), playing)


def settled():
    lull = Lull()
    for _ in range(300):
        lull.due(room(1e-3))
    return lull


def test_a_quiet_room_is_passed_on_whole_and_in_order_but_seldom():
    lull, blocks = Lull(), [room(1e-3) for _ in range(1000)] + [room(0.1)]
    batches = [batch for block in blocks if (batch := lull.due(block))]
    assert [id(block) for batch in batches for block in batch] == list(map(id, blocks))
    assert len(batches) < 250


def test_a_voice_and_the_pause_after_it_are_never_held_back():
    lull = settled()
    assert all(lull.due(room(level)) for level in [0.01] * 20 + [1e-3] * 40)


def test_nothing_is_held_back_while_the_narrator_speaks():
    lull = settled()
    assert all(lull.due(room(1e-3, Playing.SPEECH)) for _ in range(200))


def test_a_far_speaker_that_keeps_up_gets_everything_though_its_clock_is_fast():
    speaker = FarSpeaker()
    assert all(speaker.takes(TENTH, at / 10.002) for at in range(36_000))


def test_after_a_stall_a_far_speaker_loses_no_word_and_catches_up_in_the_next_silence():
    speaker = FarSpeaker()
    assert all(speaker.takes(TENTH + 0.1, 3.0) for _ in range(30))
    taken = [speaker.takes(TENTH, 3.0 + at / 10) for at in range(40)]
    assert taken == [False] * 26 + [True] * 14
