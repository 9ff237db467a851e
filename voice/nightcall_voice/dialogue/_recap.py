"""Tells a finished game: briefly at its end, and in full when asked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from nightcall_engine import _events as events
from nightcall_engine._game import ABANDONED
from nightcall_engine._log import Log
from nightcall_voice.dialogue._cues import Ambience, Cue, Ended, Say, Timeline
from nightcall_voice.dialogue._narrator import Narrator

_TURNING_POINTS = 4
_LARGE_TABLE = 10  # beyond this, naming the winners takes the time of one turning point


class _Weight(IntEnum):
    """How much a moment mattered."""

    ROUTINE = 0
    NOTABLE = 1
    MISTAKE = 2
    CATCH = 3
    REVELATION = 4  # the table didn't know of it until now


# The effects that are told one by one, in this order. Attacks and rescues are told together.
_EFFECTS = {
    **dict.fromkeys(("link", "model"), _Weight.REVELATION),
    "block": _Weight.NOTABLE,
    "protect": _Weight.ROUTINE,
    **dict.fromkeys(("kill", "poison"), _Weight.REVELATION),
    **dict.fromkeys(("inspect", "sense"), _Weight.ROUTINE),
    **dict.fromkeys(("peek", "swap"), _Weight.REVELATION),
}


@dataclass(frozen=True)
class _Moment:
    when: str  # "Night two."; empty where it needs no saying
    text: str
    weight: _Weight


class Recap:
    def __init__(self, narrator: Narrator, log: Log) -> None:
        assert log.state.result is not None
        self._narrator, self._words, self._game = narrator, narrator.words, log.setup.game
        self._over, self._rounds = log.state.result, log.state.round
        self._state, self._words.game = log.state, log.setup.game.id
        self._story = [event for entry in log.entries for event in entry.events]
        self._last_ballots = dict(log.counted_ballots())  # by day

    def ending(self) -> Iterator[Cue]:
        """The winners, the villains, and a few turning points."""
        over, names, people = self._over, self._narrator.names, self._narrator.people
        yield from (self.timeline(), Ambience(False))
        lines = [self.outcome(varied=True)]
        if over.winners:
            lines.append(self._words.fixed("over.winners", names=people(over.winners)))
        lines += self._epilogue()
        villains = self._villains()
        if villains and villains != over.winners:
            key = f"over.villains.{self._game.villain}"
            lines.append(self._words.fixed(key, names=people(villains), count=len(villains)))
        if over.outcome != ABANDONED:
            lines += self._told(self._turning_points())
        yield from (Say(line, news=True) for line in lines)
        winners = tuple(names[seat] for seat in over.winners)
        yield Ended(over.outcome, winners, dict(zip(names, over.roles, strict=True)))

    def outcome(self, *, varied: bool = False) -> str:
        state, key, role = self._state, self._over.outcome, ""
        if key in state.setup.roles and state.setup.roles[key].team == "alone":
            key, role = state.setup.roles[key].wins, self._words.part(f"a-role.{key}")
        elif key == "nobody" and not state.alive:
            key = "nobody-left"
        elif key == "everyone" and len(self._over.winners) < state.setup.seats - len(state.left):
            key = "peaceful"
        return (self._words.varied if varied else self._words.fixed)(f"over.{key}", role=role)

    def everything(self) -> list[str]:
        """The night's deeds are told by the cards as dealt, which may not be the final ones."""
        moved = any(effect.action == "swap" for effect in self._state.effects)
        caveat = [self._words.fixed("recap.moved")] if moved else []
        moments = [*self._moments(), *self._turned(), *self._hunches()]
        return [*caveat, *self.roles(), *self._told(moments)]

    def roles(self) -> list[str]:
        words, people = self._words, self._narrator.people
        lines = [
            words.fixed("over.role", role=words.part(f"role.{role}"), names=people(holders))
            for role in dict.fromkeys(self._over.roles)
            if role and (holders := self._holders(role))
        ]
        return lines + [moment.text for moment in self._centre()]

    def timeline(self) -> Timeline:
        """For pages and the history, where there is room for every heading."""
        words, person = self._words, self._narrator.person
        entries: list[tuple[str, list[str]]] = [(words.part("board.deal"), [])]
        for event in self._story:
            match event:
                case events.NightFell(number):
                    lines = [moment.text for moment in self._night(number)]
                    entries.append((words.part("board.night", round=number), lines))
                case events.DayBroke(number):
                    entries.append((words.part("board.day", round=number), []))
                case events.Out(seat, cause):
                    entries[-1][1].append(words.fixed(f"out.{cause}", name=person(seat)))
                case events.Spared(seat, role):
                    card = words.part(f"a-role.{role}")
                    entries[-1][1].append(words.fixed("out.spared", name=person(seat), role=card))
                case events.Cleared(seat):
                    entries[-1][1].append(words.fixed("out.cleared", name=person(seat)))
        entries.append(
            (words.part("board.over"), [*(m.text for m in self._turned()), self.outcome()])
        )
        told = tuple((heading, tuple(lines)) for heading, lines in entries if lines)
        return Timeline(told, re.split(r"(?<=\.) |(?<=。)(?=.)", self.outcome())[-1])

    def _epilogue(self) -> list[str]:
        """About a winner, and one who is still in the game if there is one."""
        over, story = self._over, self._narrator.story
        if not (story and over.winners):
            return []
        hero = next((seat for seat in over.winners if seat in self._state.alive), over.winners[0])
        happy = over.outcome in (self._game.town, "everyone", "lovers")
        line = story.ending(self._narrator.person(hero), happy=happy)
        return [line] if line else []

    def _turning_points(self) -> list[_Moment]:
        """The weightiest moments, in the order in which they happened."""
        moments = [
            *self._moments(brief=True),
            *self._turned(),
            *self._centre(),
            *self._hunches(),
        ]
        count = _TURNING_POINTS - (len(self._over.roles) > _LARGE_TABLE)
        chosen = sorted(moments, key=lambda moment: -moment.weight)[:count]
        return [moment for moment in moments if moment in chosen]

    def _told(self, moments: list[_Moment]) -> Iterator[str]:
        when = ""
        for moment in moments:
            yield self._words.joined(moment.when if moment.when != when else "", moment.text)
            when = moment.when

    def _moments(self, *, brief: bool = False) -> Iterator[_Moment]:
        """The table has only just lived through the last day, so a brief recap leaves it out."""
        day = 0
        for event in self._story:
            match event:
                case events.NightFell(day):
                    yield from self._night(day)
                case events.Verdict(seats) if not (brief and day == self._rounds):
                    for seat in seats:
                        yield self._verdict(day, seat)
                        yield from () if brief else self._voters(day, seat)
                case events.Out(seat, "shot") if not (brief and day == self._rounds):
                    text = self._words.fixed("recap.last-shot", name=self._narrator.person(seat))
                    yield _Moment(self._when("day", day), text, _Weight.NOTABLE)

    def _verdict(self, day: int, seat: int) -> _Moment:
        caught = seat in self._villains()
        key, weight = ("caught", _Weight.CATCH) if caught else ("mistake", _Weight.MISTAKE)
        text = self._words.fixed(f"recap.{key}", name=self._narrator.person(seat))
        return _Moment(self._when("day", day), text, weight)

    def _voters(self, day: int, seat: int) -> Iterator[_Moment]:
        """A secret ballot stays secret after the game."""
        ballot, narrator = self._last_ballots.get(day), self._narrator
        if ballot and not ballot.secret and (voters := ballot.voters_for(seat)):
            names, target = narrator.people(voters), narrator.person(seat)
            text = self._words.fixed("record.voted", names=names, count=len(voters), target=target)
            yield _Moment(self._when("day", day), text, _Weight.ROUTINE)

    def _night(self, number: int) -> Iterator[_Moment]:
        state, when = self._state, self._when("night", number)
        effects = [effect for effect in state.effects if effect.round == number]
        if attack := self._attack(number, effects):
            yield _Moment(when, *attack)
        for action, weight in _EFFECTS.items():
            for effect in (effect for effect in effects if effect.action == action):
                role = str(state.dealt[effect.seats[0]])
                if role != self._game.villain:
                    telling = self._is_fooled(effect) or self._unmasks(effect)
                    text = self._effect(effect, role)
                    yield _Moment(when, text, _Weight.REVELATION if telling else weight)

    def _attack(self, number: int, effects: list[events.Effect]) -> tuple[str, _Weight] | None:
        words, people = self._words, self._narrator.people
        if not (attacks := [attack for attack in self._state.attacks if attack.round == number]):
            return None
        targets = people(attack.seat for attack in attacks)
        if not self._game.roles[self._game.villain].hunts:
            name = people(self._villains())
            return words.fixed("recap.murdered", name=name, targets=targets), _Weight.NOTABLE
        if not attacks[0].survived:
            return words.fixed("recap.shot", target=targets), _Weight.NOTABLE
        rescues = (e for e in effects if e.action in ("heal", "protect", "cure"))
        names = people(e.seats[0] for e in rescues if attacks[0].seat in e.targets)
        return words.fixed("recap.saved", target=targets, names=names), _Weight.REVELATION

    def _effect(self, effect: events.Effect, role: str) -> str:
        words, narrator = self._words, self._narrator
        key = "swap-two" if effect.action == "swap" and len(effect.targets) > 1 else effect.action
        return words.fixed(
            "recap.fooled" if self._is_fooled(effect) else f"recap.{key}",
            name=narrator.person(effect.seats[0]),
            role=words.part(f"a-role.{role}"),
            target=words.listed(map(narrator.choice, effect.targets)),
        )

    def _unmasks(self, effect: events.Effect) -> bool:
        """Whether it was the first inspection of a villain."""
        alike = (
            e for e in self._state.effects if (e.action, e.targets) == ("inspect", effect.targets)
        )
        return effect == next(alike, None) and effect.targets[0] in self._villains()

    def _is_fooled(self, effect: events.Effect) -> bool:
        """Whether it inspected a card that passes for one of the other side."""
        seat = effect.targets[0]
        if effect.action != "inspect" or not isinstance(seat, int):
            return False
        role = self._state.setup.roles[str(self._state.dealt[seat])]
        return role.looks == ("innocent" if role.is_villain else "guilty")

    def _turned(self) -> Iterator[_Moment]:
        for seat in sorted(self._state.turned):
            text = self._words.fixed("recap.turned", name=self._narrator.person(seat))
            yield _Moment("", text, _Weight.REVELATION)

    def _villains(self) -> tuple[int, ...]:
        roles = self._state.setup.roles
        return tuple(
            seat
            for seat, card in enumerate(self._over.roles)
            if seat in self._state.turned or (card and roles[card].is_villain)
        )

    def _centre(self) -> Iterator[_Moment]:
        if centre := self._over.centre:
            cards = self._narrator.cards({role: centre.count(role) for role in centre})
            yield _Moment("", self._words.fixed("over.centre", roles=cards), _Weight.REVELATION)

    def _hunches(self) -> Iterator[_Moment]:
        hunches = self._over.right_hunches
        if best := max(hunches):
            names = self._narrator.people(seat for seat, n in enumerate(hunches) if n == best)
            text = self._words.fixed("recap.hunches", names=names, count=best)
            yield _Moment("", text, _Weight.NOTABLE)

    def _when(self, time: str, number: int) -> str:
        return self._words.fixed(f"recap.{time}", round=number) if self._rounds > 1 else ""

    def _holders(self, role: str) -> tuple[int, ...]:
        return tuple(seat for seat, held in enumerate(self._over.roles) if held == role)
