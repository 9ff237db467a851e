"""Writes private cards. Nothing made here may go anywhere but into a `Show`."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Choice, EndPhase, Seat
from nightcall_engine._game import SUSPECT
from nightcall_engine._night import Night
from nightcall_engine._secrets import Briefing, Finding
from nightcall_engine._waking import Waking
from nightcall_prompts._wording import Fact
from nightcall_voice.dialogue._cues import Card
from nightcall_voice.dialogue._menus import choosing
from nightcall_voice.dialogue._table import Table


@dataclass
class _Draft:
    table: Table
    briefing: Briefing
    notes: list[str] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    learned: dict[str, str | tuple[str, ...]] = field(default_factory=dict)

    def add(self, key: str, short: str | None = None, /, **facts: Fact) -> None:
        words = self.table.words
        self.sentences.append(words.fixed(f"private.{key}", **facts))
        if words.has(short_key := f"private.short.{short or key}"):
            self.notes.append(words.part(short_key, **facts))

    def add_role(self) -> None:
        table, briefing, words = self.table, self.briefing, self.table.words
        self.add("you-are", role=words.part(f"a-role.{briefing.role}"))
        if briefing.number and table.by_role:
            role = words.part(f"role.{briefing.role}")
            self.add("called", who=words.part("night.numbered", role=role, number=briefing.number))
        if briefing.partners:
            key = "partners" if len(briefing.partners) > 1 else "partner"
            self.add(key, "partners", names=table.people(briefing.partners))
            self.learned |= {table.names[seat]: briefing.role for seat in briefing.partners}
        elif briefing.partners is not None:
            self.add("alone")

    def add_partners_picks(self) -> None:
        for partner, target in self.briefing.partner_picks:
            self.add("pick", name=self.table.person(partner), target=self.table.person(target))

    def add_finding(self, seat: Seat) -> bool:
        """False if the seat's choice tonight showed nothing."""
        state = self.table.state
        if (finding := state.setup.game.finding(state, seat)) is None:
            return False
        self.describe(seat, finding)
        self.table.progress.shown_a_result.add(seat)
        return True

    def add_earlier_findings(self, seat: Seat) -> None:
        for finding in _earlier_findings(self.table, seat):
            self.describe(seat, finding)

    def describe(self, seat: Seat, finding: Finding) -> None:
        table, words = self.table, self.table.words
        match finding:
            case Finding(int(about), (card,), is_team):
                self.learned[table.names[about]] = card
                name = table.person(about)
                if is_team:
                    team = words.part(f"team.{card}")
                    self.add("is-team", "is", name=name, team=team, label=team)
                else:
                    swapped = about == seat and card != self.briefing.role
                    role, label = words.part(f"a-role.{card}"), words.part(f"role.{card}")
                    self.add("now" if swapped else "is", name=name, role=role, label=label)
            case Finding(str(about), cards):
                self.learned[about] = cards
                roles = table.narrator.cards({role: cards.count(role) for role in cards})
                self.add("centre", roles=roles)
                self.notes += [words.part(f"role.{role}") for role in cards]

    def card(self, action: str | None = None, menu: tuple[Choice, ...] = ()) -> Card:
        table, words, briefing = self.table, self.table.words, self.briefing
        labels = [table.narrator.choice(choice) for choice in menu]
        ids = [table.names[c] if isinstance(c, int) else c for c in menu]
        headline = words.part(f"role.{briefing.role}")
        return Card(
            headline=f"{headline} {briefing.number}" if briefing.number else headline,
            notes=tuple(self.notes),
            sentences=tuple(self.sentences),
            role=briefing.role,
            action=action,
            menu=tuple(zip(ids, labels, strict=True)),
            spoken_menu=tuple(
                words.fixed("private.option", number=number, choice=label)
                for number, label in enumerate(labels, 1)
            ),
            learned=self.learned,
        )


def _draft(table: Table, seat: Seat, *, briefed: bool = False) -> _Draft:
    draft = _Draft(table, table.state.setup.game.briefing(table.state, seat))
    if briefed:
        draft.add_role()
    return draft


def _earlier_findings(table: Table, seat: Seat) -> list[Finding]:
    """From each night that is over, as things stood just before it ended."""
    assert table.log is not None
    ends = (
        before.state
        for before, entry in pairwise(table.log.entries)
        if isinstance(before.state.step, Night) and isinstance(entry.command, EndPhase)
    )
    findings = (state.setup.game.finding(state, seat) for state in ends)
    return list(dict.fromkeys(filter(None, findings)))


def _as_ballot(table: Table, card: Card) -> Card:
    return replace(card, headline=table.words.part("private.ballot"))


def role_card(table: Table, seat: Seat) -> Card:
    """All that the seat has been shown so far."""
    draft = _draft(table, seat, briefed=True)
    draft.learned = {table.names[seat]: draft.briefing.role, **draft.learned}
    draft.add_earlier_findings(seat)
    if table.state.night and seat in table.progress.shown_a_result:
        draft.add_finding(seat)
    return draft.card()


def menu_card(table: Table, seat: Seat, menu: tuple[Choice, ...], *, briefed: bool = True) -> Card:
    if isinstance(table.state.step, Ballot):
        draft = _draft(table, seat)
        draft.add("question.vote")
        return _as_ballot(table, draft.card("vote", menu))
    draft = _draft(table, seat, briefed=briefed)
    action = table.state.setup.game.action(table.state, seat)
    draft.add_partners_picks()
    draft.add(f"question.{action}")
    return draft.card(action, menu)


def choice_card(
    table: Table, seat: Seat, pick: int, said: tuple[int, Choice] | None, *, briefed: bool = False
) -> Card:
    """What the seat chose, and what came of it. `said` is their number, and what it stood for."""
    state, draft = table.state, _draft(table, seat, briefed=briefed)
    choice = choosing(table).chosen(state, seat)[pick]
    if said is None:
        draft.add("your-choice", choice=table.narrator.choice(choice))
    elif said[1] == choice:
        draft.add("chose", number=said[0], choice=table.narrator.choice(choice))
    else:
        draft.add("stands")
    if isinstance(state.step, Ballot):
        return _as_ballot(table, draft.card())
    if not draft.add_finding(seat) and state.setup.game.is_pass(state, seat, choice):
        draft.add("pass")
    return draft.card()


def phone_card(table: Table, seat: Seat) -> Card:
    """It stays on the phone all day, so it has the role as well as the night's result."""
    draft = _draft(table, seat, briefed=True)
    draft.add_partners_picks()
    if not draft.add_finding(seat):
        draft.add("filler")
    return draft.card()


def role_menu_card(
    table: Table, waking: Waking, seats: tuple[Seat, ...], menu: tuple[Choice, ...]
) -> Card:
    """For all who wake in one step of a night by role. The first of `seats` is to answer."""
    state, draft = table.state, _role_draft(table, waking, seats)
    action = state.setup.game.action(state, seats[0]) if seats else SUSPECT
    count = choosing(table).picks(state)
    draft.add_partners_picks()
    if len(seats) > 1:
        draft.add("answers", name=table.person(seats[0]))
    else:
        draft.add("remember", count=count)
    draft.add(f"question.{action}")
    return draft.card(action, menu)


def role_result_card(table: Table, waking: Waking, seats: tuple[Seat, ...]) -> Card:
    draft = _role_draft(table, waking, seats)
    if not (seats and draft.add_finding(seats[0])):
        draft.add("filler")
    return draft.card()


def _role_draft(table: Table, waking: Waking, seats: tuple[Seat, ...]) -> _Draft:
    briefing = _draft(table, seats[0]).briefing if seats else Briefing(waking.role)
    return _Draft(table, replace(briefing, number=waking.number))
