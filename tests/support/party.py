"""Synthetic players at a virtual sound card, in real time."""

import asyncio
import contextlib
import re
import threading
import time
from itertools import pairwise

import aiohttp
import numpy as np

from nightcall_models._speech import SAMPLE_RATE, Context
from nightcall_models._whisper import Whisper
from tests.support.processes import wait_for
from tests.support.voices import model, speak

_SPEECH_PEAK = 0.06
_IGNORED_SECONDS = 7


def transcribe(samples, hint="", shortest_seconds=1):
    """What a listener would make of a recording. Given many lines at once, Whisper skips some."""
    whisper, texts = Whisper(model("whisper-base"), "en"), []
    while len(loud := np.flatnonzero(np.abs(samples) > 0.01)):
        samples = samples[max(loud[0] - 1600, 0) : loud[-1] + 1600]
        cut = _first_pause(samples, shortest_seconds)
        hinted = whisper.recognise(np.pad(samples[:cut], 1600), Context(hint))
        # A hint spells the names, but now and then makes Whisper break off at one of them.
        plain = (hinted.without_hint() if hint else hinted).transcript
        texts.append(plain if len(hinted.transcript) < 0.7 * len(plain) else hinted.transcript)
        samples = samples[cut:]
    return " ".join(texts)


def _first_pause(samples, after_seconds):
    """Failing that, the end, or the quietest moment that Whisper's window reaches."""
    frames = min(len(samples) // 1600, 110)
    peaks = np.abs(samples[: frames * 1600]).reshape(-1, 1600).max(axis=1)
    for frame in range(10 * after_seconds, frames - 1):
        if peaks[frame : frame + 2].max() <= 0.01:
            return (frame + 1) * 1600
    return len(samples) if frames < 110 else (70 + int(peaks[70:].argmin())) * 1600 + 800


class Captions:
    """Follows the table display, as anyone in the room could."""

    def __init__(self, port, clock):
        self.lines, self.times, self._seen, self._stop, self._clock = [], [], 0, False, clock
        threading.Thread(target=asyncio.run, args=(self._follow(port),), daemon=True).start()

    def close(self):
        self._stop = True

    async def _follow(self, port):
        base = f"http://127.0.0.1:{port}"
        while not self._stop:
            with contextlib.suppress(aiohttp.ClientError):
                async with (
                    aiohttp.ClientSession() as session,
                    session.ws_connect(f"{base}/socket", origin=base) as link,
                ):
                    await link.send_json({"page": "display", "token": ""})
                    async for message in link:
                        self._take(message.json()["captions"])
            await asyncio.sleep(0.2)

    def _take(self, captions):
        for serial, text in captions:
            if serial > self._seen:
                self._seen = serial
                self.times.append(self._clock())
                self.lines.append(text)
                print(text, flush=True)


class Party:
    """Each answers once the speaker falls quiet, and tries again if need be."""

    def __init__(self, card, port, answers):
        """`answers` maps a pattern for a question to a line, or a function of the match."""
        self.card, self.room = card, card.record("room")
        self.captions = Captions(port, lambda: len(self.room))
        self._last_said, self._answers = "", answers
        self.also_wait_for = lambda: self.room
        self._answered, self._sounded, self._answered_at = 0, 0, 0.0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.captions.close()

    def say(self, line):
        print(f"> {line}", flush=True)
        self.card.say(np.pad(speak(line), 1600))

    def was_told(self, pattern):
        return any(re.search(pattern, line) for line in self.captions.lines)

    def is_quiet(self, seconds=0.6):
        sounds = (self.room, self.also_wait_for())
        recent = [sound.since(max(len(sound) - int(seconds * SAMPLE_RATE), 0)) for sound in sounds]
        return all(len(part) and np.abs(part).max() < _SPEECH_PEAK for part in recent)

    def hear_back(self, count, hint):
        """The last lines, each with what a listener who knows `hint` makes of its sound."""
        wait_for(lambda: len(self.room) > self.captions.times[-1] + 2 * SAMPLE_RATE, "the line")
        wait_for(lambda: self.is_quiet(1), "its end")
        spans = pairwise([*self.captions.times[-count:], len(self.room)])
        heard = (transcribe(self.room.since(*span), hint, 7) for span in spans)
        return list(zip(self.captions.lines[-count:], heard, strict=True))

    def play_until(self, pattern, seconds=300):
        start = self._answered

        def reached():
            lines = self.captions.lines
            return any(re.search(pattern, line) for line in lines[start:]) or self._take_turn()

        wait_for(reached, pattern, seconds)

    def _take_turn(self):
        lines = list(self.captions.lines)
        ignored = time.monotonic() - self._answered_at > _IGNORED_SECONDS
        if not lines or (len(lines) == self._answered and not ignored):
            return
        if len(lines) > self._sounded:  # a caption comes before its sound, by more over a network
            began, give_up = len(self.room), time.monotonic() + 2
            while time.monotonic() < give_up and not self._is_loud(began):
                time.sleep(0.05)
            self._sounded = len(lines)
        if not self.is_quiet() or len(lines) != len(self.captions.lines):
            return
        self._answered = len(lines)
        if line := self._answer(lines[-1]):
            self.say(line)
        self._answered_at = time.monotonic()

    def _is_loud(self, since):
        return (
            np.abs(self.room.since(max(since - SAMPLE_RATE // 4, 0))).max(initial=0) > _SPEECH_PEAK
        )

    def _answer(self, question):
        if doubt := re.match(r"I think I heard: (.*)\. Is that right", question):
            return "Yes." if doubt[1].lower() in self._last_said.lower() else "No."
        if guess := re.fullmatch(r"(?:Nominate|A vote for) (\w+)\?", question):
            return "Yes." if guess[1] in self._last_said else "No."
        if question in ("Yes or no?", "Go to the vote?") or question.startswith(
            ("Would you go by", "Shall I call", "Shall we start a game")
        ):
            return "Yes."
        if question.startswith(("We carry on", "I didn't catch", "Sorry, I missed", "Which game")):
            return self._last_said
        if question.startswith("Paused"):
            return "Moderator, resume."
        for pattern, answer in self._answers.items():
            if match := re.search(pattern, question):
                line = answer(match) if callable(answer) else answer
                self._last_said = line or self._last_said
                return line
        return None
