"""Words whose form depends on the sound of a name beside them."""

import re
import unicodedata

_FIRST_SYLLABLE, _SYLLABLES, _FINALS, _FINAL_RIEUL = 0xAC00, 11172, 28, 8
_DIGITS_IN_HANGUL = "영일이삼사오육칠팔구"
# How Korean writes a foreign name: Kim, Carl and Bob end in a consonant, and David in 드.
_LATIN_FINAL = re.compile(r"(ng|[mn]e?|[aeiou](?:[bp]|ck|t))$")


def particle(word: str, forms: str) -> str:
    """Of `forms` such as 이/가, the first follows a final consonant and the second a vowel."""
    after_consonant, after_vowel = forms.split("/")
    letters = "".join(c for c in unicodedata.normalize("NFC", word).lower() if c.isalnum())
    last = letters[-1:] or "아"
    last = _DIGITS_IN_HANGUL[int(last)] if last.isdecimal() else last
    if 0 <= (syllable := ord(last) - _FIRST_SYLLABLE) < _SYLLABLES:
        closed, rieul = syllable % _FINALS > 0, syllable % _FINALS == _FINAL_RIEUL
    else:
        rieul = letters.endswith(("l", "le"))
        closed = rieul or bool(_LATIN_FINAL.search(letters)) or last in "んン"
    # 으로 is the one particle that takes a final ㄹ for a vowel.
    return after_consonant if closed and not (rieul and forms == "으로/로") else after_vowel


def spanish_conjunction(text: str, last: str) -> str:
    """Ana e Inés, but Ana y Hierro; Ana u Óscar."""
    start = unicodedata.normalize("NFD", last.lower()).replace("\u0301", "")
    for usual, changed, sound in ((" y ", " e ", r"h?i(?![aeo])"), (" o ", " u ", r"h?o")):
        if text.endswith(usual + last) and re.match(sound, start):
            return text.removesuffix(usual + last) + changed + last
    return text
