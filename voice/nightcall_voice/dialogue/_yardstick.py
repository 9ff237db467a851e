"""The longest that a spoken card could be, worked out from public facts alone."""

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import CENTRE, NOBODY
from nightcall_voice.dialogue._table import Table

_ACTIONS = ("kill", "heal", "inspect", "peek", "swap", "suspect")


def for_role(table: Table) -> str:
    words, setup = table.words, table.state.setup
    sentences = [words.fixed("private.you-are", role=_longest_role(table))]
    extras = [""]
    if setup.game.villains_meet:
        partners = _by_length(table)[: setup.deck[setup.game.villain] - 1]
        extras += (words.fixed("private.partners", names=table.people(partners)),)
        extras += (words.fixed("private.alone"),)
    if table.by_role:
        role = _longest(*(words.part(f"role.{role}") for role in setup.deck))
        who = words.part("night.numbered", role=role, number=max(setup.deck.values()))
        extras += (words.fixed("private.called", who=who),)
    return " ".join([*sentences, _longest(*extras)])


def for_reminder(table: Table) -> str:
    return " ".join([for_role(table), *[_for_result(table)] * most_results(table)])


def most_results(table: Table) -> int:
    """That any player could have been shown so far."""
    return table.state.round if table.state.setup.game.learners else 0


def for_menu(table: Table, briefed: bool) -> str:
    """All that comes before the list."""
    words, state, game = table.words, table.state, table.state.setup.game
    if isinstance(state.step, Ballot):
        return words.fixed("private.question.vote")
    sentences = [for_role(table)] if briefed else []
    if game.villains_meet and game.may_kill(state):
        name = _longest_name(table)
        pick = words.fixed("private.pick", name=name, target=name)
        sentences += [pick] * (state.setup.deck[game.villain] - 1)
    question = _longest(*(words.fixed(f"private.question.{action}") for action in _ACTIONS))
    return " ".join([*sentences, question])


def for_option(table: Table) -> str:
    """One entry of the list."""
    return _with_any_number(table, "private.option")


def for_choice(table: Table) -> str:
    words = table.words
    meant = _longest(
        _with_any_number(table, "private.chose"),
        _with_any_number(table, "private.your-choice"),
        words.fixed("private.stands"),
    )
    return meant if isinstance(table.state.step, Ballot) else f"{meant} {_for_result(table)}"


def _for_result(table: Table) -> str:
    words, setup, name = table.words, table.state.setup, _longest_name(table)
    spare = list(setup.deck)[: len(setup.cards) - setup.seats]
    return _longest(
        words.fixed("private.is", name=name, role=_longest_role(table)),
        words.fixed("private.is-team", name=name, team=words.part("team.mafia")),
        words.fixed("private.centre", roles=table.narrator.cards(dict.fromkeys(spare, 1))),
        words.fixed("private.pass"),
    )


def _with_any_number(table: Table, key: str) -> str:
    others = [NOBODY, CENTRE] if table.state.centre else [NOBODY]
    choice = _longest(_longest_name(table), *(table.words.part(f"choice.{c}") for c in others))
    numbers = range(1, len(table.living) + 2)
    return _longest(*(table.words.fixed(key, number=n, choice=choice) for n in numbers))


def _longest(*texts: str) -> str:
    return max(texts, key=len)


def _by_length(table: Table) -> list[int]:
    return sorted(range(len(table.names)), key=lambda seat: -len(table.names[seat]))


def _longest_name(table: Table) -> str:
    return table.person(_by_length(table)[0])


def _longest_role(table: Table) -> str:
    return _longest(*(table.words.part(f"a-role.{role}") for role in table.state.setup.deck))
