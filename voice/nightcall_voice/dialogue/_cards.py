"""Writes private cards. Nothing made here may go anywhere but into a `Show`."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import Choice, Choose, EndPhase, Seat
from nightcall_engine._night import News, Night, deed_of, waiting_learners
from nightcall_engine._powers import SUSPECT, acting_role, action_of
from nightcall_engine._resolver import Finding
from nightcall_engine._role import Power
from nightcall_engine._secrets import Briefing, Note, briefing, finding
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
        table, told, words = self.table, self.briefing, self.table.words
        self.add("you-are", role=words.part(f"a-role.{told.role}"))
        if told.number and table.by_role:
            role = words.part(f"role.{told.role}")
            self.add("called", who=words.part("night.numbered", role=role, number=told.number))
        self.add_partners()

    def add_partners(self) -> None:
        table, partners = self.table, self.briefing.partners
        if partners is None:
            return
        unseen = table.state.setup.roles[self.briefing.role].accomplice
        if not partners:
            self.add("no-partners" if unseen else "alone")
            return
        key = "partners" if len(partners) > 1 else "partner"
        self.add(key, "partners", names=table.people(partners))
        self.learned |= {table.names[seat]: str(table.state.dealt[seat]) for seat in partners}
        if unseen:
            self.add("unseen")

    def add_notes(self, notes: tuple[Note, ...]) -> None:
        for note in notes:
            team = self.table.words.part(f"team.{self.table.state.setup.game.villains}")
            names = self.table.people(note.seats)
            self.add(f"note.{note.kind}", names=names, count=note.count, team=team)

    def add_choices(self, seat: Seat) -> None:
        if chosen := choosing(self.table).chosen(self.table.state, seat):
            self.add(
                "your-choice",
                choice=self.table.words.listed(map(self.table.narrator.choice, chosen)),
            )

    def add_question(self, seat: Seat, pick: int) -> str:
        """It gives back the action."""
        action, power = (
            action_of(self.table.state, seat, pick),
            acting_role(self.table.state, seat).night,
        )
        self.add(f"question.{question_for(action, power)}")
        return action

    def add_partners_picks(self) -> None:
        for partner, target in self.briefing.partner_picks:
            self.add("pick", name=self.table.person(partner), target=self.table.person(target))

    def add_finding(self, seat: Seat) -> bool:
        """False if the seat's choice tonight showed nothing."""
        if (found := finding(self.table.state, seat)) is None:
            return False
        self.describe(seat, found)
        self.table.progress.shown_a_result.add(seat)
        return True

    def describe(self, seat: Seat, found: Finding) -> None:
        table, words = self.table, self.table.words
        match found:
            case Finding(_, ()):
                self.add("blocked")
            case Finding(int(about), (card,), is_team):
                self.learned[table.names[about]] = card
                name = table.person(about)
                if is_team:
                    self.sentences.append(table.narrator.side_of(name, card))
                    label = words.part(f"team.{card}")
                    self.notes.append(words.part("private.short.is", name=name, label=label))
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
        table, words, told = self.table, self.table.words, self.briefing
        labels = [table.narrator.choice(choice) for choice in menu]
        ids = [table.names[c] if isinstance(c, int) else c for c in menu]
        headline = words.part(f"role.{told.role}")
        return Card(
            headline=f"{headline} {told.number}" if told.number else headline,
            notes=tuple(self.notes),
            sentences=tuple(self.sentences),
            role=told.role,
            action=action,
            menu=tuple(zip(ids, labels, strict=True)),
            spoken_menu=tuple(
                words.fixed("private.option", number=number, choice=label)
                for number, label in enumerate(labels, 1)
            ),
            learned=self.learned,
        )


def question_for(action: str, power: Power | None) -> str:
    return "swap-two" if action == "swap" and power and power.picks == 2 else action


def sides_may_change(table: Table) -> bool:
    """Then the villains are told afresh each night who is with them."""
    roles = table.state.setup.roles.values()
    return table.state.round > 1 and any(role.action == "model" for role in roles)


def _draft(table: Table, seat: Seat, *, briefed: bool = False) -> _Draft:
    draft = _Draft(table, briefing(table.state, seat))
    if briefed:
        draft.add_role()
    return draft


def _earlier_findings(table: Table, seat: Seat) -> list[Finding]:
    """From each night that is over, as things stood just before it ended."""
    assert table.log is not None
    ends = (
        before.state
        for before, entry in pairwise(table.log.entries)
        if isinstance(before.state.step, Night | News) and isinstance(entry.command, EndPhase)
    )
    return [found for state in ends if (found := finding(state, seat)) and found.cards]


def _as_ballot(table: Table, card: Card) -> Card:
    return replace(card, headline=table.words.part("private.ballot"))


def role_card(table: Table, seat: Seat) -> Card:
    return _all_so_far(table, seat).card()


def _all_so_far(table: Table, seat: Seat) -> _Draft:
    """All that the seat has been shown."""
    draft = _draft(table, seat, briefed=True)
    draft.learned = {table.names[seat]: draft.briefing.role, **draft.learned}
    draft.add_notes(draft.briefing.bonds)
    tonight = finding(table.state, seat) if seat in table.progress.shown_a_result else None
    for found in dict.fromkeys(filter(None, (*_earlier_findings(table, seat), tonight))):
        draft.describe(seat, found)
    return draft


def menu_card(
    table: Table, seat: Seat, menu: tuple[Choice, ...], pick: int, *, briefed: bool = True
) -> Card:
    if isinstance(table.state.step, Ballot):
        draft = _draft(table, seat)
        draft.add("question.vote")
        return _as_ballot(table, draft.card("vote", menu))
    state, draft = table.state, _draft(table, seat, briefed=briefed or sides_may_change(table))
    draft.add_notes(draft.briefing.bonds)
    if state.late and state.dealt[seat] in waiting_learners(state):
        draft.add_finding(seat)
    draft.add_partners_picks()
    draft.add_notes(draft.briefing.advice)
    return draft.card(draft.add_question(seat, pick), menu)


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
    result_is_due = not state.late and pick == choosing(table).picks(state) - 1
    if result_is_due and draft.add_finding(seat):
        return draft.card()
    if deed_of(state, Choose(seat, choice, pick)).passed:
        draft.add("pass")
    return draft.card()


def news_card(table: Table, seat: Seat) -> Card:
    return _with_news(_draft(table, seat), seat).card()


def _with_news(draft: _Draft, seat: Seat) -> _Draft:
    draft.add_notes(draft.briefing.bonds)
    if not draft.add_finding(seat) and not draft.briefing.bonds:
        draft.add("filler")
    return draft


def phone_card(table: Table, seat: Seat, *, results: bool = False) -> Card:
    """It stays on the phone, so it keeps all that its player has learnt."""
    if results and finding(table.state, seat):
        table.progress.shown_a_result.add(seat)
    draft = _all_so_far(table, seat)
    if isinstance(table.state.step, Night):
        draft.add_partners_picks()
        draft.add_choices(seat)
    return draft.card()


def phone_menu_card(table: Table, seat: Seat, pick: int) -> Card:
    if (state := table.state).late and finding(state, seat):  # the first round's, now final
        table.progress.shown_a_result.add(seat)
    draft = _all_so_far(table, seat)
    menu = choosing(table).choices(state, seat, pick)
    if isinstance(state.step, Ballot):
        draft.add_choices(seat)
        draft.add("question.vote")
        return _as_ballot(table, draft.card("vote", menu))
    draft.add_partners_picks()
    draft.add_notes(draft.briefing.advice)
    draft.add_choices(seat)
    return draft.card(draft.add_question(seat, pick), menu)


def role_menu_card(
    table: Table, waking: Waking, seats: tuple[Seat, ...], menu: tuple[Choice, ...]
) -> Card:
    """For all who wake in one step of a night by role. The first of `seats` is to answer."""
    state, draft = table.state, _role_draft(table, waking, seats)
    assert waking.power is not None
    count, own = choosing(table).picks(state), state.setup.game.picks(state, waking.power)
    if sides_may_change(table) and waking.power.together:
        draft.add_partners()
    draft.add_partners_picks()
    draft.add_notes(draft.briefing.advice)
    if len(seats) > 1:
        draft.add("answers", name=table.person(seats[0]))
    if len(seats) < 2 or own < count:
        draft.add("remember" if own == count else "remember-one", count=count)
    if seats:
        card = draft.card(draft.add_question(seats[0], 0), menu)
    else:
        draft.add(f"question.{SUSPECT}")
        card = draft.card(SUSPECT, menu)
    # Those who hunt together may hold different cards, so the step's own name heads theirs.
    return (
        replace(card, headline=table.words.part(f"role.{waking.role}")) if waking.together else card
    )


def role_result_card(table: Table, waking: Waking, seats: tuple[Seat, ...]) -> Card:
    draft = _role_draft(table, waking, seats)
    if seats:
        return _with_news(draft, seats[0]).card()
    draft.add("filler")
    return draft.card()


def _role_draft(table: Table, waking: Waking, seats: tuple[Seat, ...]) -> _Draft:
    told = briefing(table.state, seats[0]) if seats else Briefing(waking.role)
    return _Draft(table, replace(told, number=waking.number))
