"""Every way to name a player in an answer, grouped by the words that come before the last name."""

from functools import lru_cache
from itertools import permutations

from nightcall_models._speech import Phrase
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._families import Family, is_named
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._phrases import phrases_for


@lru_cache(maxsize=8)
def wordings(pack: Pack, expectation: Expectation) -> dict[str, Family]:
    """A bare name comes under the empty opening."""
    names, found = expectation.names, dict[str, Family]()
    for phrase in phrases_for(pack, expectation):
        intent = phrase.meaning
        if intent.seat is not None and is_named(intent) and intent.name in expectation.answers:
            found.setdefault(_before(names[intent.seat], phrase.text), []).append(phrase)
    for frame in pack.words["correction"] if "vote" in expectation.answers else ():
        for meant, denied in permutations(range(len(names)), 2):
            text = frame.format(name=names[meant], other=names[denied])
            last = meant if frame.index("{name}") > frame.index("{other}") else denied
            phrase = Phrase(text, Intent("vote", meant, corrects=True))
            found.setdefault(_before(names[last], text), []).append(phrase)
    return found


def _before(name: str, text: str) -> str:
    return text.rpartition(name)[0].rstrip()
