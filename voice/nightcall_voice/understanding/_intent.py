"""What can be meant, and what is being listened for."""

from dataclasses import dataclass, replace

from nightcall_engine._adjustment import Adjustment
from nightcall_engine._rules import RuleValue
from nightcall_prompts._role_words import RoleWords

MOST_PLAYERS = 20

LOBBY_COMMANDS = ("repeat", "help", "rules", "explain", "suggest", "everything", "score", "join")
PUBLIC_QUESTIONS = (
    *("alive", "dead", "nominated", "tally", "time"),
    *("last-night", "past-votes", "whose-turn", "deck", "secret"),
)
MANNER_COMMANDS = (
    *("know-rules", "night-by-role", "night-roll-call", "last-players"),
    *("keep-it-plain", "tell-a-story"),
)
VOICE_COMMANDS = ("louder", "quieter", "faster", "slower")
CHANNEL_COMMANDS = ("needs-earpiece", "needs-phone", "needs-screen")
COMMANDS = (
    *LOBBY_COMMANDS,
    *MANNER_COMMANDS,
    *VOICE_COMMANDS,
    *(f"earpiece-{command}" for command in VOICE_COMMANDS),
    *CHANNEL_COMMANDS,
    *PUBLIC_QUESTIONS,
    *("extend", "vote-now", "next", "pause", "resume"),
    *("undo", "remind", "leave", "redeal", "stop", "withdraw", "nominate-command"),
)
# These come from a device. No sentence, typed or spoken, can stand for one.
SEAT_SIGNALS = ("joined", "released", "moved")
SIGNALS = (*SEAT_SIGNALS, "tap", "overheard", "people-near")
# These count in the middle of talk, so only as a whole sentence with nothing around it.
FORMAL = ("nominate", "agree")
# These bring a new name, which may be anything, so they have no phrases to listen for.
DECK_NAMING = ("name-deck", "use-deck")
OPEN_ENDED = ("join", "spelling", "names", *DECK_NAMING)
# These count only as transcribed. Listed among the phrases to listen for, they would crowd out
# the usual answers: "Ana votes for Bob" is much like "I vote for Bob".
AS_TRANSCRIBED = ("named-vote", "show-of-hands", "thinking", "sits-after")

# The answers that each kind of question takes, unless the question says otherwise.
ANSWERS = {
    "lobby": (
        *(
            "start",
            "again",
            "new-players",
            "wish",
            "bench",
            "sits-after",
            "spelling",
            "deck",
            *DECK_NAMING,
        ),
        *(*LOBBY_COMMANDS[1:], *MANNER_COMMANDS, *CHANNEL_COMMANDS),
    ),
    "name": ("head-count", "everyone", "last-players", "spelling", "names", "name"),
    "number": ("number",),
    "discussion": FORMAL,
    "vote": ("abstain", "vote"),
    "yes-no": ("yes", "no"),
    "correction": ("yes", "no"),
    "report": ("nobody", "report"),
    "card": ("card",),
    "handshake": ("handshake",),
    "paused": ("resume",),
}
# The kinds that put a question to nobody in particular.
OPEN_FLOOR = ("lobby", "discussion", "handshake", "paused", "phones", "join")


@dataclass(frozen=True)
class Expectation:
    kind: str
    answers: tuple[str, ...]
    names: tuple[str, ...] = ()  # every seat, living or not, so that "Bob is out" can be said
    most: int = 0  # the highest number that is an answer
    roles: tuple[str, ...] = ()
    awake: bool = False  # the wake word was said on its own a moment ago
    offered: str = ""  # a nickname that was just offered
    own_roles: tuple[RoleWords, ...] = ()

    @property
    def amid_talk(self) -> bool:
        """People are talking among themselves, and most of it is not for the moderator."""
        return self.kind in OPEN_FLOOR or not self.answers

    @property
    def commands_only(self) -> "Expectation":
        """The same table, with nothing asked: only a call by the wake word is heard."""
        return replace(self, kind="hold", answers=(), awake=False)


@dataclass(frozen=True)
class Wishes:
    head_count: int | None = None
    names: tuple[str, ...] = ()
    same_players: bool = False
    counts: tuple[Adjustment, ...] = ()
    rules: tuple[tuple[str, RuleValue], ...] = ()
    real_cards: bool | None = None
    manner: tuple[str, ...] = ()  # from `MANNER_COMMANDS`
    doubtful_names: tuple[str, ...] = ()  # those of `names` that may be no names at all
    unplaced: tuple[str, ...] = ()  # words that seem to ask for something unknown
    surprise: bool = False
    either_werewolf: bool = False  # the game was called by the name that two of them share

    @property
    def changes_the_game(self) -> bool:
        return bool(self.counts or self.rules or self.surprise)

    def updated(self, later: "Wishes") -> "Wishes":
        return Wishes(
            later.head_count if later.head_count is not None else self.head_count,
            later.names or self.names,
            later.same_players or self.same_players,
            later.counts if later.surprise else self.counts + later.counts,
            self.rules + later.rules,
            later.real_cards if later.real_cards is not None else self.real_cards,
            self.manner + later.manner,
            self.doubtful_names + later.doubtful_names,
            self.unplaced + later.unplaced,
            later.surprise or self.surprise,
            later.either_werewolf or self.either_werewolf,
        )


@dataclass(frozen=True)
class Intent:
    name: str
    seat: int | None = None
    rivals: tuple[int, ...] = ()  # other seats that the name could as well have been
    other: int | None = None
    seats: tuple[int, ...] = ()  # a list of names
    number: int | None = None
    role: str | None = None
    game: str | None = None
    text: str = ""  # a name not yet known
    phone: str = ""  # that a signal came from
    wishes: Wishes = Wishes()
    sure: bool = True
    corrects: bool = False  # "no, Carla", or "it's Carla"
    objects: bool = False  # only the first of those: it contradicts what was just read back
    denied: int | None = None  # the Bob of "not Bob, Carla"
    guessed: bool = False  # the words were heard, and it is their meaning that isn't sure
    nearest: "Intent | None" = None  # for a call that wasn't understood, what it was most like

    @property
    def meaning(self) -> tuple[object, ...]:
        """Equal for two ways of saying the same thing."""
        number = self.number if self.seat is None else None
        slots = (
            self.seat,
            self.other,
            self.seats,
            number,
            self.role,
            self.game,
            self.text.casefold(),
        )
        return (self.name, *slots, self.wishes)
