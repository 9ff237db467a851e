"""One Night Werewolf: one night, one discussion, one vote."""

from nightcall_engine._ballot import OpenBallot
from nightcall_engine._commands import CENTRE, NOBODY, Choice, Seat
from nightcall_engine._day import Talk
from nightcall_engine._exits import Review
from nightcall_engine._game import Game
from nightcall_engine._night import Nightfall
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._removal import CallCard, Remove
from nightcall_engine._resolver import settle
from nightcall_engine._role import Role
from nightcall_engine._rules import BALLOT, DISCUSSION, Rules
from nightcall_engine._setup import limit_role
from nightcall_engine._state import Move, Setup, State, Step

_MOST_IN_CENTRE = 3
# The source's eight cards seat up to seven. These join them at each larger size.
_JOINING = {"troublemaker": 8, "drunk": 8, "minion": 9, "hunter": 10}


class OneNight(Game):
    id = "one-night"
    table_sizes = range(3, 11)
    town, villains = "village", "werewolves"
    villain, filler = "werewolf", "villager"
    votes_by_pointing = True
    has_witness = False
    rules = (DISCUSSION, BALLOT)

    def deck(self, seats: int, rules: Rules) -> dict[str, int]:
        extra = {role: 1 for role, size in _JOINING.items() if size <= seats}
        return {"werewolf": 2, "villager": min(seats - 2, 4), "seer": 1, "thief": 1, **extra}

    def check_deck(self, setup: Setup) -> None:
        cards, seats = sum(setup.deck.values()), setup.seats
        if not seats < cards <= seats + _MOST_IN_CENTRE:
            raise RefusedError(
                Reason.DECK_CENTRE, cards=cards, least=seats + 1, most=seats + _MOST_IN_CENTRE
            )
        for role in setup.roles.values():
            if role.night:  # two of them would have no order to act in
                limit_role(setup, role.id, 1)
        limit_role(setup, self.villain, seats - 1)

    def opening(self, setup: Setup) -> tuple[Step, ...]:
        return (Nightfall(),)

    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return (*(other for other in state.alive if other != seat), CENTRE, NOBODY)

    def dawn(self, move: Move) -> tuple[Step, ...]:
        if not move.state.setup.real_cards:
            settle(move)
        seconds = int(move.state.setup.rules["discussion"])
        return (Talk(seconds), OpenBallot(may_abstain=False, all_at_once=True))

    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        move.set(decided=True)
        cards = (CallCard(seat) for seat in move.state.alive)
        return (*cards, *(Remove(seat, "vote") for seat in seats), Review())

    def outcome(self, state: State) -> str | None:
        roles = _final_roles(state)
        executed = [roles[seat] for seat in state.dead]
        if jesters := [role.id for role in executed if role.wins == "voted-out"]:
            return jesters[0]
        if any(role.is_villain for role in roles.values()):
            return self.town if any(role.is_villain for role in executed) else self.villains
        if not executed:
            return "everyone"
        helped = any(role.accomplice and set(state.dead) - {seat} for seat, role in roles.items())
        return self.villains if helped else "nobody"

    def winners(self, state: State, outcome: str) -> tuple[Seat, ...]:
        roles = _final_roles(state)
        if outcome not in state.setup.roles:
            return super().winners(state, self.town if outcome == "everyone" else outcome)
        caught = any(roles[seat].is_villain for seat in state.dead)
        jesters = (seat for seat in state.dead if roles[seat].wins == "voted-out")
        return tuple(sorted((*jesters, *(super().winners(state, self.town) if caught else ()))))

    def survives_departure(self) -> bool:
        return False


def _final_roles(state: State) -> dict[Seat, Role]:
    return {seat: state.setup.roles[card] for seat, card in enumerate(state.held) if card}
