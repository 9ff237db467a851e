"""Scenes for a table with real cards, where the moderator knows only what it is told."""

from dataclasses import replace

from nightcall_engine._commands import NOBODY, Confirm, EndPhase, Reopen, Report, Retract, ShowCard
from nightcall_engine._exits import CardQuestion, ReportQuestion
from nightcall_engine._night import DealingByHand, NightByHand
from nightcall_engine._waking import Waking, wakings
from nightcall_voice.dialogue._ask import Ask, agrees, answer, hold, read_back, yes_or_no
from nightcall_voice.dialogue._eyes import role_name
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

# By passage: how long its action takes.
_SECONDS = {
    "mafia-first": Seconds.CONFERENCE,
    "police-first": Seconds.HANDLING_A_CARD,
    "police": Seconds.SHOWN_A_CARD,
    "seer": Seconds.HANDLING_A_CARD,
    "werewolf": Seconds.SHOWN_A_CARD,
    "thief": Seconds.HANDLING_A_CARD,
}


def dealing_by_hand(table: Table, step: DealingByHand) -> Scene[None]:
    setup = table.state.setup
    table.teach("by-hand.gather")
    if max(setup.deck.get("nurse", 0), setup.deck.get("police", 0)) > 1:
        table.teach("by-hand.distinct")
    if len(setup.cards) > setup.seats:
        table.teach("by-hand.centre")
    ask = replace(yes_or_no(table, "by-hand"), seconds=Seconds.DEAL_BY_HAND)
    while not (yield from agrees(table, ask)):
        ask = replace(ask, opening="waiting")
    table.commit(EndPhase(step.name))


def night_by_hand(table: Table, step: NightByHand) -> Scene[None]:
    state, progress = table.state, table.progress
    if state.witness is not None and progress.once("witness"):
        table.say("night.witness", name=table.person(state.witness))
    for waking in wakings(state):
        if waking not in progress.done:
            yield from _passage(table, waking)
            progress.done.add(waking)
    table.commit(EndPhase(step.name))


def _passage(table: Table, waking: Waking) -> Scene[None]:
    state, game = table.state, table.state.setup.game
    first = f"{waking.role}-first"
    passage = first if state.round == 1 and first in _SECONDS else waking.role
    who, count = role_name(table, waking), game.picks(state)
    yield from hold(table, table.hold_seconds(Seconds.EYES))
    if waking.number > 1:
        table.say("night.by-hand.the-same", who=who)
    else:
        table.say(f"night.by-hand.{passage}", who=who, count=count)
    pointing = Seconds.CONFERENCE if waking.together else Seconds.POINTING * count
    yield from hold(table, table.hold_seconds(_SECONDS.get(passage, pointing)))
    table.say("night.close")


def card_question(table: Table, step: CardQuestion) -> Scene[None]:
    words, state = table.words, table.state
    possible = [c.role for c in step.answers(state) if isinstance(c, ShowCard)]
    lines = tuple(table.line(Intent("card", role=role)) for role in possible)
    roles = words.listed((words.part(f"role.{role}") for role in state.setup.deck), either=True)
    facts = {"name": table.person(step.seat), "roles": roles}
    ask = Ask("card", "card", facts, step.seat, options=lines, onward=lines[0])
    ask = replace(ask, opening="first" if table.is_lesson_due("card") else "ask")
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
    facts["role"] = words.part(f"a-role.{step.answer.role}")
    check = replace(ask, question="card-check", opening="ask", also=("card",))
    change, _ = yield from read_back(table, check)
    if change is None or change.role == step.answer.role:
        table.commit(Confirm())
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
    opening = "nobody" if step.answer.choice == NOBODY else step.cause
    check = replace(
        ask, question="report-check", facts=facts, opening=opening, also=("nobody", "report")
    )
    change, _ = yield from read_back(table, check)
    named = NOBODY if change is None or change.seat is None else change.seat
    if change is None or (change.name != "no" and named == step.answer.choice):
        table.commit(Confirm())
    elif change.name == "no" or not accept(change):
        table.commit(Retract())
