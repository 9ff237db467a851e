"""Whisper's scores, which every decision rests on."""

import numpy as np
import pytest

from nightcall_models._catalogue import WHISPER_SIZES
from nightcall_models._graph import Graph, _sums_overflow
from nightcall_models._speech import ModelError
from nightcall_models._whisper import Whisper
from nightcall_voice.listening._assembly import Recognisers, load_ears
from tests.support.voices import expecting, intents, model, speak

SENTENCES = ("I vote for Carla.", "I vote for Oscar.", "I vote for Carla, I guess.", "Carla.", "I")


@pytest.fixture(scope="module")
def clip():
    whisper = Whisper(model("whisper-base"), "en")
    return whisper.listen_to(np.pad(speak(SENTENCES[0]), 3200), "Oscar, Carla.")


@pytest.mark.parametrize("size", WHISPER_SIZES)
def test_every_size_hears_a_vote(size):
    maker = load_ears(Recognisers("en", model(f"whisper-{size}"), None), print)
    found = intents(speak(SENTENCES[0]), expecting("vote"), maker)
    assert [(intent.name, intent.seat, intent.sure) for intent in found] == [("vote", 2, True)]


def test_sentences_scored_together_score_as_they_do_alone(clip):
    together = clip.score(SENTENCES)
    assert together == pytest.approx([clip.score([s])[0] for s in SENTENCES], rel=0.05, abs=0.3)
    assert together[0] > max(together[1:4]) + 3


def test_the_transcript_scores_what_transcribing_found(clip):
    assert clip.text == SENTENCES[0]
    assert clip.score([clip.text])[0] == pytest.approx(clip.text_score, abs=0.2)


def test_no_sentence_scores_above_its_ceiling(clip):
    for sentence, score in zip(SENTENCES[:4], clip.score(SENTENCES), strict=False):
        assert score < clip.ceiling(sentence)[0] + 0.3


def test_any_stop_forgives_the_wrong_one(clip):
    (strict,), (loose,) = (clip.score(["I vote for Carla?"], any_stop=s) for s in (False, True))
    assert strict + 2 < loose == pytest.approx(clip.text_score, abs=0.7)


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
