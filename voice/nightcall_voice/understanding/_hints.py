"""What a recogniser is told to expect: a hint for Whisper, and a grammar for Vosk."""

from functools import lru_cache

from nightcall_models._speech import Context
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._names import match_name
from nightcall_voice.understanding._phrases import capital, phrases_for, sentence_for

_USUAL_COMMANDS = ("pause", "vote-now", "undo", "alive", "repeat", "resume")
_ANSWER_WEIGHT = 6


@lru_cache(maxsize=32)
def context_for(pack: Pack, expectation: Expectation) -> Context:
    """A phrase that a grammar has several times is that much likelier."""
    grammar = [
        phrase.text
        for phrase in phrases_for(pack, expectation)
        for _ in range(_ANSWER_WEIGHT if phrase.meaning.name in expectation.answers else 1)
    ]
    grammar += [*pack.words["decoy"], *pack.words["filler"], *pack.words["change_of_mind"]]
    any_words = expectation.kind == "name"
    return Context(
        _hint(pack, expectation), None if any_words else tuple(grammar), expectation.names
    )


def _hint(pack: Pack, expectation: Expectation) -> str:
    """In noise it copies them out, so amid talk they never hold a whole command."""
    answers, stop = expectation.answers, "." if pack.spaced else "。"
    if expectation.awake:
        commands = (sentence_for(pack, Intent(name), (), wake=True) for name in _USUAL_COMMANDS)
        return " ".join((", ".join(expectation.names) + stop, *commands))
    if expectation.offered:
        return f"{expectation.offered}{stop} {pack.words['name_hint'][0]}"
    if expectation.kind in ("name", "lobby"):
        return pack.words[f"{expectation.kind}_hint"][0]
    if expectation.amid_talk:
        return _with_names(pack, "talk_hint", expectation)
    hints = [_with_names(pack, "vote_hint", expectation)] * bool({"vote", "report"} & set(answers))
    if "number" in answers:
        # Out of order, or it carries on counting.
        numbers = sorted(range(1, expectation.most + 1), key=lambda n: n * 0.618 % 1)
        hints += [sentence_for(pack, Intent("number", number=number), ()) for number in numbers]
    if "card" in answers:
        hints += [capital(pack.lists["role"][role][0]) + stop for role in expectation.roles]
    if "yes" in answers:
        order = ("no", "yes") if hints else ("no", "yes", "yes", "no")
        hints += [pack.intents[answer].say[0] for answer in order]
    return " ".join(hints)


def _with_names(pack: Pack, key: str, expectation: Expectation) -> str:
    """The example names nobody at the table, so that it favours none and a copy is harmless."""
    nicknames = pack.words["nickname"][::-1]
    stranger = next((n for n in nicknames if not match_name(n, expectation.names).seats), "")
    return pack.words[key][0].format(names=", ".join(expectation.names), stranger=stranger)
