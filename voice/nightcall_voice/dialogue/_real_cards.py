"""Scenes for a table with real cards, where the moderator knows only what it is told."""

from dataclasses import replace

from nightcall_engine._commands import NOBODY, Confirm, EndPhase, Reopen, Report, Retract, ShowCard
from nightcall_engine._exits import ReportQuestion
from nightcall_engine._night import DealingByHand, NightByHand
from nightcall_engine._removal import CardQuestion
from nightcall_engine._waking import Waking, wakings
from nightcall_voice.dialogue._ask import Ask, agrees, answer, hold, read_back, yes_or_no
from nightcall_voice.dialogue._eyes import role_name
from nightcall_voice.dialogue._naming import ask_for_a_name, check_the_name
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._table import Scene, Table
from nightcall_voice.understanding._intent import Intent

# How long a passage's action takes, by the start of its key. Any other is pointing.
_SECONDS = {
    ("inspect-unwatched", "peek", "swap", "potion", "hunt-unwatched"): Seconds.HANDLING_A_CARD,
    ("inspect", "meet", "spy"): Seconds.SHOWN_A_CARD,
}


def dealing_by_hand(table: Table, step: DealingByHand) -> Scene[None]:
    setup = table.state.setup
    table.teach("by-hand.gather")
    if alike := {r: n for r, n in setup.deck.items() if n > 1 and setup.roles[r].wakes_alone}:
        table.teach("by-hand.distinct", cards=table.narrator.cards(alike))
    if len(setup.cards) > setup.seats:
        table.teach("by-hand.centre")
    elif not setup.game.has_witness:
        table.teach("by-hand.upright")
    ask = replace(yes_or_no(table, "by-hand"), seconds=Seconds.DEAL_BY_HAND)
    while not (yield from agrees(table, ask)):
        ask = replace(ask, opening="waiting")
    table.commit(EndPhase(step.name))


def night_by_hand(table: Table, step: NightByHand) -> Scene[None]:
    state, progress = table.state, table.progress
    if state.witness is not None and progress.once("witness"):
        table.say("night.witness", name=table.person(state.witness))
    for waking in wakings(state):
        # Every card that has left the game was shown, so nobody need wake to be told of one.
        known = waking.power and waking.power.targets == "last-voted-out"
        if not known and waking not in progress.done:
            yield from _passage(table, waking)
            progress.done.add(waking)
    table.commit(EndPhase(step.name))


def _passage(table: Table, waking: Waking) -> Scene[None]:
    state, game, passage = table.state, table.state.setup.game, _passage_for(table, waking)
    who, count = role_name(table, waking), game.picks(state, waking.power) if waking.power else 1
    yield from hold(table, table.hold_seconds(Seconds.EYES))
    villains = table.words.part(f"night.group.{game.villain}")
    key = "the-same" if waking.number > 1 else passage
    table.say(f"night.by-hand.{key}", who=who, count=count, villains=villains)
    fitting = (seconds for keys, seconds in _SECONDS.items() if passage.startswith(keys))
    seconds = next(fitting, Seconds.POINTING * count)
    if waking.together and waking.power:
        seconds = Seconds.CONFERENCE
    yield from hold(table, table.hold_seconds(seconds))
    table.say("night.close")


def _passage_for(table: Table, waking: Waking) -> str:
    """The most particular of the pack's passages for what this role does."""
    role, power = table.state.setup.roles.get(waking.role), waking.power
    if power is None:
        return "spy" if role and role.accomplice else "meet"
    action, details = "hunt" if power.together else power.action, [str(power.targets)]
    if power.picks == 2:
        details.append("two")
    if table.state.witness is None:
        details.append("unwatched")
    keys = (f"{action}-{detail}" for detail in details)
    return next((key for key in keys if table.words.has(f"night.by-hand.{key}")), action)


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
    )
    if step.cause == "night" and (step.index or state.witness is None):
        ask = replace(ask, opening="another" if step.index else "unwatched")
    if not isinstance(step.answer, Report):
        yield from ask_for_a_name(table, ask, Report)
        return
    facts = {"choice": table.narrator.choice(step.answer.choice)}
    opening: str = step.cause
    if step.answer.choice == NOBODY:
        opening = "nobody-else" if step.index else "nobody"
    check = replace(
        ask, question="report-check", facts=facts, opening=opening, also=("nobody", "report")
    )
    yield from check_the_name(table, check, step.answer.choice, Report)
