"""Whisper's scores, which every decision rests on."""

import numpy as np
import pytest

from nightcall_models import _whisper
from nightcall_models._catalogue import WHISPER_SIZES
from nightcall_models._graph import Graph, _sums_overflow
from nightcall_models._speech import LONGEST_SECONDS, SAMPLE_RATE, Context, ModelError
from nightcall_models._whisper import Whisper
from nightcall_models._whisper_weights import read_weights, write_weights
from nightcall_voice.listening._assembly import Recognisers, load_ears
from tests.support.voices import expecting, intents, model, speak

SENTENCES = ("I vote for Carla.", "I vote for Oscar.", "I vote for Carla, I guess.", "Carla.", "I")


@pytest.fixture(scope="module")
def whisper():
    return Whisper(model("whisper-base"), "en")


@pytest.fixture(scope="module")
def clip(whisper):
    return whisper.recognise(np.pad(speak(SENTENCES[0]), 3200), Context("Oscar, Carla."))


@pytest.mark.parametrize("size", WHISPER_SIZES)
def test_every_size_hears_a_vote(size):
    maker = load_ears(Recognisers("en", model(f"whisper-{size}"), None), print)
    found = intents(speak(SENTENCES[0]), expecting("vote"), maker)
    assert [(intent.name, intent.seat, intent.sure) for intent in found] == [("vote", 2, True)]


def test_sentences_scored_together_score_as_they_do_alone(clip):
    together = clip.scores(SENTENCES)
    assert together == pytest.approx([clip.scores([s])[0] for s in SENTENCES], rel=0.05, abs=0.3)
    assert together[0] > max(together[1:4]) + 3


def test_the_transcript_scores_what_transcribing_found(clip):
    assert clip.transcript == SENTENCES[0]
    assert clip.scores([clip.transcript])[0] == pytest.approx(clip.transcript_score, abs=0.2)


def test_any_stop_is_as_good_as_the_right_one(clip):
    (asked,) = clip.scores(["I vote for Carla?"])
    assert asked == pytest.approx(clip.transcript_score, abs=0.7)


@pytest.mark.parametrize(("name", "voice"), [("Ayala.", "flite:awb"), ("Carla.", "flite:slt")])
def test_a_short_answer_scores_as_it_does_in_a_whole_window(whisper, monkeypatch, name, voice):
    sound, context = np.pad(speak(name, voice), 1600), Context("Irina, Ayala, Oscar, Carla.")
    short = whisper.recognise(sound, context)
    monkeypatch.setattr(_whisper, "_PADDING_SECONDS", 28)
    monkeypatch.setattr(_whisper, "_SPARSE_STEPS", 0)
    whole = whisper.recognise(sound, context)
    assert short.scores([name]) == pytest.approx(whole.scores([name]), abs=0.7)


def test_the_longest_clip_fits_the_window(whisper):
    sound = np.resize(np.pad(speak(SENTENCES[0]), 8000), int(2 * LONGEST_SECONDS * SAMPLE_RATE))
    assert "Carla" in whisper.recognise(sound, Context("Oscar, Carla.")).transcript


@pytest.mark.parametrize("said", [[7], [7, 8], [7, 8, 9], [7, 7, 8]])
def test_what_it_writes_over_and_over_is_kept_once(said):
    assert _whisper._before_any_repeat(said * 4) == said


def test_weights_are_read_back_as_they_were_written(tmp_path):
    rows = np.arange(6, dtype=np.int8).reshape(2, 3)
    write_weights(
        tmp_path / "w", {"decoder/a": rows, "encoder/b": rows}, {"decoder/c": "decoder/a"}
    )
    read = read_weights(tmp_path / "w", "decoder")
    assert {name: value.tolist() for name, value in read.items()} == dict.fromkeys(
        "ac", rows.tolist()
    )


@pytest.mark.parametrize("unsigned", [True, _sums_overflow()])
def test_eight_bit_products_are_right_even_for_the_largest_weights(unsigned):
    matrix = np.random.default_rng(0).choice([-127, 127, 127], (64, 64)).astype(np.int8)
    graph, x = Graph({}), np.ones((4, 64), np.float32)
    product = graph.times(graph.input("x", 2), matrix, np.ones(64, np.float32), unsigned)
    assert graph.session([product]).run(None, {"x": x})[0] == pytest.approx(x @ matrix, abs=1)


@pytest.mark.parametrize("kept", [0, 3, 5_000_000])
def test_weights_that_are_cut_short_are_refused_by_name(tmp_path, kept):
    with (model("whisper-base") / "model.bin").open("rb") as file:
        (tmp_path / "model.bin").write_bytes(file.read(kept))
    with pytest.raises(ModelError, match=f"{tmp_path.name} can't be loaded"):
        Whisper(tmp_path, "en")
