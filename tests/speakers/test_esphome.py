"""The real device process, against a stand-in for the speaker."""

import http.client
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import numpy as np
import pytest

from nightcall_voice.audio._block import PLAYBACK_RATE, Playing
from nightcall_voice.runtime._device_link import ESPHOME, DeviceLink
from nightcall_voice.runtime._worker import WorkerError
from tests.support.esphome_device import KEY, OTHER_KEY, EsphomeDevice
from tests.support.namespaces import run_isolated
from tests.support.processes import free_port, run, wait_for


@contextmanager
def linked(device, key=""):
    with closing(DeviceLink(ESPHOME, (device.address, key))) as link:
        link.open()
        yield link


def until(link, condition, what):
    """Keeps the link running, and gives back what it heard meanwhile."""
    blocks = []
    wait_for(lambda: blocks.extend(link.wait()) or condition(), what)
    return blocks


def tone(seconds):
    return 0.3 * np.sin(np.arange(int(seconds * PLAYBACK_RATE), dtype=np.float32) / 8)


@pytest.mark.parametrize("key", ["", KEY])
def test_it_plays_and_hears_on_one_stream(key):
    with EsphomeDevice(key) as device, linked(device, key) as link:
        for _ in range(2):
            link.play(tone(1), Playing.SPEECH)
            blocks = until(link, lambda: not link.busy, "the clip's end")
            assert max(block.heard.max() for block in blocks) == pytest.approx(0.09, abs=0.02)
            assert any(block.playing is Playing.SPEECH for block in blocks)
        assert [len(sound) for _, sound in device.clips[1:]] == [16_000, 16_000]
        assert device.streams == 1


def test_an_interrupted_line_is_cut_off():
    with EsphomeDevice() as device, linked(device) as link:
        link.play(tone(60), Playing.SPEECH)
        until(link, lambda: device.since().any(), "the line")
        link.stop()
        until(link, lambda: not device.since(len(device) - 4000).any(), "quiet")
        assert np.count_nonzero(device.since()) < 30 * 16_000


@pytest.mark.parametrize(
    ("device", "key", "message"),
    [
        ({"key": KEY}, OTHER_KEY, "has another encryption key"),
        ({"key": KEY}, "", "needs its encryption key"),
        ({}, KEY, "has no encryption key"),
        ({"muted": True}, "", "is muted"),
        ({"held": True}, "", "Disable it in Home Assistant"),
        ({"sends_audio": False}, "", "sends no audio"),
        ({"fetches": False}, "", "firewall"),
    ],
)
def test_each_fault_has_its_own_message(device, key, message):
    with EsphomeDevice(**device) as speaker, pytest.raises(WorkerError, match=message):
        linked(speaker, key).__enter__()


def test_the_microphone_is_reopened_after_the_speakers_own_wake_word():
    with EsphomeDevice() as device, linked(device) as link:
        device.hear_wake_word()
        until(link, lambda: device.streams == 2, "a second stream")
        wait_for(link.wait, "sound")
        assert link.fault is None


def test_it_comes_back_from_a_mute_a_reboot_and_a_stall():
    with EsphomeDevice(KEY) as device, linked(device, KEY) as link:
        for fail, mend, message in (
            (device.mute, lambda: device.mute(False), "is muted"),
            (device.power_off, device.power_on, "has stopped"),
            (
                lambda: setattr(device, "stalled", True),
                lambda: setattr(device, "stalled", False),
                "has stopped",
            ),
        ):
            wait_for(link.wait, "sound")
            fail()
            until(link, lambda: link.fault, "a fault")
            assert message in link.fault
            mend()
            until(link, lambda: not link.fault, "the sound's return")


def test_clips_are_served_only_to_the_speaker_and_by_their_own_address():
    def status(address, source):
        place = urlsplit(address)
        with closing(http.client.HTTPConnection(place.netloc, source_address=(source, 0))) as web:
            web.request("GET", place.path)
            return web.getresponse().status

    with EsphomeDevice() as device, linked(device) as link:
        link.play(tone(0.1), Playing.SPEECH)
        until(link, lambda: len(device.clips) == 2, "a clip")
        first, second = (address for address, _ in device.clips)
        assert len(urlsplit(second).path) > 32
        assert first != second
        assert status(second, "127.0.0.1") == 200
        assert status(second, "127.0.0.2") == 404
        assert status(second.replace(".flac", "x.flac"), "127.0.0.1") == 404


def test_the_key_comes_from_the_file_or_the_environment_and_is_never_shown(home):
    with EsphomeDevice(KEY, muted=True) as device:
        flags = ("play", "--plain", "--debug", "--satellite", device.address)
        (home / "config.toml").write_text(f'satellite-key = "{OTHER_KEY}"')
        runs = [run(*flags), run(*flags, env={"NIGHTCALL_SATELLITE_KEY": KEY})]
        runs.append(run(*flags, env={"NIGHTCALL_SATELLITE_KEY": KEY[:30]}))
        for line in (f'satellite-key = "{KEY[:30]}"', f"satellite-key = {KEY}", f'key = "{KEY}"'):
            (home / "config.toml").write_text(line)
            runs.append(run(*flags))
    for done, cause in zip(runs, ("another", "muted", "44", "44", "line 1", "key"), strict=True):
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
        told = done.stdout + done.stderr + "".join(p.read_text() for p in home.rglob("*.log"))
        assert KEY[:12] not in told
        assert OTHER_KEY[:12] not in told


def test_an_address_where_nothing_answers():
    done = run("--plain", "--satellite", f"esphome://127.0.0.1:{free_port()}")
    assert (done.returncode, "No ESPHome speaker answers" in done.stderr) == (2, True)


def test_doctor_finds_a_speaker_and_tries_it():
    run_isolated("tests.speakers.being_found")
