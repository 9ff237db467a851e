"""An evening of games, for a program that does the hearing and the speaking itself."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any, Literal, Self

from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.frontends._json_lines import JsonGame
from nightcall_voice.hosting._configuration import moderator_options
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.hosting._events import EVENT_TYPES, Listen, Turn
from nightcall_voice.hosting._web import open_pages
from nightcall_voice.storage._folders import games_folder
from nightcall_voice.storage._journal import Journal
from nightcall_voice.storage._mistakes import SettingError
from nightcall_voice.storage._settings import Settings, validated

_SURE = 0.8


class Session:
    """Call `start`, and then answer each turn with `hear`, `timeout` or `wait`.

    Games are saved as they go, and the next session offers an unfinished one. Arguments mean
    what the command line's options do, and a bad one raises `ValueError`. Use it from one thread.
    """

    _started = _closed = False

    def __init__(
        self,
        *,
        lang: str = "en",
        players: Sequence[str] = (),
        secrets: Literal["screen", "cards", "phones"] = "screen",
        night: Literal["roll-call", "by-role"] = "roll-call",
        deck: Mapping[str, int] | None = None,
        rules: Mapping[str, int | str | bool] | None = None,
        story: bool = True,
        pace: float = 1.0,
        seed: int | None = None,
        host: str | None = None,
        save: bool = True,
        real_time: bool = False,
        kiosk: bool = False,
    ) -> None:
        settings = _settings(
            lang=lang,
            players=players,
            secrets=secrets,
            night=night,
            deck=dict(deck) if isinstance(deck, Mapping) else deck,
            rule=dict(rules) if isinstance(rules, Mapping) else rules,
            story=story,
            pace=pace,
            seed=seed,
            host=host,
        )
        if settings.secrets == "phones" and not real_time:
            raise ValueError("Phones need real_time=True.")
        warn, private = logging.getLogger("nightcall").warning, settings.secrets == "screen"
        try:
            self._open(settings, warn, private=private, save=save, real_time=real_time, kiosk=kiosk)
        except UsageError as error:
            raise ValueError(str(error)) from None

    def start(self) -> Turn:
        """The welcome, or the offer of an unfinished game."""
        if self._started or self._closed:
            raise RuntimeError("A session starts only once.")
        self._started = True
        return _turn(self._game.begin())

    def hear(self, line: str, confidence: float = 1.0) -> Turn:
        """What somebody said. Under a confidence of 0.8, the moderator asks before it acts."""
        if not 0 <= confidence <= 1:
            raise ValueError(f"confidence runs from 0 to 1, and can't be {confidence}.")
        return _turn(self._running().send(line, sure=confidence >= _SURE))

    def timeout(self) -> Turn:
        """Nobody spoke before the deadline."""
        return self.hear("")

    def wait(self, seconds: float) -> Turn | None:
        """That much time has passed in listening. It gives a turn if one has fallen due."""
        if not 0 <= seconds < float("inf"):
            raise ValueError(f"It can't wait for {seconds} seconds.")
        events = list(self._running().wait(seconds))
        return _turn(events) if events else None

    def close(self) -> None:
        """Lets go of the saved game, so that another session can resume it."""
        self._closed = True
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(
        self,
        settings: Settings,
        warn: Callable[[str], None],
        *,
        private: bool,  # the caller can get a secret to one player
        save: bool = True,
        real_time: bool = False,
        kiosk: bool = False,
    ) -> None:
        options = moderator_options(settings, has_screen=private, warn=warn)
        with ExitStack() as stack:
            pages = open_pages(replace(settings, display=False), stack, warn, offer_phones=False)
            options = replace(options, has_earpiece=private, pairs_earpiece=False, kiosk=kiosk)
            options = replace(options, phone_address=pages.phone_address)
            journal = stack.enter_context(closing(Journal(games_folder(), warn)))
            moderator = Moderator(options, journal.find_unfinished() if save else None)
            record = journal.write if save else lambda record: None
            self._game = JsonGame(moderator, record, pages.hub, real_time=real_time)
            self._resources = stack.pop_all()

    def _running(self) -> JsonGame:
        if self._closed or not self._started:
            raise RuntimeError("The session is closed." if self._closed else "Call start() first.")
        return self._game


def session_for(settings: Settings, warn: Callable[[str], None]) -> Session:
    """With all of the command line's settings, which the public arguments are a part of."""
    session = Session.__new__(Session)
    session._open(settings, warn, private=True)
    return session


def _settings(**given: Any) -> Settings:
    values = {}
    for key, value in given.items():
        try:
            if value is not None:
                values[key] = validated(key, value)
        except SettingError as error:
            raise ValueError(f"{'rules' if key == 'rule' else key} {error}") from None
    return Settings(**values)


def _turn(objects: Iterable[dict[str, Any]]) -> Turn:
    events = tuple(EVENT_TYPES[fields.pop("type")](**fields) for fields in objects)
    listen = events[-1]
    assert isinstance(listen, Listen)
    return Turn(events, listen)
