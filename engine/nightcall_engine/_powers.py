"""What each player can do tonight, and what the whole table can know about that."""

from collections.abc import Collection, Iterator

from nightcall_engine._commands import CENTRE, NOBODY, Choice, Seat
from nightcall_engine._events import Deed
from nightcall_engine._role import Power, Role
from nightcall_engine._state import State

SUSPECT = "suspect"  # the action of everyone who has no other

_DEADLY = ("kill", "potion")


def most_living(state: State, roles: Collection[str]) -> int:
    """The cards of these roles in the deck, less those that the dead have shown. It is public."""
    setup = state.setup
    out = [seat for seat in range(setup.seats) if seat not in state.alive]
    match setup.rules.get("reveal", "role"):
        case "role":
            shown = sum(state.held[seat] in roles for seat in out)
        case "team":
            others = (role for role in setup.roles.values() if role.id not in roles)
            unclear = {team for role in others for team in _possible_teams(state, role)}
            shown = sum(state.team(seat) not in unclear for seat in out)
        case _:
            shown = 0
    return sum(setup.deck.get(role, 0) for role in roles) - shown


def _possible_teams(state: State, role: Role) -> Iterator[str]:
    yield state.setup.game.team_of(role)
    if role.action == "model":
        yield state.setup.game.villains


def roles_in_play(state: State) -> list[Role]:
    """Those that, for all the table knows, a living player holds."""
    return [role for role in state.setup.roles.values() if most_living(state, (role.id,))]


def power_tonight(state: State, role: Role) -> Power | None:
    """None on a night when nobody with this role could use it. It is public."""
    power = role.night
    if power is None or (power.nights == "first" and state.round > 1):
        return None
    if power.together and not state.setup.game.villains_kill(state.setup, state.round):
        return None
    return None if power.targets == "last-voted-out" and not state.voted_out else power


def powers_in_play(state: State) -> list[Power]:
    return [power for role in roles_in_play(state) if (power := power_tonight(state, role))]


def may_kill(state: State) -> bool:
    """Whether the deck and the rules let anyone die tonight."""
    powers = (power_tonight(state, role) for role in state.setup.roles.values())
    return any(power and power.action in _DEADLY for power in powers)


def picks_tonight(state: State) -> int:
    """How many choices everyone makes in this round: as many as any role may need."""
    powers = (p for p in powers_in_play(state) if p.is_chosen and p.is_late == state.late)
    return max((state.setup.game.picks(state, power) for power in powers), default=1)


def result_waits(state: State, role: Role) -> bool:
    """Whether what this role learns can be changed by another player's choice. It is public."""
    if role.night is None or role.night.targets == "last-voted-out":
        return False
    return any(
        other.action in ("block", "swap") and other.place <= role.place and other != role
        for other in roles_in_play(state)
    )


def acting_role(state: State, seat: Seat) -> Role:
    """As dealt, unless they have since joined the villains."""
    game = state.setup.game
    if seat in state.turned:
        return game.roles[game.villain]
    return state.setup.roles[str(state.dealt[seat])]


def uses_left(state: State, seat: Seat, action: str) -> int | None:
    """None for a power with no limit."""
    power = acting_role(state, seat).night
    if power is None or power.uses is None:
        return None
    return power.uses - sum(e.action == action and seat in e.seats for e in state.effects)


def forbidden_targets(state: State, seat: Seat) -> tuple[Seat, ...]:
    """Last night's, for a power that can't have the same one twice running."""
    power = acting_role(state, seat).night
    if power is None or power.twice_running:
        return ()
    last_night = (e for e in state.effects if e.round == state.round - 1 and seat in e.seats)
    return tuple(target for e in last_night for target in e.targets if isinstance(target, int))


def action_of(state: State, seat: Seat, pick: int = 0) -> str:
    """What the seat's choice does in this round."""
    power = power_tonight(state, acting_role(state, seat))
    if power is None or not power.is_chosen or power.is_late != state.late:
        return SUSPECT
    spent = uses_left(state, seat, power.action) == 0
    return SUSPECT if spent or pick >= state.setup.game.picks(state, power) else power.action


def deed_for(state: State, seat: Seat, choice: Choice, pick: int, victim: Seat | None) -> Deed:
    """A choice that the role can't use is a pass. `victim` is the villains', once it is known."""
    action = action_of(state, seat, pick)
    if action == "potion":
        action = "cure" if choice == victim else "poison"
    passed = choice == NOBODY or not _can_use(state, seat, action, choice)
    return Deed(state.round, seat, action, choice, passed, pick, state.late)


def _can_use(state: State, seat: Seat, action: str, choice: Choice) -> bool:
    power = acting_role(state, seat).night
    if action == SUSPECT or power is None:
        return choice != CENTRE
    if choice == CENTRE:
        return power.targets == "others-or-centre"
    if choice == seat:
        bars_self = action == "heal" and not state.setup.rules.get("self_heal", True)
        if bars_self or power.targets != "anyone":
            return False
    return uses_left(state, seat, action) != 0 and choice not in forbidden_targets(state, seat)
