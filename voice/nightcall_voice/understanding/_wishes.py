"""Reads requests for a game, which string together details and names in any order."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby

from nightcall_engine._adjustment import Adjustment
from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._durations import time_units
from nightcall_voice.understanding._intent import MANNER_COMMANDS, Intent, Wishes
from nightcall_voice.understanding._masking import NUMBER, ROLE_OR_GAME, mask
from nightcall_voice.understanding._newcomers import could_be_a_name, is_everyday
from nightcall_voice.understanding._pieces import Piece, adds_roles, cut_into_pieces
from nightcall_voice.understanding._templates import slot_values, word_list
from nightcall_voice.understanding._text import normalise

_FEWEST_PLAYERS = 3
_TIMES = "<minutes>|<seconds>|<hour>|<days>"


@dataclass(frozen=True)
class _Leftover:
    text: str
    in_the_list: bool  # where the players' names go


def read_wishes(pack: Pack, text: str) -> Intent | None:
    """A `start` in the pack's own words, or a `wish` about the next game, or None."""
    pieces = cut_into_pieces(pack, text)
    kinds = [piece.kind for piece in pieces]
    if "start" not in kinds:
        wishes = _details(pieces)
        whole = not {"word", "game"} & set(kinds) and kinds.count("head-count") < 2
        return Intent("wish", wishes=wishes) if whole and wishes != Wishes() else None
    at = kinds.index("start")
    listed = _list_places(pack, pieces, at)
    outside_the_list = {kind for place, kind in enumerate(kinds) if place not in listed}
    if kinds.count("start") > 1 or {"word", "game"} & outside_the_list:
        return None
    return _start(pack, pieces, at, exact=True)


def read_loose_start(pack: Pack, text: str) -> Intent:
    """The details of a line that is known to ask for a game, in whatever words."""
    pieces = cut_into_pieces(pack, text)
    named = [at for at, piece in enumerate(pieces) if "game" in piece.slots]
    if not named:  # "a Mafia game" also reads as a wish for one mafia card
        game = mask(pack, text, (), ()).game
        pieces = [piece for piece in pieces if piece.kind != "one-role"]
        pieces.insert(0 if pack.names_follow else len(pieces), Piece("game", {"game": game}))
        named = [0 if pack.names_follow else len(pieces) - 1]
    return _start(pack, pieces, named[0], exact=False, called=text)


def read_names(pack: Pack, text: str) -> Intent | None:
    """Several players in one breath: "we're Ana, Bob and Carla"."""
    opening = "|".join(pack.words["introducing"]).replace("'", "['’]?")
    text = re.sub(rf"^\W*({opening}){' ' * pack.spaced}", "", text, flags=re.IGNORECASE)
    pieces = cut_into_pieces(pack, text)
    kinds, listed = (
        {piece.kind for piece in pieces},
        [one.text for one in _leftovers(pieces, set())],
    )
    fewest = 2 if "and" in kinds else 3
    if not kinds <= {"word", "separator", "and", "filler"} or len(listed) < fewest:
        return None
    revises = {*word_list(pack, "change_of_mind"), *word_list(pack, "negation")}
    if any(normalise(name).split()[0] in revises or len(normalise(name)) < 2 for name in listed):
        return None  # "Bop, no, Bob", or a name that is being spelt
    doubtful = [name for name in listed if not could_be_a_name(pack, name, among=listed)]
    if 2 * len(doubtful) >= len(listed):
        return None
    names, doubtful_names = (tuple(map(_capitalised, group)) for group in (listed, doubtful))
    return Intent("names", wishes=Wishes(names=names, doubtful_names=doubtful_names))


def request_alone(pack: Pack, text: str) -> str:
    """A line without its list of names and details, which would drown how it asks for a game."""
    wishes, pieces = read_loose_start(pack, text).wishes, cut_into_pieces(pack, text)
    games = [at for at, piece in enumerate(pieces) if "game" in piece.slots]
    if not (games and (wishes.names or wishes.changes_the_game)):
        return text
    listed = _list_places(pack, pieces, games[0])
    return "".join(p.raw for at, p in enumerate(pieces) if at not in listed and p.kind != "with")


def _list_places(pack: Pack, pieces: list[Piece], game_at: int) -> set[int]:
    """Where names may be: beyond the first "with" on their side of the game's name."""
    outward = range(game_at + 1, len(pieces)) if pack.names_follow else range(game_at - 1, -1, -1)
    return set(list(dropwhile(lambda at: pieces[at].kind != "with", outward))[1:])


def _start(
    pack: Pack, pieces: list[Piece], game_at: int, *, exact: bool, called: str = ""
) -> Intent:
    game, places = pieces[game_at].slots["game"], _list_places(pack, pieces, game_at)
    pieces = [
        replace(piece, kind="word") if at in places and _is_just_a_word(pack, pieces, at) else piece
        for at, piece in enumerate(pieces)
    ]
    if not exact:  # "one quick round" counts no players
        pieces = [Piece("filler") if _counts_too_few(piece) else piece for piece in pieces]
    wishes, leftovers = _details(pieces), _leftovers(pieces, places)
    listed = _as_names(pack, [one.text for one in leftovers if one.in_the_list])
    clear = [name for name in listed if could_be_a_name(pack, name, among=listed)]
    # With the computer playing, "start mafia with Ana" is a whole table.
    if len(clear) < (1 if exact and wishes.head_count is None else _FEWEST_PLAYERS - 1):
        listed = []
    unplaced = [
        one.text
        for one in leftovers
        if not (listed and one.in_the_list)
        if _sounds_like_a_wish(pack, one) or (one.in_the_list and exact)
    ]
    counts = [piece.raw.strip() for piece in pieces if piece.kind == "head-count"]
    wishes = replace(
        wishes,
        names=tuple(map(_capitalised, listed)),
        doubtful_names=tuple(_capitalised(name) for name in listed if name not in clear),
        unplaced=(*unplaced, *counts[:-1]),
        either_werewolf=_is_plain_werewolf(pack, game, called or pieces[game_at].raw),
    )
    return Intent("start", game=game, number=wishes.head_count, wishes=wishes)


def _is_plain_werewolf(pack: Pack, game: str | None, text: str) -> bool:
    said = normalise(text, pack.spaced)
    names = [
        name for name, id_ in slot_values(pack, "game").items() if id_ == game and name in said
    ]
    return bool(names) and set(names) <= set(word_list(pack, "plain_werewolf"))


def _counts_too_few(piece: Piece) -> bool:
    return piece.kind == "head-count" and piece.slots["number"] < _FEWEST_PLAYERS


def _is_just_a_word(pack: Pack, pieces: list[Piece], at: int) -> bool:
    """A name may be a game's. "Sam 2" is no head count, nor "3 rounds" after "seven players"."""
    piece, kinds = pieces[at], [piece.kind for piece in pieces]
    if piece.kind != "head-count" or not pack.spaced or len(piece.raw.split()) > 1:
        return piece.kind == "game"
    sized_otherwise = (
        kinds.count("head-count") > 1 or kinds.count("separator") + kinds.count("and") > 2
    )
    counts_things = kinds[at + 1 : at + 2] == ["word"] and pieces[at + 1].raw.islower()
    return kinds[at - 1] == "word" or (counts_things and sized_otherwise)


def _leftovers(pieces: list[Piece], places: set[int]) -> list[_Leftover]:
    runs = groupby(enumerate(pieces), lambda pair: (pair[1].kind == "word", pair[0] in places))
    return [
        _Leftover("".join(piece.raw for _, piece in run).strip().strip(".!?"), in_the_list)
        for (is_word, in_the_list), run in runs
        if is_word
    ]


def _as_names(pack: Pack, runs: list[str]) -> list[str]:
    """With no commas, "Ana Bob Carla and Dev" is four people; with them, "Mary Jane" is one."""
    if sum(" " not in run or not _is_a_phrase(pack, run) for run in runs) > 2:
        return runs
    # Among Japanese or Korean names, a space between Latin words is within one name.
    space = r"\s+(?!\d)" if pack.spaced else r"(?<![A-Za-z])\s+|\s+(?![A-Za-z\d])"
    return [
        name
        for run in runs
        for name in ((run,) if _is_a_phrase(pack, run) else re.split(space, run))
    ]


def _is_a_phrase(pack: Pack, text: str) -> bool:
    words = text.split()
    everyday = sum(is_everyday(pack, word) and word.islower() for word in words)
    return 2 * everyday >= len(words)


def _sounds_like_a_wish(pack: Pack, leftover: _Leftover) -> bool:
    """The rest of what is left over is only the way that the request was put."""
    if not pack.spaced and len(leftover.text) < 2:  # a particle
        return False
    marked = mask(pack, leftover.text, (), ()).text()
    words = normalise(leftover.text).split()
    timed = any(
        unit in (words if pack.spaced else "".join(words)) for unit in time_units(pack, _TIMES)
    )
    strange = leftover.in_the_list and not all(is_everyday(pack, word) for word in words)
    return NUMBER in marked or ROLE_OR_GAME in marked or timed or (strange and pack.spaced)


def _capitalised(name: str) -> str:
    return name.title() if name.islower() else name


def _details(pieces: list[Piece]) -> Wishes:
    wishes = Wishes()
    for at, piece in enumerate(pieces):
        if "role" in piece.slots:
            detail = Wishes(counts=(_adjustment(piece, pieces[: at + 1], adds_roles(pieces)),))
        else:
            detail = _detail(piece)
        wishes = replace(wishes.updated(detail), counts=wishes.counts + detail.counts)
    return wishes


def _adjustment(piece: Piece, so_far: list[Piece], adding: bool) -> Adjustment:
    role, count = piece.slots["role"], piece.slots.get("number", 1)
    if piece.kind == "no-role":
        return Adjustment(role, 0)
    if piece.kind in ("one-more", "one-less"):
        return Adjustment(role, 1 if piece.kind == "one-more" else -1, "add")
    verbs = [one.kind for one in so_far if one.kind in ("add", "one-less")]
    if verbs[-1:] == ["one-less"]:  # "swap the guard for a medium"
        return Adjustment(role, count, "add")
    # In "two wolves, and add a witch", the count that comes before the verb is the whole count.
    added = verbs or (adding and piece.kind != "role-count")
    return Adjustment(role, count, "include" if added else "set")


def _detail(piece: Piece) -> Wishes:
    slots = piece.slots
    match piece.kind:
        case "head-count":
            return Wishes(head_count=slots["number"])
        case "surprise":
            return Wishes(surprise=True)
        case "discussion":
            return Wishes(rules=(("discussion", slots["seconds"]),))
        case "cards" | "no-cards":
            return Wishes(real_cards=piece.kind == "cards")
        case "same-players":
            return Wishes(same_players=True)
        case manner if manner in MANNER_COMMANDS:
            return Wishes(manner=(manner,))
    rule, _, value = piece.kind.partition("=")
    return Wishes(rules=((rule, value),)) if value else Wishes()
