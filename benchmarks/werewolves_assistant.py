"""Runs Werewolves Assistant's scenarios against the engine.

`python -m benchmarks.werewolves_assistant --peers FOLDER` reads its Gherkin files. Steps about its
HTTP interface, its sheriff and its own bookkeeping are passed over, and counted. Its tables of four
are allowed here, and its wolves need everyone dead, as with `wolves_win=all`.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gherkin.parser import Parser

from nightcall_engine._ballot import Ballot
from nightcall_engine._chain import ShotQuestion
from nightcall_engine._commands import NOBODY, Choose, Confirm, Deal, EndPhase, Shoot, Vote
from nightcall_engine._day import Discussion
from nightcall_engine._events import Growled, Out
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._night import Night, deed_of
from nightcall_engine._powers import SUSPECT, action_of
from nightcall_engine._refusal import Refusal
from nightcall_engine._resolver import resolve
from nightcall_engine._state import Phase, Setup

_GAME = GAMES["werewolf"]
_ROLES = {"defender": "guard"}
_OPTIONS = ("no-sheriff", "werewolf-can-eat-each-other")  # these are how Nightcall plays anyway
_ACTIONS = {
    **dict.fromkeys(("eat", "werewolves"), "kill"),
    **dict.fromkeys(("use-potions", "give-life-potion", "give-death-potion", "witch"), "potion"),
    **dict.fromkeys(("protect", "defender"), "protect"),
    **dict.fromkeys(("charm", "cupid"), "link"),
    **dict.fromkeys(("choose-model", "choose-as-model", "wild child"), "model"),
    **dict.fromkeys(("look", "seer"), "inspect"),
}
_POTIONS = {"life": "cure", "death": "poison"}
_CAUSES = {"eaten": "night", "death-potion": "night", "broken-heart": "heartbreak"}
_OUTCOMES = {"villagers": "village", "none": "nobody"}
_STEPS: dict[str, Callable[..., None]] = {}


class NotPlayableError(Exception):
    pass


class DiffersError(Exception):
    pass


def step(pattern: str) -> Callable[[Any], Any]:
    return lambda method: _STEPS.setdefault(pattern, method)


def expect(ours: object, theirs: object) -> None:
    if ours != theirs:
        raise DiffersError(f"Nightcall has {ours}")


class Scenario:
    """Its moves come one role at a time, so a night is ended only when a step needs its result."""

    rows: list[list[str]]  # the table under the step in hand, without its heading
    text: str

    @step(r"a created game with (?:options described in file (.*) and with )?the following players")
    def create(self, options: str | None) -> None:
        self.names = [row[0] for row in self.rows]
        cards = tuple(_ROLES.get(row[1], row[1]) for row in self.rows)
        lacking = [card for card in cards if card not in _GAME.roles]
        lacking += (o for o in re.findall(r"([\w-]+)-option", options or "") if o not in _OPTIONS)
        if lacking:
            raise NotPlayableError(", ".join(lacking))
        rules = {rule.key: rule.default for rule in _GAME.rules} | {"wolves_win": "all"}
        roles = {card: _GAME.roles[card] for card in cards}
        self.log = Log(Setup(_GAME, len(cards), Counter(cards), rules, False, roles))
        self.log.add(Deal(cards, tuple(range(len(cards)))))
        self.log.add(EndPhase("deal"))
        self.play, self.had_no_effect, self.buried_until = "", False, 0

    @property
    def state(self) -> Any:
        return self.log.state

    @step(r"the game's current play should be [\w-]+ to ([\w-]+)")
    def next_play(self, play: str) -> None:
        self.play = play
        if play in _ACTIONS:
            expect(self._actor(_ACTIONS[play]) is not None, True)
        elif play in ("vote", "shoot"):
            self._dawn()
            expect(type(self.state.step), Discussion if play == "vote" else ShotQuestion)

    @step(r"the (werewolves|defender|cupid|wild child|seer) \w+ .*player named .*")
    def act(self, who: str) -> None:
        self._choose(_ACTIONS[who], self._named())

    @step(r"the witch uses (life|death) potion on .*")
    def use_potion(self, potion: str) -> None:
        self._choose("potion", self._named())
        self.had_no_effect |= self.state.deeds[-1].action != _POTIONS[potion]

    @step(r"the (?:hunter shoots at|player or group targets) .*")
    def target(self) -> None:
        seats = self._named()
        if self.play in _ACTIONS:
            self._choose(_ACTIONS[self.play], seats)
            return
        self._dawn()
        self.had_no_effect = len(seats) > 1 or not self._do(Shoot(seats[0]), Confirm())

    @step(r"the player or group skips his turn")
    def skip(self) -> None:
        self.had_no_effect = False
        if self.play not in (*_ACTIONS, "meet-each-other"):
            self.vote()
        self.play = ""

    @step(r"the survivors vote with the following votes")
    def vote(self) -> None:
        self._dawn()
        self._do(EndPhase("talk"))
        votes = (Vote(*map(self.names.index, row)) for row in self.rows)
        self.had_no_effect, self.play = not self._do(*votes), ""
        if isinstance(ballot := self.state.step, Ballot) and not self.had_no_effect:
            self._do(*(Vote(seat, NOBODY) for seat in ballot.waiting(self.state)), Confirm())

    @step(r"the survivors bury dead bodies")
    def bury(self) -> None:
        if self.state.deeds and self.state.deeds[-1].round == self.state.round:
            self._dawn()
        self.buried_until = len(self.log.entries)

    @step(r"the request should have failed .*")
    def failed(self) -> None:
        """Refusing a night's choice would be heard, so there Nightcall takes it as a pass."""
        expect(self.had_no_effect, True)

    @step(r"the player named (\w+) should be (?:alive|murdered by [\w-]+ from ([\w-]+))")
    def fate(self, name: str, how: str | None) -> None:
        if self.state.deeds[-1].round == self.state.round:
            self._dawn()
        causes = (
            event.cause
            for at, entry in enumerate(self.log.entries)
            for event in entry.events
            if isinstance(event, Out) and self.names[event.seat] == name
            if event.cause != "heartbreak" or at < self.buried_until  # it chains at the burial
        )
        expect(next(causes, None), how and _CAUSES.get(how, how))

    @step(r"the player named (\w+) should be on (\w+) current side .*")
    def side(self, name: str, side: str) -> None:
        buried = self.log.entries[self.buried_until - 1].state if self.buried_until else self.state
        expect(buried.team(self.names.index(name)), _OUTCOMES.get(side, side))

    @step(r"the player named (\w+) should have (?:his role revealed|the active cant-vote .*)")
    def spared(self, name: str) -> None:
        expect(self.names.index(name) in self.state.spared, True)

    @step(r"\d of the following players should have the active in-love .*")
    def in_love(self) -> None:
        links = (
            effect.targets for effect in resolve(self.state).effects if effect.action == "link"
        )
        expect(sorted(next(links, ())), sorted(self._named()))

    @step(r"the game's event with type \"bear-growls\" .*")
    def growled(self) -> None:
        self._dawn()
        growls = [Growled() in entry.events for entry in self.log.entries]
        expect((growls[-1], sum(growls)), (True, 1))

    @step(r".* interaction with type ([\w-]+) should have the following eligible targets")
    def eligible(self, kind: str) -> None:
        usable = self.state.alive
        if kind in _ACTIONS:
            seat = self._actor(_ACTIONS[kind])
            wanted = _POTIONS.get(kind.removeprefix("give-").removesuffix("-potion"))
            deeds = (deed_of(self.state, Choose(seat, other)) for other in usable)
            usable = [d.choice for d in deeds if not d.passed and wanted in (None, d.action)]
        expect([self.names[seat] for seat in usable], [row[0] for row in self.rows])

    @step(r"the game's status should be over")
    def over(self) -> None:
        self._dawn()
        expect(self.state.result is not None, True)

    @step(r"the game's winners should be ([\w-]+) with the following players")
    def winners(self, who: str) -> None:
        result = self.state.result
        expect(result.outcome, _OUTCOMES.get(who, who))
        expect(sorted(self.names[seat] for seat in result.winners), sorted(r[0] for r in self.rows))

    def _named(self) -> list[int]:
        """An unknown player is a seat that the table doesn't have."""
        names = re.findall(r"named (\w+)", self.text) or [row[0] for row in self.rows] or ["?"]
        return [self.names.index(name) if name in self.names else 99 for name in names]

    def _do(self, *commands: Any) -> bool:
        return not any(isinstance(self.log.add(command), Refusal) for command in commands)

    def _actor(self, action: str) -> Any:
        if action == "potion" and not self.state.late:
            self._end_round()
        night = isinstance(self.state.step, Night)
        seats = (
            seat for seat in self.state.alive if night and action_of(self.state, seat) == action
        )
        return next(seats, None)

    def _choose(self, action: str, seats: list[int]) -> None:
        seat, self.play = self._actor(action), ""
        chosen = self._do(*(Choose(seat, target, pick) for pick, target in enumerate(seats)))
        deeds = self.state.deeds[-len(seats) :]
        half_a_pair = action == "link" and len(seats) < 2
        self.had_no_effect = (
            not chosen or half_a_pair or any(d.passed or d.action == SUSPECT for d in deeds)
        )

    def _end_round(self) -> None:
        if isinstance(night := self.state.step, Night):
            while waiting := night.waiting(self.state):
                pick = len(night.chosen(self.state, waiting[0]))
                spare = night.choices(self.state, waiting[0], pick)[-1]
                self._do(Choose(waiting[0], spare, pick))
            self._do(EndPhase("night"))

    def _dawn(self) -> None:
        while self.state.night and isinstance(phase := self.state.step, Phase):
            self._end_round() if isinstance(phase, Night) else self._do(EndPhase(phase.name))


def run(steps: list[dict[str, Any]], counts: Counter[str]) -> str:
    scenario = Scenario()
    for one in steps:
        rows = one.get("dataTable", {}).get("rows", [])[1:]
        scenario.text, scenario.rows = one["text"], [[c["value"] for c in r["cells"]] for r in rows]
        found = ((re.fullmatch(pattern, one["text"]), do) for pattern, do in _STEPS.items())
        match, do = next((pair for pair in found if pair[0]), (None, None))
        try:
            if match and do:
                do(scenario, *match.groups())
        except NotPlayableError as error:
            return f"can't be played: it needs {error}"
        except DiffersError as error:
            return f'differs: at "{one["text"]}", {error}'
        counts["followed" if match else "passed over"] += 1
    return "agrees"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True)
    verdicts, steps = Counter[str](), Counter[str]()
    for path in sorted((parser.parse_args().peers / "werewolves-assistant").glob("*.feature")):
        for child in Parser().parse(path.read_text(encoding="utf-8"))["feature"]["children"]:
            verdict = run(child["scenario"]["steps"], steps)
            verdicts[verdict.partition(":")[0]] += 1
            print(f"{child['scenario']['name'].partition(' ')[2]}: {verdict}")
    print(f"\nScenarios: {dict(verdicts)}\nSteps: {dict(steps)}")


if __name__ == "__main__":
    main()
