"""Numbers in words, from the CLDR rules."""

from functools import cache

from unicode_rbnf import RbnfEngine

from nightcall_prompts._pack import Pack


@cache
def _engine(code: str) -> RbnfEngine:
    return RbnfEngine.for_language(code)


@cache
def number_word(pack: Pack, number: int, style: str = "plain") -> str:
    return spelt(pack, number, pack.number_styles[style])


def spelt(pack: Pack, number: int, rule_set: str) -> str:
    if rule_set == "digits":
        return str(number)
    return _engine(pack.code).format_number(number, ruleset_names=[rule_set]).text
