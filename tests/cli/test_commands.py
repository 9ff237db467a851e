"""The real command, as a host would use it and misuse it."""

import json
import re
import select
import shutil
import signal
import socket
import subprocess
import sys

import numpy as np
import psutil
import pytest
import soundfile
import soxr

from tests.support.json_table import started
from tests.support.processes import COMMAND, Terminal, json_lines, run, wait_for
from tests.support.reading_cards import read_block_letters
from tests.support.sound_card import VirtualSoundCard
from tests.support.voices import model, silence, speak

FOUR = ("--players", "Ana,Bob,Carla,Dev", "--seed", 1)


def finish_a_game():
    lines = [event["text"] for event in started("mafia", 4).until().all("line")]
    return run("play", "--json", *FOUR, stdin="\n".join(lines) + "\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--players", "Ana,Bob,ana"), "--players has ana twice"),
        (("--players", "A\x1b[2Jna,Bob"), "control character"),
        (("--players", "x" * 25), "longer than 24"),
        (("--players", ",".join(f"P{n}" for n in range(21))), "at most 20"),
        (("--rule", "tei=lot"), "Did you mean tie?"),
        (("--rule", "tie"), "KEY=VALUE"),
        (("--deck", "mafia=2,citizen=2"), "already won"),
        ((*FOUR, "--deck", "mafia=1,citizen=5"), "six cards, for four players"),
        (("--secrets", "cards", "--rule", "reveal=none"), "can't be done with real cards"),
        (("--json", "--secrets", "phones"), "Phones can't be used with --json"),
        (("--plain", "--secrets", "screen"), "needs --display"),
        (("--plain", "--bots", "5"), "with --plain"),
        ((*FOUR, "--earpiece", "Zed"), "isn't among --players"),
        (("--seed", "x"), "whole number"),
        (("--night", "quick"), "roll-call"),
        (("--lang", "fr"), "en, es, ja, ko"),
        (("--satellite", "kitchen"), "tcp://HOST:PORT"),
        (("--nonsense",), "No such option"),
        (("dance",), "No such command"),
        (("demo", "--game", "chess"), "no game"),
        (("demo", "--out", "/nowhere/game.wav"), "can't be written"),
        (("hear", "missing.wav"), "can't be read"),
        (("hear", __file__), "not a whole WAV or FLAC"),
        (("hear", "a.wav", "--expect", "vote"), "needs --players"),
        (("history", "3"), "no finished game"),
    ],
)
def test_a_usage_error_is_one_line(arguments, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_json_plays_a_game_and_exits_at_the_end_of_input():
    done = finish_a_game()
    events = json_lines(done)
    assert done.returncode == 0
    assert {"start", "say", "card", "menu", "learn", "listen", "heard", "out", "over"} == {
        event["type"] for event in events
    }
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)
    assert events[-1]["expect"] == "lobby"


def test_json_loads_no_speech_model_and_shrugs_off_bad_lines():
    command = (sys.executable, "-X", "importtime", *COMMAND[1:])
    done = run(
        "--json", command=command, stdin="x" * 3_000_000 + "\n\0\x1b\nstart mafia with two\n"
    )
    assert [event["type"] for event in json_lines(done)].count("listen") == 4
    assert "needs from four to twenty" in done.stdout
    assert "onnxruntime" not in done.stderr


@pytest.mark.parametrize(
    ("config", "flags", "question"),
    [
        ("", (), "night-choice"),
        ("", ("--night", "by-role"), "night-number"),
        ('night = "by-role"', (), "night-number"),
        ('night = "by-role"', ("--night", "roll-call"), "night-choice"),
    ],
)
def test_json_keeps_the_roll_call_unless_told(home, config, flags, question):
    (home / "config.toml").write_text(config)
    rule = ("--rule", "first_night_kill=true")
    done = run("--json", *FOUR, *rule, *flags, stdin="start mafia\nno\n\n")
    assert json_lines(done)[-1]["question"] == question


def test_names_that_sound_alike_get_a_warning_only():
    done = run("--json", "--players", "Dana,Dina,Bob,Seven")
    assert (done.returncode, done.stderr.count("\n")) == (0, 2)


def test_history_shows_finished_games_only():
    assert "No game" in run("history").stdout
    finish_a_game()
    run("--json", "--players", "Uma,Vic,Wes,Xan", stdin="start mafia\nno\nyes\n1\n")
    listing = run("history").stdout
    assert "Won by Bob, Carla, and Dev." in listing
    assert "Ana: 0 won of 1" in listing
    assert "Uma" not in listing
    assert "Night 1: Bob inspected Carla." in run("history", 1).stdout


def test_with_no_portaudio_it_says_so_and_takes_typed_lines(tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    env = {"PYTHONPATH": str(tmp_path)}
    done = run(env=env, stdin="what can we play with three\n")
    assert "apt install libportaudio2" in done.stderr
    assert "nightcall demo" in done.stderr
    assert "With three, you can play" in done.stdout
    assert "fault: There is no microphone" in run("doctor", env=env).stdout


def test_the_sound_check_waits_for_the_models_that_doctor_says_are_missing(tmp_path):
    done = run("doctor", "--listen", env={"NIGHTCALL_MODELS": str(tmp_path)})
    assert "whisper-base is missing" in done.stdout
    assert "run --listen again" in done.stdout
    assert not list(tmp_path.rglob("*.onnx"))


def test_the_sound_check_runs_on_the_models_that_work_and_fetches_no_others(tmp_path):
    (tmp_path / "whisper-base").symlink_to(model("whisper-base"))
    damaged = shutil.copytree(model("piper-ljspeech"), tmp_path / "piper-ljspeech")
    next(damaged.glob("*.onnx")).write_text("")
    with VirtualSoundCard() as card, socket.create_server(("127.0.0.1", 0)) as vosk_host:
        address = "http://{}:{}".format(*vosk_host.getsockname())
        env = card.env | {"NIGHTCALL_MODELS": str(tmp_path), "NIGHTCALL_VOSK_URL": address}
        with Terminal("doctor", "--listen", env=env) as terminal:
            terminal.wait_for("Sit where the farthest player will")
        assert b"piper-ljspeech is damaged" in terminal.raw
        assert not select.select([vosk_host], [], [], 0)[0]


def test_with_no_microphone_it_points_to_the_demo(tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    done = run(env={"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}, stdin="help\n")
    assert done.returncode == 0
    assert "no microphone" in done.stderr.lower()
    assert "nightcall demo" in done.stderr


def test_with_no_voice_it_says_what_to_install(tmp_path):
    (tmp_path / "pyttsx3.py").write_text("def Engine(): raise RuntimeError")
    done = run("demo", "--voice", "system", env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 1
    assert "install espeak-ng" in done.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGUSR1])
def test_a_card_leaves_no_trace_and_the_game_resumes(how):
    with Terminal("--text", *FOUR) as terminal:
        for prompt, line in (("Welcome", "start mafia"), ("anyone", "no"), ("Say no", "yes")):
            terminal.wait_for(prompt)
            terminal.type(f"{line}\r")
        terminal.wait_for("Ana, take the screen")
        terminal.type("\r")
        wait_for(lambda: "NOBODY" in " ".join(read_block_letters(terminal.rows)), "a menu")
        assert "Welcome" not in terminal.text
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.type(" ")
        terminal.wait_for("Paused")
        assert "Welcome" in terminal.text  # the board is back, so the card is gone
        terminal.process.send_signal(how)
        assert terminal.wait_for_exit() == 130
        outside = (
            terminal.raw.partition(b"\x1b[?1049h")[0] + terminal.raw.partition(b"\x1b[?1049l")[2]
        )
    assert "The game is saved" in outside.decode()
    assert not set(outside.decode()) & set("█▀▄")
    assert "unfinished game of Mafia" in run("--json").stdout


def test_plain_text_has_no_cursor_tricks_and_plays_with_cards():
    lines = [event["text"] for event in started("murderer", 3, real_cards=True).until().all("line")]
    done = run(
        "--text", "--plain", "--players", "Ana,Bob,Carla", "--pace", 0.1, stdin="\n".join(lines)
    )
    assert "Deal one each" in done.stdout
    assert "win" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(("rate", "channels", "suffix"), [(44100, 2, "wav"), (8000, 1, "flac")])
def test_hear(tmp_path, rate, channels, suffix):
    speech = np.concatenate(
        [speak("What a lovely evening."), silence(1.5), speak("I vote for Carla.")]
    )
    path = tmp_path / f"a.{suffix}"
    soundfile.write(path, np.tile(soxr.resample(speech, 16000, rate)[:, None], channels), rate)
    (found,) = json_lines(run("hear", path, "--expect", "vote", *FOUR[:2], "--json"))
    assert found.pop("t") == pytest.approx(len(speech) / 16000, abs=0.3)
    assert found == {
        "file": str(path),
        "intent": "vote",
        "player": "Carla",
        "number": None,
        "sure": True,
    }


def test_a_recording_with_no_speech_says_so(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", silence(2), 16000)
    done = run("hear", path, "--json", "--recognizer", "whisper")
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr.endswith("a.wav holds no speech that can be made out.\n")


def test_debug_logs_each_decision_with_its_features_and_no_other_talk(home, tmp_path):
    speech = [speak("What a lovely evening."), silence(1.5), speak("I nominate Carla.")]
    soundfile.write(path := tmp_path / "a.wav", np.concatenate(speech), 16000)
    assert "debug.log" in run("hear", path, *FOUR[:2], "--debug").stderr
    log = (home / "debug.log").read_text()
    last = json.loads(log.splitlines()[-1].split(" ", 2)[2])
    best = last["hypotheses"][0]
    assert (last["decision"], best["intent"], best["probability"] > 0.9) == (
        "act",
        "nominate",
        True,
    )
    assert best["features"]["amid_talk"] == 1
    assert "lovely" not in log


def test_debug_logs_no_secret(home):
    turns = (line for n in range(1, 5) for line in (f"I'll have number {n} this time", ""))
    lines = ["We fancy a round of Mafia", "no", "", *turns]
    assert "discussion" in run("--json", *FOUR, "--debug", stdin="\n".join(lines) + "\n").stdout
    log = (home / "debug.log").read_text()
    assert log.count('"classifier": "number"') == 4
    assert not re.search("mafia|nurse|police|citizen|Ana|Bob|Carla|Dev", log)


def test_the_last_group_is_remembered():
    finish_a_game()
    done = run("--json", stdin="start murderer with the same people as last time\nno\n\n")
    assert [e["players"] for e in json_lines(done) if e["type"] == "start"] == [FOUR[1].split(",")]


def test_a_ten_times_longer_recording_costs_no_more_memory(tmp_path):
    def peak_megabytes(minutes):
        with soundfile.SoundFile(tmp_path / "long.wav", "w", 48000, 1) as file:
            for _ in range(minutes):
                file.write(soxr.resample(speak("I vote for Carla."), 16000, 48000))
                file.write(np.zeros(58 * 48000))
        command = [*COMMAND, "hear", tmp_path / "long.wav", "--expect", "vote", *FOUR[:2]]
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            peak = [
                process.memory_info().rss for _ in zip(range(minutes), process.stdout, strict=False)
            ]
        assert len(peak) == minutes
        return max(peak) / 1e6

    assert peak_megabytes(10) < 1.1 * peak_megabytes(1)


def test_cards_to_print(tmp_path):
    page = tmp_path / "cards.html"
    assert run("cards", "--out", page, "--game", "mafia", "--seats", 7).returncode == 0
    text = page.read_text()
    assert (text.count('class="card"'), text.count("<h3>mafia"), text.count("police 2")) == (
        7,
        2,
        1,
    )
    assert "Start mafia with seven with cards." in text
    page.write_text("my novel")
    assert run("cards", "--out", page).returncode == 2
    assert page.read_text() == "my novel"


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "nightcall.service"
    assert (
        run("service", "--out", unit, env={"NIGHTCALL_HOME": '/srv/100% "games"'}).returncode == 0
    )
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "Restart=always" in unit.read_text()
    assert "WatchdogSec=" in unit.read_text()


def test_channels_in_opposite_phase_are_heard(tmp_path):
    sound = np.concatenate([silence(0.5), speak("I vote for Carla.")])
    soundfile.write(tmp_path / "a.wav", np.stack([sound, -sound], axis=1), 16000)
    done = run("hear", tmp_path / "a.wav", "--expect", "vote", *FOUR[:2], "--json")
    assert [line["player"] for line in json_lines(done)] == ["Carla"]
