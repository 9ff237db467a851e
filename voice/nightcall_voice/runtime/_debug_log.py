"""The file behind `--debug`. Each process that makes decisions appends to it."""

import logging
from pathlib import Path


def start_debug_log(path: Path | None) -> None:
    if path is not None:
        handler = logging.FileHandler(path, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logger = logging.getLogger("nightcall")
        logger.addHandler(handler)
        logger.setLevel(logging.DEBUG)
        logger.propagate = False
