"""Lines that people might say, with their meanings, and lines that people really typed.

Language models wrote and labelled the lines in each folder, without sight of the templates, the
training lines or each other. Only `tuning` is ever tuned on. `near-misses` is talk of nominating
that nominates nobody. `reasons` is both kinds of line, each with a reason or a remark.
"""

import csv
import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from nightcall_voice.understanding._intent import ANSWERS, AS_TRANSCRIBED, Expectation, Intent
from nightcall_voice.understanding._names import match_name

ROSTERS = {
    "en": ("Ana", "Bob", "Carla", "Dev", "Minjun", "Priya", "Oscar"),
    "es": ("Ana", "Roberto", "Carmen", "Diego", "Lucía", "Pablo", "Marta"),
    "ja": ("さくら", "けんた", "みどり", "たろう", "ゆうこ", "ひろし", "あきら"),
    "ko": ("민수", "지영", "철호", "수진", "현우", "영자", "태양"),
}
_HELD_OUT_ONE_IN = 3


@dataclass(frozen=True)
class Line:
    situation: str
    meaning: str
    slots: dict[str, str]
    text: str
    names: tuple[str, ...]

    @property
    def expectation(self) -> Expectation:
        """As the dialogue asks it."""
        kind = "discussion" if self.situation in ("talk", "command") else self.situation
        also = {
            "lobby": (),
            "name": ("no",),
            "handshake": (),
            "discussion": ("show-of-hands",),
            "vote": AS_TRANSCRIBED,
        }.get(kind, ("thinking",))
        most = max(len(self.names) + 1, int(self.slots.get("number", 0)))
        return Expectation(kind, (*ANSWERS[kind], *also), self.names, most)

    def is_meant_by(self, intent: Intent | None) -> bool:
        if intent is None or intent.name != self.meaning:
            return False
        name, other = (None if s is None else self.names[s] for s in (intent.seat, intent.other))
        if self.meaning == "name":  # a recogniser can't tell Luis from Lewis
            name = self.slots["name"]
            return match_name(intent.text, (name,)).is_clear or _ipa(intent.text) == _ipa(name)
        if self.meaning == "handshake":
            return {name, other} == set(self.slots.values())
        number = intent.number or (1 if intent.name == "extend" else None)
        found = {"name": intent.text or name, "other": other, "number": str(number)}
        found |= {"role": intent.role, "game": intent.game}
        invented = intent.wishes.names or (
            intent.name == "join" and "name" not in self.slots and intent.text
        )
        return not invented and all(found[slot] == value for slot, value in self.slots.items())


def _ipa(name: str) -> str:
    spoken = subprocess.check_output(
        ["espeak-ng", "-q", "--ipa", "-v", "en-us"], input=name, text=True
    )
    return re.sub(r"[ˈˌː\s]", "", spoken)


def read_lines(half: str, lang: str) -> list[Line]:
    with (Path(__file__).parent / half / f"{lang}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Line(
            **row | {"slots": dict(slot.split("=") for slot in row["slots"].split())},
            names=ROSTERS[lang],
        )
        for row in rows
    ]


def table_talk(data: Path, *, held_out: bool) -> list[Line]:
    """The real chat, split by game, so that no table is in both parts."""
    with (data / "table-talk.jsonl").open(encoding="utf-8") as file:
        rows = [json.loads(row) for row in file]
    tables = list(dict.fromkeys(tuple(row["players"]) for row in rows))
    return [
        Line("talk", "none", {}, row["text"], names)
        for row in rows
        if (tables.index(names := tuple(row["players"])) % _HELD_OUT_ONE_IN == 0) == held_out
    ]
