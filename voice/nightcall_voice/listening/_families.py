"""Sets of phrases that are worded alike, and so can be compared fairly."""

from nightcall_models._speech import Phrase
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._shortlist import Candidate, spoken_forms, with_every_name
from nightcall_voice.understanding._intent import COMMANDS, Expectation, Intent
from nightcall_voice.understanding._phrases import sentence_for

Family = list[Phrase[Intent]]


def is_named(intent: Intent) -> bool:
    by_name = intent.seat is not None and intent.number is None and intent.other is None
    return by_name and intent.name not in COMMANDS


def is_call(intent: Intent) -> bool:
    """A command that names nothing."""
    return intent.name in COMMANDS and intent.meaning == Intent(intent.name).meaning


def _is_short_word(intent: Intent) -> bool:
    by_number = intent.name == "vote" and intent.number is not None
    return by_number or intent.name in ("yes", "no", "number")


def family_of(pack: Pack, best: Candidate, expectation: Expectation, *, clear: bool) -> Family:
    """Empty for a phrase that has none. `clear` says that there is no noise to speak of."""
    if is_named(best.intent):
        return with_every_name(best.text, expectation, best.intent)
    if is_call(best.intent):
        return [*calls(pack, expectation), Phrase(best.text, best.intent)]
    forms, words = spoken_forms(pack, expectation), len(best.text.split())
    family = [p for p in forms if _is_short_word(p.meaning)]
    if expectation.kind != "number":  # where "number two" is often written as "one"
        family = [phrase for phrase in family if len(phrase.text.split()) == words]
    if any(phrase.text == best.text for phrase in family):
        return family
    # "So five" and "no vote" may be misheard names, and a number out of range one within it.
    stray = best.intent.number is not None and _is_short_word(best.intent)
    stray |= best.intent.name == "abstain" and not clear
    return [*family, Phrase(best.text, best.intent)] if stray else []


def calls(pack: Pack, expectation: Expectation) -> Family:
    """The usual wording of each command that names nothing."""
    intents = (Intent(name) for name in COMMANDS if "{" not in pack.intents[name].say[0])
    return [Phrase(sentence_for(pack, i, (), wake=not expectation.awake), i) for i in intents]


def usual_names(pack: Pack, expectation: Expectation) -> Family:
    """The commonest way to name someone in answer to this question."""
    answers = (p for p in spoken_forms(pack, expectation) if p.meaning.name in expectation.answers)
    usual = next((phrase for phrase in answers if is_named(phrase.meaning)), None)
    return with_every_name(usual.text, expectation, usual.meaning) if usual else []
