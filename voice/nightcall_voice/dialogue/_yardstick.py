"""The longest that a spoken card could be, worked out from public facts alone."""

from nightcall_engine._ballot import SecretVote
from nightcall_engine._night import MenuQuestion, SeeResult
from nightcall_voice.dialogue._table import Table

_ACTIONS = ("kill", "heal", "inspect", "peek", "swap", "suspect")


def yardstick(table: Table, *, reminder: bool) -> str:
    words, setup, step = table.words, table.state.setup, table.state.step
    by_length = sorted(range(setup.seats), key=lambda seat: -len(table.names[seat]))
    name = table.person(by_length[0])
    role = max((words.part(f"a-role.{role}") for role in setup.deck), key=len)

    def longest(*sentences: str) -> str:
        return max(sentences, key=len)

    brief = [words.fixed("private.you-are", role=role)]
    if setup.game.villains_meet:
        partners = by_length[: setup.deck[setup.game.villain] - 1]
        together = words.fixed("private.partners", names=table.people(partners))
        brief.append(longest(together, words.fixed("private.alone")))
        if len(table.state.setup.cards) == setup.seats:  # not where nobody is ever shot
            brief += [words.fixed("private.pick", name=name, target=name)] * len(partners)
    if reminder or not isinstance(step, MenuQuestion | SeeResult):
        return " ".join(brief)
    if isinstance(step, SeeResult):
        spare = list(setup.deck)[: len(setup.cards) - setup.seats]
        return longest(
            words.fixed("private.is", name=name, role=role),
            words.fixed("private.is-team", name=name, team=words.part("team.mafia")),
            words.fixed("private.centre", roles=table.narrator.cards(dict.fromkeys(spare, 1))),
            words.fixed("private.filler"),
        )
    labels = sorted(map(table.narrator.choice, setup.game.night_choices(table.state, step.seat)))
    if step.answer:
        chose = words.fixed("private.chose", number=len(labels), choice=longest(*labels))
        return f"{chose} {words.fixed('private.pass')}"
    options = [words.fixed("private.option", number=n, choice=c) for n, c in enumerate(labels, 1)]
    question = longest(*(words.fixed(f"private.question.{action}") for action in _ACTIONS))
    return " ".join([*(() if isinstance(step, SecretVote) else brief), question, *options])
