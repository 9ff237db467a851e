"""How long the ears wait after a vote, in case a correction follows."""

import pytest

from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._decoder import Decision
from nightcall_voice.listening._endpointing import silence_before_acting
from nightcall_voice.understanding._parser import understand
from tests.support.voices import expecting


@pytest.mark.parametrize(
    ("lang", "name", "offhand", "final"),
    [
        ("en", "Bob", ["Bob.", "Um, Bob.", "Two."], ["I vote for Bob.", "Number two.", "No, Bob."]),
        ("en", "Mary Alexandra", ["Mary Alexandra."], ["I vote for Mary Alexandra."]),
        ("es", "Roberto", ["Roberto.", "Pues Roberto."], ["Voto a Roberto."]),
        ("ja", "けんた", ["けんた。", "けんたさん。"], ["けんたさんに投票します。"]),
        ("ko", "지영", ["지영."], ["지영에게 투표합니다."]),
    ],
)
def test_an_offhand_vote_is_held_and_a_final_one_is_not(lang, name, offhand, final):
    pack, expectation = load_pack(lang), expecting("vote", ("Ana", name, "Oscar"))

    def wait(text):
        decision = Decision(text, understand(pack, text, expectation))
        return silence_before_acting(pack, decision, expectation)

    assert {wait(text) for text in offhand} == {0.55}
    assert {wait(text) for text in final} == {0.32}
