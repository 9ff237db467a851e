"""Where things are kept."""

import os
from pathlib import Path

import platformdirs


def _folder(variable: str, usual: Path) -> Path:
    return Path(os.environ[variable]).expanduser() if os.environ.get(variable) else usual


def folder_named(text: str, within: Path) -> Path:
    """As a person writes it. A `~` that names nobody is left as it is."""
    return within / os.path.expanduser(text.strip())  # noqa: PTH111


def config_file() -> Path:
    return (
        _folder("NIGHTCALL_HOME", platformdirs.user_config_path("nightcall", False)) / "config.toml"
    )


def games_folder() -> Path:
    return _folder("NIGHTCALL_HOME", platformdirs.user_data_path("nightcall", False)) / "games"


def models_folder() -> Path:
    return _folder("NIGHTCALL_MODELS", platformdirs.user_data_path("nightcall", False) / "models")


def debug_log_file() -> Path:
    return games_folder().with_name("debug.log")


def display_key_file() -> Path:
    return games_folder().with_name("display.key")
