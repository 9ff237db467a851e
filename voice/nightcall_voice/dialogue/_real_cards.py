"""Scenes for a table with real cards, where the moderator knows only what it is told."""

from dataclasses import replace

from nightcall_engine._commands import NOBODY, Proceed, Reopen, Report, Retract, ShowCard
from nightcall_engine._exits import CardQuestion, ReportQuestion
from nightcall_engine._night import DealingByHand
from nightcall_voice.dialogue._ask import Ask, agrees, answer, moment, read_back, yes_or_no
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent


def dealing_by_hand(table: Table, step: DealingByHand) -> Scene[None]:
    setup = table.state.setup
    table.teach("by-hand.gather")
    if max(setup.deck.get("nurse", 0), setup.deck.get("police", 0)) > 1:
        table.say("by-hand.distinct")
    if len(setup.cards) > setup.seats:
        table.say("by-hand.centre")
    ask = replace(yes_or_no(table, "by-hand"), seconds=Seconds.DEAL_BY_HAND)
    while not (yield from agrees(table, ask)):
        ask = replace(ask, opening="waiting")
    table.commit(Proceed())


def card_question(table: Table, step: CardQuestion) -> Scene[None]:
    words, state = table.words, table.state
    possible = [c.role for c in step.answers(state) if isinstance(c, ShowCard)]
    lines = tuple(table.line(Intent("card", role=role)) for role in possible)
    roles = words.listed((words.part(f"role.{role}") for role in state.setup.deck), either=True)
    facts = {"name": table.person(step.seat), "roles": roles}
    ask = Ask("card", "card", facts, step.seat, options=lines, onward=lines[0])
    ruled_out: list[str] = []

    def accept(intent: Intent) -> bool:
        role = str(intent.role)
        # Said twice, it is more likely that an earlier card was wrong than that this one is.
        if role in ruled_out and Reopen(role) in step.commands(state):
            table.commit(Reopen(role))
            table.say("card.reopen")
            return True
        ruled_out.append(role)
        return table.commit(ShowCard(role))

    if not isinstance(step.answer, ShowCard):
        yield from answer(table, ask, accept)
        return
    facts["role"] = words.part(f"role.{step.answer.role}")
    check = replace(ask, question="card-check", also=("card",))
    change = yield from read_back(table, check)
    if change is None or change.role == step.answer.role:
        table.commit(Proceed())
    elif change.name == "no" or not accept(change):
        table.commit(Retract())


def report_question(table: Table, step: ReportQuestion) -> Scene[None]:
    state = table.state
    lines = tuple(table.naming("report", seat) for seat in state.alive)
    lines += (table.line(Intent("nobody")),) * step.may_be_nobody
    ask = Ask(
        "report" if step.cause == "night" else "first-victim",
        "report",
        {"name": "" if state.witness is None else table.person(state.witness)},
        state.witness,
        options=lines,
        onward=lines[0],
        opening="another" if step.index else "ask",
    )

    def accept(intent: Intent) -> bool:
        return table.commit(Report(NOBODY if intent.seat is None else intent.seat))

    if not isinstance(step.answer, Report):
        yield from answer(table, ask, accept)
        return
    facts = {"choice": table.narrator.choice(step.answer.choice)}
    check = replace(
        ask, question="report-check", facts=facts, opening="ask", also=("nobody", "report")
    )
    change = yield from moment(table, check, Seconds.OBJECTION)
    named = NOBODY if change is None or change.seat is None else change.seat
    if change is None or (change.name != "no" and named == step.answer.choice):
        table.commit(Proceed())
    elif change.name == "no" or not accept(change):
        table.commit(Retract())
