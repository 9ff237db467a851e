"""Works out what a night's choices come to, by applying their effects in order of priority."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from nightcall_engine._commands import CENTRE, Choice, Seat
from nightcall_engine._events import Attack, Effect
from nightcall_engine._powers import SUSPECT, acting_role, power_tonight
from nightcall_engine._state import Move, State


@dataclass(frozen=True)
class Finding:
    """What a power showed: role ids, or a team where the rules give only that."""

    about: Choice
    cards: tuple[str, ...]  # none, if the power was blocked
    is_team: bool = False


@dataclass
class Resolution:
    state: State
    held: list[str | None]
    centre: list[str]
    effects: list[Effect] = field(default_factory=list)  # those that weren't blocked
    blocked: set[Choice] = field(default_factory=set)
    shielded: set[Choice] = field(default_factory=set)
    victim: Seat | None = None  # whom the villains attacked together
    wounds: list[tuple[Seat, bool]] = field(default_factory=list)  # and whether a cure would help
    findings: dict[Seat, Finding] = field(default_factory=dict)

    @property
    def dying(self) -> list[Seat]:
        return list(dict.fromkeys(seat for seat, _ in self.wounds))


def resolve(state: State) -> Resolution:
    """From the choices made so far tonight. It changes nothing."""
    night = Resolution(state, list(state.held), list(state.centre))
    for _, group in groupby(sorted(_attempts(state), key=lambda one: one[0]), lambda one: one[0]):
        blocked = set(night.blocked)  # those of equal priority act at once
        for _, effect in group:
            power = acting_role(state, effect.seats[0]).night
            assert power is not None
            if not (power.is_chosen and set(effect.seats) <= blocked):
                _APPLY[effect.action](night, effect)
                night.effects.append(effect)
            elif power.learns:
                night.findings[effect.seats[0]] = Finding(effect.targets[0], ())
    return night


def settle(move: Move) -> Resolution:
    """Writes the night into the state. Removing the dead is left to the game."""
    state, night = move.state, resolve(move.state)
    move.set(held=tuple(night.held), centre=tuple(night.centre))
    move.set(effects=(*state.effects, *night.effects))
    if night.victim is not None:
        survived = (night.victim, True) not in night.wounds
        move.set(attacks=(*state.attacks, Attack(state.round, night.victim, survived)))
    return night


def _attempts(state: State) -> Iterator[tuple[int, Effect]]:
    """Each with its priority."""
    chosen: dict[tuple[Seat, str], list[Choice]] = defaultdict(list)
    named: list[Choice] = []
    for deed in state.tonight:
        if deed.action != SUSPECT and acting_role(state, deed.seat).hunts:
            named.append(deed.choice)
        elif deed.action != SUSPECT:
            chosen[deed.seat, deed.action].append(deed.choice)
    for seat in state.present:
        power = power_tonight(state, acting_role(state, seat))
        if power and not power.is_chosen:
            given: dict[str, Choice] = {"self": seat, "centre": CENTRE}
            target = given[power.targets] if power.targets in given else state.voted_out[-1]
            chosen[seat, power.action].append(target)
    for (seat, action), targets in sorted(chosen.items()):
        role = acting_role(state, seat)
        assert role.night is not None
        if action not in ("link", "swap") or len(targets) == role.night.picks:  # no half a pair
            yield role.place, Effect(state.round, (seat,), action, tuple(targets))
    if (victim := _agreed(state, named)) is not None:
        # Whoever speaks for them, they are stopped only if every one of them is blocked.
        pack = tuple(seat for seat in state.present if acting_role(state, seat).hunts)
        game = state.setup.game
        yield game.roles[game.villain].place, Effect(state.round, pack, "hunt", (victim,))


def _agreed(state: State, named: list[Choice]) -> Choice | None:
    """The most named, and on a tie the last."""
    counts = Counter(named)
    leaders = [seat for seat in named if counts[seat] == max(counts.values())]
    split = len(set(leaders)) > 1 and state.setup.rules["split_mafia"] == "no_kill"
    return leaders[-1] if leaders and not split else None


def _players(effect: Effect) -> list[Seat]:
    return [target for target in effect.targets if isinstance(target, int)]


def _remember(night: Resolution, effect: Effect) -> None:
    """It does nothing until someone dies."""


def _block(night: Resolution, effect: Effect) -> None:
    night.blocked.update(effect.targets)


def _shield(night: Resolution, effect: Effect) -> None:
    night.shielded.update(effect.targets)


def _attack(night: Resolution, effect: Effect) -> None:
    by_the_pack = effect.action == "hunt"
    if by_the_pack:
        (night.victim,) = _players(effect)
    night.wounds += ((seat, by_the_pack) for seat in _players(effect) if seat not in night.shielded)


def _cure(night: Resolution, effect: Effect) -> None:
    night.wounds = [wound for wound in night.wounds if wound != (effect.targets[0], True)]


def _poison(night: Resolution, effect: Effect) -> None:
    night.wounds += ((seat, False) for seat in _players(effect))


def _inspect(night: Resolution, effect: Effect) -> None:
    """Appearances can fool an inspection, but not a sensing."""
    state, game, (target,) = night.state, night.state.setup.game, _players(effect)
    role = acting_role(state, target)
    looks = role.looks if effect.action == "inspect" else "as-dealt"
    if effect.action == "inspect" and game.inspects_roles(state.setup):
        card = {"innocent": game.filler, "guilty": game.villain}.get(looks, role.id)
        night.findings[effect.seats[0]] = Finding(target, (card,))
    else:
        guilty = role.is_villain if looks == "as-dealt" else looks == "guilty"
        team = game.villains if guilty else game.town
        night.findings[effect.seats[0]] = Finding(target, (team,), is_team=True)


def _peek(night: Resolution, effect: Effect) -> None:
    (target,) = effect.targets
    # The centre is sorted, or its order would tell which card is taken from it later.
    centre = sorted(night.centre, key=list(night.state.setup.deck).index)
    cards = [str(night.held[target])] if isinstance(target, int) else centre
    night.findings[effect.seats[0]] = Finding(target, tuple(cards))


def _swap(night: Resolution, effect: Effect) -> None:
    (seat,), held = effect.seats, night.held
    match effect.targets:
        case (int(first), int(second)):
            held[first], held[second] = held[second], held[first]
        case (int(other),):
            held[seat], held[other] = held[other], held[seat]
            night.findings[seat] = Finding(seat, (str(held[seat]),))
        case _:  # the deal was shuffled, so the first card of the centre is as good as any
            held[seat], night.centre[0] = night.centre[0], str(held[seat])


_APPLY: dict[str, Callable[[Resolution, Effect], None]] = {
    "link": _remember,
    "model": _remember,
    "block": _block,
    "protect": _shield,
    "heal": _shield,
    "hunt": _attack,
    "kill": _attack,
    "cure": _cure,
    "poison": _poison,
    "inspect": _inspect,
    "sense": _inspect,
    "peek": _peek,
    "swap": _swap,
}
