"""The roles that come with Nightcall: one file each, in the format of a user's own."""

import tomllib
from importlib.resources import files

from pydantic import TypeAdapter

from nightcall_engine._role import Role

_READER = TypeAdapter(Role)

ROLES = tuple(
    _READER.validate_python({"id": file.name.removesuffix(".toml"), **tomllib.loads(text)})
    for folder in files(__name__).iterdir()
    if folder.is_dir()
    for file in sorted(folder.iterdir(), key=lambda file: file.name)
    if file.name.endswith(".toml") and (text := file.read_text(encoding="utf-8"))
)
