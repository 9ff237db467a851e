"""Writes private cards. Nothing made here may go anywhere but into a `Show`."""

from dataclasses import dataclass, field

from nightcall_engine._ballot import SecretVote
from nightcall_engine._commands import Choice, Choose, Seat
from nightcall_engine._night import MenuQuestion
from nightcall_engine._secrets import Briefing, Finding
from nightcall_prompts._wording import Fact
from nightcall_voice.dialogue._cues import Card
from nightcall_voice.dialogue._table import Table


@dataclass
class _Draft:
    table: Table
    seat: Seat
    notes: list[str] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    learned: dict[str, str | tuple[str, ...]] = field(default_factory=dict)

    @property
    def briefing(self) -> Briefing:
        return self.table.state.setup.game.briefing(self.table.state, self.seat)

    def add(self, key: str, short: str | None = None, /, **facts: Fact) -> None:
        words = self.table.words
        self.sentences.append(words.fixed(f"private.{key}", **facts))
        if words.has(short_key := f"private.short.{short or key}"):
            self.notes.append(words.part(short_key, **facts))

    def brief(self) -> None:
        table, briefing = self.table, self.briefing
        self.add("you-are", role=table.words.part(f"a-role.{briefing.role}"))
        if briefing.partners:
            key = "partners" if len(briefing.partners) > 1 else "partner"
            self.add(key, "partners", names=table.people(briefing.partners))
            self.learned |= {table.names[seat]: briefing.role for seat in briefing.partners}
        elif briefing.partners is not None:
            self.add("alone")
        for partner, target in briefing.partner_picks:
            self.add("pick", name=table.person(partner), target=table.person(target))

    def card(
        self, action: str | None = None, menu: tuple[Choice, ...] = (), *, ballot: bool = False
    ) -> Card:
        table, role = self.table, self.briefing.role
        labels = [table.narrator.choice(choice) for choice in menu]
        ids = [table.names[c] if isinstance(c, int) else c for c in menu]
        options = [
            table.words.fixed("private.option", number=number, choice=label)
            for number, label in enumerate(labels, 1)
        ]
        return Card(
            headline=table.words.part("private.ballot" if ballot else f"role.{role}"),
            notes=tuple(self.notes),
            speech=" ".join(self.sentences + options),
            role=role,
            action=action,
            menu=tuple(zip(ids, labels, strict=True)),
            learned=self.learned,
            sentences=tuple(self.sentences),
        )


def role_card(table: Table, seat: Seat) -> Card:
    draft = _Draft(table, seat)
    draft.learned[table.names[seat]] = draft.briefing.role
    draft.brief()
    return draft.card()


def menu_card(table: Table, step: MenuQuestion) -> Card:
    draft, ballot = _Draft(table, step.seat), isinstance(step, SecretVote)
    action = "vote" if ballot else table.state.setup.game.action(table.state, step.seat)
    if not ballot:
        draft.brief()
    draft.add(f"question.{action}")
    return draft.card(action, step.menu, ballot=ballot)


def choice_card(table: Table, step: MenuQuestion) -> Card:
    assert isinstance(step.answer, Choose)
    draft, choice, ballot = (
        _Draft(table, step.seat),
        step.answer.choice,
        isinstance(step, SecretVote),
    )
    draft.add("chose", number=step.menu.index(choice) + 1, choice=table.narrator.choice(choice))
    if not ballot and table.state.setup.game.is_pass(table.state, step.seat, choice):
        draft.add("pass")
    return draft.card(ballot=ballot)


def result_card(table: Table, seat: Seat, *, briefed: bool = False) -> Card:
    """`briefed` repeats the role, for a phone, where this card is what stays all day."""
    draft, words = _Draft(table, seat), table.words
    if briefed:
        draft.brief()
    match table.state.setup.game.finding(table.state, seat):
        case Finding(int(about), (card,), is_team):
            draft.learned[table.names[about]] = card
            name = table.person(about)
            if is_team:
                team = words.part(f"team.{card}")
                draft.add("is-team", "is", name=name, team=team, label=team)
            else:
                swapped = table.state.setup.game.action(table.state, seat) == "swap"
                role, label = words.part(f"a-role.{card}"), words.part(f"role.{card}")
                draft.add("now" if swapped else "is", name=name, role=role, label=label)
        case Finding(str(about), cards):
            draft.learned[about] = cards
            roles = table.narrator.cards({role: cards.count(role) for role in cards})
            draft.add("centre", roles=roles)
            draft.notes += [words.part(f"role.{role}") for role in cards]
        case _:
            draft.add("filler")
    return draft.card()
