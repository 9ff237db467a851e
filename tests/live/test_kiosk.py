"""A kiosk, while its devices and workers come and go."""

import contextlib
import os
import socket
import subprocess

import psutil

from tests.support.esphome_device import KEY, EsphomeDevice
from tests.support.installing import environment_with
from tests.support.party import Party
from tests.support.processes import COMMAND, free_port, run, wait_for
from tests.support.sound_card import VirtualSoundCard

PCM = "--raw --format=s16le --channels=1 --latency-msec=60"


@contextlib.contextmanager
def running(command, env):
    process = subprocess.Popen(list(map(str, command)), env=os.environ | env)
    try:
        yield process
    finally:
        children = psutil.Process(process.pid).children() if process.poll() is None else []
        process.kill()  # first, or it would restart them
        for child in children:
            with contextlib.suppress(psutil.Error):
                child.kill()
        process.wait()


def kiosk(port, env, *more):
    quick = ("--pace", 0.3, "--rule", "discussion=1", "--display", "--port", port)
    return running((*COMMAND, "kiosk", *quick, *more), env)


def murderer_for_three():
    """Two innocents shake hands, as in the moderator's example, and so catch the third."""
    names, shaking = {"one": "Oscar", "two": "Carla", "three": "David"}, []

    def handshake(match):
        shaking[:] = match.groups()
        return "{} shakes hands with {}.".format(*shaking)

    return {
        "Welcome|Start a game": "Start murderer with three.",
        "have cards|Ready\\?|Say yes|do you shake|yes or no": "Yes.",
        r"Player (\w+)\?": lambda match: f"My name is {names[match[1]]}.",
        r"or say (\w+) to go by": lambda match: f"My name is {match[1]}.",
        r"example: (.+) shakes hands with (.+)\.": handshake,
        r"^(.+), (turn your card|your card|which card)": lambda match: (
            "I am the innocent." if match[1] in shaking else "I am the murderer."
        ),
    }


def test_a_game_through_a_satellite_that_restarts(tmp_path):
    # It pins an old `wyoming`, so it gets an environment of its own.
    satellite_python = environment_with(tmp_path, "wyoming-satellite==1.0.0") / "python"
    port, uri = free_port(), f"tcp://127.0.0.1:{free_port()}"
    satellite = (
        *(satellite_python, "-m", "wyoming_satellite", "--uri", uri, "--no-zeroconf"),
        *("--name", "table", "--mic-command", f"parec --device=room.monitor --rate=16000 {PCM}"),
        *("--snd-command", f"pacat --device=room --rate=22050 {PCM}"),
    )
    with (
        VirtualSoundCard() as card,
        kiosk(port, {}, "--satellite", uri),
        Party(card, port, murderer_for_three()) as party,
    ):
        with running(satellite, card.env):
            party.play_until("Deal one each")
        wait_for(lambda: party.was_told("Paused"), "a pause")
        with running(satellite, card.env):
            wait_for(lambda: party.was_told("lost my sound"), "the sound")
            party.play_until("The innocents win")
    assert '"outcome": "innocents"' in run("history", "--json").stdout


def test_a_game_through_an_esphome_speaker_that_reboots():
    port = free_port()
    with (
        EsphomeDevice(KEY) as speaker,
        kiosk(port, {"NIGHTCALL_SATELLITE_KEY": KEY}, "--satellite", speaker.address),
        Party(speaker, port, murderer_for_three()) as party,
    ):
        party.play_until("Deal one each")
        speaker.power_off()
        wait_for(lambda: party.was_told("Paused"), "a pause")
        speaker.power_on()
        wait_for(lambda: party.was_told("lost my sound"), "the sound")
        party.play_until("The innocents win")
    assert '"outcome": "innocents"' in run("history", "--json").stdout


def test_a_game_survives_its_sound_card_and_both_workers():
    port, notified = free_port(), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    notified.bind(f"\0nightcall-{port}")
    notified.settimeout(90)
    with (
        notified,
        VirtualSoundCard() as card,
        kiosk(port, card.env | {"NOTIFY_SOCKET": f"@nightcall-{port}"}) as process,
        Party(card, port, murderer_for_three()) as party,
    ):
        assert [notified.recv(64), notified.recv(64)] == [b"READY=1", b"WATCHDOG=1"]
        party.play_until("Deal one each")
        card.stop()
        wait_for(lambda: party.was_told("Paused"), "a pause")
        card.start()
        party.room = card.record("room")
        wait_for(lambda: party.was_told("lost my sound"), "the sound")
        party.play_until("Three are left")
        workers = [
            c for c in psutil.Process(process.pid).children() if "Service" in c.cmdline()[-1]
        ]
        assert len(workers) == 2
        for worker in workers:
            worker.kill()
        party.play_until("The innocents win")
    assert '"outcome": "innocents"' in run("history", "--json").stdout
