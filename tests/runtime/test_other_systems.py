"""macOS and Windows, over stand-ins that behave as their libraries' source says."""

import os
import runpy
import stat
import sys
from pathlib import Path
from types import SimpleNamespace as Thing

import numpy as np
import pytest
import soundfile

from nightcall_models import _voices
from nightcall_models._speech import ModelError
from nightcall_voice.audio import _earpiece_device
from nightcall_voice.audio._block import Block, Playing
from nightcall_voice.audio._device import DeviceError
from nightcall_voice.audio._sound_card import SoundCard, SoundCardChoice, find_device
from nightcall_voice.frontends.web._server import network_address
from nightcall_voice.runtime import _voice_service
from nightcall_voice.runtime._microphone_watch import MicrophoneWatch
from nightcall_voice.runtime._worker import Worker

MAC_VOICES = {
    "com.apple.speech.synthesis.voice.Albert": "en_US",
    "com.apple.eloquence.es-ES.Grandpa": "es_ES",
    "com.apple.voice.compact.en-GB.Daniel": "en_GB",
    "com.apple.voice.compact.en-US.Samantha": "en_US",
    "com.apple.voice.compact.es-ES.Monica": "es_ES",
}
WINDOWS_VOICES = {"Sam": "409;9", "Helena": "C0A"}


@pytest.fixture
def speech_engine(monkeypatch):
    """Each engine speaks once. It gives back the voices that were heard."""
    spoken = []

    class Engine:
        def __init__(self):
            self.driver_name, self._settings, self._used = Engine.driver, {}, False
            tokens = [
                Thing(Id=name, GetDescription=name.__str__, GetAttribute={"Language": code}.get)
                for name, code in WINDOWS_VOICES.items()
            ]
            self.proxy = Thing(_driver=Thing(_tts=Thing(GetVoices=lambda: tokens)))

        def getProperty(self, name):  # noqa: N802
            if name == "voice":
                return "com.apple.voice.compact.en-GB.Daniel"
            if self.driver_name == "sapi5":
                return [int(code, 16) for code in WINDOWS_VOICES.values()]
            return [Thing(id=v, name=v, languages=[tag]) for v, tag in MAC_VOICES.items()]

        def setProperty(self, name, value):  # noqa: N802
            self._settings[name] = value

        def save_to_file(self, text, path):
            soundfile.write(path, np.full(0 if self._used else 22050, 0.1), 22050)
            self._used = True

        def runAndWait(self):  # noqa: N802
            spoken.append(self._settings["voice"])

    def install(driver):
        Engine.driver = driver
        monkeypatch.setitem(sys.modules, "pyttsx3", Thing(Engine=Engine))
        monkeypatch.setattr(_voices, "_shared_engine", _voices.cache(lambda: Engine()))
        return spoken

    return install


@pytest.mark.parametrize(
    ("driver", "lang", "voice"),
    [
        ("nsss", "en", "Daniel"),
        ("nsss", "es", "Monica"),
        ("sapi5", "en", "Sam"),
        ("sapi5", "es", "Helena"),
    ],
)
def test_a_good_system_voice_is_chosen_and_goes_on_speaking(speech_engine, driver, lang, voice):
    spoken = speech_engine(driver)
    system = _voices.SystemVoice(lang)
    assert [len(system.render("Hello", 1)[0]) for _ in range(3)] == [22050] * 3
    assert {id_.rpartition(".")[2] for id_ in spoken} == {voice}


def test_a_missing_voice_gets_its_own_systems_advice(speech_engine, monkeypatch):
    speech_engine("sapi5")
    monkeypatch.setattr(_voices, "sys", Thing(platform="win32"))
    with pytest.raises(ModelError, match="no voice for the language ko; add one in Settings"):
        _voices.SystemVoice("ko")


def test_an_engine_that_falls_silent_after_one_line_fails_at_the_start(speech_engine, monkeypatch):
    speech_engine("unheard-of")
    voice = _voices.SystemVoice("en")
    monkeypatch.setattr(_voice_service, "load_voice", lambda choice: voice)
    with pytest.raises(ModelError, match="makes no sound"):
        _voice_service.VoiceService(_voice_service.VoiceChoice("en"), print)


LAPTOP = "Speakers/Headphones (Realtek(R) Audio)"
JABRA = "Echo Cancelling Speakerphone (Jabra Speak 510 USB)"
AIRPODS = "Headphones (Alexandria's old AirPods Pro Stereo)"


class PortAudioError(Exception):
    pass


def windows(*outputs):
    """The first output is the default. The Jabra records only at 16 kHz, and is said to be 48."""
    devices, apis = [], []
    for api, width in (("MME", 31), ("Windows DirectSound", 99), ("Windows WASAPI", 99)):
        first = len(devices)
        for at, name in enumerate((JABRA, *outputs)):
            channels = {"max_input_channels": int(not at), "max_output_channels": 2 * bool(at)}
            where = {"index": len(devices), "hostapi": len(apis), "default_samplerate": 48000.0}
            devices.append({"name": name[:width], **channels, **where})
        apis.append(
            {"name": api, "default_input_device": first, "default_output_device": first + 1}
        )

    def microphone(samplerate, **_):
        if samplerate != 16000:
            raise PortAudioError("Invalid sample rate")
        return Thing(start=lambda: None)

    return Thing(
        query_devices=lambda: devices,
        query_hostapis=lambda: apis,
        default=Thing(device={"input": 0, "output": 1}),
        PortAudioError=PortAudioError,
        InputStream=microphone,
        OutputStream=lambda **_: Thing(start=lambda: None),
    )


def test_a_device_that_windows_lists_three_times_is_one_device():
    assert find_device(windows(LAPTOP), "Speakerphone", "input")["name"] == JABRA
    assert find_device(windows(LAPTOP), "", "output")["name"] == LAPTOP


def test_the_earpiece_is_never_the_laptops_own_output(monkeypatch):
    def earpiece(*outputs):
        monkeypatch.setitem(sys.modules, "sounddevice", windows(*outputs))
        return _earpiece_device._direct_device("", [])

    monkeypatch.setattr(_earpiece_device, "sys", Thing(platform="win32"))
    assert earpiece(LAPTOP, AIRPODS, "Headset (AirPods Pro Hands-Free AG Audio)") == AIRPODS
    for outputs in ([LAPTOP], [JABRA, LAPTOP]):
        with pytest.raises(DeviceError, match="No second output"):
            earpiece(*outputs)


def test_a_speakerphone_may_record_and_play_at_different_rates(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", windows(JABRA))
    opened = SoundCard(SoundCardChoice("Jabra", "Jabra"), print).ready
    assert (opened.microphone, opened.speaker) == (JABRA, JABRA)


def test_a_speakerphone_that_gates_its_microphone_is_neither_lost_nor_silent():
    watch, alarms = MicrophoneWatch(), []

    def hear(level, playing, seconds):
        for _ in range(round(seconds / 0.03)):
            watch.note(Block(np.full(480, level, np.float32), np.zeros(480), playing))
            alarms.append(watch.never_heard or watch.gone_silent)

    hear(0, Playing.SPEECH, 10)
    hear(0, Playing.NOTHING, 10)
    for _ in range(30):
        hear(0.1, Playing.SPEECH, 0.3)  # before the gate shuts
        hear(0, Playing.SPEECH, 8)
        hear(0.1, Playing.NOTHING, 2)
    assert not any(alarms)


@pytest.mark.parametrize(
    "virtual",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "bridge100",
        "vboxnet0",
        "docker0",
    ],
)
def test_phones_are_given_the_wifi_address(monkeypatch, virtual):
    adapters = [
        Thing(name="{4D36E972}", nice_name=name, ips=[Thing(ip=ip)])
        for name, ip in ((virtual, "192.168.56.1"), ("Intel(R) Wi-Fi 6 AX201", "10.0.0.7"))
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network_address() == "10.0.0.7"


def test_a_worker_loads_its_libraries_with_no_pipe_on_standard_input(tmp_path, monkeypatch):
    (tmp_path / "probe.py").write_text(
        "import os\nclass Probe:\n    ready = os.fstat(0).st_mode\n    def __init__(*_): pass\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    worker = Worker("probe:Probe", ())
    mode = worker.wait_until_ready()
    worker.close()
    assert stat.S_ISCHR(mode)


@pytest.mark.parametrize(
    ("facts", "why"),
    [
        ({"system": "Darwin", "machine": "x86_64"}, "Apple silicon"),
        ({"system": "Darwin", "machine": "arm64", "mac_ver": ["12.7"]}, "macOS 14.0 or later"),
        ({"system": "Windows", "machine": "ARM64"}, "64-bit Intel or AMD"),
        ({"system": "Linux", "machine": "armv7l"}, "64-bit Linux"),
        ({"python_version_tuple": ("3", "15", "0")}, "3.11 to 3.14 is needed, and this is 3.15"),
        ({"system": "Darwin", "machine": "arm64", "mac_ver": ["15.1"]}, "^0$"),
    ],
)
def test_the_set_up_refuses_what_has_no_wheels(monkeypatch, facts, why):
    for name, value in facts.items():
        monkeypatch.setattr(f"platform.{name}", lambda value=value: value)
    monkeypatch.setattr(sys, "argv", ["supported.py"])
    with pytest.raises(SystemExit, match=why):
        runpy.run_path(str(Path(__file__).parents[2] / "script/supported.py"), run_name="__main__")
