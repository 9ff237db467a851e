"""The deal and the night where the moderator deals: which way each player's choice is collected."""

from nightcall_engine._commands import EndPhase
from nightcall_engine._machine import Accepted, apply
from nightcall_engine._night import Night, SeeingRoles
from nightcall_engine._powers import powers_in_play
from nightcall_engine._waking import wakings
from nightcall_voice.dialogue import _cards, _phones, _yardstick
from nightcall_voice.dialogue._ask import hold
from nightcall_voice.dialogue._bots import let_bots_choose
from nightcall_voice.dialogue._by_role import night_by_role
from nightcall_voice.dialogue._cues import Ambience
from nightcall_voice.dialogue._eyes import let_read, open_all_eyes, role_name, shut_all_eyes, wake
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._roll_call import roll_call
from nightcall_voice.dialogue._table import Scene, Table


def seeing_roles(table: Table, step: SeeingRoles) -> Scene[None]:
    """It takes a roll call of its own only where the first night's can't serve."""
    after = apply(table.state, EndPhase(step.name))
    assert isinstance(after, Accepted)
    night_follows = isinstance(after.state.step, Night)
    if not night_follows or table.state.setup.game.deals_apart(table.state.setup):
        yield from _show_roles(table)
        for seat in table.state.alive:  # only the bots are left
            table.hand_card(seat)
        table.blank()
        if not night_follows:
            table.cues.append(Ambience(False))
            open_all_eyes(table)
    for seat in table.state.alive:
        if seat not in after.state.alive:  # the first victim, whom the whole table is told
            table.hand_card(seat)
    table.commit(EndPhase(step.name))


def _show_roles(table: Table) -> Scene[None]:
    if table.progress.once("opening"):
        table.cues.append(Ambience(True))
        table.say("night.deal")
    yield from _phones.phone_deal(table)
    if not table.eyes_shut:
        shut_all_eyes(table)
    for seat in table.seats_taking_turns():
        if seat not in table.progress.done:
            if table.eyes_matter:
                table.teach("night.routine-deal")
            yield from wake(table, seat)
            table.hand_card(seat)
            table.show(seat, _cards.role_card(table, seat), _yardstick.for_role(table))
            yield from let_read(table, seat, Seconds.READING_ROLE)
            table.progress.done.add(seat)


def night(table: Table, step: Night) -> Scene[None]:
    progress = table.progress
    if progress.by_role is None:
        # A game from format version 1 never told its nurses and police their numbers.
        progress.by_role = table.by_role and not table.deals_tonight and bool(table.state.order)
    if progress.once("opening"):
        _introduce(table, step)
    yield from _phones.phone_night(table)
    turns = table.seats_taking_turns()
    listeners = tuple(seat for seat in turns if table.channel(seat) == "earpiece")
    if progress.by_role and listeners != turns:
        yield from roll_call(table, listeners)
        yield from night_by_role(table)
    else:
        yield from _conference(table, step)
        yield from roll_call(table, turns)
    let_bots_choose(table)
    table.commit(EndPhase(step.name))


def _introduce(table: Table, step: Night) -> None:
    state, count = table.state, step.picks(table.state)
    if state.late:
        table.say("night.second-round")
    elif count > 1:
        kills = (p for p in powers_in_play(state) if p.action == "kill")
        for_victims = any(state.setup.game.picks(state, power) > 1 for power in kills)
        table.say("night.victims" if for_victims else "night.two-picks", count=count)


def _conference(table: Table, step: Night) -> Scene[None]:
    """A team agrees by gesture before the roll call, unless that would leave someone out."""
    state = table.state
    begun = step.waiting(state) != state.present or "conference" in table.progress.done
    if begun or state.late or not table.all_can_see:
        return
    for waking in wakings(state):
        if waking.together and waking.power and table.seats_taking_turns():
            yield from hold(table, table.hold_seconds(Seconds.BETWEEN_ROLES))
            table.say("night.confer", who=role_name(table, waking))
            yield from hold(table, table.hold_seconds(Seconds.CONFERENCE))
            table.say("night.sleep.team", who=role_name(table, waking))
            yield from hold(table, table.hold_seconds(Seconds.EYES))
    table.progress.done.add("conference")
