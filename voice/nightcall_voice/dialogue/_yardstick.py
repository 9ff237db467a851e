"""The longest that a spoken card could be, worked out from public facts alone."""

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import CENTRE, NOBODY
from nightcall_engine._night import waiting_learners
from nightcall_engine._powers import SUSPECT, power_tonight
from nightcall_engine._role import Power, Role
from nightcall_voice.dialogue._cards import question_for, sides_may_change
from nightcall_voice.dialogue._table import Table


def for_role(table: Table) -> str:
    words, setup = table.words, table.state.setup
    you_are = words.fixed("private.you-are", role=_longest_role(table))
    extras = (_called(table, role) + _partners(table, role) for role in setup.roles.values())
    return " ".join([you_are, *max(extras, key=lambda sentences: len("".join(sentences)))])


def for_reminder(table: Table) -> str:
    results = [_for_result(table)] * most_results(table)
    return " ".join([for_role(table), *_bonds(table), *results])


def most_results(table: Table) -> int:
    """That any player could have been shown so far."""
    powers = (role.night for role in table.state.setup.roles.values())
    return table.state.round if any(power and power.learns for power in powers) else 0


def for_news(table: Table) -> str:
    return " ".join([*_bonds(table), _for_result(table)])


def for_menu(table: Table, briefed: bool) -> str:
    """All that comes before the list."""
    words, state = table.words, table.state
    if isinstance(state.step, Ballot):
        return words.fixed("private.question.vote")
    sentences = [for_role(table)] if briefed or sides_may_change(table) else []
    sentences += _bonds(table)
    if state.late and waiting_learners(state):
        sentences.append(_for_result(table))
    powers = (power_tonight(state, role) for role in state.setup.roles.values())
    asked = (_asking(table, power) for power in powers if power and power.is_chosen)
    return " ".join([*sentences, _longest(words.fixed(f"private.question.{SUSPECT}"), *asked)])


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


def _called(table: Table, role: Role) -> list[str]:
    words, count = table.words, table.state.setup.deck[role.id]
    if not (table.by_role and role.wakes_alone and count > 1):
        return []
    name = words.part(f"role.{role.id}")
    calls = (words.part("night.numbered", role=name, number=n + 1) for n in range(count))
    return [words.fixed("private.called", who=_longest(*calls))]


def _partners(table: Table, role: Role) -> list[str]:
    words, setup = table.words, table.state.setup
    if role.knows == "nobody" and role.action != "model":
        return []
    side = (c for c in setup.cards if setup.roles[c].is_villain or setup.roles[c].action == "model")
    count = setup.deck[role.id] if role.knows == "own-kind" else len(list(side))
    names = table.people(_by_length(table)[: count - (not role.accomplice)])
    known = words.fixed("private.partners", names=names)
    if role.accomplice:
        known = words.joined(known, words.fixed("private.unseen"))
    return [
        _longest(known, words.fixed("private.no-partners" if role.accomplice else "private.alone"))
    ]


def _bonds(table: Table) -> list[str]:
    state, actions = (
        table.state,
        [table.state.setup.roles[c].action for c in table.state.setup.cards],
    )
    if state.round <= 1 and state.night and not state.late:
        return []
    bonds = [_note(table, "lover") for action in actions if action == "link"]
    if "model" in actions:
        bonds.append(_longest(_note(table, "model"), _note(table, "turned")))
    return bonds


def _asking(table: Table, power: Power) -> str:
    """The question, and all that its holder may be told with it."""
    words, setup, name = table.words, table.state.setup, _longest_name(table)
    sentences = []
    if power.together:
        pack = sum(setup.roles[c].hunts or setup.roles[c].action == "model" for c in setup.cards)
        sentences += [words.fixed("private.pick", name=name, target=name)] * (pack - 1)
    if power.is_late:
        potions = ("cure-and-poison", "cure", "poison", "spent")
        sentences.append(_longest(_note(table, "victim"), _note(table, "no-victim")))
        sentences.append(_longest(*(_note(table, kind) for kind in potions)))
    elif power.uses:
        counts = (_note(table, "uses", count) for count in range(1, power.uses + 1))
        sentences.append(_longest(_note(table, "spent"), *counts))
    if not power.twice_running:
        names = table.people(_by_length(table)[: power.picks])
        sentences.append(words.fixed("private.note.not-again", names=names))
    questions = (question_for(power.action, power), SUSPECT)
    sentences.append(_longest(*(words.fixed(f"private.question.{q}") for q in questions)))
    return " ".join(sentences)


def _note(table: Table, kind: str, count: int = 0) -> str:
    team = table.words.part(f"team.{table.state.setup.game.villains}")
    facts = {"names": _longest_name(table), "team": team}
    return table.words.fixed(f"private.note.{kind}", count=count, **facts)


def _for_result(table: Table) -> str:
    words, setup, name = table.words, table.state.setup, _longest_name(table)
    by_length = sorted(setup.deck, key=lambda role: -len(words.part(f"cards-of.{role}", count=1)))
    spare = dict.fromkeys(by_length[: len(setup.cards) - setup.seats], 1)
    teams = (team for team in (setup.game.town, setup.game.villains) if words.has(f"team.{team}"))
    blockable = any(role.action == "block" for role in setup.roles.values())
    return _longest(
        words.fixed("private.is", name=name, role=_longest_role(table)),
        words.fixed("private.now", role=_longest_role(table)),
        *(table.narrator.side_of(name, team) for team in teams),
        words.fixed("private.centre", roles=table.narrator.cards(spare)),
        words.fixed("private.blocked") if blockable else "",
        words.fixed("private.pass"),
        words.fixed("private.filler"),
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
    setup = table.state.setup
    roles = (*setup.deck, setup.game.villain, setup.game.filler)  # which others may look like
    return _longest(*(table.words.part(f"a-role.{role}") for role in roles))
