"""Lines that fit no template. These prove the path; the benchmark measures the accuracy."""

import pytest

from nightcall_prompts._pack import languages, load_pack
from nightcall_voice.understanding._clauses import with_reasons
from nightcall_voice.understanding._intent import (
    ANSWERS,
    AS_TRANSCRIBED,
    COMMANDS,
    Expectation,
    Intent,
)
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import fill, sentence_for

NAMES = ("Ana", "Bob", "Carla", "Dev", "Will")


def read(line, kind, names=NAMES, lang="en"):
    answers = (*ANSWERS[kind], *(AS_TRANSCRIBED if kind == "vote" else ()))
    return understand(load_pack(lang), line, Expectation(kind, answers, names, 9))


@pytest.mark.parametrize(
    ("kind", "line", "name", "seat"),
    [
        ("lobby", "We fancy a round of Mafia", "start", None),
        ("lobby", "Nightcall, let's have a game of mafia", "start", None),
        ("discussion", "I'd like to nominate Carla please", "nominate", 2),
        ("discussion", "Let's put Carla on trial", "nominate", 2),
        ("discussion", "I accuse Carla", "nominate", 2),
        ("discussion", "Moderator, could you pause please", "pause", None),
        ("discussion", "Could you pause please, moderator", "pause", None),
        ("discussion", "Moderator, how long have we got", "time", None),
        ("discussion", "Moderator, we've talked enough, call the vote", "vote-now", None),
        ("vote", "My gut says Carla, sorry", "vote", 2),
        ("vote", "It has to be Carla, doesn't it", "vote", 2),
        ("vote", "I trust Bob, so Carla", "vote", 2),
        ("vote", "I think I will have to say Karla", "vote", 2),
        ("vote", "My gut says Will", "vote", 4),
        ("vote", "Give me a moment", "thinking", None),
        ("yes-no", "nope, everyone can see", "no", None),
    ],
)
def test_what_people_say(kind, line, name, seat):
    intent = read(line, kind)
    assert (intent.name, intent.seat, intent.sure, intent.wishes.names) == (name, seat, True, ())


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        *(("discussion", f"Moderator, {line}") for line in ("don't stop the game", "don't pause")),
        ("discussion", "Moderator, why would we stop the game?"),
        ("discussion", "Bob said I nominate Carla"),
        ("discussion", "I can't nominate Bob"),
        ("discussion", "Nobody nominate Bob."),
        ("discussion", "Imagine I nominate Bob"),
        ("discussion", "Tomorrow I nominate Bob"),
        ("discussion", "I'm voting for Carla"),
        ("discussion", "Should we put Carla on trial?"),
        ("discussion", "We should have asked the moderator"),
        ("discussion", "I love Nightcall"),
        ("discussion", "I didn't nominate Bob because I trusted him"),
        ("discussion", "If he lies again, and I think so, I nominate Bob"),
        ("vote", "Dev, who are you voting for?"),
        ("lobby", "We played Mafia last week"),
        ("lobby", "Nobody wants to join"),
        ("vote", "I voted for Carla yesterday and look how that went"),
    ],
)
def test_talk_means_nothing(kind, line):
    intent = read(line, kind)
    assert intent is None or (intent.name == "unknown" and line.startswith("Moderator"))


@pytest.mark.parametrize(("lang", "nomination"), [("en", "I nominate Bob"), ("es", "nomino a Bob")])
def test_a_nomination_that_is_only_supposed_is_never_acted_on_unasked(lang, nomination):
    for cue in load_pack(lang).words["supposition"]:
        intent = read(f"{cue} {nomination}", "discussion", lang=lang)
        assert intent is None or not intent.sure, cue


@pytest.mark.parametrize(
    "line",
    [
        "After all that, I nominate Bob",
        "I nominate Bob because he's not talking",
        "I don't trust Bob, so I nominate Bob",
    ],
)
def test_a_hedge_reaches_only_forwards_and_to_the_end_of_its_clause(line):
    intent = read(line, "discussion")
    assert (intent.name, intent.seat, intent.sure) == ("nominate", 1, True)


@pytest.mark.parametrize(
    ("lang", "kind", "line"),
    [
        ("en", "discussion", "I nominate Bob because he voted for Carla yesterday"),
        ("en", "discussion", "I'd like to nominate Bob, since if he were innocent he'd say so."),
        ("en", "discussion", "He didn't defend Ana, so I accuse Bob."),
        ("en", "discussion", "Moderator, I nominate Bob because nobody believes him"),
        ("en", "vote", "Bob because he voted for Carla yesterday"),
        ("en", "vote", "I don't believe a word he says, so I pick Bob"),
        ("es", "discussion", "Nomino a Bob porque ayer no dijo nada de Carla."),
        ("ja", "discussion", "昨日は何も言わなかったから、Bobを指名します。"),
        ("ko", "discussion", "어제 아무 말도 안 했으니까 Bob을 지목합니다."),
    ],
)
def test_a_choice_may_come_with_its_reason(lang, kind, line):
    intent = read(line, kind, lang=lang)
    assert (intent.name, intent.seat, intent.sure) == (
        "vote" if kind == "vote" else "nominate",
        1,
        True,
    )


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("discussion", "I nominate Bob, he didn't defend Ana"),
        ("discussion", "Let's put Bob on trial because he didn't defend Ana"),
        ("discussion", "He voted for Carla yesterday. I accuse Bob."),
        ("discussion", "I nominate Bob because he didn't speak. No, forget it."),
        ("vote", "I vote for Bob, I don't believe a word he says"),
    ],
)
def test_a_choice_among_other_clauses_is_asked_about(kind, line):
    intent = read(line, kind)
    assert (intent.name, intent.seat, intent.sure) == (
        "vote" if kind == "vote" else "nominate",
        1,
        False,
    )


@pytest.mark.parametrize("line", ["Is that so, Bob?", "I think so, Carla", "Bob since when?"])
def test_not_every_so_or_since_gives_a_reason(line):
    assert not list(with_reasons(load_pack("en"), line))


@pytest.mark.parametrize(
    "line", ["I vote for Bob, nobody else would have killed Dev", "Not Bob because he's nice"]
)
def test_a_name_in_a_remark_or_a_denial_casts_no_vote_unasked(line):
    assert not read(line, "vote").sure


@pytest.mark.parametrize(
    ("lang", "frame"),
    [
        ("en", "Nightcall, um, could you {} please"),
        ("es", "Nightcall, eh, puedes {} por favor"),
        ("ja", "ナイトコール、すみません、えっと、{}お願いします"),
        ("ko", "나이트콜, 음, 혹시 {} 좀"),
    ],
)
def test_politeness_works_round_every_command(lang, frame):
    pack = load_pack(lang)
    for name in set(COMMANDS) - {"nominate-command"}:
        meant = Intent(name, 1, role="nurse", text="Femi", game="mafia", number=5)
        command = fill(pack, pack.intents[name].say[0], meant, pack.words["cast"], wake=False)
        assert read(frame.format(command), "discussion", pack.words["cast"], lang).name == name


@pytest.mark.parametrize("lang", languages())
def test_the_demos_wordings_mean_what_they_should(lang):
    pack = load_pack(lang)
    cast = pack.words["cast"]
    for name, frames in pack.natural.items():
        kind = next((kind for kind in ANSWERS if name in ANSWERS[kind]), "discussion")
        seat = 1 if name in ("vote", "nominate") else None
        number, game = (
            (7 if name in ("start", "number") else None),
            ("mafia" if name == "start" else None),
        )
        meant = Intent(name, seat, number=number, game=game)
        for frame in frames:
            line = fill(pack, frame, meant, cast, wake=name in COMMANDS)
            found = read(line, kind, cast, lang)
            assert (found.meaning[:-1], found.sure) == (meant.meaning[:-1], True), line
            assert line != sentence_for(pack, meant, cast, name in COMMANDS)


@pytest.mark.parametrize(
    ("lang", "line", "name"),
    [
        ("en", "Femi wants to join", "Femi"),
        ("en", "Could you add Mary Lou to the table?", "Mary Lou"),
        ("es", "Mete a Inés en la partida", "Inés"),
        ("ja", "なおきさんも入れてあげて", "なおき"),
        ("ko", "지훈이도 끼워 줘", "지훈"),
    ],
)
def test_a_newcomers_name_is_found(lang, line, name):
    intent = read(line, "lobby", load_pack(lang).words["cast"], lang)
    assert (intent.name, intent.text) == ("join", name)


@pytest.mark.parametrize(
    ("line", "seat"),
    [("Player 2", 3), ("player two", 3), ("seat 2", 1), ("Sam two", 2), ("Sam", 1), ("3", 2)],
)
def test_an_exact_name_beats_a_seat_number(line, seat):
    assert (
        read(f"I nominate {line}", "discussion", ("Ana", "Sam", "Sam 2", "Player 2")).seat == seat
    )


@pytest.mark.parametrize(("lang", "line"), [("ja", "司会、あと1分"), ("ja", "司会、あと１分")])
def test_figures_mean_what_their_words_do(lang, line):
    assert read(line, "discussion", lang=lang).name == "extend"


def test_a_name_among_unknown_words_is_only_a_guess():
    intent = read("Carla garland", "vote")
    assert intent is None or not intent.sure
