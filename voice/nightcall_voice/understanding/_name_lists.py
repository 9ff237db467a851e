"""Finds several players' names in a list that has lost its commas."""

from collections.abc import Sequence

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._names import MAX_NAME_CHARACTERS, NameMatch, match_name
from nightcall_voice.understanding._templates import word_list


def match_list(pack: Pack, text: str, names: Sequence[str]) -> NameMatch | None:
    """Of the ways to cut all of `text` into two names or more, the one whose worst fits best."""
    units, space = (text.split(), " ") if pack.spaced else (list(text), "")
    best = {0: NameMatch((), 1.0)}  # by how many units it accounts for
    for end in range(1, len(units) + 1):
        ways = []
        for start in (start for start in best if end - start <= MAX_NAME_CHARACTERS):
            before, piece = best[start], space.join(units[start:end])
            if piece in word_list(pack, "between_names"):
                ways.append(before)
            elif len((match := match_name(piece, names)).seats) == 1:
                ways.append(NameMatch(before.seats + match.seats, min(before.score, match.score)))
        if ways:
            best[end] = max(ways, key=lambda way: way.score)
    whole = best.get(len(units))
    return whole if whole and len(set(whole.seats)) > 1 else None
