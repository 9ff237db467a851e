"""What the moderator puts out and takes in.

Every cue but `Show` and `Dealt` is public. Only a `Say` can reach the room's speaker.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nightcall_engine._commands import Command
from nightcall_engine._rules import Rules
from nightcall_engine._state import Setup
from nightcall_voice.dialogue._options import NamedDeck
from nightcall_voice.dialogue._own_roles import OwnRole
from nightcall_voice.understanding._intent import Expectation, Intent


@dataclass(frozen=True)
class Seating:
    """All that a saved game needs besides its commands."""

    setup: Setup
    names: tuple[str, ...]
    bots: tuple[int, ...] = ()
    serial: int = 0  # counts the evening's games, so that one seed deals each differently
    channels: tuple[str, ...] = ()  # by seat: screen, earpiece or phone
    own_roles: tuple[OwnRole, ...] = ()  # those in the deck
    phones: Mapping[str, str] = field(default_factory=dict)  # by name, as in `PhoneRecord`

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for seat, name in enumerate(self.names) if seat not in self.bots)


@dataclass(frozen=True)
class SavedGame:
    seating: Seating
    commands: tuple[Command, ...]


@dataclass(frozen=True)
class Cue:
    pass


@dataclass(frozen=True)
class Say(Cue):
    text: str
    news: bool = False  # said again if an interruption cuts it off


@dataclass(frozen=True)
class Sound(Cue):
    name: str  # night, dawn, listening, accepted, refused or chime


@dataclass(frozen=True)
class Ambience(Cue):
    playing: bool


@dataclass(frozen=True)
class Delivery(Cue):
    volume: float
    speed: float
    earpiece: bool = False


@dataclass(frozen=True)
class Card:
    """One player's secret, in the forms that the private channels need."""

    headline: str
    notes: tuple[str, ...]  # a few words each
    sentences: tuple[str, ...]  # the same at more length
    role: str | None
    action: str | None = None
    menu: tuple[tuple[str, str], ...] = ()  # id and label, from number one up
    spoken_menu: tuple[str, ...] = ()  # the same, a sentence each
    learned: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)

    @property
    def speech(self) -> str:
        return " ".join((*self.sentences, *self.spoken_menu))


@dataclass(frozen=True)
class Show(Cue):
    to: str = field(repr=False)  # empty in the step of a role that nobody at the screen holds
    card: Card = field(repr=False)  # kept out of any error message
    channel: str = "screen"  # or earpiece, or phone
    # From public facts alone: as long as the card's sentences could be, and one entry of its menu.
    yardstick: str = ""
    option_yardstick: str = ""
    must_be_unheard: bool = False  # a test: the microphone is checked for it
    team_mates: tuple[str, ...] = field(default=(), repr=False)  # awake too, but not to answer
    quiet: bool = False  # a phone mustn't announce it, since it changes only some roles' cards


@dataclass(frozen=True)
class Dealt(Cue):
    """For programs, which have no card to read. No view is given it."""

    to: str
    role: str = field(repr=False)


@dataclass(frozen=True)
class Phones(Cue):
    """Whose phone is whose, and who may join."""

    seated: Mapping[str, str] = field(default_factory=dict)  # by name, as in `PhoneRecord`
    free: tuple[str, ...] = ()  # seats that a phone may claim
    others: tuple[str, ...] = ()  # names at the table that no phone may have
    address: str = ""
    code: str = ""
    takes_names: bool = False  # a phone may make a new seat
    in_lobby: bool = False
    is_urgent: bool = False  # joining is what the table is doing now
    checking: str = ""  # the phone whose claim is being asked about
    check_number: int = 0

    @property
    def is_open(self) -> bool:
        return self.takes_names or bool(self.free)


class Blank(Cue):
    """Take the private card away."""


@dataclass(frozen=True)
class BoardSeat:
    name: str
    alive: bool = True
    shown: str = ""  # the role or team, once revealed
    nominated: bool = False
    votes: int = 0
    role: str = ""  # the id of a role that has been revealed
    won: bool = False


@dataclass(frozen=True)
class Board(Cue):
    phase: str
    title: str
    seats: tuple[BoardSeat, ...] = ()
    counted: bool = False  # its votes are a ballot's final count


@dataclass(frozen=True)
class Started(Cue):
    game: str
    players: tuple[str, ...]
    deck: Mapping[str, int]
    rules: Rules


@dataclass(frozen=True)
class Understood(Cue):
    intent: str
    player: str | None = None
    number: int | None = None
    other: str | None = None  # the voter of a vote out of turn, or a handshake's second player


@dataclass(frozen=True)
class WentOut(Cue):
    player: str
    cause: str
    role: str | None
    team: str | None


@dataclass(frozen=True)
class Ended(Cue):
    outcome: str
    winners: tuple[str, ...]
    roles: Mapping[str, str | None]


@dataclass(frozen=True)
class Timeline(Cue):
    """A finished game's story: each heading, with what happened under it."""

    entries: tuple[tuple[str, tuple[str, ...]], ...]
    headline: str


class Record(Cue):
    """For the journal. It comes before the cue that acknowledges it."""


@dataclass(frozen=True)
class Begin(Record):
    seating: Seating


@dataclass(frozen=True)
class Save(Record):
    command: Command = field(repr=False)


@dataclass(frozen=True)
class Rewind(Record):
    keep: int


@dataclass(frozen=True)
class Assign(Record):
    seat: int
    channel: str
    phone: str = ""


@dataclass(frozen=True)
class KeepDeck(Record):
    deck: NamedDeck


class Close(Record):
    pass


class SetAside(Record):
    pass


@dataclass(frozen=True)
class Listen:
    expectation: Expectation
    question: str
    seconds: float | None  # from the end of the narration; None waits for ever
    player: str | None = None
    alive: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    onward: str = ""
    countdown: float | None = None  # to the end of the talk, which may be several listens away
    private: bool = False  # eyes are shut
    doubt: Intent | None = None  # what is being confirmed

    @property
    def is_hold(self) -> bool:
        """Nothing is asked; time passes, and only a command after the wake word is heard."""
        return not self.expectation.answers


@dataclass(frozen=True)
class Beat:
    cues: tuple[Cue, ...]
    listen: Listen


@dataclass(frozen=True)
class Reply:
    """With no text, silence. With text and no intent, something that wasn't understood."""

    waited: float = 0.0
    text: str = ""
    intent: Intent | None = None
    untold: tuple[Say, ...] = ()
