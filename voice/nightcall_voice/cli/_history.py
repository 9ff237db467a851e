"""`nightcall history`."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

from nightcall_engine._events import GameOver
from nightcall_prompts._pack import load_pack
from nightcall_prompts._wording import Wording
from nightcall_voice.dialogue._narrator import Narrator
from nightcall_voice.dialogue._recap import Recap
from nightcall_voice.hosting._configuration import pack_for
from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.storage._folders import games_folder
from nightcall_voice.storage._format import Contents
from nightcall_voice.storage._journal import KEPT_GAMES, finished_games
from nightcall_voice.storage._settings import Settings

_LISTED = 20
_BETWEEN_EVENINGS = timedelta(hours=6)


def show_history(settings: Settings, number: int | None, everything: bool) -> None:
    words, games = Wording(load_pack(settings.lang)), finished_games(games_folder())
    if number is not None:
        if not 0 < number <= KEPT_GAMES or not (
            game := next(islice(games, number - 1, None), None)
        ):
            raise UsageError(f"There is no finished game number {number}.")
        print(json.dumps(_fields(words, game)) if settings.json else "\n".join(_story(words, game)))
        return
    listed = list(islice(games, None if everything else _LISTED))
    for at, game in enumerate(listed, 1):
        print(
            json.dumps(_fields(words, game))
            if settings.json
            else f"{at:3}  {_summary(words, game)}"
        )
    if settings.json:
        return
    if not listed:
        print(words.fixed("history.none"))
        return
    print(f"\n{words.fixed('history.evening')}")
    wins, played = Counter[str](), Counter[str]()
    for game in _latest_evening(finished_games(games_folder())):
        if _result(game).outcome != "abandoned":
            played.update(game.seating.names)
            wins.update(game.seating.names[seat] for seat in _result(game).winners)
    for name in sorted(played, key=lambda name: (-wins[name], name)):
        print("  " + words.fixed("history.score", name=name, wins=wins[name], games=played[name]))
    print(f"\n{words.fixed('history.more')}")


def _result(game: Contents) -> GameOver:
    assert game.log.state.result is not None
    return game.log.state.result


def _began(game: Contents) -> datetime:
    return datetime.fromisoformat(game.started).astimezone()


def _latest_evening(games: Iterator[Contents]) -> Iterator[Contents]:
    later = None
    for game in games:
        if later and later - _began(game) > _BETWEEN_EVENINGS:
            return
        later = _began(game)
        yield game


def _summary(words: Wording, game: Contents) -> str:
    narrator, result = Narrator(words, game.seating.names, ""), _result(game)
    title = words.part(f"game.{game.seating.setup.game.id}")
    ending = words.fixed("history.winners", names=narrator.people(result.winners))
    ending = ending if result.winners else _recap(words, game).outcome()
    return f"{_began(game):%Y-%m-%d %H:%M}  {title}  {ending}"


def _recap(words: Wording, game: Contents) -> Recap:
    own_words = Wording(pack_for(words.pack.code, game.seating.own_roles))
    return Recap(Narrator(own_words, game.seating.names, game.seating.setup.game.id), game.log)


def _story(words: Wording, game: Contents) -> list[str]:
    recap = _recap(words, game)
    entries = recap.timeline().entries
    told = [f"{heading.capitalize()}: {' '.join(lines)}" for heading, lines in entries]
    return [_summary(words, game), *recap.roles(), *told]


def _fields(words: Wording, game: Contents) -> dict[str, object]:
    names, result = game.seating.names, _result(game)
    return {
        "started": game.started,
        "game": game.seating.setup.game.id,
        "outcome": result.outcome,
        "winners": [names[seat] for seat in result.winners],
        "roles": dict(zip(names, result.roles, strict=True)),
        "recap": _story(words, game)[1:],
    }
