"""Joins a `Conversation` to the assistant's message bus."""

import threading
from dataclasses import dataclass
from time import monotonic
from typing import Any

from ovos_bus_client.message import Message
from ovos_bus_client.session import SessionManager
from ovos_utils import classproperty
from ovos_utils.process_utils import RuntimeRequirements
from ovos_workshop.skills.converse import ConversationalSkill
from ovos_workshop.skills.fallback import FallbackSkill

from nightcall_voice.ovos._conversation import Conversation
from nightcall_voice.ovos._requests import asks_for_a_game, follows_a_game, language_of, prepare

_PRIORITY = 3  # among the first fallbacks, ahead of those that answer anything
_SETTINGS = ("players", "secrets", "deck", "rules", "story", "pace", "seed", "host")
_SPEECH_SECONDS, _SECONDS_A_CHARACTER = 10.0, 0.25  # if the end of a line is never reported
_WAKE_WORD_SECONDS = 20.0  # from the wake word to its transcript


class NightcallSkill(ConversationalSkill, FallbackSkill):
    """A fallback, so that Nightcall's own understanding decides what asks for a game."""

    _conversation: Conversation | None = None
    _room: "_Room"
    _woken_at = float("-inf")

    @classproperty
    def runtime_requirements(self) -> RuntimeRequirements:
        return RuntimeRequirements(
            internet_before_load=False,
            network_before_load=False,
            requires_internet=False,
            requires_network=False,
            no_internet_fallback=True,
            no_network_fallback=True,
        )

    def initialize(self) -> None:
        self._line_ended = threading.Event()
        for lang in filter(None, map(language_of, self.native_langs)):
            prepare(lang)
        self.register_fallback(self._begin, _PRIORITY)
        for name, handler in {
            "audio_output_end": lambda _: self._line_ended.set(),
            "wakeword": self._on_wake_word,
            "record_begin": self._on_recording,
            "speech.recognition.unknown": self._on_nothing_heard,
        }.items():
            self.add_event(f"recognizer_loop:{name}", handler, speak_errors=False)

    def can_answer(self, message: Message) -> bool:
        lang, line = language_of(message.data["lang"]), message.data["utterances"][0]
        if lang is None:
            return False
        if self._conversation is None or self._conversation.is_closed:
            return asks_for_a_game(lang, line)
        is_free = self._conversation.in_lobby
        return is_free and (asks_for_a_game(lang, line) or follows_a_game(lang, line))

    def can_converse(self, message: Message) -> bool:
        playing = self._open_in(message)
        return playing is not None and not playing.in_lobby

    def converse(self, message: Message) -> bool:
        if conversation := self._open_in(message):
            self._room.message = message
            addressed = monotonic() - self._woken_at < _WAKE_WORD_SECONDS
            self._woken_at = float("-inf")
            conversation.hear(message.data["utterances"][0], addressed=addressed)
        return conversation is not None

    def can_stop(self, message: Message) -> bool:
        return self.can_converse(message)

    def stop_session(self, session: Any) -> bool:
        conversation = self._conversation
        if conversation is None or conversation.is_closed or session.session_id != self._room.id:
            return False
        self._end()
        return True

    def shutdown(self) -> None:
        self._end()

    def _begin(self, message: Message) -> bool:
        lang = language_of(message.data["lang"])
        if lang is None or not self.can_answer(message):
            return False
        if (open_one := self._open_in(message)) and open_one.lang == lang:
            return self.converse(message)
        self._end()
        self._woken_at = float("-inf")
        self._room = _Room(self, message, self._line_ended, SessionManager.get(message).session_id)
        settings = {key: self.settings[key] for key in _SETTINGS if key in self.settings}
        self._conversation = Conversation(self._room, lang, settings, message.data["utterances"][0])
        return True

    def _end(self) -> None:
        if self._conversation:
            self._conversation.close()

    def _open_in(self, message: Message) -> Conversation | None:
        """One assistant may serve several rooms, and only the table's own takes part."""
        conversation = self._conversation
        if conversation is None or conversation.is_closed:
            return None
        return conversation if SessionManager.get(message).session_id == self._room.id else None

    def _on_wake_word(self, message: Message) -> None:
        self._woken_at = monotonic()

    def _on_recording(self, message: Message) -> None:
        if conversation := self._open_in(message):
            conversation.note_recording()

    def _on_nothing_heard(self, message: Message) -> None:
        self._woken_at = float("-inf")
        if conversation := self._open_in(message):
            conversation.hear("", addressed=False)


@dataclass
class _Room:
    """The `Assistant` of one conversation. Replies follow the route of its latest message."""

    skill: NightcallSkill
    message: Message
    line_ended: threading.Event
    id: str

    @property
    def patience_seconds(self) -> float:
        converse = self.skill.config_core.get("skills", {}).get("converse", {})
        return float(converse.get("timeout", 300))

    def say(self, text: str) -> None:
        self.line_ended.clear()
        self._emit("speak", utterance=text, expect_response=False, lang=self.message.data["lang"])
        self.line_ended.wait(_SPEECH_SECONDS + _SECONDS_A_CHARACTER * len(text))

    def open_microphone(self) -> None:
        self._emit("mycroft.mic.listen")

    def keep(self) -> None:
        self._emit("intent.service.skills.activate", skill_id=self.skill.skill_id)

    def give_back(self) -> None:
        self._emit("intent.service.skills.deactivate", skill_id=self.skill.skill_id)

    def _emit(self, kind: str, **data: object) -> None:
        message = self.message.forward(kind, data)
        message.context["skill_id"] = self.skill.skill_id
        self.skill.bus.emit(message)
