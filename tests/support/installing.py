"""Environments apart from the checkout's own."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _uv(folder, *arguments):
    command = (sys.executable, "-m", "uv", "--quiet", *map(str, arguments))
    subprocess.run(command, cwd=folder, check=True)


def build_wheel(folder):
    _uv(folder, "build", "--wheel", "--out-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def environment_with(folder, *requirements):
    """Gives back the folder of its programs."""
    _uv(folder, "venv", "--python", sys.executable, "env")
    _uv(folder, "pip", "install", "--python", "env", *requirements)
    return folder / "env" / "bin"
