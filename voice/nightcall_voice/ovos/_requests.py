"""Picks out, from all that an assistant is asked, what is meant for Nightcall."""

from nightcall_prompts._pack import languages, load_pack
from nightcall_voice.understanding._intent import ANSWERS, Expectation, Intent
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._wake import holds_wake_word

_AFTER_A_GAME = ("again", "everything", "score", "new-players", "join", "bench")


def language_of(tag: str) -> str | None:
    code = tag.partition("-")[0].lower()
    return code if code in languages() else None


def prepare(lang: str) -> None:
    """The assistant waits only half a second to learn who wants a request, so load it all now."""
    _sure_meaning(lang, " ".join(load_pack(lang).words["cast"]))


def asks_for_a_game(lang: str, line: str) -> bool:
    """By name: "let's play a game" may be meant for another skill."""
    intent = _sure_meaning(lang, line)
    return intent is not None and intent.name == "start" and intent.game is not None


def follows_a_game(lang: str, line: str) -> bool:
    intent = _sure_meaning(lang, line)
    return intent is not None and intent.name in _AFTER_A_GAME


def as_a_call(lang: str, line: str) -> str:
    """The assistant's wake word does for Nightcall's own."""
    pack = load_pack(lang)
    return line if holds_wake_word(pack, line) else f"{pack.words['wake'][0]}, {line}"


def _sure_meaning(lang: str, line: str) -> Intent | None:
    intent = understand(load_pack(lang), line, Expectation("lobby", ANSWERS["lobby"]))
    return intent if intent and intent.sure else None
