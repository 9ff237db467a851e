"""`nightcall kiosk`."""

import time
from contextlib import ExitStack, closing
from dataclasses import replace

from nightcall_models._speech import ModelError
from nightcall_prompts._pack import load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.audio._link import Link
from nightcall_voice.cli._equipment import equip, open_room, open_speech, say_aloud
from nightcall_voice.cli._provision import choose_recognisers, choose_voices
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.frontends._attendant import Attendant, tell_systemd
from nightcall_voice.hosting._configuration import moderator_options
from nightcall_voice.hosting._errors import CommandError, UsageError
from nightcall_voice.hosting._web import open_pages
from nightcall_voice.runtime._loop import Runtime
from nightcall_voice.storage._folders import games_folder
from nightcall_voice.storage._journal import Journal
from nightcall_voice.storage._settings import Settings

_RETRY_SECONDS = 3.0
_COMPLAIN_SECONDS = 600.0


def run_kiosk(settings: Settings) -> None:
    attendant = Attendant(settings.invite)
    warn = attendant.notice
    # Whoever walks up is a stranger, whatever config.toml says about the usual table.
    settings = replace(settings, players=(), bots=0, earpiece=(), phone=())
    settings = replace(settings, secrets="phones" if settings.secrets == "phones" else "cards")
    with ExitStack() as stack:
        pages = open_pages(settings, stack, warn, offer_phones=False)
        options = moderator_options(settings, has_screen=False, warn=warn)
        _fetch_models(settings)
        tell_systemd("READY=1")
        parts = equip(settings, _wait_for_room(settings, stack, attendant), stack, warn)
        if parts.speech is None:
            raise CommandError("A kiosk can't work without a voice.")
        if hearing := parts.hearing:
            journal = stack.enter_context(closing(Journal(games_folder(), warn)))
            options = replace(
                options, kiosk=True, last_players=(), phone_address=pages.phone_address
            )
            moderator = Moderator(options, journal.find_unfinished())
            views = [attendant, *filter(None, [pages.hub])]
            runtime = Runtime(moderator, parts, views, journal.write, lambda: journal.failing)
            warn("Listening.")
            runtime.run(until=lambda: hearing.dead)
        say_aloud(parts.room, parts.speech, _line(settings, "no-recogniser"))
    raise CommandError("A kiosk can't work without a recogniser.")


def _line(settings: Settings, trouble: str) -> str:
    return Wording(load_pack(settings.lang)).fixed(f"trouble.{trouble}")


def _fetch_models(settings: Settings) -> None:
    """Before the watchdog starts, since a download takes longer than it allows."""
    choose_voices(settings, lambda text: None)
    try:
        choose_recognisers(settings, lambda text: None)
    except ModelError:
        return  # found again, and said aloud, once there is a speaker


def _wait_for_room(settings: Settings, stack: ExitStack, attendant: Attendant) -> Link:
    """A speakerphone may be plugged in after the machine has started."""
    complained_at = float("-inf")
    while True:
        problems: list[str] = []
        with ExitStack() as attempt:
            try:
                room = open_room(settings, attempt, problems.append, advise=False)
            except UsageError as error:
                room, problems = Link(), [str(error)]
            if room.has_microphone and room.has_speaker:
                stack.push(attempt.pop_all())
                return room
            if time.monotonic() - complained_at > _COMPLAIN_SECONDS:
                complained_at = time.monotonic()
                attendant.notice(" ".join((*problems, "Waiting for a microphone and a speaker.")))
                if room.has_speaker:
                    speech = open_speech(choose_voices(settings, print), attempt, attendant.notice)
                    say_aloud(room, speech, _line(settings, "no-microphone"))
        tell_systemd("WATCHDOG=1")
        time.sleep(_RETRY_SECONDS)
