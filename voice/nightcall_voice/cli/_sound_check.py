"""`nightcall doctor --listen`: how well the host is heard from where the players will sit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from nightcall_models._speech import Samples
from nightcall_prompts._pack import Pack
from nightcall_prompts._wording import Wording
from nightcall_voice.audio._block import Block, Playing
from nightcall_voice.listening._ears import Ears
from nightcall_voice.listening._foreground import decibels
from nightcall_voice.listening._recordings import listen_through
from nightcall_voice.understanding._intent import ANSWERS, Expectation, Intent
from nightcall_voice.understanding._phrases import sentence_for

Record = Callable[[str, float], list[Block]]  # says a line, and listens for at least that long

TOO_QUIET_DB = -55
_NOISE_SECONDS, _ANSWER_SECONDS = 2.0, 5.0
_CLEAR_DB = 15  # over the noise. At 10 dB of babble, the benchmark's answers are often asked again


@dataclass(frozen=True)
class Finding:
    verdict: str  # ok, note, fault, or do: something for the host to do now
    text: str


def check_sound(
    pack: Pack, players: tuple[str, ...], record: Record, new_ears: Callable[[], Ears]
) -> Iterator[Finding]:
    """Each finding is meant to be shown as it comes, since some tell the host what to do."""
    yield Finding("do", "Sit where the farthest player will, and stay quiet for a moment.")
    noise = _level(quiet := record("", _NOISE_SECONDS), 50)
    narration = record(Wording(pack).fixed("trouble.test"), 0)
    echo = _level([block for block in narration if block.playing >= Playing.SPEECH], 90)
    names, levels, missed = players or tuple(pack.words["nickname"][:4]), [], 0
    for kind, wanted in _lines(names):
        line = sentence_for(pack, wanted, names, wake=wanted.name == "pause")
        yield Finding("do", f"Say: {line}")
        levels.append(_level(blocks := record("", _ANSWER_SECONDS), 95))
        ears = new_ears()
        ears.expect(Expectation(kind, ANSWERS[kind], names, len(names) + 1))
        heard = [h.intent for h in listen_through(ears, _samples(quiet + blocks)) if h.intent]
        finding = _understood(wanted, heard, names)
        missed += finding.verdict != "ok"
        yield finding
    yield from _advice(float(np.median(levels)), noise, echo, missed)


def _lines(names: tuple[str, ...]) -> list[tuple[str, Intent]]:
    return [
        ("vote", Intent("vote", seat=0)),
        ("discussion", Intent("nominate", seat=len(names) - 1)),
        ("number", Intent("number", number=2)),
        ("discussion", Intent("pause")),
    ]


def _samples(blocks: list[Block]) -> list[Samples]:
    return [block.heard for block in blocks]


def _level(blocks: list[Block], percentile: int) -> float:
    return float(np.percentile([decibels(b.heard) for b in blocks] or [-120], percentile))


def _understood(wanted: Intent, heard: list[Intent], names: tuple[str, ...]) -> Finding:
    if not heard or (got := heard[-1]).name in ("unknown", "unknown-name", "wake"):
        return Finding("note", "That was not understood.")
    parts = (got.name, None if got.seat is None else names[got.seat], got.number)
    meaning = " ".join(str(part) for part in parts if part is not None)
    if (got.name, got.seat, got.number) != (wanted.name, wanted.seat, wanted.number):
        return Finding("note", f"That was misheard, as: {meaning}.")
    if not got.sure:
        return Finding("note", f"Understood, though a game would ask first: {meaning}.")
    return Finding("ok", f"Understood: {meaning}.")


def _advice(voice: float, noise: float, echo: float, missed: int) -> Iterator[Finding]:
    levels = f"Your voice is at {voice:.0f} dB, the noise at {noise:.0f} dB"
    yield Finding("ok", f"{levels} and the narrator's echo at {echo:.0f} dB.")
    if voice < TOO_QUIET_DB:
        yield Finding("fault", "You can hardly be heard. Turn the microphone up, or go nearer.")
    elif voice - noise < _CLEAR_DB:
        mend = "Turn any music down, or move the microphone nearer."
        yield Finding("note", f"Your voice is little louder than the room. {mend}")
    elif missed:
        yield Finding("note", "The levels are good, so try other names, or --whisper small.")
    if echo > voice:
        mend = "To be heard over it, turn it down or move the speaker from the microphone."
        yield Finding("note", f"The narrator is louder than you. {mend}")
