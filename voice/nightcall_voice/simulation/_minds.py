"""What simulated players decide to say. They know what people would: their cards, and the talk."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from nightcall_engine._games import GAMES
from nightcall_prompts._pack import Pack
from nightcall_voice.dialogue import _cues as cues
from nightcall_voice.understanding._intent import COMMANDS, Intent
from nightcall_voice.understanding._names import likeness
from nightcall_voice.understanding._parser import understand
from nightcall_voice.understanding._phrases import fill, sentence_for

_CLOSE_ENOUGH_NAME = 0.72
_SAID = "-"  # in a menu, for a number that has been used
_CHECKS = ("vote-check", "night-check", "name-check", "shot-check")
_QUICK_ROUNDS = ("vote", "night-number")  # each call also reads the last answer back


@dataclass
class Score:
    answers: int = 0
    asked_again: int = 0  # repeats, confirmations and corrections
    wrong_standing: int = 0
    typed: int = 0


@dataclass
class Minds:
    pack: Pack
    game: str
    cast: tuple[str, ...]
    random: Random
    score: Score = field(default_factory=Score)
    ended: cues.Ended | None = None
    seat: int = 0  # of whoever speaks next
    _board: cues.Board = field(default_factory=lambda: cues.Board("lobby", ""))
    _menus: dict[str, list[str]] = field(default_factory=dict)  # tonight's, by player
    _known: dict[str, set[str]] = field(default_factory=dict)  # whose roles each has been shown
    _objected: bool = False  # to the read-back in the call that is being answered
    _asked: tuple[str, str | int | None] | None = None
    _meant: Intent = field(default_factory=lambda: Intent("no"))
    _taken: cues.Understood | None = None
    _interrupted: Intent | None = None
    _tries: int = 0
    _head_count: int = 0  # as the moderator has it
    _dealt: dict[str, str | None] = field(default_factory=dict)
    _nominations: Counter[str] = field(default_factory=Counter)

    @property
    def tries(self) -> int:
        return self._tries

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self._board.seats)

    def notice(self, cue: cues.Cue) -> None:
        match cue:
            case cues.Board():
                if cue.title != self._board.title:
                    self._menus.clear()
                self._board = cue
            case cues.Show(to, card) if card.menu:
                self._menus[to], self._dealt[to] = [choice for choice, _ in card.menu], card.role
                self._known.setdefault(to, {to}).update(card.learned)
            case cues.Understood(intent) if intent not in ("yes", "no"):
                self._taken = cue
                if self._board.phase in ("lobby", "seating") and cue.number:
                    self._head_count = cue.number
            case cues.Ended():
                self.ended = cue

    def line_for(self, listen: cues.Listen) -> str | None:
        """None to keep quiet."""
        if listen.is_hold or self.ended:
            return None
        self._objected = self._reads_back(listen) and not self._was_heard_right()
        if self._objected:
            return self._again("no")
        if self._reads_back(listen):
            self._asked = None
        if listen.player in self.names:
            self.seat = self.names.index(listen.player)
        if listen.question == "nickname" and self._meant.name == "head-count":
            return self._again("no")
        if listen.question in _CHECKS:
            return None if self._was_heard_right() else self._again("no")
        if listen.question == "confirm":
            return self._again("yes" if self._is_read_back(listen) else "no")
        if listen.question == "which-player":
            return self._again(
                replace(self._meant, name="vote", number=(self._meant.seat or 0) + 1)
            )
        if listen.expectation.kind == "correction" or listen.question in ("last-call", "command"):
            return None
        return self._answer(listen)

    def moved_on(self, listen: cues.Listen, following: cues.Listen) -> None:
        """Keeps count of what stood uncorrected."""
        if listen.question in _CHECKS[:2] and not self._was_heard_right():
            asked_anew = following.player == listen.player and not following.is_hold
            self.score.wrong_standing += not asked_anew
        if listen.question in _CHECKS[:2] and self._was_heard_right():
            self._asked = None
        if self._objected and self._asked and following.question in _QUICK_ROUNDS:
            self.score.wrong_standing += following.player not in (listen.player, self._asked[1])

    def _reads_back(self, listen: cues.Listen) -> bool:
        """Whether the moderator has taken the last answer, and gone on to the next call."""
        taken, asked = self._taken, self._asked
        if not (taken and asked and asked[0] == listen.question and asked[0] in _QUICK_ROUNDS):
            return False
        next_pick = listen.question == "night-number" and str(taken.number) in listen.options
        return "no" in listen.expectation.answers and (asked[1] != listen.player or next_pick)

    def _answer(self, listen: cues.Listen) -> str:
        self._taken = None
        if listen.question == "name" and self._head_count != len(self.cast):
            listen = replace(listen, question="recount")
        who = len(self.names) if listen.question == "name" else listen.player
        asked = (listen.question, who or self._board.title)
        if listen.question == "paused":  # the question that led to it is still the one in hand
            self._tries += 1
            self._meant, self._interrupted = Intent("onward"), self._interrupted or self._meant
            return listen.onward
        self._meant, self._interrupted = self._interrupted or self._meant, None
        fresh = asked != self._asked or (listen.question == "discussion" and self._is_done())
        self._asked, self._tries = asked, 0 if fresh else self._tries + 1
        self.score.answers += fresh
        self.score.asked_again += not fresh
        if fresh or listen.question in ("discussion", "lobby"):
            self._meant = self._decide(listen)
        if listen.question == "name":
            said = Intent("name", text=self._meant.text if self._tries < 2 else listen.onward)
            return sentence_for(self.pack, said, ())
        if self._meant.name == "onward":
            return listen.onward
        return self._worded(self._meant)

    def _decide(self, listen: cues.Listen) -> Intent:
        names, living = self.names, [self.names.index(name) for name in listen.alive]
        match listen.question:
            case "lobby":
                count = len(self.cast) if self._tries < 2 and not names else None
                return Intent("start", game=self.game, number=count)
            case "name":
                self.seat = min(len(names), len(self.cast) - 1)
                return Intent("name", text=self.cast[self.seat])
            case "recount":
                return Intent("head-count", number=len(self.cast))
            case "head-count":
                return Intent("number", number=len(self.cast))
            case "night-choice" | "night-number":
                return Intent("number", number=self._number(listen))
            case "discussion" if not GAMES[self.game].votes_by_pointing and not self._nominees():
                self._nominations[self._board.title] += 1
                if self._nominations[self._board.title] <= 3:
                    self.seat, suspect = self.random.sample(living, 2)
                    return Intent("nominate", self._hunch(living) or suspect)
            case "vote" | "shot":
                votes = (understand(self.pack, line, listen.expectation) for line in listen.options)
                legal = [vote.seat for vote in votes if vote and vote.seat is not None]
                liked = [seat for seat in self._nominees() if seat in legal]
                return Intent("vote", self.random.choice(liked or legal))
            case "discussion":
                return Intent("vote-now")
        return Intent("onward")

    def _number(self, listen: cues.Listen) -> int:
        """For a player that they know nothing of. With no menu, they make one up."""
        player = str(listen.player)
        menu = self._menus.setdefault(player, [""] * len(listen.options))
        strangers = set(self.names) - self._known.get(player, set())
        unsaid = [number for number, choice in enumerate(menu, 1) if choice != _SAID]
        number = self.random.choice(
            [n for n in unsaid if menu[n - 1] in strangers] or unsaid or [1]
        )
        menu[number - 1] = _SAID
        return number

    def _hunch(self, living: list[int]) -> int | None:
        """A demonstration shouldn't drag, so suspicion tends to fall where it belongs."""
        villain = GAMES[self.game].villain
        villains = [seat for seat in living if self._dealt.get(self.names[seat]) == villain]
        return self.random.choice(villains) if villains and self.random.random() < 0.8 else None

    def _nominees(self) -> list[int]:
        return [number for number, seat in enumerate(self._board.seats) if seat.nominated]

    def _is_done(self) -> bool:
        return self._meant.name == "nominate" and bool(self._nominees())

    def _worded(self, intent: Intent) -> str:
        """Like people, they try it another way when they aren't understood."""
        if intent.name == "vote" and self._tries >= 2:
            intent = replace(intent, number=(intent.seat or 0) + 1)
        if not self._tries and (natural := self.pack.natural.get(intent.name)):
            frame = natural[self.score.answers % len(natural)]
            if intent.name != "start" or intent.number:
                return fill(self.pack, frame, intent, self.names, wake=intent.name in COMMANDS)
        style = self._tries + self.seat if intent.name in ("vote", "number") else 0
        return sentence_for(self.pack, intent, self.names, intent.name in COMMANDS, style)

    def _again(self, answer: str | Intent) -> str:
        self.score.asked_again += 1
        intent = Intent(answer) if isinstance(answer, str) else answer
        return sentence_for(self.pack, intent, self.names)

    def _was_heard_right(self) -> bool:
        meant, taken = self._meant, self._taken
        if meant.name == "head-count":  # it was taken for a name
            return False
        if meant.name == "name":
            return self._tries >= 2 or likeness(self.names[-1], meant.text) >= _CLOSE_ENOUGH_NAME
        if taken is None or meant.name == "onward":
            return True
        if meant.seat is not None:
            return taken.player == self.names[meant.seat]
        return taken.number == meant.number

    def _is_read_back(self, listen: cues.Listen) -> bool:
        doubt = listen.doubt
        if doubt is None or self._meant.name == "onward":
            return doubt is not None and doubt.name in ("vote-now", "handshake", "resume")
        return replace(doubt, wishes=self._meant.wishes).meaning == self._meant.meaning
