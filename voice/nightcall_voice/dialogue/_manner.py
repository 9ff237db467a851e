"""How the table likes its games run: with whom, with what lessons, which night and what story."""

from collections.abc import Callable

from nightcall_voice.dialogue._table import Table


def _know_rules(table: Table) -> None:
    table.knows_rules = True
    table.say("manner.know-rules")


def _by_role(table: Table) -> None:
    table.wants_by_role = True
    table.say("manner.by-role" if table.can_wake_roles else "manner.no-shared-screen")


def _roll_call(table: Table) -> None:
    table.wants_by_role = False
    table.say("manner.roll-call")


def _keep_it_plain(table: Table) -> None:
    table.story.wanted = False
    table.say("manner.keep-it-plain")


def _tell_a_story(table: Table) -> None:
    table.story.wanted = True
    table.say("manner.tell-a-story")


def _last_players(table: Table) -> None:
    names = table.seating.people if table.seating else table.options.last_players
    if table.log:
        table.say("refused.not-now")
    elif names:
        table.names = names
        table.taught.add(f"seated {names}")
        table.say("name.seated", names=table.people(range(len(names))))
    else:
        table.say("manner.no-last-players")


# A night that has begun goes on as it began.
MANNER: dict[str, Callable[[Table], None]] = {
    "know-rules": _know_rules,
    "night-by-role": _by_role,
    "night-roll-call": _roll_call,
    "keep-it-plain": _keep_it_plain,
    "tell-a-story": _tell_a_story,
    "last-players": _last_players,
}
