"""Named reasons for saying no. They carry facts; the wording lives with the prompts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Reason(StrEnum):
    NOT_NOW = "not-now"
    NOT_A_CHOICE = "not-a-choice"
    PLAYER_OUT = "player-out"
    SELF_VOTE = "self-vote"
    MUST_VOTE = "must-vote"
    NOT_ON_BALLOT = "not-on-ballot"
    SECRET_BALLOT = "secret-ballot"
    ALREADY_NOMINATED = "already-nominated"
    NOT_NOMINATED = "not-nominated"
    NO_NOMINATIONS = "no-nominations"
    NO_NOMINEE = "no-nominee"
    ALREADY_LEFT = "already-left"
    NOT_IN_DECK = "not-in-deck"
    ALL_SHOWN = "all-shown"
    MUST_KILL = "must-kill"
    MUST_SHOOT = "must-shoot"
    NO_VOTE = "no-vote"
    NO_REMINDERS = "no-reminders"
    NOTHING_TO_UNDO = "nothing-to-undo"
    ROLE_SHOWN = "role-shown"
    CARD_SHOWN = "card-shown"

    TABLE_SIZE = "table-size"
    UNKNOWN_RULE = "unknown-rule"
    RULE_VALUE = "rule-value"
    RULE_NEEDS_DEALER = "rule-needs-dealer"
    NEEDS_DEALER = "needs-dealer"
    NEEDS_WITNESS = "needs-witness"
    CARD_SHOWS_TRUTH = "card-shows-truth"
    UNKNOWN_ROLE = "unknown-role"
    DECK_SIZE = "deck-size"
    DECK_CENTRE = "deck-centre"
    DECK_NEEDS_ROLE = "deck-needs-role"
    DECK_ROLE_LIMIT = "deck-role-limit"
    DECK_NO_ROLE = "deck-no-role"
    DECK_ALREADY_WON = "deck-already-won"


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    facts: Mapping[str, int | str] = field(default_factory=dict)


class RefusedError(Exception):
    """Unwinds a half-made move. `apply` turns it back into a value."""

    def __init__(self, reason: Reason, /, **facts: int | str) -> None:
        super().__init__(reason, facts)
        self.refusal = Refusal(reason, facts)
