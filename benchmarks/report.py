"""The listening benchmark's table and plot."""

import math
from collections import Counter
from pathlib import Path

from benchmarks.acoustics import CONDITIONS

_LABELS = {
    "whisper": "Nightcall, Whisper alone",
    "whisper-small": "Nightcall, --whisper small",
    "auto": "Nightcall, Vosk and Whisper",
    "vosk": "Nightcall, Vosk alone",
    "plain_whisper": "Plain Whisper, fuzzy match",
    "sphinx": "PocketSphinx, grammar",
}
_GROUPS = {"names": "Names (synthetic voices)", "words": "Numbers, yes and no (real speakers)"}


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's, at 95%, in per cent."""
    z, share = 1.96, count / total
    centre = share + z * z / (2 * total)
    spread = z * math.sqrt(share * (1 - share) / total + z * z / (4 * total * total))
    scale = 100 / (1 + z * z / total)
    return max((centre - spread) * scale, 0), (centre + spread) * scale


def _cell(counts: Counter[str], what: str) -> str:
    low, high = interval(counts[what], counts["clips"])
    return f"{counts[what]} = {100 * counts[what] / counts['clips']:.0f}% ({low:.0f}–{high:.0f})"


def table(results: dict[str, Counter[str]]) -> str:
    rows = ["| System | Speech | Room | Clips | Right | Right and sure | Wrong and sure |"]
    rows.append("|---" * 7 + "|")
    talk = []
    for key, counts in results.items():
        if counts["clips"]:
            cells = (_cell(counts, what) for what in ("right", "right_and_sure", "wrong_and_sure"))
            rows.append(f"| {' | '.join((*key.split('/'), str(counts['clips']), *cells))} |")
        else:
            talk.append(f"{key}: {dict(counts)}")
    return "\n".join((*rows, "", *talk))


def plot(results: dict[str, Counter[str]], path: Path) -> None:
    from matplotlib import rcParams
    from matplotlib.figure import Figure

    rcParams["svg.fonttype"] = "none"
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    rooms = [condition.name for condition in CONDITIONS]
    panels = figure.subplots(1, 2, sharey=True)
    for panel, (group, title) in zip(panels, _GROUPS.items(), strict=True):
        measured = [system for system in _LABELS if f"{system}/{group}/quiet" in results]
        for at, system in enumerate(measured):
            found = {n: results.get(f"{system}/{group}/{room}") for n, room in enumerate(rooms)}
            counts = [count for count in found.values() if count]
            shares = [100 * c["right"] / c["clips"] for c in counts]
            bounds = [interval(c["right"], c["clips"]) for c in counts]
            errors = [
                [abs(b[end] - s) for b, s in zip(bounds, shares, strict=True)] for end in (0, 1)
            ]
            width = 0.8 / len(measured)
            places = [n - 0.4 + (at + 0.5) * width for n in found if found[n]]
            panel.bar(places, shares, width, yerr=errors, ecolor="#444", label=_LABELS[system])
        panel.set(title=title, xticks=range(len(rooms)), xticklabels=rooms, ylim=(0, 100))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("First choice right, %")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
