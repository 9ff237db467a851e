"""Runs the real `nightcall`, on pipes or on a terminal."""

import contextlib
import json
import os
import pty
import socket
import subprocess
import sys
import termios
import threading
import time

import pyte

COMMAND = (sys.executable, "-m", "nightcall_voice")


def run(*arguments, stdin="", env=None, command=COMMAND, timeout=400, **options):
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        env=os.environ | (env or {}),
        timeout=timeout,
        **options,
    )
    assert "Traceback" not in done.stdout + done.stderr, done.stderr
    return done


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def wait_for(condition, what, seconds=60):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, (
            f"gave up waiting for {what() if callable(what) else what}"
        )
        time.sleep(0.02)
    return result


class Terminal:
    """`nightcall` on a pseudo-terminal, with the screen as a person would see it."""

    def __init__(self, *arguments, env=None, size=(30, 100), command=COMMAND):
        self._master, slave = pty.openpty()
        termios.tcsetwinsize(slave, size)
        self._screen = pyte.Screen(size[1], size[0])
        self._stream = pyte.ByteStream(self._screen)
        self.raw = b""
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=inherited | {"TERM": "xterm-256color"} | (env or {}),
        )
        os.close(slave)
        self._lock, self._reader = (
            threading.Lock(),
            threading.Thread(target=self._read, daemon=True),
        )
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join(10)
        os.close(self._master)
        assert b"Traceback" not in self.raw, self.raw[-3000:].decode(errors="replace")

    def _read(self):
        with contextlib.suppress(OSError):
            while data := os.read(self._master, 1 << 16):
                with self._lock:
                    self.raw += data
                    self._stream.feed(data)

    @property
    def rows(self):
        with self._lock:
            return self._screen.display

    @property
    def text(self):
        return " ".join(" ".join(self.rows).split())

    def type(self, keys):
        os.write(self._master, keys.encode())

    def wait_for(self, text, seconds=60):
        wait_for(
            lambda: text in self.text, lambda: f"{text!r} in:\n" + "\n".join(self.rows), seconds
        )

    def wait_for_exit(self):
        self.process.wait(60)
        self._reader.join(10)
        return self.process.returncode
