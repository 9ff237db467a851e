"""From a line to the one thing that it means here, or nothing.

The pack's templates are tried first. A line that fits none of them goes to the learnt classifiers.
"""

import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from hassil import recognize_all

from nightcall_prompts._pack import Pack
from nightcall_voice.understanding._clauses import free_clauses, with_reasons
from nightcall_voice.understanding._intent import COMMANDS, FORMAL, SIGNALS, Expectation, Intent
from nightcall_voice.understanding._learnt import guesses, is_strange, may_be_hedged
from nightcall_voice.understanding._name_lists import match_list
from nightcall_voice.understanding._names import NameMatch, match_name, tidy_name
from nightcall_voice.understanding._newcomers import MOST_NAME_WORDS, could_be_a_name
from nightcall_voice.understanding._templates import (
    compiled,
    in_figures,
    slot_values,
    spelt_out,
    word_list,
)
from nightcall_voice.understanding._text import MAX_LINE_CHARACTERS, normalise, printable
from nightcall_voice.understanding._wake import called_in_passing, without_wake_word
from nightcall_voice.understanding._wishes import read_names, read_wishes

Reading = tuple[float, Intent]  # how well the words fit, from 0 to 1

_LOG = logging.getLogger("nightcall")
_REVISABLE = (
    *("vote", "abstain", "named-vote", "number"),
    *("report", "nobody", "card", "name", "head-count"),
)
_CHOICES = {"nominate", "vote", "abstain"}  # people give reasons for these
_LONGEST_SENTENCE = 16  # words; nothing longer is an answer or a command
_LONGEST_UNSPACED = 60  # characters
_UNKNOWN_NAME_FIT = 0.1
_FREE_TEXT_FIT = 0.5
_SEAT_FIT = 0.99  # under an exact name's, so that a player called "Player 2" is found by name
# How probable a learnt meaning must be to be acted on, and to be asked about. In open talk, most
# lines aren't for the moderator, and a question would interrupt.
_ACT, _ASK = 0.55, 0.25
_ACT_AMID_TALK, _ASK_AMID_TALK = 0.7, 0.5
_WORTH_NAMING = 0.1


@lru_cache(maxsize=4096)
def understand(pack: Pack, text: str, expectation: Expectation) -> Intent | None:
    if len(text) > MAX_LINE_CHARACTERS:
        return None
    parser = _Parser(pack, printable(text), expectation)
    intent = parser.reasoned_choice() or parser.best()
    # A second name may only belong to a remark, as in "I vote for Bob, he killed Dev".
    if intent and intent.name == "named-vote" and parser.choice_in_a_clause():
        return replace(intent, sure=False, guessed=True)
    return intent or parser.choice_in_a_clause()


def by_template(pack: Pack, text: str, expectation: Expectation) -> Intent | None:
    """As `understand`, for a line with no wake word, and without the classifiers."""
    return _Parser(pack, printable(text), expectation).exact(normalise(text, pack.spaced), None)


class _Parser:
    def __init__(self, pack: Pack, raw: str, expectation: Expectation) -> None:
        self._pack, self._raw, self._expectation = pack, raw, expectation
        self._space = " " if pack.spaced else ""
        self._names_a_stranger = False  # it is worded like "I vote for X", with no such player
        self._answers = tuple(
            a for a in expectation.answers if a not in ("start", "wish", "names", *SIGNALS)
        )

    def best(self) -> Intent | None:
        text = normalise(self._raw, self._pack.spaced)
        addressed = next(
            (rest for t in self._trims(text) if (rest := self._after("wake", t)) is not None), None
        )
        if addressed == "":
            return Intent("wake")
        intent = self.exact(text if addressed is None else addressed, addressed)
        if intent and intent.name != "unknown-name":
            return intent
        if addressed is None and (call := called_in_passing(self._pack, self._raw)):
            meant = _Parser(self._pack, call, replace(self._expectation, awake=True)).best()
            return meant if meant and not meant.name.startswith("unknown") else None
        return intent or self._learnt(text, called=addressed is not None)

    def reasoned_choice(self) -> Intent | None:
        """Read whole, "I nominate Bob because he won't talk" is more like talk than a choice."""
        expectation = self._expectation
        for request, reason in with_reasons(self._pack, self._raw):
            intent = by_template(self._pack, without_wake_word(self._pack, request), expectation)
            if intent and intent.name in _CHOICES and intent.sure and not self._choice(reason):
                return intent
        return None

    def choice_in_a_clause(self) -> Intent | None:
        """It is only ever a guess, since another clause may hedge it."""
        clauses = free_clauses(self._pack, self._raw, self._expectation.names)
        found = filter(None, map(self._choice, clauses))
        intent = next((one for one in found if one.sure and not self._takes_back(one)), None)
        return intent and replace(intent, sure=False, guessed=True)

    def _choice(self, part: str) -> Intent | None:
        if _CHOICES.isdisjoint(self._answers):
            return None
        intent = _Parser(self._pack, part, self._expectation).best()
        return intent if intent and intent.name in _CHOICES else None

    def exact(self, text: str, addressed: str | None) -> Intent | None:
        ways = (text, *sorted(spelt_out(self._pack, text)))
        readings = next(filter(None, (list(self._readings(way, addressed)) for way in ways)), None)
        if readings is None:
            return None
        intent = max(readings, key=lambda reading: reading[0])[1]
        return replace(intent, name="nominate") if intent.name == "nominate-command" else intent

    def _learnt(self, text: str, *, called: bool) -> Intent | None:
        expectation, addressed = self._expectation, called or self._expectation.awake
        line = without_wake_word(self._pack, self._raw) if called else self._raw
        found = guesses(self._pack, line, expectation, addressed=addressed) if text else []
        probability, intent = found[0] if found else (0.0, None)
        if intent:
            _LOG.debug('{"classifier": "%s", "probability": %.3f}', intent.name, probability)
        overheard = expectation.amid_talk and not addressed
        act, ask = (_ACT_AMID_TALK, _ASK_AMID_TALK) if overheard else (_ACT, _ASK)
        if intent is None or probability < ask:
            nearest = intent if probability >= _WORTH_NAMING else None
            return Intent("unknown", nearest=nearest) if called else None
        if self._takes_back(intent):
            return None
        strange = is_strange(self._pack, line, intent, expectation.names)
        strange |= self._names_a_stranger and intent.name in ("abstain", "nobody")
        hedged = may_be_hedged(self._pack, line, intent, expectation.names)
        if probability < act or strange or hedged:
            intent = replace(intent, sure=False, guessed=True)
        objects = intent.name in _REVISABLE and self._after("objection", text) is not None
        return replace(intent, objects=objects, corrects=objects)

    def _takes_back(self, intent: Intent) -> bool:
        """ "Bob, no, ..." isn't for Bob, even if nothing can be made of the rest."""
        if intent.seat is None:
            return False
        names = self._expectation.names
        name, objections = names[intent.seat].casefold(), "|".join(self._pack.words["objection"])
        # With no comma, a capital tells a garbled name from "no doubt".
        for found in re.finditer(rf"\W+(?i:{objections})(?=\s*[,、]|\s+[A-Z][a-z])", self._raw):
            before, after = self._raw[: found.start()], self._raw[found.end() :]
            misspelt = intent.seat in match_name(before.rpartition(" ")[2], names).seats
            if (misspelt or before.casefold().endswith(name)) and name not in after.casefold():
                return True
        return False

    def _readings(self, text: str, addressed: str | None) -> Iterator[Reading]:
        expectation = self._expectation
        if len(text.split()) <= _LONGEST_SENTENCE and (
            self._pack.spaced or len(text) <= _LONGEST_UNSPACED
        ):
            if addressed is not None or expectation.awake:
                for trimmed in self._trims(text, "filler", "polite"):
                    yield from self._matches(trimmed, COMMANDS)
            if addressed is None or "name" not in self._answers:
                yield from self._matches(text, self._answers)
                yield from self._informal(text)
        wished = read_wishes(self._pack, self._raw) if "wish" in expectation.answers else None
        if wished and wished.name in expectation.answers:
            yield 0.95, wished
        if "names" in expectation.answers and (names := read_names(self._pack, self._raw)):
            yield 0.95, names

    def _informal(self, text: str) -> Iterator[Reading]:
        casual = tuple(a for a in self._answers if a not in FORMAL)
        revisable = tuple(a for a in casual if a in _REVISABLE)
        for trimmed in self._trims(text) if casual else ():
            if trimmed != text:
                # Of two free-text readings, the one with more filler gone is the name.
                bonus = 0.001 * (len(text) - len(trimmed)) if "name" in casual else -0.001
                yield from ((fit + bonus, it) for fit, it in self._matches(trimmed, casual))
            if revisable:
                yield from self._changes_of_mind(trimmed, revisable)

    def _changes_of_mind(self, text: str, answers: tuple[str, ...]) -> Iterator[Reading]:
        """ "No, Carla", "Bob, no, Carla", "not Bob, Carla" and "Carla, not Bob"."""

        def clear(part: str) -> bool:
            return any(fit > 0.8 for fit, _ in self._matches(part, answers))

        def revised(part: str, denied: str, bonus: float = 0) -> Iterator[Reading]:
            taken_back = {intent.seat for _, intent in self._matches(denied, answers)}
            for fit, intent in self._matches(part, answers):
                if not intent.sure and intent.seat in taken_back:
                    continue  # a garbled name that is merely most like the one taken back
                yield (
                    fit + (0.1 + bonus if intent.name == "name" else 0),
                    replace(intent, corrects=True),
                )

        def seat_in(part: str) -> int | None:
            return max(self._matches(part, answers), key=lambda reading: reading[0])[1].seat

        def denying(part: str, denied: str) -> Iterator[Reading]:
            seat = seat_in(denied)
            yield from ((fit, replace(it, denied=seat)) for fit, it in revised(part, denied))

        for head, tail in self._splits(text):
            meant = self._after_all("change_of_mind", tail)
            if meant and meant != tail and (not head or clear(head)):
                objects = not head and self._after("objection", tail) is not None
                contrasts = head and self._after("contrast", tail) is not None
                wrong = seat_in(head) if contrasts else None
                for fit, intent in revised(meant, head, 0.001 * (len(tail) - len(meant))):
                    yield fit, replace(intent, objects=objects, denied=wrong)
            if head and (denied := self._after("negation", tail)) and clear(denied):
                yield from denying(head, denied)
        if rest := self._after("negation", self._after_all("change_of_mind", text)):
            for denied, meant in self._splits(rest):
                if denied and clear(denied):
                    yield from denying(meant, denied)

    def _matches(self, text: str, intents: tuple[str, ...]) -> Iterator[Reading]:
        if not text or not intents:
            return
        for result in recognize_all(text, compiled(self._pack, intents)):
            slots = {name: str(entity.value).strip() for name, entity in result.entities.items()}
            if reading := self._resolve(result.intent.name, slots, text):
                yield reading

    def _resolve(self, name: str, slots: dict[str, str], text: str) -> Reading | None:
        names, fit, intent = self._expectation.names, 1.0, Intent(name)
        for slot, said in slots.items():
            if slot == "text":
                free = self._as_written(said)
                if not free or len(free.split()) > MOST_NAME_WORDS:
                    return None
                if name == "join" and not could_be_a_name(self._pack, said):
                    return None  # as in "nobody wants to join"
                fit = _FREE_TEXT_FIT + 0.001 * (len(text) - len(said))
                intent = replace(intent, text=free)
            elif slot == "names":
                if not (listed := match_list(self._pack, said, names)):
                    return None
                fit, intent = listed.score - 0.005, replace(intent, seats=listed.seats)
            elif slot in ("name", "other"):
                match = self._player(said)
                if not match.seats:
                    self._names_a_stranger |= name in ("vote", "report") and said != text
                    unknown = name == "nominate" and could_be_a_name(self._pack, said)
                    unknown &= len(said.split()) == 1
                    return (_UNKNOWN_NAME_FIT, Intent("unknown-name")) if unknown else None
                # Just under 1, so that "no" means no even where someone is called No.
                fit = min(fit, match.score - 0.005)
                intent = replace(intent, sure=intent.sure and match.is_clear)
                if slot == "name":
                    intent = replace(intent, seat=match.seats[0], rivals=match.seats[1:])
                else:
                    intent = replace(intent, other=match.seats[0])
            elif (value := slot_values(self._pack, slot).get(said)) is None:
                return None
            elif slot != "seat":
                intent = replace(intent, **{slot: value})
            elif 1 <= value <= len(names):
                fit, intent = min(fit, _SEAT_FIT), replace(intent, seat=value - 1, number=value)
            else:
                return None
        return fit, intent

    def _player(self, said: str) -> NameMatch:
        names = self._expectation.names
        figured = [in_figures(self._pack, name) for name in names]
        if " " in said and (heard := in_figures(self._pack, said)) in figured:
            return NameMatch((figured.index(heard),), 1.0)
        return match_name(said, names)

    def _as_written(self, said: str) -> str:
        """A new name with its own capitals and accents; spelt-out letters are joined up."""
        letters = said.split()
        if len(letters) > 1 and all(len(letter) == 1 for letter in letters):
            return "".join(letters).title()
        raw = unicodedata.normalize("NFKC", self._raw)
        units = re.findall(r"[^\s,]+" if self._pack.spaced else r"\S\s*", raw)
        for start in reversed(range(len(units))):
            for end in range(start + 1, len(units) + 1):
                written = self._space.join(units[start:end])
                if normalise(written, self._pack.spaced) == said:
                    name = tidy_name(written.strip(' .!?。、¿¡"“”'))
                    if not self._pack.spaced:  # where only Latin words keep their spaces
                        name = re.sub(r"(?<![A-Za-z]) | (?![A-Za-z\d])", "", name)
                    return name.title() if name.islower() else name
        return said.title()

    def _splits(self, text: str) -> Iterator[tuple[str, str]]:
        units = text.split() if self._pack.spaced else list(text)
        for at in range(len(units)):
            yield self._space.join(units[:at]), self._space.join(units[at:])

    def _after(self, kind: str, text: str) -> str | None:
        """What follows a leading word of this kind, or None if there isn't one."""
        for word in word_list(self._pack, kind):
            if text == word or text.startswith(word + self._space):
                return text[len(word) :].strip()
        return None

    def _after_all(self, kind: str, text: str) -> str:
        while (rest := self._after(kind, text)) is not None:
            text = rest
        return text

    def _trims(self, text: str, *openings: str) -> list[str]:
        """The text with none, some and all of the filler at its ends taken off."""
        starts, kinds = [text], openings or ("filler",)
        while len(starts) < 4 and (
            rest := next(filter(None, (self._after(kind, starts[-1]) for kind in kinds)), None)
        ):
            starts.append(rest)
        trims = []
        for start in starts:
            trims.append(start)
            for _ in range(2):
                endings = (self._space + word for word in word_list(self._pack, "filler"))
                ending = next((e for e in endings if trims[-1].endswith(e)), None)
                if ending and len(ending) < len(trims[-1]):
                    trims.append(trims[-1].removesuffix(ending))
        return trims
