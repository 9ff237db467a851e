"""How well typed lines are understood: `python -m benchmarks.understanding [--data FOLDER]`."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.lines import Line, read_lines, table_talk
from nightcall_prompts._pack import Pack, languages, load_pack
from nightcall_voice.understanding._parser import understand


def outcome(pack: Pack, line: Line) -> str:
    """Right or wrong means acted on. A guess is put to the table first, and may be either."""
    intent = understand(pack, line.text, line.expectation)
    if intent is None or intent.name.startswith("unknown") or intent.name == "wake":
        return "right" if line.meaning == "none" else "missed"
    asks = not intent.sure or bool(intent.wishes.unplaced)
    if line.is_meant_by(intent):
        return "asked rightly" if asks else "right"
    return "asked wrongly" if asks else "wrong"


def share(counts: Counter[str], *outcomes: str) -> str:
    return f"{sum(counts[one] for one in outcomes) / counts.total():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="adds the real chat that was held out")
    halves = ("test", "tuning", "near-misses", "reasons")
    parser.add_argument("--half", choices=halves, default="test")
    arguments = parser.parse_args()
    columns = ("right", "asked rightly", "asked wrongly", "missed", "wrong")
    print(f"| | Lines | {' | '.join(columns)} | ms: median, 99% |\n{'|---' * 8}|")
    by_meaning: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for lang in languages():
        pack, lines, counts, times = (
            load_pack(lang),
            read_lines(arguments.half, lang),
            Counter(),
            [],
        )
        for line in lines:  # loads what is loaded once
            understand(pack, line.text + " ", line.expectation)
        for line in lines:
            began = time.perf_counter()
            result = outcome(pack, line)
            times.append(1000 * (time.perf_counter() - began))
            counts[result] += 1
            by_meaning[line.meaning][lang][result] += 1
        speed = f"{statistics.median(times):.1f}, {statistics.quantiles(times, n=100)[-1]:.0f}"
        cells = (lang, str(len(lines)), *(share(counts, one) for one in columns), speed)
        print(f"| {' | '.join(cells)} |")
    print(f"\n| Right, of | {' | '.join(languages())} |\n{'|---' * 5}|")
    for meaning, counts_by_lang in by_meaning.items():
        cells = (f"{c['right']}/{c.total()}" for c in counts_by_lang.values())
        print(f"| {meaning} | {' | '.join(cells)} |")
    if arguments.data:
        chat = table_talk(arguments.data, held_out=True)
        print(f"\nReal chat, held out: {dict(Counter(outcome(load_pack('en'), x) for x in chat))}")


if __name__ == "__main__":
    main()
