"""Kills the real process at 200 seeded points. Each time, the next one carries on."""

import json
import time
from random import Random

import pytest

from nightcall_voice.dialogue._cues import Save
from nightcall_voice.storage._journal import finished_games, read_game
from tests.support.fork_server import ForkServer
from tests.support.json_table import NAMES, START, JsonTable, started

KILLS_EACH = 20
TABLES = [(game, secrets) for game in START for secrets in ("screen", "cards")]
TABLES += [("mafia", "screen"), ("one-night", "screen")]


def commands_in(records):
    return [record.command for record in records if isinstance(record, Save)]


class Game:
    def __init__(self, stdin, stdout):
        self._stdin, self._stdout = stdin, stdout

    def send(self, line):
        print(line, file=self._stdin, flush=True)

    def event(self):
        return json.loads(self._stdout.readline())

    def until_listening(self):
        while (event := self.event())["type"] != "listen":
            pass
        return event


@pytest.fixture
def nightcall(home, seed, table):
    flags = ("--players", ",".join(NAMES[:7]), "--seed", seed, "--secrets", table[1])
    with ForkServer("play", "--json", *flags) as server:
        yield server


@pytest.mark.parametrize(("seed", "table"), list(enumerate(TABLES)))
def test_no_acknowledged_input_is_lost(home, nightcall, seed, table):
    (game, secrets), random, saved = table, Random(seed), None
    options = {"seed": seed, "real_cards": secrets == "cards"}
    unbroken = started(game, **options).until()
    whole = commands_in(unbroken.records)
    for kill_after in (*sorted(random.choices(range(1, len(whole) - 8), k=KILLS_EACH)), None):
        # A twin in this process shows what the real one has accepted by each acknowledgement.
        twin = JsonTable(saved=saved, **options)
        before = acknowledged = len(saved.commands) if saved else 0
        with nightcall.process() as pipes:
            real = Game(*pipes)
            listen = real.until_listening()
            while not twin.over and (kill_after is None or acknowledged < kill_after):
                line = START[game] if listen["expect"] == "lobby" else listen["onward"]
                real.send(line)
                listen = real.until_listening()
                acknowledged = before + len(commands_in(twin.send(line).records))
            if acknowledged < len(whole) - 8 and listen["expect"] != "lobby":
                real.send(listen["onward"])  # killed while it is dealing with this
            time.sleep(random.random() * 0.004)
        if twin.over or not (files := list((home / "games").glob("*.jsonl"))):
            break
        saved = read_game(files[0]).saved_game
        assert len(saved.commands) >= acknowledged
        assert list(saved.commands) == whole[: len(saved.commands)]
    (finished,) = finished_games(home / "games")
    assert list(finished.saved_game.commands) == whole
    assert finished.log.state.result.outcome == unbroken.over["outcome"]
    assert kill_after is None
