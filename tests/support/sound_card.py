"""A private PulseAudio server, as a room with a speaker, a microphone and an earpiece."""

import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

import numpy as np

from nightcall_models._speech import SAMPLE_RATE
from tests.support.processes import wait_for

_ALSA = """
pcm.!default { type asym; playback.pcm "speaker"; capture.pcm "microphone" }
pcm.speaker { type pulse; device room }
pcm.microphone { type pulse; device %s.monitor }
pcm.earpiece { type pulse; device earpiece }
"""
_FORMAT = ("--raw", "--format=float32le", "--channels=1", f"--rate={SAMPLE_RATE}")


class VirtualSoundCard:
    def __init__(self, echo_ms=0):
        """With `echo_ms`, the microphone hears the speaker that much later."""
        self._folder = Path(tempfile.mkdtemp(prefix="card"))  # short, for the socket's path
        self._echo_ms, self._children = echo_ms, []
        self.air = "air" if echo_ms else "room"
        (self._folder / ".asoundrc").write_text(_ALSA % self.air)
        self.env = {
            "HOME": str(self._folder),
            "XDG_RUNTIME_DIR": str(self._folder),
            "XDG_CONFIG_HOME": str(self._folder),
            "PULSE_SERVER": f"unix:{self._folder}/socket",
        }
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        socket = f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket"
        flags = ("-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes")
        self._spawn("pulseaudio", *flags, "-L", socket)
        wait_for(lambda: self._control("info", check=False).returncode == 0, "PulseAudio")
        self._modules = {}
        for sink in dict.fromkeys(("room", self.air, "earpiece")):
            self.plug_in(sink)
        self._control("set-default-sink", "room")  # Debian's ALSA default follows these
        self._control("set-default-source", f"{self.air}.monitor")
        if self._echo_ms:
            delay = f"latency_msec={self._echo_ms}"
            route = ("source=room.monitor", "sink=air", "adjust_time=0")
            self._control("load-module", "module-loopback", delay, *route)
        # A sink's latency follows its clients. This holds it still, as a real room's is.
        self._spawn("parec", f"--device={self.air}.monitor", "--latency-msec=20", "--raw")

    def stop(self):
        while self._children:
            child = self._children.pop()
            child.kill()
            child.wait()
        (self._folder / "socket").unlink(missing_ok=True)

    def plug_in(self, sink):
        module = ("module-null-sink", f"sink_name={sink}", "norewinds=1")
        self._modules[sink] = self._control("load-module", *module).stdout.strip()

    def unplug(self, sink):
        self._control("unload-module", self._modules.pop(sink))

    def say(self, samples):
        """A player speaks. It returns when they have finished."""
        command = ("pacat", f"--device={self.air}", "--latency-msec=40", *_FORMAT)
        data = np.asarray(samples, np.float32).tobytes()
        subprocess.run(command, input=data, env=os.environ | self.env, check=True, timeout=60)

    def record(self, sink):
        command = ("parec", f"--device={sink}.monitor", "--latency-msec=20", *_FORMAT)
        return Recording(self._spawn(*command, stdout=subprocess.PIPE))

    def _spawn(self, *command, stdout=subprocess.DEVNULL):
        env = os.environ | self.env
        child = subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL)
        self._children.append(child)
        return child

    def _control(self, *arguments, check=True):
        env = os.environ | self.env
        command = ("pactl", *arguments)
        return subprocess.run(command, env=env, capture_output=True, text=True, check=check)


class Recording:
    def __init__(self, process):
        self._data = bytearray()
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def _read(self, pipe):
        with pipe:
            while data := pipe.read1(4096):
                self._data += data

    def __len__(self):
        return len(self._data) // 4

    def since(self, start=0, end=None):
        return np.frombuffer(self._data[4 * start : 4 * (end or len(self))], np.float32)
