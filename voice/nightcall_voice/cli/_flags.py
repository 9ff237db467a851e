"""The options that commands share. They stay text here, and are read as config.toml's are."""

from typing import Annotated, Any

from typer import Option

_SWITCHES = (
    "text",
    "plain",
    "json",
    "debug",
    "display",
    "barge-in",
    "story",
    "speak",
    "all",
    "help",
)


def is_switch(word: str) -> bool:
    return word.removeprefix("--").removeprefix("no-") in _SWITCHES


def _option(metavar: str, help_: str) -> Any:
    return Option(metavar=metavar, help=help_, show_default=False)


def _switch(help_: str) -> Any:
    return Option(help=help_, show_default=False)


Lang = Annotated[str | None, _option("CODE", "The language; by default the system's.")]
Players = Annotated[str | None, _option("NAMES", 'Names, clockwise: "Ana,Bob,Carla".')]
Bots = Annotated[str | None, _option("N", "Seats for the computer to play.")]
Secrets = Annotated[str | None, _option("screen|cards|phones", "Where players learn secrets.")]
Screen = Annotated[str | None, _option("shared|passed", "A screen all can see, or one passed on.")]
Night = Annotated[str | None, _option("by-role|roll-call", "Wake roles, or each player in turn.")]
Rule = Annotated[list[str] | None, _option("KEY=VALUE", "A house rule. Repeatable.")]
Deck = Annotated[str | None, _option("ROLES", 'A deck: "mafia=2,nurse=1,citizen=4".')]
Roles = Annotated[str | None, _option("FOLDER", "Role files of your own.")]
Story = Annotated[bool | None, _switch("Tell each game as a story.")]
Seed = Annotated[str | None, _option("N", "Fixes the deal, lots and shuffles.")]
WordingSeed = Annotated[str | None, _option("N", "Fixes the choice of phrasing.")]
Pace = Annotated[str | None, _option("X", "Multiplies the moderator's pauses: 0.1 to 5.")]
Text = Annotated[bool | None, _switch("Typed play, with no sound.")]
Plain = Annotated[bool | None, _switch("Lines with no cursor tricks, for screen readers.")]
Json = Annotated[bool | None, _switch("One JSON object a line.")]
Debug = Annotated[bool | None, _switch("Log each decision about what was heard.")]
Recognizer = Annotated[str | None, _option("auto|vosk|whisper", "auto: Whisper, helped by Vosk.")]
Whisper = Annotated[
    str | None, _option("base|tiny|small", "tiny is for slow machines, small for noisy rooms.")
]
BargeIn = Annotated[bool | None, _switch("Hear commands over the narrator.")]
Voice = Annotated[str | None, _option("NAME", "A Piper model, a system voice, or: system.")]
InputDevice = Annotated[str | None, _option("NAME", "The microphone, by part of its name.")]
OutputDevice = Annotated[str | None, _option("NAME", "The speaker, by part of its name.")]
Earpiece = Annotated[
    list[str] | None, _option("NAME", "Who uses the earpiece, or: all. Repeatable.")
]
EarpieceDevice = Annotated[str | None, _option("NAME", "The earpiece, by part of its name.")]
Phone = Annotated[list[str] | None, _option("NAME", "Who uses a phone. Repeatable.")]
Display = Annotated[bool | None, _switch("Serve a page for a television.")]
Host = Annotated[str | None, _option("ADDRESS", "This machine's address, as phones reach it.")]
Port = Annotated[str | None, _option("N", "The first port to try for the pages: 8437.")]
Satellite = Annotated[
    str | None, _option("ADDRESS", "A speaker: esphome://HOST or tcp://HOST:PORT.")
]
Invite = Annotated[str | None, _option("MINUTES", "How often at most to invite passers-by.")]
