"""Drives the engine directly, with a chosen deal."""

from collections import Counter
from random import Random

from nightcall_engine._ballot import OpenVote, SecretVote, Tally
from nightcall_engine._commands import NOBODY, Choose, Deal, Proceed, Shuffle, Vote
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._machine import apply, draw_chance
from nightcall_engine._night import NightQuestion
from nightcall_engine._refusal import Refusal
from nightcall_engine._setup import plan

ROLES = {
    "mafia": dict(zip("MCNP", ("mafia", "citizen", "nurse", "police"), strict=True)),
    "one-night": dict(zip("WVST", ("werewolf", "villager", "seer", "thief"), strict=True)),
    "murderer": dict(zip("MFI", ("murderer", "first-victim", "innocent"), strict=True)),
}


class EngineTable:
    """`deal` is one letter a seat; after a slash come the centre cards."""

    def __init__(self, game, deal, real_cards=False, **rules):
        cards = tuple(ROLES[game][letter] for letter in deal.replace("/", ""))
        seats = len(deal.partition("/")[0])
        setup = plan(GAMES[game], seats, deck=Counter(cards), rules=rules, real_cards=real_cards)
        assert not isinstance(setup, Refusal), setup
        self.log, self.events, self.findings = Log(setup), [], {}
        self.do(Proceed() if real_cards else Deal(cards))

    @property
    def state(self):
        return self.log.state

    @property
    def step(self):
        return self.state.step

    @property
    def result(self):
        return self.state.result

    def do(self, *commands):
        for command in commands:
            entry = self.log.add(command)
            assert not isinstance(entry, Refusal), (command, entry)
            self.events += entry.events
            while isinstance(shuffle := draw_chance(self.state, Random(0)), Shuffle):
                self.log.add(shuffle)
        return self

    def refusal(self, command):
        return apply(self.state, command).reason.value

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def skip_to(self, *kinds):
        while not isinstance(self.step, kinds):
            self.do(Proceed())
        return self

    def night(self, picks=None):
        """Each seat's pick, or a list of them. The rest pass, or take their first choice."""
        picks, self.findings = picks or {}, {}
        self.skip_to(NightQuestion)
        while self.state.night and not self.result:
            step = self.step
            if isinstance(step, NightQuestion):
                pick = picks.get(
                    step.seat, NOBODY if NOBODY in step.menu else min(step.menu, key=str)
                )
                self.do(Choose(pick[step.index] if isinstance(pick, list) else pick))
            else:
                self.findings[step.seat] = self.state.setup.game.finding(self.state, step.seat)
            self.do(Proceed())
        return self

    def vote(self, votes=None):
        """Each seat's vote; the rest abstain."""
        self.skip_to(OpenVote, SecretVote)
        while not isinstance(self.step, Tally):
            kind = Vote if isinstance(self.step, OpenVote) else Choose
            self.do(kind((votes or {}).get(self.step.seat, NOBODY)), Proceed())
        return self.do(Proceed())

    def vote_out(self, seat):
        return self.vote({voter: seat for voter in self.state.alive if voter != seat})
