"""Starts the real `nightcall` many times over, with its imports and grammar loaded only once."""

import contextlib
import gc
import os
import signal
import socket
import subprocess
import sys

from nightcall_voice.cli import _main, _play_json  # noqa: F401 - loaded here, for every child
from tests.support.installing import ROOT
from tests.support.json_table import started


class ForkServer:
    def __init__(self, *arguments):
        self._line, theirs = socket.socketpair()
        command = (sys.executable, "-m", __name__, *map(str, arguments))
        with theirs:
            self._server = subprocess.Popen(command, stdin=theirs, cwd=ROOT)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._line.close()
        self._server.wait(60)

    @contextlib.contextmanager
    def process(self):
        """Gives the input and output of a new process, which is killed at the end of the block."""
        (their_input, to_them), (from_them, their_output) = os.pipe(), os.pipe()
        socket.send_fds(self._line, [b"start"], [their_input, their_output])
        os.close(their_input)
        os.close(their_output)
        with os.fdopen(to_them, "w") as stdin, os.fdopen(from_them) as stdout:
            try:
                yield stdin, stdout
            finally:
                self._line.send(b"kill")
                ended_by = -int(self._line.recv(16))
        assert ended_by == signal.SIGKILL


def _serve(line):
    started().until()  # in memory alone, to fill the caches
    gc.freeze()  # or each child's collector would copy every page
    while pipes := socket.recv_fds(line, len(b"start"), 2)[1]:
        if not (child := os.fork()):
            for number, pipe in enumerate(pipes):
                os.dup2(pipe, number)
            sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, "w")
            _main.main()
        for pipe in pipes:
            os.close(pipe)
        line.recv(len(b"kill"))
        os.kill(child, signal.SIGKILL)
        line.send(b"%d" % os.waitstatus_to_exitcode(os.wait()[1]))


if __name__ == "__main__":
    _serve(socket.socket(fileno=os.dup(0)))
