"""Tells a finished game: briefly at its end, and in full when asked."""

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
        self._story = [event for entry in log.entries for event in entry.events]

    def ending(self) -> Iterator[Cue]:
        """The winners, the villains, and a few turning points."""
        over, names, people = self._over, self._narrator.names, self._narrator.people
        yield from (self.timeline(), Ambience(False))
        lines = [self._words.varied(f"over.{over.outcome}")]
        if over.winners:
            lines.append(self._words.fixed("over.winners", names=people(over.winners)))
        villains = self._holders(self._game.villain)
        if villains and villains != over.winners:
            key = f"over.villains.{self._game.villain}"
            lines.append(self._words.fixed(key, names=people(villains), count=len(villains)))
        if over.outcome != ABANDONED:
            lines += self._told(self._turning_points())
        yield from (Say(line, news=True) for line in lines)
        winners = tuple(names[seat] for seat in over.winners)
        yield Ended(over.outcome, winners, dict(zip(names, over.roles, strict=True)))

    def everything(self) -> list[str]:
        return [*self.roles(), *self._told([*self._moments(), *self._hunches()])]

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
                case events.Cleared(seat):
                    entries[-1][1].append(words.fixed("out.cleared", name=person(seat)))
        entries.append((words.part("board.over"), [words.fixed(f"over.{self._over.outcome}")]))
        return Timeline(tuple((heading, tuple(lines)) for heading, lines in entries if lines))

    def _turning_points(self) -> list[_Moment]:
        """The weightiest moments, in the order in which they happened."""
        moments = [*self._moments(but_last_day=True), *self._centre(), *self._hunches()]
        count = _TURNING_POINTS - (len(self._over.roles) > _LARGE_TABLE)
        chosen = sorted(moments, key=lambda moment: -moment.weight)[:count]
        return [moment for moment in moments if moment in chosen]

    def _told(self, moments: list[_Moment]) -> Iterator[str]:
        when = ""
        for moment in moments:
            yield self._words.joined(moment.when if moment.when != when else "", moment.text)
            when = moment.when

    def _moments(self, *, but_last_day: bool = False) -> Iterator[_Moment]:
        """The table has only just lived through the last day, so a brief recap leaves it out."""
        day = 0
        for event in self._story:
            match event:
                case events.NightFell(day):
                    yield from self._night(day)
                case events.Verdict(seats) if not (but_last_day and day == self._rounds):
                    yield from (self._verdict(day, seat) for seat in seats)

    def _verdict(self, day: int, seat: int) -> _Moment:
        caught = self._over.roles[seat] == self._game.villain
        key, weight = ("caught", _Weight.CATCH) if caught else ("mistake", _Weight.MISTAKE)
        text = self._words.fixed(f"recap.{key}", name=self._narrator.person(seat))
        return _Moment(self._when("day", day), text, weight)

    def _night(self, number: int) -> Iterator[_Moment]:
        over, narrator, words = self._over, self._narrator, self._words
        when = self._when("night", number)
        deeds = [deed for deed in over.deeds if deed.round == number and not deed.passed]
        deeds.sort(key=lambda deed: deed.seat)
        attacks = [attack for attack in over.attacks if attack.round == number]
        targets = narrator.people(attack.seat for attack in attacks)
        saved = [attack.seat for attack in attacks if attack.survived]
        if attacks and "murderer" in over.roles:
            murderer = narrator.person(over.roles.index("murderer"))
            text = words.fixed("recap.murdered", name=murderer, targets=targets)
            yield _Moment(when, text, _Weight.NOTABLE)
        elif saved:
            nurses = narrator.people(
                d.seat for d in deeds if d.action == "heal" and d.choice in saved
            )
            text = words.fixed("recap.saved", target=targets, names=nurses)
            yield _Moment(when, text, _Weight.REVELATION)
        elif attacks:
            yield _Moment(when, words.fixed("recap.shot", target=targets), _Weight.NOTABLE)
        for action in ("inspect", "peek", "swap"):
            for deed in (deed for deed in deeds if deed.action == action):
                name, target = narrator.person(deed.seat), narrator.choice(deed.choice)
                text = words.fixed(f"recap.{action}", name=name, target=target)
                telling = action != "inspect" or self._unmasks(deed)
                yield _Moment(when, text, _Weight.REVELATION if telling else _Weight.ROUTINE)

    def _unmasks(self, deed: events.Deed) -> bool:
        """Whether it was the first inspection of a villain."""
        inspections = (other for other in self._over.deeds if other.action == deed.action)
        first = next(other for other in inspections if other.choice == deed.choice)
        return deed == first and deed.choice in self._holders(self._game.villain)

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
