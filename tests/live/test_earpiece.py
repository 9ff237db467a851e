import re

import numpy as np

from nightcall_models._speech import SAMPLE_RATE
from tests.support.party import Party, transcribe
from tests.support.processes import Terminal, free_port, run, wait_for
from tests.support.sound_card import VirtualSoundCard

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
NUMBER = rf"({'|'.join(NUMBERS)}|\d)"
BOTS = "Otter, Panda, Falcon"


def nightcall(card, port, device="earpiece"):
    table = ("--players", "Ana", "--bots", 3, "--earpiece", "Ana", "--earpiece-device", device)
    quick = ("--seed", 2, "--pace", 0.3, "--rule", "discussion=1", "--no-story")
    pages = ("--display", "--port", port, "--screen", "passed")
    return Terminal("--plain", *table, *quick, *pages, env=card.env)


def test_a_game_by_earpiece_alone_which_is_pulled_out_in_mid_sentence():
    port, told = free_port(), []
    with VirtualSoundCard() as card, nightcall(card, port) as terminal:
        ear = {"sound": card.record("earpiece"), "from": 0}

        def listen_back(hint):
            sound, ear["from"] = ear["sound"].since(ear["from"]), len(ear["sound"])
            if text := transcribe(sound, hint, shortest_seconds=7):
                told.append(text.lower())
                print(f"(earpiece) {text}", flush=True)
            return told[-1]

        def say_it_back(_):
            heard = listen_back(", ".join(NUMBERS) + ".")
            return f"Number {re.findall(f'(?:is|number) {NUMBER}', heard)[-1]}."

        def pick_a_bot(_):
            heard = listen_back(f"{BOTS}, Ana, nobody, centre.")
            found = re.search(rf"{NUMBER}\W+(otter|panda|falcon)", heard)
            return f"Number {found[1]}." if found else "Repeat."

        answers = {
            "Welcome": "Start one night.",
            "Ready\\?|earpiece is on": "Yes.",
            "the number that you heard": say_it_back,
            r"listen to your earpiece|your number|Which number|Just the number": pick_a_bot,
        }
        with Party(card, port, answers) as party:
            party.also_wait_for = lambda: ear["sound"]
            party.play_until("listen to your earpiece")
            began = len(ear["sound"])
            wait_for(lambda: ear["sound"].since(began).any(), "a secret")
            wait_for(lambda: len(ear["sound"].since(began).nonzero()[0]) > SAMPLE_RATE, "more")
            pulled_at = len(party.room)
            card.unplug("earpiece")
            wait_for(lambda: party.was_told("Paused"), "a pause")
            wait_for(lambda: party.is_quiet(3), "quiet")
            after_the_pull = transcribe(party.room.since(pulled_at), BOTS).lower()
            card.plug_in("earpiece")
            ear.update({"sound": card.record("earpiece"), "from": 0})
            wait_for(lambda: party.was_told("earpiece is back"), "the earpiece")
            answers["earpiece is back|aren't paused"] = "Moderator, resume."
            party.play_until("sun rises|Morning|cock crows")
            night = transcribe(party.room.since(pulled_at), BOTS).lower()
            party.play_until("wins?!|loses!")
            party.play_until("Another\\?|Say play again")

        assert "stopped working" in after_the_pull
        for secret in ("you are", "whom do you", "whose card", "nothing to see", "nobody"):
            assert secret not in after_the_pull + night
        assert any("you are" in text for text in told)
        assert not party.was_told("(open|[Cc]lose) your eyes\\.$|wake up|point at")
        assert party.was_told("The ballot is secret")
        assert b"You are" not in terminal.raw + terminal.text.encode()


def test_an_earpiece_that_the_room_can_hear_is_refused():
    port = free_port()
    with VirtualSoundCard() as card, nightcall(card, port, device="room"):
        answers = {"Welcome": "Start one night.", "Ready\\?|earpiece is on": "Yes."}
        with Party(card, port, answers) as party:
            party.play_until("I can hear the earpiece in the room", 120)
            assert np.abs(party.room.since()).max() > 0.1
        assert not party.was_told("for four:")


def test_an_output_that_cannot_be_pinned_is_refused():
    with VirtualSoundCard() as card:
        done = run("--plain", "--earpiece", "Ana", "--earpiece-device", "pulse", env=card.env)
    assert done.returncode == 2
    assert "can't be pinned" in done.stderr
