"""`nightcall.Session`, as another program uses it."""

import inspect
import json
import sys
from dataclasses import fields

import pytest

import nightcall
from nightcall import Card, Say, Session
from tests.support.processes import json_lines, run

PLAYERS = ["Ana", "Bob", "Carla", "Dev"]


def play(session, turn, until=lambda turn: turn.over):
    turns = [turn]
    while not until(turns[-1]):
        assert len(turns) < 500
        turns.append(session.hear(turns[-1].listen.onward))
    return turns


def to(session, question):
    session.start()
    return play(session, session.hear("start mafia"), lambda t: t.listen.question == question)[-1]


def said(turn):
    return " ".join(event.text for event in turn.public if isinstance(event, Say))


@pytest.mark.parametrize("lang", ["en", "es", "ja", "ko"])
@pytest.mark.parametrize("secrets", ["screen", "cards"])
def test_a_game_ends_and_no_secret_is_among_the_public_events(lang, secrets):
    with Session(lang=lang, players=PLAYERS, secrets=secrets, seed=1) as session:
        turns = play(session, session.start())
    assert set(turns[-1].over.winners) < set(PLAYERS)
    for turn in turns:
        assert not [event for event in turn.public if getattr(event, "to", None)]
        assert all(e.to == name for name, events in turn.private.items() for e in events)
        assert len(turn.public) + sum(map(len, turn.private.values())) + 1 == len(turn.events)
    dealt = {e.to: e.role for turn in turns for e in turn.events if isinstance(e, Card)}
    assert dealt == (turns[-1].over.roles if secrets == "screen" else {})


def test_its_events_are_those_of_the_json_interface():
    with Session(players=PLAYERS, seed=1, story=False, save=False) as session:
        turns = play(session, session.start())
    lines = "".join(f"{turn.listen.onward}\n" for turn in turns[:-1])
    flags = ("--players", ",".join(PLAYERS), "--seed", 1, "--no-story")
    printed = json_lines(run("play", "--json", *flags, stdin=lines))
    events = [event for turn in turns for event in turn.events]
    assert [event.type for event in events] == [one.pop("type") for one in printed]
    for event, one in zip(events, printed, strict=True):
        for key in one.keys() - {"t", "text", "deadline"}:  # wordings vary
            assert json.loads(json.dumps(getattr(event, key))) == one[key]


def test_the_next_session_resumes_unless_saving_is_off():
    with Session(players=PLAYERS, seed=1) as session:
        alive = to(session, "vote").listen.alive
    with Session(save=False) as session:
        assert session.start().listen.expect == "lobby"
    with Session() as session:
        assert "unfinished game of Mafia" in said(session.start())
        turn = session.hear("yes")
        assert (turn.listen.question, turn.listen.alive) == ("vote", alive)


def test_a_doubtful_line_is_asked_about_before_it_counts():
    with Session(players=PLAYERS, secrets="cards", seed=1) as session:
        name = to(session, "discussion").listen.alive[0]
        assert said(session.hear(f"I nominate {name}", confidence=0.5)) == f"Nominate {name}?"
        assert name not in said(session.hear("no"))
        assert session.hear(f"I nominate {name}", confidence=0.9).listen.expect == "discussion"


def test_a_doubtful_command_is_confirmed_by_saying_it_again():
    with Session(players=PLAYERS, secrets="cards") as session:
        to(session, "discussion")
        assert session.hear("moderator, pause", confidence=0.5).listen.question == "confirm"
        assert session.hear("moderator, pause").listen.question == "paused"
        assert session.hear("moderator, resume").listen.question == "discussion"


def test_a_timeout_ends_the_talk_and_waiting_only_spends_it():
    with Session(players=PLAYERS, secrets="cards", rules={"discussion": 240}) as session:
        listen = to(session, "discussion").listen
        assert listen.deadline - listen.t == pytest.approx(240, abs=0.02)
        assert session.wait(30) is None
        assert "one minute" in said(session.wait(150)).lower()
        assert session.timeout().listen.question == "last-call"


def test_in_real_time_the_pauses_of_the_night_are_the_callers_to_sit_out():
    with Session(players=PLAYERS, secrets="cards", real_time=True) as session:
        listen = to(session, "hold").listen
        seconds = listen.deadline - listen.t
        assert (listen.expect, seconds > 0.5) == ("hold", True)
        assert session.hear("Bob").public == ()
        assert session.wait(seconds - 0.1) is None
        assert said(session.wait(0.2))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lang": "fr"}, "lang"),
        ({"players": ["Ana", "ana"]}, "(?i)ana"),
        ({"players": [f"P{n}x" for n in range(21)]}, "20"),
        ({"secrets": "telepathy"}, "secrets"),
        ({"secrets": "phones"}, "real_time"),
        ({"deck": {"dragon": 1}}, "dragon"),
        ({"deck": "mafia"}, "deck"),
        ({"players": PLAYERS, "deck": {"mafia": 4}}, "(?i)mafia"),
        ({"rules": {"discusion": 5}}, "discussion"),
        ({"rules": 5}, "rules"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        Session(**arguments)


def test_calls_out_of_order_or_out_of_range_are_refused():
    with Session() as session:
        with pytest.raises(RuntimeError, match="start"):
            session.hear("start mafia")
        session.start()
        with pytest.raises(RuntimeError, match="once"):
            session.start()
        with pytest.raises(ValueError, match="confidence"):
            session.hear("yes", confidence=80)
        with pytest.raises(ValueError, match="wait"):
            session.wait(float("nan"))
    with pytest.raises(RuntimeError, match="closed"):
        session.timeout()


def test_it_loads_no_audio_or_model_library():
    program = (
        "import sys, nightcall; s = nightcall.Session(); s.start();"
        "s.hear('we fancy a round of mafia'); print(*sys.modules)"
    )
    loaded = set(run("-c", program, command=(sys.executable,)).stdout.split())
    assert "nightcall_engine" in loaded
    audio = {"sounddevice", "soundfile", "soxr", "pyttsx3", "piper", "pywebrtc_audio"}
    assert not loaded & {*audio, "vosk", "onnx", "onnxruntime", "tokenizers", "huggingface_hub"}


def test_the_manual_names_all_that_is_public(request):
    manual = (request.config.rootpath / "docs" / "python.md").read_text(encoding="utf-8")
    names = {*nightcall.__all__, *inspect.signature(Session).parameters}
    names |= {name for kind in (Session, nightcall.Turn) for name in vars(kind)}
    names |= {field.name for field in fields(nightcall.Turn)}
    assert [name for name in names if name[0] != "_" and f"`{name}" not in manual] == []
