"""Phones join, mis-tap, drop and return at random. The hub and moderator need no sockets."""

from contextlib import closing, suppress
from dataclasses import dataclass
from random import Random

import pytest

from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.frontends.web._hub import Hub
from nightcall_voice.frontends.web._seats import JoinError
from nightcall_voice.runtime._view import Status
from nightcall_voice.storage._journal import Journal
from tests.support.json_table import NAMES


@dataclass
class Phone:
    owner: str
    token: str = ""


class Party:
    """Its people are clumsy, but truthful when the moderator asks."""

    def __init__(self, folder, random, names, **options):
        self.folder, self.random, self.endings, self.secrets = folder, random, [], []
        self.options = Options(phone_address="127.0.0.1:1", pairs_earpiece=False, **options)
        channels = self.options.channels
        self.phones = [Phone(n) for n in names if channels.get(n, self.options.channel) == "phone"]
        self.journal = None
        self.start_host()

    def start_host(self):
        if self.journal:
            self.journal.close()
        self.journal, self.hub = Journal(self.folder, pytest.fail), Hub()
        self.moderator = Moderator(self.options, self.journal.find_unfinished())
        self.perform(self.moderator.begin())

    def close(self):
        self.journal.close()

    def perform(self, beat):
        self.listen = beat.listen
        for cue in beat.cues:
            if isinstance(cue, cues.Record):
                self.journal.write(cue)
            elif isinstance(cue, cues.Show):
                self.secrets.append(cue)
                if cue.channel == "phone":
                    self.hub.show(cue)
            else:
                self.hub.cue(cue)
                self.endings += [cue.outcome] if isinstance(cue, cues.Ended) else []
            for phone in self.phones:
                assert "card" not in self.view(phone) or self.view(phone)["you"] == phone.owner

    def view(self, phone):
        return self.hub.seat_view(phone.token) or {}

    def use(self, phone, *, clumsy):
        view, invite = self.view(phone), self.hub.display_view(private=False)["invite"]
        if not view and invite:
            free = self.hub.free_seats(invite["code"])["names"]
            with suppress(JoinError):
                name = self.random.choice(free) if clumsy and free else phone.owner
                phone.token = self.hub.claim(invite["code"], name)
        elif view.get("you", phone.owner) != phone.owner or (
            clumsy and self.random.random() < 0.05
        ):
            if not clumsy or self.random.random() < 0.2:
                self.hub.release(phone.token)
        elif (options := view.get("card", {}).get("options")) and self.random.random() < 0.5:
            self.hub.tap(phone.token, view["menu"], self.random.randint(1, len(options)))

    def step(self, start, *, clumsy):
        if self.phones:
            self.use(self.random.choice(self.phones), clumsy=clumsy and self.random.random() < 0.4)
        if signals := self.hub.tick(Status(0, self.listen)):
            reply = cues.Reply(0.5, signals[0].name, signals[0])
        elif line := self.answer(start, clumsy):
            reply = self.moderator.read(line)
        else:
            reply = cues.Reply(self.listen.seconds or 0)
        self.perform(self.moderator.hear(reply))

    def answer(self, start, clumsy):
        listen, table = self.listen, self.moderator._table
        if listen.question == "own-phone":
            own = (self.view(phone) for phone in self.phones if phone.owner == listen.player)
            return "yes" if next(own).get("number") else "no"
        if listen.question == "phones-check":
            right = (self.view(phone).get("you") == phone.owner for phone in self.phones)
            return "yes" if all(right) else "no"
        if listen.question == "lobby":
            return start if set(table.names) >= {p.owner for p in self.phones} else ""
        if listen.question in ("join", "phones", "discussion"):
            for phone in self.phones:  # whose phone has died, or whose seat another has kept
                if phone.owner in table.phones.by_name and not self.view(phone):
                    return f"moderator, {phone.owner} needs a new phone"
        if listen.expectation.kind in ("number", "vote"):
            return self.random.choice(listen.options)
        return listen.onward

    def upset(self):
        if self.random.random() < 0.01:
            self.random.choice(self.phones).token = ""
        if self.random.random() < 0.005:
            self.start_host()


@pytest.mark.parametrize("seed", range(12))
def test_no_phone_gets_anothers_secret_and_the_table_is_never_stuck(home, seed):
    random, names = Random(seed), NAMES[:6]
    table = {"players": names} if seed % 2 else {}
    rules = {"ballot": random.choice(("open", "secret"))}
    with closing(Party(home, random, names, channel="phone", rules=rules, **table)) as party:
        for start in ("start mafia", "start classic werewolf, add cupid", "start one night"):
            games = len(party.endings)
            for step in range(4000):
                if len(party.endings) > games:
                    break
                if clumsy := step < 300:
                    party.upset()
                party.step(start, clumsy=clumsy)
            assert len(party.endings) > games, party.listen
        assert "abandoned" not in party.endings


@pytest.mark.parametrize("by_role", [False, True])
def test_phones_the_screen_and_an_earpiece_finish_a_game_of_werewolf_together(home, by_role):
    names, channels = NAMES[:9], {"Bob": "earpiece"} | dict.fromkeys(NAMES[2:9:2], "phone")
    options = {"players": names, "channels": channels, "has_earpiece": True, "by_role": by_role}
    with closing(Party(home, Random(1), names, seed=2, **options)) as party:
        for _ in range(3000):
            if not party.endings:
                party.step("start classic werewolf", clumsy=False)
        assert party.endings[0] != "abandoned"
    assert {"potion", "link"} <= {show.card.action for show in party.secrets}
    for show in (show for show in party.secrets if show.to):
        assert show.channel == channels.get(show.to, "screen")
