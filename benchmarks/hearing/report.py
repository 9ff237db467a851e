"""Marks the ears and their peers on the reporting half, and prints the tables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from benchmarks.hearing import peers, rooms
from benchmarks.hearing.clips import Clip, Decoded, cached, cached_together, decoded
from benchmarks.hearing.fitting import examples_of
from benchmarks.hearing.kokoro import VOICES
from benchmarks.hearing.material import Material
from nightcall_voice.listening._candidates import is_meaningful
from nightcall_voice.listening._decoder import decide
from nightcall_voice.listening._model import Model
from nightcall_voice.understanding._intent import Intent

_ANSWERS = ("names", "words", "answers")
_ROOMS = (rooms.QUIET, rooms.BABBLE, rooms.RESTAURANT)
_PEERS_TAKE_ONE_IN = 3
_BANDS = (0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 1.0)


def reporting_clips(material: Material) -> list[Clip]:
    clips = []
    for lang in VOICES:
        for trial in (speaking := Material(material.data, material.half, lang)).trials():
            conditions = [*_ROOMS[: 3 if trial.group in _ANSWERS else 2]]
            if lang == "en" and trial.group in _ANSWERS:
                conditions.append(rooms.WITH_MUSIC)
            if trial.group == "taught calls" and trial.line.meaning != "nominate":
                conditions.append(rooms.OVER_TALK)
            clips += (Clip(speaking, trial, condition) for condition in conditions)
    return clips


def mark(clip: Clip, intents: list[Intent], first_choice: Intent | None) -> Counter[str]:
    """`intents` are those that would be acted on or asked about."""
    right = [clip.trial.line.is_meant_by(intent) for intent in intents]
    # A new name is only ever read back, so a wrong one is counted whether or not it was sure.
    acted = [intent.sure or intent.name == "name" for intent in intents]
    return Counter(
        clips=1,
        first=clip.trial.line.is_meant_by(first_choice),
        unasked=bool(intents) and right[0] and acted[0],
        asked=bool(intents) and not acted[0],
        wrong=any(acts and not is_right for acts, is_right in zip(acted, right, strict=True)),
    )


def mark_ears(clip: Clip, heard: list[Decoded], model: Model) -> Counter[str]:
    """The decisions are made afresh from the cached scores, so new weights need no new run."""
    decisions = [decide(one.decision.evidence, model) for one in heard if one.decision.evidence]
    intents = [
        d.intent
        for d in decisions
        if d.intent and is_meaningful(d.intent) and d.intent.name != "wake"
    ]
    best = max((d.ranked[0] for d in decisions if d.ranked), key=lambda pair: pair[0], default=None)
    return mark(clip, intents, best and best[1].intent)


def _row_of(clip: Clip) -> tuple[str, ...]:
    trial, group = clip.trial, clip.trial.group
    kind = (
        "answers" if group in _ANSWERS else "no answer" if trial.line.meaning == "none" else group
    )
    return (clip.material.lang, kind, "real" if trial.is_real else "synthetic", str(clip.condition))


def _totals(
    rows: Iterable[tuple[tuple[str, ...], Counter[str]]],
) -> dict[tuple[str, ...], Counter[str]]:
    totals: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for row, marks in rows:
        totals[row].update(marks)
    return dict(sorted(totals.items(), key=lambda entry: entry[0][:-1]))


def _print_table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    headings = list(headings)
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")


def _percent(marks: Counter[str], key: str) -> str:
    return f"{100 * marks[key] / marks['clips']:.0f}" if marks else ""


def report_ears(
    clips: list[Clip], model: Model, size: str, row_of: Callable[[Clip], tuple[str, ...]] = _row_of
) -> None:
    heard = decoded(clips, size)
    totals = _totals((row_of(c), mark_ears(c, h, model)) for c, h in zip(clips, heard, strict=True))
    _print_table(
        (
            "Language",
            "Speech",
            "Voices",
            "Room",
            "Clips",
            "First choice, %",
            "Unasked, %",
            "Asked, %",
            "Wrong and unasked",
        ),
        (
            (*row, m["clips"], *(_percent(m, k) for k in ("first", "unasked", "asked")), m["wrong"])
            for row, m in totals.items()
        ),
    )
    bands = defaultdict(list)
    for found, rights in (e for pair in zip(clips, heard, strict=True) for e in examples_of(*pair)):
        probability, right = max(zip(model.probabilities(found), rights, strict=True))
        bands[next(top for top in _BANDS if probability <= top)].append((probability, right))
    _print_table(
        ("Probability, up to", "Utterances", "Mean probability", "Share that were right"),
        (
            (top, len(band), *(f"{sum(c) / len(band):.2f}" for c in zip(*band, strict=True)))
            for top, band in sorted(bands.items())
        ),
    )


def report_peers(clips: list[Clip], model: Model, whisper_model: str, previous: list[str]) -> None:
    """First choices on a part of the answers, and for Nightcall also how many were unasked."""
    trials = list(dict.fromkeys(id(c.trial) for c in clips if c.trial.group in _ANSWERS))
    chosen = set(trials[::_PEERS_TAKE_ONE_IN])
    introductions = [
        c for c in clips if c.trial.group == "introductions" and c.condition == rooms.QUIET
    ]
    clips = [clip for clip in clips if id(clip.trial) in chosen and clip.condition in _ROOMS]
    english = [clip for clip in clips if clip.material.lang == "en"]
    systems = {
        "Plain Whisper": (
            clips,
            cached_together("plain", partial(peers.plain_whisper, whisper_model), clips),
        ),
        "PocketSphinx": (english, cached("sphinx", peers.sphinx, english)),
    }
    if previous:
        systems["Previous"] = (
            clips,
            cached_together("previous", partial(peers.another_nightcall, previous), clips),
        )

    def row_of(clip: Clip) -> tuple[str, ...]:
        lang, _, voices, room = _row_of(clip)
        return (lang, voices, room) if lang == "en" else (lang, "all", room)

    ours = _totals(
        (row_of(c), mark_ears(c, h, model)) for c, h in zip(clips, decoded(clips), strict=True)
    )
    theirs = {
        name: _totals(
            (row_of(c), mark(c, [i] if i else [], i)) for c, i in zip(*results, strict=True)
        )
        for name, results in systems.items()
    }
    before = theirs.get("Previous", {})
    _print_table(
        (
            "Language",
            "Voices",
            "Room",
            "Clips",
            "Nightcall",
            *theirs,
            "Unasked",
            "Unasked, previous",
        ),
        (
            (
                *row,
                m["clips"],
                _percent(m, "first"),
                *(_percent(t.get(row, Counter()), "first") for t in theirs.values()),
                _percent(m, "unasked"),
                _percent(before.get(row, Counter()), "unasked"),
            )
            for row, m in ours.items()
        ),
    )
    if previous:
        found = cached_together(
            "previous", partial(peers.another_nightcall, previous), introductions
        )
        right = sum(c.trial.line.is_meant_by(i) for c, i in zip(introductions, found, strict=True))
        print(
            f"\nThe previous release takes {right} of {len(introductions)} introductions rightly."
        )
