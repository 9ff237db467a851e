"""Whatever is typed, and whatever can't be written, the host gets a message and no traceback."""

import io
import json
import subprocess
import sys
from dataclasses import fields
from random import Random

import pytest

from nightcall_voice.cli._main import _run
from nightcall_voice.storage._settings import Settings
from tests.support.processes import COMMAND

VALUES = (
    *("", " ", "0", "-1", "3", "0.5", "nan", "inf", "1e999", "9" * 5000, "²", "en", "ja", "cards"),
    *("passed", "all", "Ana", "Ana,Ana", "Ana,Bob,Carla,Dev", "mafia=1,citizen=3", "mafia=²", "="),
    *(
        "discussion=1",
        "discussion=nan",
        "~nobody/x",
        "/",
        "x" * 300,
        "\x1b[2J",
        "tcp://[",
        "\udcff",
    ),
)
OPTIONS = [field.name.replace("_", "-") for field in fields(Settings)]


@pytest.mark.parametrize("command", [("history",), ("play", "--json"), ("--version",), ("--help",)])
def test_output_to_a_full_disk_is_explained(command):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run(
            [*COMMAND, *command], input="", stdout=full, stderr=subprocess.PIPE, text=True
        )
    message = "nightcall: Input or output failed: No space left on device.\n"
    assert (done.returncode, done.stderr) == (1, message)


def in_toml(random):
    value = json.dumps(random.choice(VALUES))
    shapes = (
        value,
        f"[{value}]",
        f"{{ {value} = 1 }}",
        "true",
        "-3",
        "inf",
        "2",
        "1979-05-27",
        "[]",
    )
    return random.choice((value, value, *shapes))


def test_any_options_and_settings_play_or_are_refused_in_one_line(home, monkeypatch, capsys):
    random, codes = Random(18), set()
    for _ in range(300):
        option, flags, config = random.choice(OPTIONS), [], ""
        if random.random() < 0.5:
            flags = [f"--{option}={random.choice(VALUES)}"]
        else:
            config = f"{option} = {in_toml(random)}\n"
        (home / "config.toml").write_text(config)
        monkeypatch.setattr(sys, "stdin", io.StringIO("no\n"))
        codes.add(code := _run(["play", "--json", *flags]))
        complaints = capsys.readouterr().err.splitlines()
        assert code == 0 or (code, len(complaints)) == (2, 1), (flags, config, complaints)
    assert codes == {0, 2}
