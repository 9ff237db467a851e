"""What Mafia and Werewolf share: nights of killing, days of voting, and who wins."""

from collections import Counter
from typing import ClassVar

from nightcall_engine._ballot import LastWords
from nightcall_engine._chain import lovers
from nightcall_engine._commands import NOBODY, Choice, Seat
from nightcall_engine._day import Discussion
from nightcall_engine._events import Growled, QuietNight
from nightcall_engine._exits import NameWitness, ReportQuestion, Review
from nightcall_engine._game import Game
from nightcall_engine._night import Nightfall, SeeingRoles
from nightcall_engine._powers import acting_role, may_kill, powers_in_play
from nightcall_engine._refusal import Reason, RefusedError
from nightcall_engine._removal import removal
from nightcall_engine._resolver import settle
from nightcall_engine._role import Role
from nightcall_engine._rules import BALLOT, DISCUSSION, LAST_WORDS, NOMINATIONS, TIE, Rule
from nightcall_engine._setup import require_card_each
from nightcall_engine._state import Automatic, Move, Setup, State, Step

LOVERS, NOBODY_WINS = "lovers", "nobody"
SHARED_RULES = (
    DISCUSSION,
    NOMINATIONS,
    TIE,
    BALLOT,
    LAST_WORDS,
    Rule("split_mafia", "last", ("no_kill",)),
    Rule("reveal", "role", ("team", "none"), needs_dealer=True),
)


class Classic(Game):
    actions_by_hand: ClassVar[tuple[str, ...]]  # beside the villains' kill

    def check_deck(self, setup: Setup) -> None:
        require_card_each(setup)
        if 2 * sum(setup.roles[card].is_villain for card in setup.cards) >= setup.seats:
            raise RefusedError(Reason.DECK_ALREADY_WON, seats=setup.seats, team=self.villains)

    def why_not_by_hand(self, role: Role) -> Reason | None:
        power = role.night
        if role.looks != "as-dealt":
            return Reason.CARD_SHOWS_TRUTH
        if role.survives_vote and self.has_witness:
            return Reason.NEEDS_WITNESS
        # Every card is shown on leaving the game, so there is nothing left to sense in those.
        plain = not power or power.together or power.targets == "last-voted-out"
        runs = plain or role.action in self.actions_by_hand
        # The villains meet by waking together, so one who doesn't kill would never be seen.
        unmet = role.is_villain and not role.hunts
        return None if runs and not unmet and role.at_dawn == "nothing" else Reason.NEEDS_DEALER

    def deals_apart(self, setup: Setup) -> bool:
        return self.villains_kill(setup, 1)

    def opening(self, setup: Setup) -> tuple[Step, ...]:
        looks_first = self.deals_apart(setup) and not setup.real_cards
        return (SeeingRoles(), Nightfall()) if looks_first else (Nightfall(),)

    def night_choices(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        return (*state.alive, NOBODY)

    def dawn(self, move: Move) -> tuple[Step, ...]:
        state, talk = move.state, Discussion(int(move.state.setup.rules["discussion"]))
        if state.setup.real_cards:
            more = sum(power.action == "potion" for power in powers_in_play(state))
            report = ReportQuestion("night", may_be_nobody=True, more=more)
            return (Review(), report, Review(), talk) if may_kill(state) else (Review(), talk)
        dead = sorted(settle(move).dying)  # by seat, so that the order tells nothing
        if may_kill(state) and not dead:
            move.emit(QuietNight())
        removals = (step for seat in dead for step in removal(seat, "night"))
        return (*removals, Review(), _Growl(), talk)

    def verdict(self, move: Move, seats: tuple[Seat, ...]) -> tuple[Step, ...]:
        removals = (step for seat in seats for step in removal(seat, "vote"))
        steps = [*map(LastWords, seats), *removals, Review()]
        if move.state.lacks_witness:
            steps += [NameWitness(seats[0]), Review()]  # they may have left meanwhile
        return (*steps, Nightfall())

    def outcome(self, state: State) -> str | None:
        """Of two wins at once, the one that is tested first here stands."""
        setup, alive = state.setup, state.alive
        for card in (state.held[seat] for seat in state.voted_out):
            if card and setup.roles[card].wins == "voted-out":
                return card
        if not alive:
            return NOBODY_WINS
        mixed_pair = any(
            _is_mixed(state, *pair) for pair in lovers(state) if set(pair) <= set(alive)
        )
        if mixed_pair and len(alive) == 2:
            return LOVERS
        living = _living_roles(state)
        if killers := [role.id for role in living if role.wins == "last-two"]:
            return killers[0] if len(alive) <= 2 else None
        villains = sum(role.is_villain for role in living)
        if villains == 0:
            return self.town
        if setup.rules.get("wolves_win") == "all":
            return self.villains if all(role.team == "villains" for role in living) else None
        return self.villains if 2 * villains >= len(alive) and not mixed_pair else None

    def winners(self, state: State, outcome: str) -> tuple[Seat, ...]:
        if outcome == LOVERS:
            return state.alive
        if outcome in (self.town, self.villains) or outcome not in state.setup.roles:
            return super().winners(state, outcome)
        how = state.setup.roles[outcome].wins
        seats = state.voted_out if how == "voted-out" else state.alive
        return tuple(sorted(s for s in seats if state.setup.roles[str(state.held[s])].wins == how))


def _living_roles(state: State) -> list[Role]:
    setup = state.setup
    if not setup.real_cards:
        return [acting_role(state, seat) for seat in state.alive]
    out = Counter(card for seat, card in enumerate(state.held) if card and seat not in state.alive)
    return [setup.roles[card] for card in (Counter(setup.deck) - out).elements()]


def _is_mixed(state: State, first: Seat, second: Seat) -> bool:
    teams = {acting_role(state, seat).team for seat in (first, second)}
    return len(teams) > 1 or teams == {"alone"}


class _Growl(Automatic):
    """A warning to all, if the nearest living player on either side of its keeper is a villain."""

    def run(self, move: Move) -> None:
        state, alive = move.state, move.state.alive
        neighbours = (
            alive[(at + side) % len(alive)]
            for at, seat in enumerate(alive)
            if acting_role(state, seat).at_dawn == "growl"
            for side in (-1, 1)
        )
        if any(acting_role(state, seat).is_villain for seat in neighbours):
            move.emit(Growled())
        move.then()
