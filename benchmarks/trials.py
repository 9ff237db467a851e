"""The work that the listening benchmark hands to each of its processes."""

import time
from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from benchmarks import acoustics
from benchmarks.acoustics import Condition, at_level, staged
from benchmarks.material import Material, Trial, expecting
from nightcall_models._speech import SAMPLE_RATE, Samples
from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._assembly import Recognisers, load_ears
from nightcall_voice.listening._ears import Heard
from nightcall_voice.listening._recordings import listen_through
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._parser import understand

_loaded = cache(lambda chosen: load_ears(chosen, print))
_NOT_COMMANDS = ("unknown", "unknown-name", "wake")


@dataclass(frozen=True)
class Job:
    material: Material
    system: Recognisers | str  # or a peer's name
    trial: Trial
    condition: Condition
    seed: int


def hear(chosen: Recognisers, samples: Samples, expectation: Expectation) -> list[Heard]:
    ears = _loaded(chosen)()
    ears.expect(expectation)
    return list(listen_through(ears, [samples]))


def commands_in(heard: list[Heard]) -> list[Intent]:
    return [one.intent for one in heard if one.intent and one.intent.name not in _NOT_COMMANDS]


def _is(intent: Intent, truth: Intent | None) -> bool:
    return truth is not None and intent.meaning == truth.meaning


def mark(found: list[Intent], truth: Intent | None) -> Counter[str]:
    right = bool(found) and _is(found[0], truth)
    return Counter(
        clips=1,
        found=int(bool(found)),
        right=int(right),
        right_and_sure=int(right and found[0].sure),
        wrong_and_sure=int(any(intent.sure and not _is(intent, truth) for intent in found)),
    )


def run_clip(job: Job) -> Counter[str]:
    trial, samples = (
        job.trial,
        staged(job.trial.samples, job.condition, job.material.data, job.seed),
    )
    if isinstance(job.system, Recognisers):
        heard = hear(job.system, samples, trial.expectation)
        marks = mark(commands_in(heard), trial.truth)
        if marks["wrong_and_sure"]:
            texts = " ".join(one.text for one in heard)
            print(f"Wrong and sure, {job.condition.name}: {trial.text} -> {texts}", flush=True)
        return marks
    from benchmarks import peers

    start = int((acoustics.LEAD_SECONDS - 0.25) * SAMPLE_RATE)
    cut = samples[start : start + len(trial.samples) + SAMPLE_RATE // 2]
    intent = getattr(peers, job.system)(cut, trial.expectation)
    return mark([intent] if intent else [], trial.truth)


@cache
def real_talk(material: Material) -> Samples:
    """Read speech with its pauses cut short, so that there is no silence to wait for."""
    talk = np.concatenate([at_level(samples) for _, samples in material.recordings("talk")])
    frames = talk[: len(talk) // 800 * 800].reshape(-1, 800)
    loud = (frames**2).mean(axis=1) > acoustics.SPEECH_LEVEL**2 / 30
    gapless: Samples = frames[np.convolve(loud, np.ones(3), "same") > 0].ravel()
    return gapless


def run_over_talk(job: Job) -> Counter[str]:
    assert isinstance(job.system, Recognisers)
    random, talk = Random(job.seed), real_talk(job.material)
    length, start = 12 * SAMPLE_RATE, int(random.uniform(4, 5.5) * SAMPLE_RATE)
    at = random.randrange(len(talk) - length)
    samples = talk[at : at + length] * np.float32(10 ** (-10 / 20))
    samples[start : start + len(job.trial.samples)] += at_level(job.trial.samples)
    return mark(commands_in(hear(job.system, samples, job.trial.expectation)), job.trial.truth)


def run_talk(
    job: tuple[Material, Recognisers, list[dict[str, str]], Condition | None],
) -> tuple[Counter[str], list[str]]:
    """Typed lines from real games, spoken one after another; with none, the real read speech."""
    material, chosen, lines, room = job
    random = Random(len(lines))
    names = tuple(lines[0]["players"]) if lines else material.roster(random)
    parts = [
        np.pad(speech, (0, int(random.choice((0.1, 0.2, 0.6)) * SAMPLE_RATE)))
        for at, line in enumerate(lines)
        if len(speech := material.speak(line["text"], at))
    ]
    samples = np.concatenate(parts) if lines else real_talk(material)
    if room:
        samples = staged(samples, room, material.data, len(lines))
    heard = hear(chosen, samples, expecting("discussion", names))
    found = commands_in(heard)
    marks = Counter(lines=len(lines), found=len(found), sure=sum(i.sure for i in found))
    marks.update(
        seconds=round(len(samples) / SAMPLE_RATE),
        prompts=len([h for h in heard if h.intent]) - len(found),
    )
    return marks, [
        f"{h.text} -> {h.intent.name}{'' if h.intent.sure else '?'}" for h in heard if h.intent
    ]


def typed_talk(material: Material) -> Counter[str]:
    pack, lines = load_pack("en"), material.table_talk()
    meant = [
        understand(pack, x["text"], expecting("discussion", tuple(x["players"]))) for x in lines
    ]
    return Counter(lines=len(lines), found=sum(intent is not None for intent in meant))


def seconds_to_decide(chosen: Recognisers, material: Material, trials: list[Trial]) -> float:
    times = []
    for seed, trial in enumerate(trials):
        samples = staged(trial.samples, acoustics.QUIET, material.data, seed)
        began = time.perf_counter()
        hear(chosen, samples, trial.expectation)
        times.append(time.perf_counter() - began)
    return float(np.median(times))
