"""Fits the intent classifiers: `python -m script.train_intents --data FOLDER [LANG...]`.

It reads `prompts/examples`, the packs' templates, and the training part of the real chat in
FOLDER, and writes each pack's `intents.npz`. It needs the `benchmark` extra.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.lines import table_talk
from nightcall_prompts._numbers import number_word
from nightcall_prompts._pack import Pack, languages, load_pack
from nightcall_voice.understanding._classifier import (
    NONE,
    WEIGHT_STEP,
    WEIGHTS_FILE,
    subject_features,
    wording_features,
)
from nightcall_voice.understanding._intent import ANSWERS, AS_TRANSCRIBED, COMMANDS
from nightcall_voice.understanding._masking import OTHER_PLAYER, PLAYER, Masked, fold, mask
from nightcall_voice.understanding._newcomers import unspaced_stretches
from nightcall_voice.understanding._templates import expansions

EXAMPLES = Path(__file__).parents[1] / "prompts" / "examples"
MEANINGS = {
    "lobby": tuple(name for name in ANSWERS["lobby"] if name != "wish"),
    "talk": ("nominate",),
    "command": (*(name for name in COMMANDS if name != "nominate-command"), "nominate"),
    "vote": (*ANSWERS["vote"], *AS_TRANSCRIBED),
    **{kind: (*ANSWERS[kind], "thinking") for kind in ("yes-no", "number", "report", "card")},
    "handshake": ANSWERS["handshake"],
}
_CAST = ("Qzname", "Qzother")
_FILLINGS = 2
_TEMPLATE_SAMPLES = 12
_BORROWED_WEIGHT = 0.03  # of another situation's lines, as examples of "none"
_NONE_WEIGHT = 0.5
_ASIDE_WEIGHT = 0.1
_STRAY_WORDS, _STRAY_WEIGHT = 150, 0.5
_WEIGHTY = ("start", "nominate", "vote", "vote-now", "pause", "undo", "leave", "redeal", "stop")
_LONGEST_HEDGED = 4  # words
_HEDGES_EACH, _HEDGED_WEIGHT = 24, 0.3
_CHAT_WEIGHT = 0.5
_INVERSE_PENALTY = 300.0  # on large weights

Features = dict[str, float]


@dataclass(frozen=True)
class Example:
    situation: str
    meaning: str
    text: str  # with placeholders
    weight: float = 1.0


def written_examples(lang: str) -> Iterator[Example]:
    for path in sorted((EXAMPLES / lang).glob("*.txt")):
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if heading := re.fullmatch(r"\[([\w-]+)\]", line):
                meaning = heading[1]
            else:
                yield Example(path.stem, meaning, line)


def template_examples(pack: Pack, random: Random) -> Iterator[Example]:
    for situation, meanings in MEANINGS.items():
        for meaning in meanings:
            ways = pack.intents[meaning]
            texts = {text for one in (*ways.say, *ways.also) for text in expansions(pack, one)}
            usable = sorted(text for text in texts if not re.search("{(seat|names|text)}", text))
            for text in random.sample(usable, min(len(usable), _TEMPLATE_SAMPLES)):
                yield Example(situation, meaning, text, 0.5)


def filled(pack: Pack, example: Example, random: Random, *, padded: bool) -> str:
    """`padded` adds the fillers and polite frames that people put round anything."""
    values = {
        "name": _CAST[0],
        "other": _CAST[1],
        "number": random.choice((str, lambda n: number_word(pack, n)))(random.randint(1, 9)),
        **{
            slot: random.choice(random.choice([*pack.lists[slot].values()]))
            for slot in ("role", "game")
        },
    }
    if example.meaning == "join" and padded:  # a newcomer's name has no mask
        values["name"] = random.choice(pack.words["nickname"])
    text = re.sub(r"\{(\w+)\}", lambda slot: values[slot[1]], example.text)
    if not padded:
        return text
    text = text.replace("?", "").replace("？", "")  # as a recogniser often writes it
    filler = random.choice(pack.words["filler"])
    return random.choice((f"{filler}, {text}", f"{text}, {filler}", text))


def with_asides(
    pack: Pack, written: list[Example], random: Random
) -> Iterator[tuple[Example, str]]:
    """People say what they want and something else in one breath: "Bob, he's been so quiet"."""
    remarks = [one.text for one in written if one.meaning == NONE and one.situation == "talk"]
    asides = [text for text in remarks if "{" not in text]
    for example in written:
        if example.meaning != NONE:
            parts = [filled(pack, example, random, padded=False), random.choice(asides)]
            random.shuffle(parts)
            yield replace(example, weight=_ASIDE_WEIGHT), ", ".join(parts)


def distractors(pack: Pack, written: list[Example], random: Random) -> Iterator[Example]:
    """Lines that mean nothing anywhere: stray words, and choices of someone who isn't playing."""
    words = sorted(
        {word for one in written if one.meaning == NONE for word in fold(one.text).split()}
    )
    for situation in MEANINGS:
        for word in (*pack.words["nickname"], *random.sample(words, _STRAY_WORDS), "qz"):
            yield Example(situation, NONE, word, _STRAY_WEIGHT)
    corrections = [Example("vote", "vote", frame, 3.0) for frame in pack.words["correction"]]
    yield from corrections
    for example in (*written, *corrections * 4):
        if example.meaning in ("vote", "nominate", "report"):
            text = example.text.replace("{name}", random.choice(pack.words["nickname"]))
            weight = example.weight if "{other}" in text else _STRAY_WEIGHT
            yield Example(example.situation, NONE, text, weight)


def hedged(pack: Pack, examples: list[Example], random: Random) -> Iterator[Example]:
    """Requests that are only quoted, denied or supposed: "if I nominate Bob"."""
    frames = (EXAMPLES / pack.code / "hedges.list").read_text(encoding="utf-8").splitlines()
    for example in examples:
        size = len(example.text.split()) if pack.spaced else len(example.text) // 4
        if example.meaning in _WEIGHTY and size <= _LONGEST_HEDGED:
            for frame in random.sample(frames, _HEDGES_EACH):
                text = frame.replace("{line}", example.text.rstrip(".!?。！？"))
                yield Example(example.situation, NONE, text, _HEDGED_WEIGHT)


def fit(rows: list[tuple[Features, str, float]]) -> dict[str, np.ndarray]:
    features, labels, weights = zip(*rows, strict=True)
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(features)
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300, tol=1e-4)
    model.fit(matrix, labels, sample_weight=np.array(weights))
    coefficients, biases = model.coef_, model.intercept_
    if len(model.classes_) == 2:
        coefficients, biases = np.vstack([0 * coefficients, coefficients]), np.array([0, *biases])
    # A softmax ignores what is added to every label alike, so most weights can be made zero.
    centred = coefficients - np.median(coefficients, axis=0) * (len(model.classes_) > 2)
    steps = np.round(centred.T / WEIGHT_STEP).clip(-127, 127).astype(np.int8)
    kept = steps.any(axis=1)
    return {
        "labels": packed(model.classes_),
        "features": packed(vectoriser.get_feature_names_out()[kept]),
        "weights": steps[kept],
        "biases": biases.astype(np.float32),
    }


def packed(texts: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def wording_rows(
    pack: Pack, situation: str, masked: list[tuple[Example, Masked]]
) -> Iterator[tuple[Features, str, float]]:
    """Lines of other situations teach "none" too, but lightly: some would mean something here."""
    for example, line in masked:
        features = wording_features(pack, line)
        if example.meaning in MEANINGS[situation]:
            yield features, example.meaning, example.weight
        elif example.situation == situation:
            yield features, NONE, example.weight * _NONE_WEIGHT
        elif example.meaning == NONE or situation in ("talk", "lobby"):
            yield features, NONE, example.weight * _BORROWED_WEIGHT


def subject_rows(
    pack: Pack, masked: list[tuple[Example, Masked]]
) -> Iterator[tuple[Features, str, float]]:
    for example, line in masked:
        if example.meaning not in (NONE, "handshake", "thinking", "join") and 0 in line.seats:
            weight = 1.0 if len(line.seats) > 1 else 0.1
            for seat in line.seats:
                yield subject_features(pack, line.text(seat)), str(int(seat == 0)), weight


def newcomer_rows(
    pack: Pack, examples: list[Example], random: Random
) -> Iterator[tuple[Features, str, float]]:
    """The right stretch of a request to join, against every other."""
    for example in (one for one in examples if one.meaning == "join" and "{name}" in one.text):
        name = fold(random.choice(pack.words["cast"]))
        line = mask(pack, filled(pack, example, random, padded=False), _CAST, ())
        right = line.text(0)
        yield subject_features(pack, right), "1", 1.0
        text = right.replace(PLAYER, name)
        others = text.split() if pack.spaced else unspaced_stretches(text)
        for wrong in sorted(set(others) - {name, OTHER_PLAYER}):
            yield subject_features(pack, text.replace(wrong, PLAYER, 1)), "0", 0.2


def everyday_words(pack: Pack, examples: list[Example]) -> list[str]:
    stretches = [fold(part) for one in examples for part in re.split(r"\{\w+\}", one.text)]
    if pack.spaced:
        return sorted({word for text in stretches for word in text.split()})
    texts = [text.replace(" ", "") for text in stretches]
    return sorted({text[at : at + 3] for text in texts for at in range(len(text) - 2)})


def train(pack: Pack, data: Path) -> None:
    random, written = Random(0), list(written_examples(pack.code))
    examples = [*written, *template_examples(pack, random)]
    words = everyday_words(pack, examples)
    examples += [*distractors(pack, written, random), *hedged(pack, examples, random)]
    masked = [
        (replace(example, weight=example.weight / _FILLINGS), mask(pack, text, _CAST, frozenset()))
        for example in examples
        for filling in range(_FILLINGS)
        for text in (filled(pack, example, random, padded=filling > 0),)
    ]
    masked += [
        (one, mask(pack, text, _CAST, ())) for one, text in with_asides(pack, written, random)
    ]
    for line in table_talk(data, held_out=False) if pack.code == "en" else ():
        chat = mask(pack, line.text, line.names, frozenset(words))
        masked.append((Example("talk", NONE, line.text, _CHAT_WEIGHT), chat))
    models = {name: fit(list(wording_rows(pack, name, masked))) for name in MEANINGS}
    models["subject"] = fit(list(subject_rows(pack, masked)))
    models["newcomer"] = fit(list(newcomer_rows(pack, written, random)))
    arrays = {f"{name}.{part}": a for name, model in models.items() for part, a in model.items()}
    path = pack.folder / WEIGHTS_FILE
    np.savez_compressed(path, words=packed(words), **arrays)
    print(f"{pack.code}: {len(written)} written lines, {path.stat().st_size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("languages", nargs="*", default=languages())
    arguments = parser.parse_args()
    for lang in arguments.languages:
        train(load_pack(lang), arguments.data)


if __name__ == "__main__":
    main()
