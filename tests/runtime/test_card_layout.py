import pytest

from nightcall_voice.dialogue._cues import Card
from nightcall_voice.frontends.terminal._card_layout import ink, lay_out
from tests.support.json_table import NAMES
from tests.support.reading_cards import read_block_letters

ROLES = {
    "nurse": ("treat?",),
    "citizen": ("suspect?",),
    "mafia": ("with Bob and Minjun", "Bob > Ana", "kill?"),
}


def cards(seats, names=NAMES):
    menu = tuple((name, name) for name in (*names[:seats], "nobody"))
    return [Card(role, notes, (), role, menu=menu) for role, notes in ROLES.items()]


@pytest.mark.parametrize("size", [(80, 22), (120, 38), (240, 60)])
@pytest.mark.parametrize("seats", [4, 7, 20])
def test_every_role_has_the_same_layout_and_nearly_the_same_light(size, seats):
    pictures = [lay_out(card, *size) for card in cards(seats)]
    assert len({len(picture) for picture in pictures}) == 1
    assert len({picture[-1] for picture in pictures}) == 1
    assert max(map(ink, pictures)) < 1.05 * min(map(ink, pictures))
    assert all(len(p) <= size[1] and max(map(len, p)) <= size[0] for p in pictures)


def test_seven_players_fit_a_small_terminal_in_block_letters():
    text = " ".join(read_block_letters(lay_out(cards(7)[2], 80, 22)))
    for wanted in ("MAFIA KILL?", "BOB > ANA", "5 MINJUN", "8 NOBODY"):
        assert wanted in text


def test_other_scripts_are_plain_text_and_a_tiny_window_shows_nothing():
    assert "2 さくら" in "".join(lay_out(cards(2, ("민수", "さくら"))[0], 80, 22))
    assert lay_out(cards(7)[0], 20, 6) is None


def test_names_keep_their_places_whatever_the_shuffle():
    one, other = (lay_out(cards(4, names)[0], 80, 22) for names in (NAMES[:4], NAMES[3::-1]))
    texts = [" ".join(read_block_letters(picture)) for picture in (one, other)]
    assert ("1 ANA" in texts[0], "4 ANA" in texts[1]) == (True, True)
    assert len({"".join(filter(str.isalpha, text)) for text in texts}) == 1
