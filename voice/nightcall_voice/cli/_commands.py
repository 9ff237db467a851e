"""The commands and their options. Each one's work is imported when it runs, for a quick start."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nightcall_voice.cli import _flags as flag

if TYPE_CHECKING:
    from nightcall_voice.storage._settings import Settings


app = typer.Typer(
    help="An offline voice moderator for hidden-role party games. With no command, it plays.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they print local variables, which can hold roles
    context_settings={"help_option_names": ["-h", "--help"]},
)
models = typer.Typer(help="List, fetch or import speech models.", rich_markup_mode=None)
app.add_typer(models, name="models")


def _settings(context: typer.Context) -> "Settings":
    from nightcall_voice.hosting._configuration import load_settings, start_debugging

    settings = load_settings(context.params)
    if settings.debug and "debug" in context.params:
        start_debugging()
    return settings


@app.command()
def play(
    context: typer.Context,
    lang: flag.Lang = None,
    players: flag.Players = None,
    bots: flag.Bots = None,
    secrets: flag.Secrets = None,
    screen: flag.Screen = None,
    night: flag.Night = None,
    earpiece: flag.Earpiece = None,
    phone: flag.Phone = None,
    display: flag.Display = None,
    host: flag.Host = None,
    port: flag.Port = None,
    rule: flag.Rule = None,
    deck: flag.Deck = None,
    roles: flag.Roles = None,
    story: flag.Story = None,
    seed: flag.Seed = None,
    wording_seed: flag.WordingSeed = None,
    pace: flag.Pace = None,
    text: flag.Text = None,
    plain: flag.Plain = None,
    json: flag.Json = None,
    debug: flag.Debug = None,
    recognizer: flag.Recognizer = None,
    whisper: flag.Whisper = None,
    barge_in: flag.BargeIn = None,
    voice: flag.Voice = None,
    input_device: flag.InputDevice = None,
    output_device: flag.OutputDevice = None,
    earpiece_device: flag.EarpieceDevice = None,
    satellite: flag.Satellite = None,
) -> None:
    """Listen, and moderate."""
    if (settings := _settings(context)).json:
        from nightcall_voice.cli._play_json import play_json

        play_json(settings)
    else:
        from nightcall_voice.cli._play import play_live

        play_live(settings)


@app.command()
def demo(
    context: typer.Context,
    game: Annotated[
        str, typer.Option(metavar="mafia|classic-werewolf|one-night|murderer")
    ] = "mafia",
    out: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Save the sound.")] = None,
    lang: flag.Lang = None,
    players: flag.Players = None,
    night: flag.Night = None,
    rule: flag.Rule = None,
    deck: flag.Deck = None,
    roles: flag.Roles = None,
    story: flag.Story = None,
    seed: flag.Seed = None,
    wording_seed: flag.WordingSeed = None,
    debug: flag.Debug = None,
    recognizer: flag.Recognizer = None,
    whisper: flag.Whisper = None,
    voice: flag.Voice = None,
) -> None:
    """Simulated players speak a whole game. It needs no sound card."""
    from nightcall_voice.cli._demo import run_demo

    run_demo(_settings(context), game, out)


@app.command()
def hear(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="WAV or FLAC.")],
    expect: Annotated[
        str, typer.Option(metavar="KIND", help="lobby, discussion, vote, number, yes-no...")
    ] = "",
    lang: flag.Lang = None,
    players: flag.Players = None,
    json: flag.Json = None,
    debug: flag.Debug = None,
    recognizer: flag.Recognizer = None,
    whisper: flag.Whisper = None,
) -> None:
    """Show what the moderator would make of recordings."""
    from nightcall_voice.cli._hear import hear_files

    hear_files(_settings(context), files, expect)


@app.command()
def doctor(
    context: typer.Context,
    speak: Annotated[bool, typer.Option("--speak", help="Say the findings aloud too.")] = False,
    listen: Annotated[
        bool, typer.Option("--listen", help="Say a few lines, to see how well you are heard.")
    ] = False,
    find: Annotated[
        bool, typer.Option("--find-speakers", help="Look for ESPHome speakers, and try one.")
    ] = False,
    players: flag.Players = None,
    lang: flag.Lang = None,
    plain: flag.Plain = None,
    recognizer: flag.Recognizer = None,
    whisper: flag.Whisper = None,
    voice: flag.Voice = None,
    input_device: flag.InputDevice = None,
    output_device: flag.OutputDevice = None,
    earpiece_device: flag.EarpieceDevice = None,
    satellite: flag.Satellite = None,
) -> None:
    """Check devices, levels, models and voices, and say how to mend each fault."""
    from nightcall_voice.cli._doctor import examine

    examine(context.params, speak=speak, listen=listen, find=find)


@app.command()
def cards(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="FILE.html")] = Path("nightcall-cards.html"),
    game: Annotated[str, typer.Option(help="One game; by default all four.")] = "",
    seats: Annotated[int | None, typer.Option(help="By default, enough for ten.")] = None,
    every_role: Annotated[
        bool, typer.Option("--all", help="Add a card of every other role.")
    ] = False,
    lang: flag.Lang = None,
    deck: flag.Deck = None,
    roles: flag.Roles = None,
) -> None:
    """Write a printable page of role cards, and a sign for the table."""
    from nightcall_voice.cli._print_cards import write_cards

    write_cards(
        _settings(context), out, game, seats, deck_was_given=deck is not None, every_role=every_role
    )


@app.command()
def kiosk(
    context: typer.Context,
    lang: flag.Lang = None,
    secrets: flag.Secrets = None,
    invite: flag.Invite = None,
    display: flag.Display = None,
    host: flag.Host = None,
    port: flag.Port = None,
    rule: flag.Rule = None,
    deck: flag.Deck = None,
    roles: flag.Roles = None,
    story: flag.Story = None,
    seed: flag.Seed = None,
    wording_seed: flag.WordingSeed = None,
    pace: flag.Pace = None,
    debug: flag.Debug = None,
    recognizer: flag.Recognizer = None,
    whisper: flag.Whisper = None,
    barge_in: flag.BargeIn = None,
    voice: flag.Voice = None,
    input_device: flag.InputDevice = None,
    output_device: flag.OutputDevice = None,
    satellite: flag.Satellite = None,
) -> None:
    """Unattended: wait, moderate, reset, for ever."""
    from nightcall_voice.cli._kiosk import run_kiosk

    run_kiosk(_settings(context))


@app.command()
def history(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(help="One game's recap; 1 is the latest.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Not only the last twenty.")] = False,
    lang: flag.Lang = None,
    json: flag.Json = None,
) -> None:
    """Finished games, their recaps, and the evening's score."""
    from nightcall_voice.cli._history import show_history

    show_history(_settings(context), number, everything)


@app.command()
def service(
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("nightcall.service"),
    user: Annotated[str, typer.Option(help="The account to run as; by default yours.")] = "",
) -> None:
    """Write a systemd unit that keeps a kiosk running."""
    from nightcall_voice.cli._service import write_unit

    write_unit(out, user)


@models.callback(invoke_without_command=True)
def models_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models(context)


@models.command("list")
def list_models(context: typer.Context, lang: flag.Lang = None) -> None:
    """Show every model, and whether it is installed."""
    from nightcall_voice.cli._models import show_models

    show_models()


@models.command("get")
def get_models(
    context: typer.Context,
    names: Annotated[list[str] | None, typer.Argument(metavar="[MODEL...]")] = None,
    lang: flag.Lang = None,
    debug: flag.Debug = None,
    recognizer: flag.Recognizer = None,
    whisper: flag.Whisper = None,
    voice: flag.Voice = None,
) -> None:
    """Fetch models; by default, those that a game would use."""
    from nightcall_voice.cli._models import fetch_models

    fetch_models(_settings(context), names or [])


@models.command("import")
def import_models(source: Annotated[Path, typer.Argument(metavar="FOLDER_OR_ZIP")]) -> None:
    """Install models on a machine with no network."""
    from nightcall_voice.cli._models import import_from

    import_from(source)
