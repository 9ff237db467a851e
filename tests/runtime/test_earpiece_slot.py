"""The earpiece's slot on a machine that renders speech slowly."""

import pytest

from nightcall_voice.audio._block import PLAYBACK_RATE
from nightcall_voice.dialogue._cues import Card, Show
from nightcall_voice.runtime._earpiece import Earpiece
from nightcall_voice.runtime._speech import Ticket
from nightcall_voice.simulation._room import SimulatedRoom

LONGEST = "You are mafia. The other mafia are Bartholomew and Dominique. Choose tonight's victim."
SHORT = "You are a citizen."


class SlowMachine(SimulatedRoom):
    """A real voice, whose lines take `share` of their own length to arrive, on this clock."""

    real_time = True

    def __init__(self, speech, share):
        super().__init__()
        self.share, self._speech, self._due, self._played = share, speech, [], []
        self.earpiece = Earpiece(self, self, self)

    def request(self, text, speed, private=False):
        ticket = self._speech.request(text, speed, private=private)
        if ticket.samples is not None:
            return ticket
        samples, late = self._speech.wait_for(ticket), Ticket(ticket.order, private)
        self._due.append((self.now + self.share * len(samples) / PLAYBACK_RATE, late, samples))
        return late

    def play(self, samples, playing):
        self._played.append(len(samples))

    def whisper(self, secret):
        """The seconds that the room waits, and how many times faster the secret was played."""
        began, card = self.now, Card("", (), (secret,), None)
        self.earpiece.whisper(Show("Al", card, "earpiece", LONGEST), str)
        while self.earpiece.busy():
            self.wait()
            for at, ticket, samples in self._due:
                ticket.samples = samples if self.now >= at else None
        assert not self.earpiece.failed
        return self.now - began, len(self._due[-1][2]) / self._played[-1]


@pytest.mark.parametrize("share", [0.1, 0.5, 1, 2])
def test_a_slow_machine_plays_secrets_at_their_own_pitch_in_slots_of_one_length(speech, share):
    machine = SlowMachine(speech, share)
    first, long, short = map(machine.whisper, (LONGEST, LONGEST, SHORT))
    assert [first[1], long[1], short[1]] == [1, 1, 1]
    assert long[0] == pytest.approx(short[0])


def test_a_sudden_slowdown_hurries_the_secret_and_leaves_the_slot_as_it_was(speech):
    machine = SlowMachine(speech, 0.1)
    machine.whisper(SHORT)
    usual, _ = machine.whisper(SHORT)
    machine.share = 0.6
    seconds, faster = machine.whisper(LONGEST)
    assert seconds == pytest.approx(usual)
    assert 1 < faster < 2
