"""Puts public events into words. It is never given the state, so it has no secret to tell."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from nightcall_engine import _events as events
from nightcall_engine._commands import Choice, Seat
from nightcall_engine._refusal import Reason, Refusal
from nightcall_engine._rules import RuleValue, spell
from nightcall_prompts._wording import Fact, Wording
from nightcall_voice.dialogue._cues import Ambience, Cue, Ended, Say, Sound, Timeline, WentOut


@dataclass(frozen=True)
class Narrator:
    words: Wording
    names: tuple[str, ...]
    game: str
    eyes_matter: bool = True

    def person(self, seat: Seat) -> str:
        return str(self.words.part("person", name=self.names[seat]))

    def people(self, seats: Iterable[Seat], *, either: bool = False) -> str:
        return self.words.listed(map(self.person, seats), either=either)

    def choice(self, choice: Choice) -> str:
        return (
            self.person(choice) if isinstance(choice, int) else self.words.part(f"choice.{choice}")
        )

    def duration(self, seconds: int) -> str:
        whole, rest = divmod(seconds, 60)
        minutes = self.words.part("duration.minutes", count=whole)
        spare = self.words.part("duration.seconds", count=rest)
        if whole and rest:
            return self.words.part("duration.both", minutes=minutes, seconds=spare)
        return minutes if whole else spare

    def cards(self, deck: Mapping[str, int]) -> str:
        return self.words.listed(self.words.part(f"cards-of.{r}", count=n) for r, n in deck.items())

    def changed_rule(self, key: str, value: RuleValue) -> str:
        by_value = f"changed-rule.{key}-{spell(value)}"
        count = value if isinstance(value, int) else 0
        line = by_value if self.words.has(by_value) else f"changed-rule.{key}"
        return self.words.fixed(line, count=count, duration=self.duration(count))

    def refusal(self, refusal: Refusal) -> str:
        facts: dict[str, Fact] = dict(refusal.facts)
        if isinstance(seat := facts.get("seat"), int):
            facts["name"] = self.person(seat)
        for kind in ("role", "game"):
            if self.words.has(key := f"{kind}.{facts.get(kind)}"):
                facts[kind] = self.words.part(key)
        if refusal.reason is Reason.RULE_NEEDS_DEALER:
            facts["rule"] = self.changed_rule(str(facts["rule"]), facts["value"])
        return self.words.fixed(f"refused.{refusal.reason}", **facts)

    def tell(self, event: events.Event) -> Iterator[Cue]:
        match event:
            case events.NightFell(number):
                yield from (Sound("night"), Ambience(True))
                key = f"night.first.{self.game}" if number == 1 else "night.falls"
                yield self._say(key, round=number)
                yield from [self._say("night.all-close")] * self.eyes_matter
            case events.DayBroke():
                yield from (Ambience(False), Sound("dawn"), self._say("dawn.breaks"))
                yield from [self._say("night.all-open")] * self.eyes_matter
            case events.QuietNight():
                yield self._say("dawn.quiet")
            case events.Out():
                yield from self._out(event)
            case events.WitnessNamed(seat):
                yield self._say("out.witness", name=self.person(seat))
            case events.Cleared(seat):
                yield self._say("out.cleared", name=self.person(seat))
            case events.Tied(seats):
                yield self._say("ballot.tied", names=self.people(seats))
            case events.LotDrawn(seat):
                yield self._say("ballot.lot", name=self.person(seat))
            case events.Verdict(seats):
                key = "verdict" if seats else "nobody"
                yield self._say(f"ballot.{key}.{self.game}", names=self.people(seats))
            case events.BallotOpened():
                yield from self._ballot(event)
            case events.GameOver():
                yield from self._ending(event)

    def _say(self, key: str, /, **facts: Fact) -> Say:
        return Say(self.words.varied(key, **facts), news=True)

    def _out(self, out: events.Out) -> Iterator[Cue]:
        name = self.person(out.seat)
        yield WentOut(self.names[out.seat], out.cause, out.role, out.team)
        if out.cause != "vote" or not out.role:
            yield self._say(f"out.{out.cause}", name=name)
        if out.role and out.cause != "first-victim":
            yield self._say("out.role", name=name, role=self.words.part(f"a-role.{out.role}"))
        elif out.team and not out.role:
            yield self._say("out.team", name=name, team=self.words.part(f"team.{out.team}"))

    def _ballot(self, ballot: events.BallotOpened) -> Iterator[Cue]:
        names = self.people(ballot.candidates, either=True)
        yield self._say("ballot.runoff" if ballot.runoff else "ballot.opens", names=names)
        if ballot.restricted and not ballot.runoff:
            yield self._say("ballot.restricted", names=names)
        if ballot.stalemate:
            yield self._say("ballot.stalemate")

    def _ending(self, over: events.GameOver) -> Iterator[Cue]:
        winners = tuple(self.names[seat] for seat in over.winners)
        yield Ambience(False)
        yield self._say(f"over.{over.outcome}")
        if winners:
            yield self._say("over.winners", names=self.people(over.winners))
        yield from self.roles(over)
        yield from self._recap(over)
        yield Ended(over.outcome, winners, dict(zip(self.names, over.roles, strict=True)))

    def roles(self, over: events.GameOver) -> Iterator[Say]:
        for role in dict.fromkeys(role for role in over.roles if role):
            holders = self.people(seat for seat, held in enumerate(over.roles) if held == role)
            yield self._say("over.role", role=self.words.part(f"role.{role}"), names=holders)
        if over.centre:
            cards = {role: over.centre.count(role) for role in over.centre}
            yield self._say("over.centre", roles=self.cards(cards))

    def _recap(self, over: events.GameOver) -> Iterator[Say]:
        nights = [
            (number, story)
            for number, deeds in groupby(over.deeds, lambda deed: deed.round)
            if (story := list(self._night(over, number, [d for d in deeds if not d.passed])))
        ]
        if nights and over.outcome != "abandoned":
            yield self._say("recap.intro")
            for number, story in nights:
                heading = [self.words.fixed("recap.night", round=number)] * (
                    over.deeds[-1].round > 1
                )
                yield from (Say(text, news=True) for text in heading + story)
        if best := max(over.right_hunches):
            sharpest = self.people(s for s, n in enumerate(over.right_hunches) if n == best)
            yield self._say("recap.hunches", names=sharpest, count=best)

    def timeline(self, story: list[events.Event]) -> Timeline:
        """`story` is every event of a game, the last of which is its end."""
        over = story[-1]
        assert isinstance(over, events.GameOver)
        entries: list[tuple[str, list[str]]] = [(self.words.part("board.deal"), [])]
        for event in story:
            match event:
                case events.NightFell(number):
                    deeds = [d for d in over.deeds if d.round == number and not d.passed]
                    heading = self.words.part("board.night", round=number)
                    entries.append((heading, list(self._night(over, number, deeds))))
                case events.DayBroke(number) if number:
                    entries.append((self.words.part("board.day", round=number), []))
                case events.Out(seat, cause):
                    entries[-1][1].append(self.words.fixed(f"out.{cause}", name=self.person(seat)))
                case events.Cleared(seat):
                    entries[-1][1].append(self.words.fixed("out.cleared", name=self.person(seat)))
        entries.append((self.words.part("board.over"), [self.words.fixed(f"over.{over.outcome}")]))
        return Timeline(tuple((heading, tuple(lines)) for heading, lines in entries if lines))

    def _night(self, over: events.GameOver, number: int, deeds: list[events.Deed]) -> Iterator[str]:
        attacks = [attack for attack in over.attacks if attack.round == number]
        targets = self.people(attack.seat for attack in attacks)
        saved = [attack.seat for attack in attacks if attack.survived]
        rescues = [deed for deed in deeds if deed.action == "heal" and deed.choice in saved]
        if attacks and "murderer" in over.roles:
            murderer = self.person(over.roles.index("murderer"))
            yield self.words.fixed("recap.murdered", name=murderer, targets=targets)
        elif attacks:
            nurses = self.people(deed.seat for deed in rescues)
            yield self.words.fixed(
                "recap.saved" if saved else "recap.shot", target=targets, names=nurses
            )
        for action in ("inspect", "peek", "swap"):
            for deed in (deed for deed in deeds if deed.action == action):
                name, target = self.person(deed.seat), self.choice(deed.choice)
                yield self.words.fixed(f"recap.{action}", name=name, target=target)
