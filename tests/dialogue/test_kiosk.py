from hypothesis import given, settings
from hypothesis import strategies as st

from nightcall_voice.dialogue._cues import Close
from tests.support.json_table import JsonTable, started


def kiosk(**options):
    return JsonTable(0, kiosk=True, has_screen=False, real_cards=True, **options)


def playing():
    return (
        kiosk().send("start murderer with Uma, Victor, Wendy and Xavier", "yes").until("last-three")
    )


def test_it_explains_itself_to_someone_who_only_calls_it():
    assert "I'm Nightcall" in kiosk().send("moderator", "").said


def test_it_asks_for_cards_and_offers_phones_only_where_they_are_on():
    assert "Slips of paper will do" in kiosk().send("start mafia with five").said
    assert "find a slip" in kiosk().send("start mafia with five", "no").said
    with_phones = kiosk(channel="phone", phone_address="127.0.0.1:1")
    assert with_phones.send("start mafia with five", "no").listen["question"] == "use-phones"


def test_it_offers_another_game_and_then_forgets_the_group():
    table = playing().until()
    assert "play again" in table.said
    assert table.send("").listen["alive"] == ()
    assert "haven't played yet" in table.send("play again").said


def test_an_abandoned_game_is_given_up_only_after_asking():
    table = playing().send("moderator, pause", "")
    assert table.said == "Is anyone still playing?"
    assert table.send("yes").listen["expect"] == "paused"
    table.send("", "", "")
    assert table.said == "I'll put the game away."
    assert isinstance(table.records[-1], Close)
    assert (table.listen["expect"], table.listen["alive"]) == ("lobby", ())


def test_silence_alone_always_leads_back_to_an_empty_lobby():
    lines = [event["text"] for event in playing().until().all("line")]
    for moment in range(1, len(lines)):
        table = kiosk().send(*lines[:moment], *[""] * 40)
        assert (table.listen["expect"], table.listen["alive"]) == ("lobby", ())


TRICKY = (
    "moderator start mafia with Ana Bob I nominate no yes 7 seven cards , {name} 사회자 司会 ² ٣"
)
WORDS = st.sampled_from(TRICKY.split())


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.sampled_from(["en", "es", "ja", "ko"]),
    st.integers(0, 60),
    st.lists(st.text(max_size=30) | st.lists(WORDS, max_size=8).map(" ".join), max_size=12),
)
def test_random_sentences_at_any_point_leave_a_game_that_can_end(lang, steps, lines):
    table = started("mafia", 4, lang=lang)
    for _ in range(steps):
        table.send(table.listen["onward"])
    assert table.send(*lines).until().over
