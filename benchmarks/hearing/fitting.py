"""Fits the ears' model on the fitting half, by the likelihood of what was really said."""

import json
import zlib
from dataclasses import asdict
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize

from benchmarks.hearing import rooms
from benchmarks.hearing.clips import Clip, Decoded, decoded
from benchmarks.hearing.kokoro import VOICES
from benchmarks.hearing.material import ANSWERED, Material
from benchmarks.hearing.rooms import Condition
from nightcall_prompts._pack import load_pack
from nightcall_voice.listening._candidates import is_meaningful
from nightcall_voice.listening._evidence import meaning_of
from nightcall_voice.listening._features import Hypothesis, hypotheses
from nightcall_voice.listening._model import WEIGHTS_FILE, Array, Model
from nightcall_voice.understanding._parser import understand

HIDDEN, PENALTY = 8, 6.0
_NOISES = (
    *(rooms.BABBLE, rooms.RESTAURANT, rooms.WITH_MUSIC, rooms.BABBLE, rooms.RESTAURANT),
    *(Condition("babble", 5), Condition("restaurant", 12), Condition("ambience", 12)),
)
Example = tuple[list[Hypothesis], list[bool]]  # and which of them are right


def fitting_clips(material: Material) -> list[Clip]:
    """Each trial in quiet and in noise, answers twice. A third of the calls are also over talk."""
    clips = []
    for trial in material.trials():
        pick = zlib.crc32(
            f"{trial.line} {trial.voice} {trial.is_real and trial.recording.name}".encode()
        )
        conditions = [
            rooms.QUIET,
            *Random(pick).sample(_NOISES, 1 + (trial.line.situation in ANSWERED)),
        ]
        if trial.line.expectation.kind == "discussion" and pick % 3 == 0:
            conditions.append(rooms.OVER_TALK)
        clips += (Clip(material, trial, condition) for condition in conditions)
    return clips


def examples_of(clip: Clip, heard: list[Decoded]) -> list[Example]:
    """Right is what the words mean when typed, so the understanding's mistakes aren't learnt."""
    line = clip.trial.line
    meant = understand(load_pack(clip.material.lang), line.text, line.expectation)
    is_answer = (
        is_meaningful(meant) and (meant.sure or meant.guessed) and clip.trial.group != "no names"
    )
    return [
        (
            found,
            [
                is_answer and one.of_the_speech and meaning_of(h.intent) == meaning_of(meant)
                for h in found
            ],
        )
        for one in heard
        if one.decision.evidence and (found := hypotheses(one.decision.evidence))
    ]


def fit(examples: list[Example]) -> Model:
    names = list(examples[0][0][0].features)
    rows = np.array([[one.features[n] for n in names] for found, _ in examples for one in found])
    right = np.concatenate([rights for _, rights in examples]).astype(float)
    group = np.repeat(np.arange(len(examples)), [len(found) for found, _ in examples])
    mean, scale = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    x = np.column_stack([(rows - mean) / scale, np.ones(len(rows))])
    width = x.shape[1]

    def parts(weights: Array) -> tuple[Array, Array, Array]:
        return weights[:width], weights[width:-HIDDEN].reshape(width, HIDDEN), weights[-HIDDEN:]

    def loss(weights: Array) -> tuple[float, Array]:
        linear, hidden, output = parts(weights)
        units = np.tanh(x @ hidden)
        scores = x @ linear + units @ output
        totals = 1 + np.bincount(group, np.exp(scores))
        errors = np.exp(scores) / totals[group] - right
        back = np.outer(errors, output) * (1 - units**2)
        slope = np.concatenate([x.T @ errors, (x.T @ back).ravel(), units.T @ errors])
        value = np.log(totals).sum() - scores @ right + PENALTY * weights @ weights
        return float(value), slope + 2 * PENALTY * weights

    start = np.random.default_rng(0).normal(0, 0.1, width + width * HIDDEN + HIDDEN)
    linear, hidden, output = parts(minimize(loss, start, jac=True, method="L-BFGS-B").x)
    # The scaling is folded into the weights, so that the model takes features as they are.
    unscale = np.vstack([np.diag(1 / scale), -mean / scale])
    unscale = np.column_stack([unscale, np.eye(width)[-1]])
    return Model(names, unscale @ linear, unscale @ hidden, output)


def fit_and_save(data: Path) -> None:
    clips = [c for lang in VOICES for c in fitting_clips(Material(data, "fit", lang))]
    examples = [e for pair in zip(clips, decoded(clips), strict=True) for e in examples_of(*pair)]
    model = asdict(fit(examples))
    stored = {k: v if k == "features" else np.round(v, 4).tolist() for k, v in model.items()}
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in stored.items())
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"Fitted on {len(examples)} utterances from {len(clips)} clips.")
