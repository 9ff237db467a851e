"""Rescores a name that isn't at the table yet against a list of first names."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nightcall_models._speech import Recognition
from nightcall_prompts._pack import Pack
from nightcall_voice.listening._candidates import Phrases
from nightcall_voice.understanding._first_names import is_no_name, log_share, names_like
from nightcall_voice.understanding._intent import DECK_NAMING, Expectation, Intent
from nightcall_voice.understanding._templates import word_list
from nightcall_voice.understanding._text import normalise

_SHORTLIST = 60
_PRIOR_WEIGHT = 0.3
_COMMON_LOG_SHARE = -5.0
_MOST_RESCORED = 8  # names in one breath


def with_likeliest_names(
    pack: Pack, phrases: Phrases, recognitions: Sequence[Recognition], asked: Expectation
) -> Phrases:
    """Of the phrases that bring new names, one is left, with each name in its likeliest form."""
    others = {text: intent for text, intent in phrases.items() if not _new_names(intent)}
    transcripts = [one.transcript for one in recognitions]
    naming = [(text, phrases[text]) for text in transcripts if text in phrases.keys() - others]
    if not naming:
        return others
    text, intent = naming[0]
    names = list(_new_names(intent))
    alike = [_new_names(one) for _, one in naming if len(_new_names(one)) == len(names)]
    for at, name in enumerate(names[:_MOST_RESCORED]):
        if (start := text.casefold().rfind(name.casefold())) < 0:
            continue  # it was spelt out
        before, after, heard = text[:start], text[start + len(name) :], [one[at] for one in alike]
        listed = names_like(heard, _SHORTLIST // len(names)) if pack.spaced else []
        # Said alone, everyday words are most likely just that. After "my name is", they aren't.
        introduced = listed and normalise(before) not in ("", *word_list(pack, "filler"))
        as_heard = [one for one in heard if not (introduced and is_no_name(pack, one))]
        shortlist = list(dict.fromkeys(filter(None, [*as_heard, asked.offered, *listed])))
        wordings = [f"{before}{one}." for one in shortlist]
        scores = np.mean([one.scores(wordings) for one in recognitions], axis=0)
        priors = [_log_prior(pack, one, asked) for one in shortlist]
        names[at] = shortlist[int(np.argmax(scores + _PRIOR_WEIGHT * np.array(priors)))]
        text = before + names[at] + after
    if intent.text:
        is_name = not is_no_name(pack, names[0]) or names[0] == asked.offered
        return others | {text: replace(intent, text=names[0])} if is_name else others
    doubtful = tuple(name for name in intent.wishes.doubtful_names if name in names)
    wishes = replace(intent.wishes, names=tuple(names), doubtful_names=doubtful)
    return others | {text: replace(intent, wishes=wishes)}


def _log_prior(pack: Pack, name: str, asked: Expectation) -> float:
    return _COMMON_LOG_SHARE if name == asked.offered or is_no_name(pack, name) else log_share(name)


def _new_names(intent: Intent) -> tuple[str, ...]:
    if intent.name in DECK_NAMING:  # a deck's name isn't a person's
        return ()
    return (intent.text,) if intent.text else intent.wishes.names
