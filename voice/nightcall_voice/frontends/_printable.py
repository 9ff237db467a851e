"""A page of role cards to cut out, and a sign for the table."""

from collections.abc import Iterable, Iterator
from html import escape

from nightcall_engine._game import Game
from nightcall_engine._role import Role
from nightcall_engine._setup import plan
from nightcall_engine._state import Setup
from nightcall_prompts._pack import Pack
from nightcall_prompts._wording import Wording
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._phrases import sentence_for

TITLE = "<title>Nightcall</title>"

_ANY_TIME = (
    "help",
    "repeat",
    "rules",
    "alive",
    "time",
    "extend",
    "vote-now",
    "pause",
    "resume",
    "undo",
)
# One weight of ink for every role, so that none shows through the paper more than another.
_STYLE = """
@page { margin: 10mm }
body { font-family: Georgia, serif; color: #000; background: #fff; margin: 0 auto; width: 186mm }
section { break-after: page; margin-bottom: 8mm }
.sign { border: 1.5mm double; padding: 8mm 12mm; font-size: 12pt }
.sign h1 { font-size: 36pt; margin: 0; text-align: center }
.sign h2 { font: bold 12pt sans-serif; letter-spacing: .1em; text-transform: uppercase;
  border-bottom: .3mm solid; margin: 5mm 0 1.5mm }
.sign p { margin: 1mm 0 }
.deck { display: flex; flex-wrap: wrap }
.card { box-sizing: border-box; width: 62mm; height: 83mm; border: .2mm dashed #777; padding: 6mm;
  break-inside: avoid; text-align: center }
.card small { font: 8pt sans-serif; letter-spacing: .08em; text-transform: uppercase }
.card h3 { font-size: 21pt; font-weight: normal; margin: 11mm 0 5mm }
.card h3::first-letter { text-transform: uppercase }
.card p { font-size: 10.5pt; margin: 0 }
"""


def printable_page(
    pack: Pack, setups: list[Setup], spares: Iterable[tuple[Game, Role]] = ()
) -> str:
    """`spares` get one card each, after the decks."""
    words = Wording(pack)
    dealt = [(s.game, s.roles[role], count) for s in setups for role, count in s.deck.items()]
    wanted = [*dealt, *((game, role, 1) for game, role in spares)]
    cards = "\n".join(card for one in wanted for card in _cards(words, *one))
    return (
        f'<!doctype html>\n<html lang="{pack.code}"><meta charset="utf-8">{TITLE}\n'
        f'<style>{_STYLE}</style>\n<section class="sign">{_sign(words, setups)}</section>\n'
        f'<div class="deck">{cards}</div></html>\n'
    )


def _cards(words: Wording, game: Game, role: Role, count: int) -> Iterator[str]:
    words.game = game.id
    title, about = escape(words.part(f"game.{game.id}")), escape(words.fixed(f"explain.{role.id}"))
    for number in range(1, count + 1):
        name: str = words.part(f"role.{role.id}")
        if count > 1 and role.wakes_alone:
            name += f" {number}"
        yield f'<div class="card"><small>{title}</small><h3>{escape(name)}</h3><p>{about}</p></div>'


def start_sentence(words: Wording, setup: Setup) -> str:
    """What to say for exactly this game, with real cards."""
    pack, usual = words.pack, plan(setup.game, setup.seats, real_cards=True)
    assert isinstance(usual, Setup)
    start = sentence_for(pack, Intent("start", game=setup.game.id, number=setup.seats), (), style=1)
    changes = [
        words.part(f"cards-of.{role}", count=setup.deck[role])
        if role in setup.deck
        else words.part("sign.without", role=words.part(f"role.{role}"))
        for role in {**usual.deck, **setup.deck}
        if usual.deck.get(role) != setup.deck.get(role)
    ]
    comma = "、" if start.endswith("。") else ", "
    if pack.names_follow:
        return comma.join([start[:-1], *changes]) + start[-1]
    return comma.join([*changes, start])


def _phrases(setup: Setup) -> list[tuple[Intent, bool]]:
    """What this game listens for by day, and whether each needs the wake word."""
    vote = (Intent("vote", 0), False)
    if setup.game.votes_by_pointing:
        return [(Intent("vote-now"), True), vote]
    phrases = [(Intent("nominate", 0), False), vote, (Intent("abstain"), False)]
    if setup.game.ends_in_a_handshake:
        phrases += [(Intent("agree"), False), (Intent("handshake", 0, other=0), False)]
    return phrases


def _sign(words: Wording, setups: list[Setup]) -> str:
    def say(intent: Intent, wake: bool) -> str:
        line = sentence_for(words.pack, intent, ("……",), wake, style=intent.name == "vote")
        return line.replace("…….", "……")

    def part(heading: str, lines: list[str]) -> str:
        return f"<h2>{escape(heading)}</h2>" + "".join(f"<p>{escape(line)}</p>" for line in lines)

    games = (
        part(
            words.part(f"game.{setup.game.id}"),
            [
                f"{words.fixed('sign.begin')}: {start_sentence(words, setup)}",
                f"{words.fixed('sign.day')}: {' / '.join(say(*one) for one in _phrases(setup))}",
            ],
        )
        for setup in setups
    )
    any_time = part(words.fixed("sign.any-time"), [say(Intent(name), True) for name in _ANY_TIME])
    return "<h1>Nightcall</h1>" + "".join(games) + any_time
