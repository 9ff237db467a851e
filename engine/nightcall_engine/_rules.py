"""House rules: what each may be set to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from nightcall_engine._refusal import Reason, RefusedError

RuleValue: TypeAlias = str | int | bool
Rules: TypeAlias = Mapping[str, RuleValue]


@dataclass(frozen=True)
class Rule:
    key: str
    default: RuleValue
    others: tuple[RuleValue, ...] = ()
    numbers: range = range(0)
    needs_dealer: bool = False  # real cards support only the default

    def parse(self, given: RuleValue) -> RuleValue:
        text = spell(given).strip().lower()
        for value in (self.default, *self.others, *self.numbers):
            if spell(value) == text:
                return value
        raise RefusedError(Reason.RULE_VALUE, rule=self.key, value=spell(given), legal=self.legal)

    @property
    def legal(self) -> str:
        words = [spell(v) for v in (self.default, *self.others) if type(v) is not int]
        span = [f"{self.numbers[0]}-{self.numbers[-1]}"] if self.numbers else []
        return ", ".join(words + span)


def spell(value: RuleValue) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


DISCUSSION = Rule("discussion", 180, numbers=range(1, 3601))
BALLOT = Rule("ballot", "open", ("secret",), needs_dealer=True)
NOMINATIONS = Rule("nominations", "advisory", ("binding",))
TIE = Rule("tie", "runoff", ("nobody", "all", "lot"))
LAST_WORDS = Rule("last_words", False, (True,))
