"""The far end of a `Worker`: builds one service, and feeds it what arrives on standard input."""

import importlib
import os
import pickle
import queue
import sys
import threading
import time
from typing import Any, BinaryIO

from nightcall_voice.runtime._messages import Failed, Ready, drain
from nightcall_voice.runtime._tidying import REST_SECONDS, Tidier


def _read(source: BinaryIO, inbox: "queue.Queue[Any]") -> None:
    try:
        while True:
            inbox.put(pickle.load(source))
    finally:
        os._exit(0)  # the parent has gone, however busy or stuck the service is


def _write(sink: BinaryIO, outbox: "queue.Queue[Any]") -> None:
    try:
        while True:
            pickle.dump(message := outbox.get(), sink)
            sink.flush()
            if isinstance(message, Failed):
                break
    finally:
        os._exit(1)


def _serve(service: Any, inbox: "queue.Queue[Any]") -> None:
    tidier, poll_seconds = Tidier(), getattr(service, "poll_seconds", None)
    while True:
        messages = drain(inbox, poll_seconds or (REST_SECONDS if tidier.has_work else None))
        began = time.monotonic()
        if messages or poll_seconds:
            service.handle(messages)
        tidier.note(time.monotonic() - began)


def main() -> None:
    # Speech engines print what they please, so the pipes move out of their way.
    source, sink = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # On Windows, loading numpy touches standard input, and hangs while a thread is reading that.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    inbox: queue.Queue[Any] = queue.Queue()
    outbox: queue.Queue[Any] = queue.Queue()
    writer = threading.Thread(target=_write, args=(sink, outbox), daemon=True)
    writer.start()
    try:
        module, _, name = sys.argv[1].partition(":")
        build = getattr(importlib.import_module(module), name)
        threading.Thread(target=_read, args=(source, inbox), daemon=True).start()
        service = build(inbox.get(), outbox.put)
        outbox.put(Ready(getattr(service, "ready", None)))
        _serve(service, inbox)
    except Exception as error:
        # Only our own errors are worded for the host. Any other might quote a private line.
        ours = type(error).__module__.startswith("nightcall")
        outbox.put(Failed(str(error) if ours else f"it failed with {type(error).__name__}"))
        writer.join()


if __name__ == "__main__":
    main()
