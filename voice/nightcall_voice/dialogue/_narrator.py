"""Puts public events into words. It is never given the state, so it has no secret to tell."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from nightcall_engine import _events as events
from nightcall_engine._commands import Choice, Seat
from nightcall_engine._refusal import Reason, Refusal
from nightcall_engine._rules import RuleValue, spell
from nightcall_prompts._wording import Fact, Wording
from nightcall_voice.dialogue._cues import Ambience, Cue, Say, Sound, WentOut
from nightcall_voice.dialogue._story import Story


@dataclass(frozen=True)
class Narrator:
    words: Wording
    names: tuple[str, ...]
    game: str
    eyes_matter: bool = True
    real_cards: bool = False  # the table reports deaths and cards, and each was just read back
    story: Story | None = None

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
        for kind in ("role", "game", "team"):
            if self.words.has(key := f"{kind}.{facts.get(kind)}"):
                facts[kind] = self.words.part(key)
        if refusal.reason is Reason.RULE_NEEDS_DEALER:
            facts["rule"] = self.changed_rule(str(facts["rule"]), facts["value"])
        return self.words.fixed(f"refused.{refusal.reason}", **facts)

    def side_of(self, name: str, team: str) -> str:
        """What an inspection shows, where it shows only a team."""
        key = own if self.words.has(own := f"private.is-team-{team}") else "private.is-team"
        return self.words.fixed(key, name=name, team=self.words.part(f"team.{team}"))

    def team_of(self, out: events.Out) -> Say:
        if not self.words.has(team := f"team.{out.team}"):
            return self._say("out.alone", name=self.person(out.seat))
        return self._say("out.team", name=self.person(out.seat), team=self.words.part(team))

    def tell(self, event: events.Event, among: Sequence[events.Event]) -> Iterator[Cue]:
        """`among` has all that followed from the same command."""
        dawn_has_news = any(
            isinstance(other, events.QuietNight) or getattr(other, "cause", "") == "night"
            for other in among
        )
        story = self.story or Story(self.words, wanted=False)
        match event:
            case events.NightFell(number):
                yield from (Sound("night"), Ambience(True))
                if number == 1:
                    yield self._or(story.opening(self.game), f"night.first.{self.game}")
                else:
                    yield self._say("night.falls", round=number)
                if self.eyes_matter:
                    yield self._say("night.close")
            case events.DayBroke():
                yield from (Ambience(False), Sound("dawn"))
                if not (story.wanted and dawn_has_news):  # in a story, the news is the dawn
                    yield self._or(story.morning(), "dawn.breaks")
                if self.eyes_matter:
                    yield self._say("night.all-open")
            case events.QuietNight() if not self.real_cards:
                yield self._or(story.quiet(), "dawn.quiet")
            case events.Growled():
                yield self._say("dawn.growl")
            case events.Spared(seat, role):
                card = self.words.part(f"a-role.{role}")
                yield self._say("out.spared", name=self.person(seat), role=card)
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

    def _say(self, key: str, /, **facts: Fact) -> Say:
        return Say(self.words.varied(key, **facts), news=True)

    def _or(self, tale: str | None, plain_key: str) -> Say:
        return Say(tale, news=True) if tale else self._say(plain_key)

    def _out(self, out: events.Out) -> Iterator[Cue]:
        name = self.person(out.seat)
        yield WentOut(self.names[out.seat], out.cause, out.role, out.team)
        role = self.words.part(f"a-role.{out.role}") if out.role else ""
        if self.real_cards:
            if out.cause == "left":
                yield self._say("out.left", name=name)
            return
        tale = (
            self.story.death(out.seat, self.person) if self.story and out.cause == "night" else None
        )
        if tale:
            yield Say(tale, news=True)
        if role and out.cause in ("night", "vote"):
            key = "out.night-role" if out.cause == "night" else "out.role"
            yield self._say(key, name=name, role=role)
            return
        yield self._say("out.vote" if tale else f"out.{out.cause}", name=name)
        if role and out.cause != "first-victim":
            yield self._say("out.role", name=name, role=role)
        elif out.team and not role:
            yield self.team_of(out)
