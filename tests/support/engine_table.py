"""Drives the engine directly, with a chosen deal."""

from collections import Counter

from nightcall_engine._ballot import Ballot
from nightcall_engine._commands import NOBODY, Choose, Confirm, Deal, EndPhase, Vote
from nightcall_engine._games import GAMES
from nightcall_engine._log import Log
from nightcall_engine._machine import apply
from nightcall_engine._night import News, Night
from nightcall_engine._refusal import Refusal
from nightcall_engine._secrets import finding
from nightcall_engine._setup import plan

ROLES = {
    "mafia": dict(zip("MCNP", ("mafia", "citizen", "nurse", "police"), strict=True)),
    "one-night": dict(zip("WVST", ("werewolf", "villager", "seer", "thief"), strict=True)),
    "murderer": dict(zip("MFI", ("murderer", "first-victim", "innocent"), strict=True)),
}


class EngineTable:
    """`deal` is one letter a seat, or a list of roles. After a slash come the centre cards."""

    def __init__(self, game, deal, real_cards=False, **rules):
        cards = tuple(ROLES.get(game, {}).get(card, card) for card in deal if card != "/")
        seats = deal.index("/") if "/" in deal else len(deal)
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

    def choose(self, picks=None, end=True):
        """One round: each seat's pick, or a list. The rest pass, or take their first choice."""
        night = self.skip_to(Night).step
        for seat in night.waiting(self.state):
            own = (picks or {}).get(seat, [])
            own = own if isinstance(own, list) else [own]
            for pick in range(night.picks(self.state)):
                menu = night.choices(self.state, seat, pick)
                spare = NOBODY if NOBODY in menu else min(menu, key=str)
                self.do(Choose(seat, own[pick] if pick < len(own) else spare, pick))
        self._look()
        return self.do(EndPhase("night")) if end else self

    def night(self, picks=None, late_picks=None):
        """To its end, through any second round and any news."""
        night = self.skip_to(Night).state.round
        self.choose(picks)
        while isinstance(self.step, Night | News) and self.state.round == night:
            if isinstance(self.step, Night):
                self.choose(late_picks)
            else:
                self._look().do(EndPhase("news"))
        return self

    def _look(self):
        self.findings = {seat: finding(self.state, seat) for seat in self.state.present}
        return self

    def vote(self, votes=None):
        """Each seat's vote; the rest abstain."""
        ballot = self.skip_to(Ballot).step
        kind = Choose if ballot.secret else Vote
        return self.do(*(kind(s, (votes or {}).get(s, NOBODY)) for s in ballot.voters), Confirm())

    def vote_out(self, seat):
        return self.vote({voter: seat for voter in self.state.alive if voter != seat})
