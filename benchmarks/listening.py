"""How well Nightcall hears: `python -m benchmarks.listening --data FOLDER [--quick]`."""

import argparse
import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from multiprocessing import get_context
from multiprocessing.pool import Pool
from pathlib import Path

from benchmarks import report, trials
from benchmarks.acoustics import BABBLE, CONDITIONS, FAR, QUIET, SHOUT, Condition
from benchmarks.material import Material, Trial
from nightcall_models._catalogue import CATALOGUE, WHISPER_SIZES
from nightcall_models._store import ModelStore
from nightcall_voice.cli._provision import obtain
from nightcall_voice.listening._assembly import Recognisers
from nightcall_voice.storage._folders import models_folder

_PARTS = ("clips", "peers", "talk", "languages")
_LINES_A_JOB = 60
Results = dict[str, Counter[str]]  # by "system/group/condition"


def systems(lang: str, size: str = "base") -> dict[str, Recognisers]:
    """Vosk is measured wherever its model is installed. Whisper's other sizes go alone."""
    whisper = obtain(CATALOGUE[f"whisper-{size}"], print, needed=True)
    if size != "base":
        return {f"whisper-{size}": Recognisers(lang, whisper, None)}
    found, store = {"whisper": Recognisers(lang, whisper, None)}, ModelStore(models_folder())
    if store.has(model := CATALOGUE[f"vosk-{lang}"]):
        found["auto"] = Recognisers(lang, whisper, store.path(model))
        found["vosk"] = Recognisers(lang, None, store.path(model))
    return found


def english_clips(material: Material, share: int) -> Iterator[tuple[Trial, Condition]]:
    quiet_and_noisy = (QUIET, BABBLE[10])
    names, words = list(material.named(96 // share)), list(material.real_words())[::share]
    for group, conditions in (
        (names + words, CONDITIONS),
        ((names + words)[::4], (FAR, SHOUT)),
        (list(material.unrelated())[::share], quiet_and_noisy),
        (list(material.strangers(64 // share)), quiet_and_noisy),
        (list(material.real_names())[::share], quiet_and_noisy),
        (list(material.casual(40 // share)), (QUIET,)),
        (list(material.near_misses(64 // share)), quiet_and_noisy),
    ):
        yield from ((trial, condition) for condition in conditions for trial in group)


def run_jobs(
    pool: Pool,
    jobs: list[tuple[str, trials.Job]],
    results: Results,
    work: Callable[[trials.Job], Counter[str]],
) -> None:
    marks = pool.imap(work, [job for _, job in jobs], 4)
    for done, ((key, _), mark) in enumerate(zip(jobs, marks, strict=True), 1):
        results[key].update(mark)
        if done % 200 == 0:
            print(f"{done} of {len(jobs)}", flush=True)


def measure_clips(
    pool: Pool, material: Material, share: int, size: str, parts: list[str], results: Results
) -> None:
    ours = systems("en", size) if "clips" in parts else {}
    peers = ("sphinx", "plain_whisper") if "peers" in parts else ()
    clips = list(enumerate(english_clips(material, share))) if ours or peers else []
    jobs = [
        (
            f"{name}/{trial.group}/{condition.name}",
            trials.Job(material, system, trial, condition, seed),
        )
        for name, system in (*ours.items(), *zip(peers, peers, strict=True))
        for seed, (trial, condition) in clips
        if name in ours or (trial.group in ("names", "words") and condition in CONDITIONS)
        # Plain Whisper rambles in heavy noise, at over a second a clip, so it gets a quarter there.
        if name != "plain_whisper" or condition in CONDITIONS[:3] or seed % 4 == 0
    ]
    run_jobs(pool, jobs, results, trials.run_clip)


def measure_talk(pool: Pool, material: Material, share: int, size: str, results: Results) -> None:
    results["typed/talk/table talk"] = trials.typed_talk(material)
    lines = material.table_talk()[:: 1 if share == 1 else 4 * share]
    games = [list(game) for _, game in groupby(lines, lambda line: line["players"])]
    batches = [g[at : at + _LINES_A_JOB] for g in games for at in range(0, len(g), _LINES_A_JOB)]
    kinds = [
        ("read speech", [], None),
        *(("table talk", batch, None) for batch in batches),
        *(("table talk at 10 dB", batch, BABBLE[10]) for batch in batches[::4]),
    ]
    for name, chosen in systems("en", size).items():
        commands = enumerate(material.commands(64 // min(share, 2)))
        jobs = [
            (f"{name}/commands/over talk", trials.Job(material, chosen, t, QUIET, n))
            for n, t in commands
        ]
        run_jobs(pool, jobs, results, trials.run_over_talk)
        talk = [(material, chosen, batch, room) for _, batch, room in kinds]
        for (kind, _, _), (marks, found) in zip(
            kinds, pool.imap(trials.run_talk, talk), strict=True
        ):
            results[f"{name}/talk/{kind}"].update(marks)
            for line in found:
                print(f"In talk, {name} heard: {line}", flush=True)


def measure_languages(
    pool: Pool, english: Material, share: int, size: str, results: Results
) -> None:
    for lang in ("es", "ja", "ko"):
        material = Material(english.data, english.half, lang)
        clips = [
            *material.named(36 // share),
            *material.real_words(),
            *material.commands(16 // share),
        ]
        jobs = [
            (f"{name}/{lang} {trial.group}/quiet", trials.Job(material, chosen, trial, QUIET, seed))
            for name, chosen in systems(lang, size).items()
            for seed, trial in enumerate(clips)
        ]
        run_jobs(pool, jobs, results, trials.run_clip)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with manifest.jsonl")
    parser.add_argument("--quick", action="store_true", help="an eighth of the clips")
    parser.add_argument("--half", choices=("tune", "report"), default="report")
    parser.add_argument("--whisper", choices=WHISPER_SIZES, default="base")
    parser.add_argument("--only", choices=_PARTS, nargs="+", default=list(_PARTS))
    parser.add_argument("--out", type=Path, help="a JSON file of counts to update")
    parser.add_argument("--plot", type=Path, help="an SVG or PNG file to write")
    arguments = parser.parse_args()
    if not (arguments.data / "manifest.jsonl").is_file():
        parser.error(f"{arguments.data} has no manifest.jsonl")
    material, share = Material(arguments.data, arguments.half), 8 if arguments.quick else 1
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # a process to each core
    results: Results = defaultdict(Counter)
    with get_context("spawn").Pool() as pool:
        measure_clips(pool, material, share, arguments.whisper, arguments.only, results)
        if "talk" in arguments.only:
            measure_talk(pool, material, share, arguments.whisper, results)
        if "languages" in arguments.only:
            measure_languages(pool, material, share, arguments.whisper, results)
    if arguments.out:
        earlier = json.loads(arguments.out.read_text()) if arguments.out.exists() else {}
        results = {key: Counter(counts) for key, counts in (earlier | results).items()}
        rows = (f" {json.dumps(key)}: {json.dumps(counts)}" for key, counts in results.items())
        arguments.out.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    print(report.table(results))
    if arguments.plot:
        report.plot(results, arguments.plot)


if __name__ == "__main__":
    main()
