"""Answers to questions that change nothing. All of it is public knowledge."""

from collections.abc import Callable

from nightcall_engine._ballot import Ballot
from nightcall_engine._games import GAMES
from nightcall_voice.dialogue._table import Table
from nightcall_voice.understanding._intent import Intent

_PLACES = 3  # of the score, that are read out


def vote_counts(table: Table, ballot: Ballot) -> str:
    return table.words.listed(
        str(table.words.part("tally.entry", name=table.person(seat), count=votes))
        for seat, votes in ballot.counts()
    )


def suggest_games(table: Table, count: int) -> None:
    fitting = [
        table.words.part(f"game.{id_}") for id_, g in GAMES.items() if count in g.table_sizes
    ]
    games = table.words.listed(fitting, either=True)
    table.say("lobby.fits" if fitting else "lobby.fits-none", count=count, games=games)


def _suggest(table: Table, intent: Intent) -> None:
    if count := intent.number or len(table.names):
        suggest_games(table, count)
    else:
        table.say("lobby.games")


def _repeat(table: Table, intent: Intent) -> None:
    """With eyes shut, the turn in hand starts again by itself. So does every role's step."""
    if table.eyes_shut:
        table.progress.role_steps.clear()
    elif table.awake is None:
        table.cues += table.last_said


def _help(table: Table, intent: Intent) -> None:
    table.cues += table.progress.lessons
    table.say("help.game" if table.log else "help.lobby")


def _everything(table: Table, intent: Intent) -> None:
    if table.whole_story:
        table.cues += table.whole_story
    else:
        table.say("recap.not-yet")


def _score(table: Table, intent: Intent) -> None:
    if not table.games_played:
        table.say("history.none")
        return
    table.say("score.games", count=table.games_played)
    for wins in sorted(set(table.wins.values()), reverse=True)[:_PLACES]:
        names = (name for name, won in table.wins.items() if won == wins)
        people = table.words.listed(str(table.words.part("person", name=name)) for name in names)
        table.say("score.wins", names=people, count=wins)


def _rules(table: Table, intent: Intent) -> None:
    game = intent.game or (table.seating.setup.game.id if table.seating else None)
    if game is None:
        table.say("lobby.games")
        table.say("help.which-rules")
    else:
        table.say(f"rules.{game}")


def _explain(table: Table, intent: Intent) -> None:
    table.say(f"explain.{intent.role}")


def _deck(table: Table, intent: Intent) -> None:
    if table.proposed:
        table.say("record.deck", cards=table.narrator.cards(table.proposed.deck))
    else:
        table.say("lobby.not-started")


def _alive(table: Table, intent: Intent) -> None:
    table.say(
        "command.alive" if table.log else "lobby.not-started", names=table.people(table.living)
    )


def _nominated(table: Table, intent: Intent) -> None:
    nominees = table.state.nominees if table.log else ()
    key = "nominated" if nominees else "none-nominated"
    table.say(f"command.{key}", names=table.people(nominees))


def _tally(table: Table, intent: Intent) -> None:
    step = table.state.step if table.log else None
    if isinstance(step, Ballot) and step.secret:
        table.say("tally.sealed")
    elif isinstance(step, Ballot) and step.counts():
        table.say("tally.so-far", counts=vote_counts(table, step))
    else:
        table.say("tally.none-yet")


def _time(table: Table, intent: Intent) -> None:
    allowed = getattr(table.state.step, "seconds", 0) if table.log else 0
    if (left := allowed - table.talked[table.introduced]) > 0:
        table.say("discussion.left", duration=table.narrator.duration(max(1, round(left))))
    else:
        table.say("command.no-clock")


INFORMATION: dict[str, Callable[[Table, Intent], None]] = {
    "repeat": _repeat,
    "help": _help,
    "everything": _everything,
    "score": _score,
    "rules": _rules,
    "explain": _explain,
    "suggest": _suggest,
    "deck": _deck,
    "alive": _alive,
    "nominated": _nominated,
    "tally": _tally,
    "time": _time,
}
