"""Drives the engine directly, with a chosen deal."""

from collections import Counter

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import NOBODY, Choose, Confirm, Deal, EndPhase, Vote
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._machine import apply
from nightcall_engine._night import Night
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
        self.do(EndPhase("deal") if real_cards else Deal(cards, tuple(range(seats))))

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
        return self

    def refusal(self, command):
        return apply(self.state, command).reason.value

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def skip_to(self, *kinds):
        while not isinstance(self.step, kinds):
            self.do(EndPhase(self.step.name))
        return self

    def night(self, picks=None):
        """Each seat's pick, or a list of them. The rest pass, or take their first choice."""
        night = self.skip_to(Night).step
        for seat in self.state.present:
            for pick in range(night.picks(self.state)):
                menu = night.choices(self.state, seat, pick)
                choice = (picks or {}).get(seat, NOBODY if NOBODY in menu else min(menu, key=str))
                self.do(Choose(seat, choice[pick] if isinstance(choice, list) else choice, pick))
        game = self.state.setup.game
        self.findings = {seat: game.finding(self.state, seat) for seat in self.state.present}
        return self.do(EndPhase("night"))

    def vote(self, votes=None):
        """Each seat's vote; the rest abstain."""
        ballot = self.skip_to(Ballot).step
        kind = Choose if ballot.secret else Vote
        return self.do(*(kind(s, (votes or {}).get(s, NOBODY)) for s in ballot.voters), Confirm())

    def vote_out(self, seat):
        return self.vote({voter: seat for voter in self.state.alive if voter != seat})
