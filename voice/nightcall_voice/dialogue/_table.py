"""What every scene shares: the people, the game in hand, and the cues so far."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable
from random import Random, SystemRandom
from typing import TypeAlias, TypeVar

from nightcall_engine._commands import Chance, Command, Seat
from nightcall_engine._events import DayBroke, Event, GameOver, NightFell
from nightcall_engine._game import ABANDONED
from nightcall_engine._log import Log
from nightcall_engine._refusal import Refusal
from nightcall_engine._state import Setup, State
from nightcall_prompts._pack import load_pack
from nightcall_prompts._role_words import with_roles
from nightcall_prompts._wording import Fact, Wording
from nightcall_voice.dialogue._board import after, board
from nightcall_voice.dialogue._cues import (
    Blank,
    Board,
    Card,
    Cue,
    Dealt,
    Delivery,
    Listen,
    Phones,
    Reply,
    Rewind,
    Save,
    Say,
    Seating,
    Show,
    Sound,
)
from nightcall_voice.dialogue._narrator import Narrator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.dialogue._own_roles import OwnRole
from nightcall_voice.dialogue._phone_record import PhoneRecord
from nightcall_voice.dialogue._progress import Progress, phase_of
from nightcall_voice.dialogue._recap import Recap
from nightcall_voice.dialogue._story import Story
from nightcall_voice.understanding._intent import Expectation, Intent
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import sentence_for

T = TypeVar("T")
Scene: TypeAlias = Generator[Listen, Reply, T]


class Reenter(Exception):  # noqa: N818
    """Drop the scene in hand, and enter whichever one the game's state now calls for."""


class Deserted(Exception):  # noqa: N818
    """Nobody is there any more. Only a kiosk comes to that conclusion."""


class Table:
    def __init__(self, options: Options, obey: "Callable[[Table, Intent], Scene[None]]") -> None:
        self.options = options
        self.obey = obey  # handed in, since commands ask questions and questions take commands
        seed = options.seed if options.wording_seed is None else options.wording_seed
        self.words = Wording(load_pack(options.lang), Random(seed))
        self.learn_roles(())
        self.story = Story(self.words, wanted=options.story)
        self.cues: list[Cue] = []
        self.names: tuple[str, ...] = options.players
        self.seating: Seating | None = None
        self.log: Log | None = None
        self.redeal = False
        self.proposed: Setup | None = None  # the deck that was last read out
        self.decks, self.surprises = options.decks, 0
        self.delivery = {earpiece: Delivery(1.0, 1.0, earpiece) for earpiece in (False, True)}
        self.usual_channel, self.channels = options.channel, dict(options.channels)
        self.phones = PhoneRecord()
        self.taking_names = False
        self.wants_by_role = options.by_role
        self.knows_rules = False
        self.whole_story: tuple[Say, ...] = ()  # of the game that has just ended
        self.newcomers: list[str] = []  # who join at the next game
        self.benched: dict[str, Seat] = {}  # who is sitting out, and where they sat
        self.wins, self.games_played = Counter[str](), 0

        # Scenes are entered afresh, so what must outlast one is kept here.
        self.progress = Progress()
        self.taught: set[str] = set()
        self.talked: dict[object, float] = defaultdict(float)
        self.introduced: object = None
        self.awake: Seat | None = None  # whose eyes are open while the others' are shut
        self.turn: Seat | None = None  # who was last called on by name, if they still are
        self.puzzled = False  # the last call wasn't understood
        self.heard_news: set[tuple[int, Seat]] = set()  # by night
        self.undealt: set[Seat] = set()
        self.card_showing = False
        self.eyes_shut = False
        self.last_said: tuple[Say, ...] = ()
        self.final_board: Board | None = None  # stays up until the next game is asked for
        self._board = board(self.words, self.names, None)  # as last shown
        self.untold: tuple[Say, ...] = ()
        self.paused = False
        self.obeying = False
        self.arranging = False

    def learn_roles(self, saved: tuple[OwnRole, ...]) -> None:
        """The words of the user's own roles. Those that a saved game carries come first."""
        roles = {own.role.id: own for own in (*self.options.own_roles, *saved)}
        self.role_words = tuple(own.words_in(self.options.lang) for own in roles.values())
        self.pack = self.words.pack = with_roles(load_pack(self.options.lang), self.role_words)

    @property
    def state(self) -> State:
        assert self.log is not None
        return self.log.state

    @property
    def narrator(self) -> Narrator:
        game = self.log.setup.game.id if self.log else ""
        real_cards = bool(self.log and self.log.setup.real_cards)
        return Narrator(self.words, self.names, game, self.eyes_matter, real_cards, self.story)

    @property
    def can_wake_roles(self) -> bool:
        return self.options.has_screen and not self.options.screen_passed

    @property
    def by_role(self) -> bool:
        return self.wants_by_role and self.can_wake_roles

    @property
    def deals_tonight(self) -> bool:
        """Whether this night's roll call is where the players first see their roles."""
        state = self.state
        first_round = state.night and state.round == 1 and not state.late
        return first_round and not state.setup.game.deals_apart(state.setup)

    @property
    def eyes_matter(self) -> bool:
        return bool(self.log and self.log.setup.real_cards) or bool(
            self.seats_on("screen", living_only=False)
        )

    @property
    def all_can_see(self) -> bool:
        return not any(self.seats_on(way, living_only=False) for way in ("earpiece", "phone"))

    def channel(self, seat: Seat) -> str:
        return self.channels.get(self.names[seat], self.usual_channel)

    def seats_on(self, channel: str, *, living_only: bool = True) -> tuple[Seat, ...]:
        if self.log and self.log.setup.real_cards:
            return ()
        seats = self.living if living_only else range(len(self.names))
        return tuple(s for s in seats if self.channel(s) == channel and not self.is_bot(s))

    def seats_taking_turns(self) -> tuple[Seat, ...]:
        """Those who are told their secrets one at a time."""
        seats = (*self.seats_on("screen"), *self.seats_on("earpiece"))
        return tuple(seat for seat in self.state.present if seat in seats)

    @property
    def takes_new_phones(self) -> bool:
        """Whether a player can make a seat by typing a name."""
        between_games = not self.log and (self.taking_names or not self.arranging)
        return between_games and self.usual_channel == "phone" and self.offers("phone")

    def free_seats(self) -> set[str]:
        """Of those who use a phone, living or not, the ones without."""
        gone = (*self.state.left, *self.state.leaving) if self.log else ()
        seats = (seat for seat in self.seats_on("phone", living_only=False) if seat not in gone)
        return {self.names[seat] for seat in seats} - self.phones.by_name.keys()

    def publish_phones(self) -> None:
        if not self.offers("phone"):
            return
        phones, free = self.phones, self.free_seats()
        phones.keep_only((*self.names, *self.benched, *self.newcomers))
        checking, number = phones.checking or ("", 0)
        self.cues.append(
            Phones(
                dict(phones.by_name),
                tuple(name for name in self.names if name in free),
                tuple(name for name in self.names if name not in free),
                self.options.phone_address,
                phones.code,
                takes_names=self.takes_new_phones,
                in_lobby=not (self.log or self.arranging),
                is_urgent=phones.awaited or (self.takes_new_phones and not self.final_board),
                checking=checking,
                check_number=number,
            )
        )

    def offers(self, channel: str) -> bool:
        options = self.options
        offered = {"screen": options.has_screen, "earpiece": options.has_earpiece}
        return offered.get(channel, bool(options.phone_address))

    @property
    def living(self) -> tuple[Seat, ...]:
        return self.state.alive if self.log else tuple(range(len(self.names)))

    def is_bot(self, seat: Seat) -> bool:
        return bool(self.log and self.seating and seat in self.seating.bots)

    def hold_seconds(self, seconds: float) -> float:
        return seconds * self.options.pace

    def person(self, seat: Seat) -> str:
        return self.narrator.person(seat)

    def people(self, seats: Iterable[Seat], *, either: bool = False) -> str:
        return self.narrator.people(seats, either=either)

    def say(self, key: str, /, **facts: Fact) -> None:
        self.cues.append(Say(self.words.varied(key, **facts)))

    def announce(self, key: str, /, **facts: Fact) -> None:
        """News, which is said again if an interruption cuts it off."""
        self.cues.append(Say(self.words.varied(key, **facts), news=True))

    def first_time(self, topic: str) -> bool:
        is_new = topic not in self.taught
        self.taught.add(topic)
        return is_new

    def say_once(self, key: str, /, **facts: Fact) -> None:
        """Once an evening."""
        if self.first_time(key):
            self.say(key, **facts)

    def is_lesson_due(self, topic: str) -> bool:
        return self.first_time(topic) and not self.knows_rules

    def teach(self, key: str, /, *, topic: str = "", **facts: Fact) -> None:
        """Explains how to play: once an evening, and again on "help"."""
        self.add_to_help(key, **facts)
        if self.is_lesson_due(topic or key):
            self.say(key, **facts)

    def add_to_help(self, key: str, /, **facts: Fact) -> None:
        if (lesson := Say(self.words.fixed(key, **facts))) not in self.progress.lessons:
            self.progress.lessons.append(lesson)

    def sound(self, name: str) -> None:
        self.cues.append(Sound(name))

    def show(self, seat: Seat, card: Card, yardstick: str = "", option_yardstick: str = "") -> None:
        channel = self.channel(seat)
        self.cues.append(Show(self.names[seat], card, channel, yardstick, option_yardstick))
        self.card_showing |= channel == "screen"

    def show_on_phone(self, seat: Seat, card: Card, *, quietly: bool) -> None:
        self.cues.append(Show(self.names[seat], card, "phone", quiet=quietly))

    def show_on_screen(self, seats: tuple[Seat, ...], card: Card) -> None:
        """To a role's holders, who may be none."""
        first, *others = [self.names[seat] for seat in seats] or [""]
        self.cues.append(Show(first, card, team_mates=tuple(others)))
        self.card_showing = True

    def hand_card(self, seat: Seat) -> None:
        """Marks the moment of the deal at which this player gets their role."""
        if seat in self.undealt:
            self.undealt.remove(seat)
            self.cues.append(Dealt(self.names[seat], str(self.state.dealt[seat])))

    def blank(self) -> None:
        if self.card_showing:
            self.cues.append(Blank())
        self.card_showing = False

    def refuse(self, refusal: Refusal) -> None:
        self.sound("refused")
        self.cues.append(Say(self.narrator.refusal(refusal)))

    def commit(self, command: Command) -> bool:
        """Put a command to the game. Saves it and tells what follows, or says why it can't be."""
        assert self.log is not None
        before = self.state
        entry = self.log.add(command)
        if isinstance(entry, Refusal):
            self.refuse(entry)
            return False
        self.cues.append(Save(command))
        if phase_of(self.state) != phase_of(before):
            self.progress = Progress()
        if before.setup.rules["ballot"] == "open":
            self.story.follow(before.votes, before.alive)
        self._narrate(entry.events)
        if entry.events or not self.eyes_shut:
            self.show_board()
        return True

    def show_board(self, phase: str = "") -> None:
        self._board = self.final_board or board(self.words, self.names, self.log, phase)
        self.cues.append(self._board)

    def _narrate(self, events: tuple[Event, ...]) -> None:
        """The board changes as each thing is said, and not before."""
        assert self.log is not None
        for event in events:
            self._board = after(self.words, self._board, event, self.state.votes)
            self.cues += (self._board, *self.narrator.tell(event, among=events))
            if isinstance(event, GameOver):
                recap = Recap(self.narrator, self.log)
                self.cues += recap.ending()
                self.whole_story = tuple(map(Say, recap.everything()))
                self.wins.update(self.names[seat] for seat in event.winners)
                self.games_played += event.outcome != ABANDONED
            if isinstance(event, NightFell | DayBroke | GameOver):
                self.awake, self.eyes_shut = None, isinstance(event, NightFell)

    def rewind(self, keep: int) -> None:
        assert self.log is not None
        phase = phase_of(self.state)
        self.log.rewind(keep)
        self.cues.append(Rewind(keep))
        self.progress.last = None
        if phase_of(self.state) != phase:
            self.progress = Progress()

    def dice(self, purpose: str) -> Random:
        """With a seed, a function of the game so far, so that a resumed game goes the same way."""
        if self.options.seed is None:
            return SystemRandom()
        assert self.log is not None
        assert self.seating is not None
        draws = sum(isinstance(entry.command, Chance) for entry in self.log.entries)
        return Random(f"{self.options.seed} {self.seating.serial} {draws} {purpose}")

    def line(self, intent: Intent, *, wake: bool = False) -> str:
        return sentence_for(self.pack, intent, self.names, wake)

    def naming(self, intent: str, seat: Seat) -> str:
        """A line that names a player, by seat number where the name would be misread."""
        line = self.line(Intent(intent, seat))
        meant = understand(self.pack, line, Expectation("vote", ("abstain", intent), self.names))
        if meant and meant.sure and (meant.name, meant.seat) == (intent, seat):
            return self.names[seat] if line.rstrip(".。") == self.names[seat] else line
        return self.line(Intent(intent, seat, number=seat + 1))
