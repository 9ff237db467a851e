"""The real process on a virtual sound card, in real time."""

import re
import signal
import threading
import time

import numpy as np
from rapidfuzz import fuzz, process

from tests.support.party import Party, transcribe
from tests.support.processes import Terminal, free_port, run, wait_for
from tests.support.reading_cards import read_block_letters
from tests.support.sound_card import VirtualSoundCard

PLAYERS = ("Ana", "Oscar", "Carla", "David")
WORDS = dict(enumerate(("one", "two", "three", "four", "five"), 1))
NAME = f"({'|'.join(PLAYERS)})"
WOKEN = rf"^{NAME}(?:, open your eyes)?\.$"
CALLED = rf"{NAME}\?$|(?:^|\. |time, ){NAME}(?:, who gets|, which|, say|, you can|\.$|\. To see)"


def nightcall(card, port, *more):
    flags = (
        "--players",
        ",".join(PLAYERS),
        "--seed",
        1,
        "--pace",
        0.3,
        "--display",
        "--port",
        port,
    )
    return Terminal(*flags, *more, env=card.env)


def menu_on(terminal):
    """The role and the numbers on the card that is up, if it has been drawn whole."""
    text = " ".join(read_block_letters(terminal.rows))
    numbers = {name.title(): int(n) for n, name in re.findall(r"(\d) ([A-Z]+)", text)}
    role = re.match("CITIZEN|MAFIA|NURSE|POLICE", text)
    return (role[0].lower(), numbers) if role and set(numbers) == {*PLAYERS, "Nobody"} else None


def test_four_players_read_their_cards_play_a_night_by_role_and_vote_out_the_mafia():
    port, roles, menus, over = free_port(), {}, {}, threading.Event()
    with VirtualSoundCard() as card, nightcall(card, port) as terminal:

        def watch_the_screen():
            """A role's menu is gone by the time that its number is asked for."""
            while terminal.process.poll() is None and not over.wait(0.1):
                if seen := menu_on(terminal):
                    menus.update([seen])

        def first_night(_):
            role, numbers = wait_for(
                lambda: menu_on(terminal), lambda: "\n".join(terminal.rows), 15
            )
            woken = [m[1] for line in party.captions.lines if (m := re.match(WOKEN, line))]
            roles[woken[-1]] = role
            return f"Number {WORDS[numbers['David']]}."

        def second_night(match):
            name = match[1] or match[2]
            return (
                f"Number {WORDS[2 if roles[name] == 'citizen' else menus[roles[name]]['Carla']]}."
            )

        def mafia():
            return next(name for name in PLAYERS if roles[name] == "mafia")

        def vote(match):
            scapegoat = next(name for name in PLAYERS if name != mafia())
            return f"I vote for {scapegoat if mafia() in match.groups() else mafia()}."

        answers = {
            "Welcome": "Start mafia.",
            "anyone who can't|without the screen": "No.",
            f"{WOKEN}|your number|Which number|Just the number": first_night,
            "To accuse someone": "We voted nobody out.",
            "By a show of hands, nobody": "Yes.",
        }
        with Party(card, port, answers) as party:
            party.play_until("Nobody is out today")
            threading.Thread(target=watch_the_screen, daemon=True).start()
            answers.clear()
            answers[CALLED] = second_night
            party.play_until("Everyone, wake up")
            over.set()
            answers[CALLED] = vote
            answers["is nominated|stands accused|When you've finished"] = "Moderator, vote now."
            answers["to talk|Talk for"] = f"I nominate {mafia()}."
            party.play_until("Another\\?|Say play again")
            hint = "On night one and night two, Ana, Oscar, Carla and David are playing Mafia."
            ending = party.hear_back(10, hint)  # or "night one" can be written as 911
        assert sorted(roles.values()) == ["citizen", "mafia", "nurse", "police"]
        assert party.was_told(f"{mafia()} was mafia")
        police = next(name for name in PLAYERS if roles[name] == "police")
        assert party.was_told("The town wins")
        # Every line was said, in its turn: what was heard under it is more like it than any other.
        lines = [line for line, _ in ending]
        for line, heard in ending:
            nearest = process.extractOne(heard, lines, scorer=fuzz.ratio, processor=str.lower)
            assert (nearest[0], nearest[1] > 60) == (line, True), ending
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.wait_for_exit() == 130
    history = run("history", "--json").stdout
    assert '"outcome": "town"' in history
    recap = run("history", 1).stdout
    assert re.search(f"Night 1: .*{police} inspected David", recap)
    assert re.search(f"Night 2: .*{police} inspected Carla", recap, re.DOTALL)


def test_pause_is_heard_over_the_narrator_through_a_delayed_echo():
    port = free_port()
    with (
        VirtualSoundCard(echo_ms=250) as card,
        nightcall(card, port) as terminal,
        Party(card, port, {}) as party,
    ):
        terminal.wait_for("Welcome")
        wait_for(lambda: len(party.room) > 8 * 16000 and party.is_quiet(1.5), "the welcome's end")
        terminal.type("help\r")  # its own words, "start ... mafia", must not start a game
        wait_for(lambda: party.was_told("Say start"), "the help")
        wait_for(lambda: party.is_quiet(2), "the help's end")
        assert len(party.captions.lines) == 2

        terminal.type("explain mafia\r")
        wait_for(lambda: party.was_told("secretly mafia"), "the rules")
        began = len(party.room)
        for _ in range(3):
            time.sleep(2.5)
            if not party.was_told("Paused"):
                party.say("Moderator, pause.")
        assert party.was_told("Paused")
        wait_for(lambda: party.is_quiet(2), "quiet")
        assert "as many as the rest" not in transcribe(party.room.since(began))


def test_a_silent_microphone_is_reported():
    with VirtualSoundCard() as card:
        flags = ("--output-device", "earpiece")  # so that the room's microphone hears nothing
        with Terminal(*flags, env=card.env) as terminal:
            terminal.wait_for("The microphone is silent")
            assert terminal.process.poll() is None
        done = run("doctor", *flags, env=card.env)
    assert done.returncode == 1
    assert "is silent. Unmute it" in done.stdout


def test_doctor_passes_a_working_table_and_can_speak():
    with VirtualSoundCard() as card:
        room = card.record("room")
        done = run("doctor", "--speak", "--recognizer", "whisper", env=card.env)
        assert done.returncode == 0, done.stdout
        assert "The earpiece is earpiece." in done.stdout
        assert np.abs(room.since()).max() > 0.1
        heard = transcribe(room.since(), "Games of Mafia. Games of Werewolf.")  # not "gains"
        assert "games can be saved" in heard.lower()
