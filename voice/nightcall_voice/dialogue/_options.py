"""The host's choices that the moderator acts on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nightcall_engine._role import Role
from nightcall_engine._rules import Rules
from nightcall_voice.dialogue._own_roles import OwnRole


@dataclass(frozen=True)
class NamedDeck:
    name: str
    game: str
    seats: int
    cards: Mapping[str, int]


@dataclass(frozen=True)
class Options:
    lang: str = "en"
    players: tuple[str, ...] = ()
    last_players: tuple[str, ...] = ()  # of the latest game that was finished
    bots: int = 0
    real_cards: bool = False
    has_screen: bool = True
    screen_passed: bool = False
    by_role: bool = False  # else the night is a roll call
    channel: str = "screen"  # for everyone who isn't in `channels`
    channels: Mapping[str, str] = field(default_factory=dict)
    has_earpiece: bool = False
    pairs_earpiece: bool = True
    phone_address: str = ""  # empty where there are no phones
    kiosk: bool = False
    deck: Mapping[str, int] | None = None
    rules: Rules = field(default_factory=dict)
    own_roles: tuple[OwnRole, ...] = ()
    decks: tuple[NamedDeck, ...] = ()
    story: bool = True
    seed: int | None = None
    wording_seed: int | None = None
    pace: float = 1.0  # multiplies every hold

    @property
    def roles(self) -> tuple[Role, ...]:
        return tuple(own.role for own in self.own_roles)


class Seconds:
    """Holds, at the normal pace. None depends on who holds which role."""

    EYES = 1.0
    NEXT_NAME = 1.1
    CORRECTION = 1.8
    OBJECTION = 3.0
    READING = 2.5
    READING_ROLE = 4.0
    READING_A_RESULT = 1.0
    CONFERENCE = 8.0
    ROLE_MENU = 4.0
    ROLE_RESULT = 2.0
    BETWEEN_ROLES = 0.6
    POINTING = 3.0
    SHOWN_A_CARD = 5.0
    HANDLING_A_CARD = 6.0
    PHONE_DEAL = 10.0
    LAST_CALL = 6.0
    PHONES = 20.0
    MORE_FOR_PHONES = 10.0
    # These wait for a person, so a quicker pace doesn't shorten them.
    ANSWER = 12.0
    THINKING = 25.0
    COMMAND = 5.0
    HANDSHAKE = 45.0
    DEAL_BY_HAND = 60.0
    JOIN = 40.0
    KIOSK_PAUSE = 300.0
    KIOSK_NEXT_GROUP = 180.0
