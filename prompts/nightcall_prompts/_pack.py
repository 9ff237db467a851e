"""Loads a language folder."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent
FIRST_NAMES_FILE = _FOLDER / "first_names.tsv"
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# The base loader keeps everything as text; the usual one reads "no" and "on" as booleans.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Line = Mapping[str, tuple[str, ...]]  # plural form to wordings


@dataclass(frozen=True)
class Sentences:
    say: tuple[str, ...]  # the usual ways, punctuated; the first is the one to teach
    also: tuple[str, ...]  # hassil templates for everything else that means the same


@dataclass(frozen=True, eq=False)
class Pack:
    code: str
    spaced: bool  # whether spaces in what is heard can be trusted
    names_follow: bool  # whether names come after the words that start a game
    number_styles: Mapping[str, str]  # format spec to CLDR rule set
    lines: Mapping[str, Line]
    words: Mapping[str, tuple[str, ...]]
    lists: Mapping[str, Mapping[str, tuple[str, ...]]]  # slot, then id, then ways to say it
    shorthands: Mapping[str, str]
    intents: Mapping[str, Sentences]
    details: Mapping[str, tuple[str, ...]]
    durations: Mapping[str, tuple[str, ...]]  # templates, by the seconds that they add
    natural: Mapping[str, tuple[str, ...]]  # how the demo's players word each intent

    @property
    def folder(self) -> Path:
        return _FOLDER / self.code


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in _FOLDER.glob("*/lines.yaml")))


@cache
def load_pack(code: str) -> Pack:
    heard, roles = _read(code, "sentences"), _read(code, "roles")
    lines = {**_read(code, "lines"), "story": _read(code, "story"), **dict(_role_lines(roles))}
    heard["lists"]["role"] = {role: words["heard"] for role, words in roles.items()}
    return Pack(
        code=code,
        spaced=heard["spaced"] == "true",
        names_follow=heard["names_follow"] == "true",
        number_styles=heard["number_styles"],
        lines=dict(_flatten(lines)),
        words=_tuples(heard["words"]),
        lists={slot: _tuples(values) for slot, values in heard["lists"].items()},
        shorthands=heard["shorthands"],
        intents={
            name: Sentences(tuple(ways.get("say", ())), tuple(ways.get("also", ())))
            for name, ways in heard["intents"].items()
        },
        details=_tuples(heard["details"]),
        durations=_tuples(heard["durations"]),
        natural=_tuples(heard["natural"]),
    )


def _role_lines(roles: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[str, Any]]:
    for role, words in roles.items():
        yield f"role.{role}", words["name"]
        yield f"a-role.{role}", words.get("a", words["name"])
        yield f"cards-of.{role}", words["cards"]
        yield f"explain.{role}", words["explain"]
        yield f"night.group.{role}", words.get("group", words["name"])
        yield from ((f"{k}.explain.{role}", v) for k, v in words.items() if k.startswith("in-"))


def _read(code: str, name: str) -> Any:
    return yaml.load((_FOLDER / code / f"{name}.yaml").read_text(encoding="utf-8"), _LOADER)


def _tuples(groups: Mapping[str, str | list[str]]) -> dict[str, tuple[str, ...]]:
    return {key: (v,) if isinstance(v, str) else tuple(v) for key, v in groups.items()}


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Line]]:
    for key, value in tree.items():
        if not isinstance(value, dict):
            yield prefix + key, _tuples({"other": value})
        elif set(value) <= _PLURAL_FORMS:
            yield prefix + key, _tuples(value)
        else:
            yield from _flatten(value, f"{prefix}{key}.")
