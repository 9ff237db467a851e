import re

import pytest

from nightcall_engine._games import GAMES
from nightcall_engine._setup import plan
from nightcall_prompts._pack import languages, load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.frontends._printable import printable_page, start_sentence
from tests.support.json_table import JsonTable
from tests.support.processes import run

DECKS = [
    *((game, 7, None) for game in GAMES),
    ("mafia", 6, {"mafia": 1, "citizen": 3, "hunter": 1, "guard": 1}),
    ("werewolf", 8, {"werewolf": 2, "villager": 3, "mason": 2, "idiot": 1}),
    ("one-night", 4, {"werewolf": 1, "villager": 4, "drunk": 1, "seer": 1}),
]


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize(("game", "seats", "deck"), DECKS)
def test_the_sign_starts_the_printed_game(lang, game, seats, deck):
    setup = plan(GAMES[game], seats, deck=deck, real_cards=True)
    line = start_sentence(Wording(load_pack(lang)), setup)
    assert line in printable_page(load_pack(lang), [setup])
    assert JsonTable(seats, lang=lang).send(line).until("by-hand").state.setup == setup


@pytest.mark.parametrize(
    ("game", "present", "absent"),
    [
        ("one-night", ("vote now", "resume"), ("nominate", "Abstain")),
        ("murderer", ("We all agree", "shakes hands", "I nominate"), ()),
    ],
)
def test_the_sign_has_the_games_own_phrases(game, present, absent):
    page = printable_page(load_pack("en"), [plan(GAMES[game], 5, real_cards=True)])
    assert [phrase for phrase in (*present, *absent) if phrase in page] == list(present)


def test_a_deck_for_another_game_is_refused(tmp_path):
    done = run(
        "cards", "--out", tmp_path / "c", "--game", "murderer", "--deck", "mafia=2,citizen=4"
    )
    assert (done.returncode, "has no mafia card" in done.stderr) == (2, True)


def test_every_role_can_be_printed(tmp_path):
    assert run("cards", "--out", tmp_path / "c.html", "--all").returncode == 0
    printed = re.findall("<h3>([a-z ]+?)[ 0-9]*</h3>", (tmp_path / "c.html").read_text())
    assert len(set(printed)) == 30
