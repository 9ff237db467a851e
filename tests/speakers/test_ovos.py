"""The skill, installed from a wheel, in the real ovos-core. ovoscope stands in for the voice."""

import json
import os
import re
import shutil
import subprocess
import threading
import time
from pathlib import Path

import pytest

from tests.support.installing import build_wheel, environment_with
from tests.support.pages import chromium, show_card
from tests.support.processes import run, wait_for

PATIENCE_SECONDS = 3  # in place of OpenVoiceOS's five minutes
SETTINGS = {"pace": 0.1, "story": False, "seed": 1, "host": "127.0.0.1"}
UNHANDLED, GIVEN_BACK = "complete_intent_failure", "intent.service.skills.deactivated"


class Assistant:
    def __init__(self, process, home):
        self._process, self.home, self._messages, self._seen = process, home, [], 0
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self._process.stdout:
            self._messages.append(json.loads(line))

    @property
    def spoken(self):
        return [m["data"]["utterance"] for m in self._messages if m["type"] == "speak"]

    def emit(self, kind, data=None, context=None):
        print(json.dumps([kind, data or {}, context or {}]), file=self._process.stdin, flush=True)

    def tell(self, line, lang="en-US", *, woken=False, **context):
        if woken:
            self.emit("recognizer_loop:wakeword")
        self.emit("recognizer_loop:utterance", {"utterances": [line], "lang": lang}, context)

    def until(self, pattern):
        """Waits for a message of that type, or for speech with those words."""

        def found():
            for at, message in enumerate(self._messages[self._seen :], self._seen):
                text = (
                    message["data"]["utterance"] if message["type"] == "speak" else message["type"]
                )
                if match := re.search(pattern, text):
                    self._seen = at + 1
                    return match
            return None

        return wait_for(found, lambda: f"{pattern!r} after {self.spoken[-8:]}")

    def answer(self, pattern, line):
        self.until(pattern)
        self.until("mycroft.mic.listen")
        self.tell(line)

    def reset(self):
        self.emit("mycroft.stop")
        self.emit("test.settings", SETTINGS)
        self.emit("test.reset")
        self.until("test.reset")
        shutil.rmtree(self.home, ignore_errors=True)
        self._messages.clear()
        self._seen = 0


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ovos")
    skill = f"nightcall[ovos] @ {build_wheel(folder).as_uri()}"
    programs = environment_with(folder, skill, "ovos-core==2.1.1", "ovoscope==1.5.0")
    env = {"HOME": str(folder), "NIGHTCALL_HOME": str(folder / "home"), "PATH": os.environ["PATH"]}
    command = (programs / "python", Path(__file__).with_name("assistant.py"), str(PATIENCE_SECONDS))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=env, cwd=folder, **pipes) as process:
        assistant = Assistant(process, folder / "home")
        try:
            assistant.until("ready")
            yield assistant
        finally:
            process.kill()


@pytest.fixture
def assistant(core):
    core.reset()
    return core


def to_the_talk(assistant):
    assistant.tell("start mafia with five, one mafia", woken=True)
    assistant.answer("have cards", "yes")
    for name in ("Ana", "Bob", "Carla", "Dev", "Elena"):
        assistant.answer(r"Player \w+\?", name)
    assistant.answer("Ready\\?", "yes")
    assistant.until("usual wake word")


def test_a_whole_game_of_mafia_with_talk_that_outlasts_the_assistants_patience(assistant):
    to_the_talk(assistant)
    time.sleep(2 * PATIENCE_SECONDS)
    assistant.tell("vote now")  # overheard, with no wake word
    assistant.until("skill.converse.response")
    assistant.tell("I nominate Bob", woken=True)
    assert "Bob" in assistant.until("^[A-Z].*").string
    assistant.tell("vote now", woken=True)
    assistant.until("When you've finished")
    assistant.tell("moderator, next", woken=True)
    for voter in ("Ana", "Bob", "Carla", "Dev", "Elena"):
        assistant.answer(f"{voter}\\?$", "abstain" if voter == "Bob" else "Bob")
    assistant.answer("Bob, .*card", "mafia")
    cards = {"Ana": "nurse", "Carla": "police officer", "Dev": "citizen", "Elena": "citizen"}
    for name, card in cards.items():
        assistant.answer(f"{name}, your card", card)
    assistant.until("The town wins")
    assistant.until(GIVEN_BACK)
    assistant.tell("what time is it", woken=True)
    assistant.until(UNHANDLED)
    history = run("history", "--json", env={"NIGHTCALL_HOME": str(assistant.home)})
    assert '"outcome": "town"' in history.stdout
    assistant.tell("play again", woken=True)
    assistant.until("Deal one each")


def test_stop_gives_the_assistant_back_and_the_game_can_be_resumed(assistant):
    to_the_talk(assistant)
    assistant.tell("stop", woken=True)
    assistant.until("The game is saved")
    assistant.tell("I nominate Bob", woken=True)
    assistant.until(UNHANDLED)
    assistant.tell("start mafia", woken=True)
    assistant.answer("unfinished game of Mafia", "yes")
    assistant.until("It is day one")


def test_a_question_waits_for_a_recording_and_reopens_the_microphone_after_an_empty_one(assistant):
    assistant.emit("test.settings", {"players": ["Ana", "Bob", "Carla", "Dev"], "secrets": "cards"})
    assistant.tell("start mafia with cards")
    assistant.until("Say no to change that")
    assistant.emit("recognizer_loop:record_begin")
    time.sleep(4)  # the moment to object is three seconds
    assistant.tell("no")
    assistant.until("Start a game whenever")
    assistant.until(GIVEN_BACK)
    assistant.tell("start mafia")
    assistant.until("have cards")
    assistant.until("mycroft.mic.listen")
    assistant.emit("recognizer_loop:speech.recognition.unknown")
    assistant.until("mycroft.mic.listen")
    assert "have cards" in assistant.spoken[-1]


def test_with_phones_each_role_reaches_its_phone_and_none_is_spoken(assistant):
    assistant.tell("start one night with Ana, Bob and Carla")
    assistant.answer("have cards", "no")
    assistant.answer("phones", "yes")
    told = assistant.until(r"go to (.*)\. The code is (.*)\.")
    address = told[1].replace("dot", ".").replace("colon", ":").replace(" ", "")
    with chromium() as browser:
        phones = [browser.new_page() for _ in range(3)]
        for name, page in zip(("Ana", "Bob", "Carla"), phones, strict=True):
            page.goto(f"http://{address}/#{told[2].replace(' ', '')}")
            page.get_by_role("button", name=name, exact=True).click()
        assistant.answer("own player's name", "yes")
        assistant.until("Phones, ")
        for page in phones:
            assert "You are" in show_card(page).locator("#face").inner_text()
            page.get_by_role("radio").first.check()
            page.get_by_role("button", name="Confirm").click()
        assistant.until("usual wake word")
    assert not [line for line in assistant.spoken if re.search("You are|square", line)]


@pytest.mark.parametrize(
    ("lang", "line", "reply"),
    [
        ("es-ES", "empieza mafia con siete", "cartas"),
        ("ja-JP", "7人でマフィアを始めて", "カード"),
        ("ko-KR", "일곱 명으로 마피아 시작", "카드"),
    ],
)
def test_the_other_languages(assistant, lang, line, reply):
    assistant.tell(line, lang)
    assistant.until(reply)


def test_what_is_not_for_it_is_left_to_other_skills(assistant):
    for line in ("what is the mafia", "let's play a game", "start a timer", "play again"):
        assistant.tell(line)
        assistant.until(UNHANDLED)
    assistant.tell("start mafia", "fr-FR")
    assistant.until(UNHANDLED)
    assistant.tell("start mafia with seven")
    assistant.until("have cards")
    assistant.tell("yes", session={"session_id": "bedroom"})
    assistant.until(UNHANDLED)
    assert len(assistant.spoken) == 1


def test_a_mistake_in_its_settings_is_spoken(assistant):
    assistant.emit("test.settings", {"rules": {"discusion": 5}})
    assistant.tell("start mafia with seven")
    assistant.until("settings have a mistake")
