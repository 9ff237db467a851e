"""A page of role cards to cut out, and a sign for the table."""

from collections.abc import Iterator
from html import escape

from nightcall_engine._state import Setup
from nightcall_prompts._pack import Pack
from nightcall_prompts._wording import Wording
from nightcall_voice.understanding._intent import Intent
from nightcall_voice.understanding._phrases import sentence_for

TITLE = "<title>Nightcall</title>"

_ANY_TIME = ("help", "repeat", "rules", "alive", "time", "extend", "vote-now", "pause", "undo")
# One weight of ink for every role, so that none shows through the paper more than another.
_STYLE = """
@page { margin: 10mm }
body { font-family: Georgia, serif; color: #000; background: #fff; margin: 0 auto; width: 186mm }
section { break-after: page; margin-bottom: 8mm }
.sign { border: 1.5mm double; padding: 8mm 12mm; font-size: 15pt }
.sign h1 { font-size: 48pt; margin: 0; text-align: center }
.sign h2 { font: bold 12pt sans-serif; letter-spacing: .1em; text-transform: uppercase;
  border-bottom: .3mm solid; margin: 7mm 0 2mm }
.sign p { margin: 1.5mm 0 }
.deck { display: flex; flex-wrap: wrap }
.card { box-sizing: border-box; width: 62mm; height: 83mm; border: .2mm dashed #777; padding: 6mm;
  break-inside: avoid; text-align: center }
.card small { font: 8pt sans-serif; letter-spacing: .08em; text-transform: uppercase }
.card h3 { font-size: 21pt; font-weight: normal; margin: 11mm 0 5mm }
.card h3::first-letter { text-transform: uppercase }
.card p { font-size: 10.5pt; margin: 0 }
"""


def printable_page(pack: Pack, setups: list[Setup]) -> str:
    words = Wording(pack)
    cards = "\n".join(card for setup in setups for card in _cards(words, setup))
    return (
        f'<!doctype html>\n<html lang="{pack.code}"><meta charset="utf-8">{TITLE}\n'
        f'<style>{_STYLE}</style>\n<section class="sign">{_sign(words, setups)}</section>\n'
        f'<div class="deck">{cards}</div></html>\n'
    )


def _cards(words: Wording, setup: Setup) -> Iterator[str]:
    words.game = setup.game.id
    game = escape(words.part(f"game.{setup.game.id}"))
    for role, count in setup.deck.items():
        for number in range(1, count + 1):
            name: str = words.part(f"role.{role}")
            if count > 1 and setup.roles[role].wakes_alone:
                name += f" {number}"
            about = escape(words.fixed(f"explain.{role}"))
            face = f"<small>{game}</small><h3>{escape(name)}</h3><p>{about}</p>"
            yield f'<div class="card">{face}</div>'


def _sign(words: Wording, setups: list[Setup]) -> str:
    def say(intent: Intent, wake: bool = False, style: int = 0) -> str:
        return sentence_for(words.pack, intent, ("……",), wake, style)

    parts = {
        "begin": [say(Intent("start", game=s.game.id, number=s.seats)) for s in setups],
        "day": [
            say(Intent("nominate", 0)),
            say(Intent("vote", 0), style=1),
            say(Intent("abstain")),
        ],
        "any-time": [say(Intent(name), wake=True) for name in _ANY_TIME],
    }
    return "<h1>Nightcall</h1>" + "".join(
        f"<h2>{escape(words.fixed(f'sign.{heading}'))}</h2>"
        + "".join(f"<p>{escape(line.replace('…….', '……'))}</p>" for line in lines)
        for heading, lines in parts.items()
    )
