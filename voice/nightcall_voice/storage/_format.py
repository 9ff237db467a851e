"""The saved-game format, version 2. docs/saved-games.md describes it."""

import json
import zlib
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from nightcall_engine import _commands as commands
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._refusal import Refusal
from nightcall_engine._setup import plan
from nightcall_engine._state import Setup
from nightcall_voice.dialogue._cues import Assign, Begin, Record, Rewind, Save, SavedGame, Seating
from nightcall_voice.dialogue._own_roles import OwnRole
from nightcall_voice.storage._version1 import Migration
from nightcall_voice.understanding._names import name_fault

VERSION = 2
MAX_BYTES = 8_000_000
_FORMAT = "nightcall-game"
_COMMANDS: dict[str, type[commands.Command]] = {
    "deal": commands.Deal,
    "draw": commands.Draw,
    "end": commands.EndPhase,
    "confirm": commands.Confirm,
    "retract": commands.Retract,
    "abandon": commands.Abandon,
    "choose": commands.Choose,
    "remind": commands.Remind,
    "nominate": commands.Nominate,
    "withdraw": commands.Withdraw,
    "extend": commands.Extend,
    "call-vote": commands.CallVote,
    "agree": commands.Agree,
    "object": commands.Object,
    "vote": commands.Vote,
    "revote": commands.Revote,
    "show-of-hands": commands.ShowOfHands,
    "shake-hands": commands.ShakeHands,
    "report": commands.Report,
    "shoot": commands.Shoot,
    "show-card": commands.ShowCard,
    "reopen": commands.Reopen,
    "leave": commands.Leave,
}
_NAMES = {kind: name for name, kind in _COMMANDS.items()}


class UnreadableError(Exception):
    """Its message says where, and never what: the file holds secrets."""


@dataclass(frozen=True)
class Contents:
    seating: Seating
    log: Log
    started: str
    version: int
    whole_bytes: int  # anything after these is a torn last record

    @property
    def saved_game(self) -> SavedGame:
        return SavedGame(self.seating, tuple(entry.command for entry in self.log.entries))


def encode(record: Record, number: int, now: str = "") -> bytes:
    """`number` is the record's place in the file, so that a lost or repeated line shows."""
    fields: dict[str, Any]
    match record:
        case Begin(Seating(setup, names, bots, serial, channels, own_roles, phones)):
            fields = {"format": _FORMAT, "version": VERSION, "started": now, "game": setup.game.id}
            fields |= {"players": names, "deck": setup.deck, "rules": setup.rules}
            fields |= {"real_cards": setup.real_cards, "bots": bots, "serial": serial}
            fields |= {"channels": channels}
            if phones:
                fields |= {"phones": phones}
            if own_roles:
                fields |= {"own_roles": [asdict(own) for own in own_roles]}
        case Assign(seat, channel, phone):
            fields = {"do": "channel", "seat": seat, "channel": channel, "phone": phone}
        case Save(command):
            fields = {"do": _NAMES[type(command)], **asdict(command)}
        case Rewind(keep):
            fields = {"do": "undo", "keep": keep}
    line = json.dumps(fields | {"check": _check(fields, number)}, ensure_ascii=False)
    return line.encode() + b"\n"


def encode_whole(contents: Contents) -> bytes:
    """A game from a file of any version, as a file of this one."""
    records = (Begin(contents.seating), *map(Save, contents.saved_game.commands))
    return b"".join(encode(record, at, contents.started) for at, record in enumerate(records))


def decode(data: bytes) -> Contents:
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"it is over {MAX_BYTES // 1_000_000} MB")
    *lines, torn = data.split(b"\n")
    if torn and _is_whole(torn, len(lines)):
        lines, torn = [*lines, torn], b""
    if not lines:
        raise UnreadableError("it has no whole first line")
    number, standing = 0, list[tuple[int, str, dict[str, Any]]]()
    try:
        seating, started, version = _header(lines[0])
        for number, line in enumerate(lines[1:], 1):
            fields = _fields(line, number)
            if (name := fields.pop("do")) == "channel":
                seating = _assigned(seating, Assign(**fields))
            elif name == "undo":
                del standing[fields["keep"] :]
            else:
                tupled = {key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()}
                standing.append((number, name, tupled))
        reader = Migration(seating.setup, _COMMANDS) if version == 1 else _Replay(seating.setup)
        for number, name, fields in standing:  # noqa: B007
            reader.follow(name, fields)
        log = reader.finish()
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError):
        raise UnreadableError(f"line {number + 1} is damaged") from None
    return Contents(seating, log, started, version, len(data) - len(torn))


def _assigned(seating: Seating, change: Assign) -> Seating:
    channels, phones = (
        list(seating.channels),
        {**seating.phones, seating.names[change.seat]: change.phone},
    )
    channels[change.seat] = change.channel
    joined = {name: phone for name, phone in phones.items() if phone}
    return replace(seating, channels=tuple(channels), phones=joined)


class _Replay:
    def __init__(self, setup: Setup) -> None:
        self._log = Log(setup)

    def follow(self, name: str, fields: dict[str, Any]) -> None:
        if isinstance(self._log.add(_COMMANDS[name](**fields)), Refusal):
            raise ValueError

    def finish(self) -> Log:
        return self._log


def _check(fields: dict[str, Any], number: int) -> str:
    canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"))
    return f"{zlib.crc32(canonical.encode(), number):08x}"


def _fields(line: bytes, number: int) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(line)
    if fields.pop("check") != _check(fields, number):
        raise ValueError
    return fields


def _is_whole(line: bytes, number: int) -> bool:
    try:
        return bool(_fields(line, number))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return False


def _header(line: bytes) -> tuple[Seating, str, int]:
    if json.loads(line)["version"] > VERSION:
        raise UnreadableError("it was saved by a newer Nightcall")
    fields = _fields(line, 0)
    names = tuple(fields["players"])
    game, deck, rules = GAMES[fields["game"]], fields["deck"], fields["rules"]
    own = _own_roles(fields["own_roles"]) if "own_roles" in fields else ()
    real_cards, roles = fields["real_cards"], [one.role for one in own]
    setup = plan(game, len(names), deck=deck, rules=rules, real_cards=real_cards, own_roles=roles)
    if isinstance(setup, Refusal) or any(map(name_fault, names)):
        raise ValueError
    bots, channels = tuple(fields["bots"]), tuple(fields["channels"])
    seating = Seating(
        setup, names, bots, fields["serial"], channels, own, dict(fields.get("phones", {}))
    )
    return seating, fields["started"], fields["version"]


def _own_roles(stored: Any) -> tuple[OwnRole, ...]:
    return TypeAdapter(tuple[OwnRole, ...]).validate_python(stored)
