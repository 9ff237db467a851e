"""How well Nightcall hears: `python -m benchmarks.hearing fit|report|peers|talk --data FOLDER`."""

import argparse
import shlex
import shutil
from pathlib import Path

from benchmarks.hearing.clips import SCORES
from benchmarks.hearing.fitting import fit_and_save
from benchmarks.hearing.material import Material
from benchmarks.hearing.report import report_ears, report_peers, reporting_clips
from benchmarks.hearing.table_talk import report_table_talk
from nightcall_models._catalogue import WHISPER_SIZES
from nightcall_voice.listening._model import load_model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("fit", "report", "peers", "talk"))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--half", choices=("fit", "report"), default="report")
    parser.add_argument("--whisper", choices=WHISPER_SIZES, default="base")
    parser.add_argument("--fresh", action="store_true", help="after changing what is scored")
    parser.add_argument("--peer-model", default="base", help="for faster-whisper: a name or folder")
    parser.add_argument("--previous", default="", help="the command that runs an earlier release")
    arguments = parser.parse_args()
    material = Material(arguments.data.resolve(), arguments.half)
    if arguments.fresh:
        shutil.rmtree(SCORES / f"whisper-{arguments.whisper}", ignore_errors=True)
    match arguments.task:
        case "fit":
            fit_and_save(material.data)
        case "report":
            report_ears(reporting_clips(material), load_model(), arguments.whisper)
        case "peers":
            previous = shlex.split(arguments.previous)
            report_peers(reporting_clips(material), load_model(), arguments.peer_model, previous)
        case "talk":
            report_table_talk(material)


if __name__ == "__main__":
    main()
