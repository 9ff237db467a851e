"""What is held back or left out on the way to and from a device."""

import numpy as np

from nightcall_voice.audio._block import PLAYBACK_RATE, Playing
from nightcall_voice.audio._lull import Lull
from nightcall_voice.audio._mixer import SILENCE, Mixer, Play
from nightcall_voice.frontends._far_speaker import FarSpeaker

RANDOM = np.random.default_rng(0)
TENTH = np.zeros(PLAYBACK_RATE // 10, np.float32)


def room(level):
    return RANDOM.normal(0, level, (480, 2)).astype(np.float32)


def passed_on(sounds, playing=False):
    lull = Lull()
    batches = [lull.due(room(1e-3), 16_000, playing=False) for _ in range(300)]
    assert batches[-1] is None or batches[-2] is None
    return [lull.due(sound, 16_000, playing=playing) for sound in sounds]


def test_a_quiet_room_is_passed_on_whole_and_in_order_but_seldom():
    sounds = [room(1e-3) for _ in range(1000)] + [room(0.1)]
    batches = [batch for batch in passed_on(sounds) if batch is not None]
    assert np.array_equal(np.concatenate(batches)[-480 * len(sounds) :], np.concatenate(sounds))
    assert len(batches) < 120


def test_a_voice_and_the_pause_after_it_are_never_held_back():
    assert all(b is not None for b in passed_on(map(room, [0.01] * 20 + [1e-3] * 40)))


def test_nothing_is_held_back_while_the_narrator_speaks():
    assert all(b is not None for b in passed_on(map(room, [1e-3] * 200), playing=True))


def test_a_mixer_at_rest_plays_the_next_clip_at_once():
    mixer = Mixer()
    assert [mixer.pull() for _ in range(30)][-1] is SILENCE
    mixer.handle(Play(1, TENTH + 0.5, Playing.SPEECH))
    assert mixer.pull().output.min() == 0.5


def test_a_far_speaker_that_keeps_up_gets_everything_though_its_clock_is_fast():
    speaker = FarSpeaker()
    assert all(speaker.takes(TENTH, at / 10.002) for at in range(36_000))


def test_after_a_stall_a_far_speaker_loses_no_word_and_catches_up_in_the_next_silence():
    speaker = FarSpeaker()
    assert all(speaker.takes(TENTH + 0.1, 3.0) for _ in range(30))
    taken = [speaker.takes(TENTH, 3.0 + at / 10) for at in range(40)]
    assert taken == [False] * 26 + [True] * 14
