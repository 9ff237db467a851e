"""A whole evening: the saved game, the lobby, and a scene for each step of each game."""

from collections.abc import Callable
from typing import Any

from nightcall_engine._ballot import Ballot, Defence, LastWords
from nightcall_engine._chain import ShotQuestion
from nightcall_engine._commands import Abandon
from nightcall_engine._day import Agreement, Talk
from nightcall_engine._exits import ReportQuestion
from nightcall_engine._games.murderer import HandshakeQuestion
from nightcall_engine._log import Log, replay
from nightcall_engine._machine import draw_chance
from nightcall_engine._night import DealingByHand, News, Night, NightByHand, SeeingRoles
from nightcall_engine._removal import CardQuestion
from nightcall_engine._state import Step
from nightcall_voice.dialogue import _day, _night, _real_cards, _vote
from nightcall_voice.dialogue._any_time import obey
from nightcall_voice.dialogue._ask import agrees, pause, yes_or_no
from nightcall_voice.dialogue._board import board
from nightcall_voice.dialogue._channels import connect
from nightcall_voice.dialogue._comings_and_goings import seat_newcomers
from nightcall_voice.dialogue._cues import (
    Ambience,
    Beat,
    Begin,
    Close,
    Listen,
    Reply,
    Save,
    SavedGame,
    Seating,
    SetAside,
    Sound,
    Started,
)
from nightcall_voice.dialogue._eyes import open_all_eyes, shut_all_eyes
from nightcall_voice.dialogue._last_shot import last_shot
from nightcall_voice.dialogue._lobby import Lobby, start_line
from nightcall_voice.dialogue._news import news
from nightcall_voice.dialogue._options import Options
from nightcall_voice.dialogue._phone_seats import say_how_to_join
from nightcall_voice.dialogue._progress import Progress
from nightcall_voice.dialogue._table import Deserted, Reenter, Scene, Table
from nightcall_voice.understanding._parser import understand

_SCENES: dict[type, Callable[[Table, Any], Scene[None]]] = {
    DealingByHand: _real_cards.dealing_by_hand,
    CardQuestion: _real_cards.card_question,
    ReportQuestion: _real_cards.report_question,
    NightByHand: _real_cards.night_by_hand,
    SeeingRoles: _night.seeing_roles,
    Night: _night.night,
    News: news,
    ShotQuestion: last_shot,
    Talk: _day.talk,
    Defence: _day.talk,
    LastWords: _day.talk,
    Agreement: _day.agreement,
    HandshakeQuestion: _day.handshake,
    Ballot: _vote.ballot,
}


class Moderator:
    def __init__(self, options: Options, saved: SavedGame | None = None) -> None:
        self._table = Table(options, obey)
        self._lobby = Lobby(self._table)
        self._script = self._evening(saved)
        self.pack = self._table.pack

    def begin(self) -> Beat:
        return self._beat(next(self._script))

    def hear(self, reply: Reply) -> Beat:
        return self._beat(self._script.send(reply))

    def read(self, line: str, waited: float = 0.0) -> Reply:
        """A typed line, as an answer to the question in hand."""
        line = line.strip()
        return Reply(waited, line, understand(self._table.pack, line, self._listen.expectation))

    def _beat(self, listen: Listen) -> Beat:
        self._listen = listen
        cues, self._table.cues = self._table.cues, []
        return Beat(tuple(cues), listen)

    def _evening(self, saved: SavedGame | None) -> Scene[None]:
        table = self._table
        try:
            if not (saved and (yield from self._resume(saved))):
                table.show_board()
                table.publish_phones()
                key = "lobby.welcome-known" if table.names else "lobby.welcome"
                table.say(key, example=start_line(table))
                if table.takes_new_phones:
                    say_how_to_join(table, "by-name")
        except Deserted:
            self._give_up(SetAside())
        while True:
            try:
                seating = yield from self._lobby.next_game()
                table.cues.append(Begin(seating))
                self._sit(seating, Log(seating.setup))
                yield from self._play()
            except Deserted:
                self._give_up(None)

    def _give_up(self, unanswered_offer: SetAside | None) -> None:
        table = self._table
        if table.log:  # with no recap: the roles aren't for whoever is passing
            table.cues += (Save(Abandon()), Close(), Ambience(False))
        elif unanswered_offer:
            table.cues.append(unanswered_offer)
        table.log, table.eyes_shut, table.untold = None, False, ()
        table.progress = Progress()
        table.say("still-playing.gone")
        self._lobby.forget_group()

    def _resume(self, saved: SavedGame) -> Scene[bool]:
        table, seating = self._table, saved.seating
        log = replay(seating.setup, saved.commands)
        assert isinstance(log, Log)
        people, table.names = table.names, seating.names
        table.phones.by_name, table.arranging = dict(seating.phones), True
        table.show_board()
        table.publish_phones()
        game = table.words.part(f"game.{seating.setup.game.id}")
        ask = yes_or_no(
            table, "resume-game", game=game, names=table.people(range(len(seating.names)))
        )
        try:
            carries_on = yield from agrees(table, ask)
        except Reenter:  # "stop the game"
            carries_on = False
        finally:
            table.arranging = False
        if not carries_on:
            table.cues.append(SetAside())
            table.say("resume-game.declined")
            table.names = people
            return False
        self._lobby.remember(seating)
        for name, channel in zip(seating.names, seating.channels, strict=False):
            table.channels.setdefault(name, channel)  # today's flags come first
        self._sit(seating, log)
        state = log.state
        when = "deal" if state.round == 0 else "night" if state.night else "day"
        table.say(f"resume-game.{when}", round=state.round, names=table.people(state.alive))
        if state.nominees:
            table.say("command.nominated", names=table.people(state.nominees))
        if when == "night":
            table.cues.append(Ambience(True))
            shut_all_eyes(table)
        yield from self._play()
        return True

    def _sit(self, seating: Seating, log: Log) -> None:
        table, setup = self._table, seating.setup
        table.seating, table.names, table.log = seating, seating.names, log
        table.proposed, table.words.game = setup, setup.game.id
        table.learn_roles(seating.own_roles)
        table.story.begin(seating.names, seating.serial)
        table.talked.clear()
        table.heard_news.clear()
        table.introduced = table.awake = None
        table.progress, table.whole_story = Progress(), ()
        table.undealt = (
            set(range(setup.seats)) if log.state.round <= 1 and log.state.night else set()
        )
        table.cues.append(Started(setup.game.id, seating.names, setup.deck, setup.rules))
        table.phones.dealt_to.clear()
        table.show_board()
        table.publish_phones()

    def _play(self) -> Scene[None]:
        table = self._table
        while (step := table.state.step) is not None:
            if chance := draw_chance(table.state, table.dice("chance")):
                table.commit(chance)
                continue
            try:
                yield from self._scene(step)
            except Reenter:
                self._settle_eyes()
        table.cues.append(Close())
        table.final_board = board(table.words, table.names, table.log)
        gone = (*table.state.left, *table.state.leaving)
        staying = (s for s in range(len(table.names)) if s not in gone and not table.is_bot(s))
        table.names, table.log = tuple(table.names[seat] for seat in staying), None
        seat_newcomers(table)
        if table.redeal:
            table.say("command.redealing")
            return
        if table.whole_story and table.is_lesson_due("recap.more"):
            table.say("recap.more")
        table.say("lobby.again")

    def _scene(self, step: Step) -> Scene[None]:
        table = self._table
        if not (yield from connect(table)):  # a secret waits; it never takes another way
            yield from pause(table)
        else:
            scene = next(_SCENES[kind] for kind in type(step).__mro__ if kind in _SCENES)
            yield from scene(table, step)

    def _settle_eyes(self) -> None:
        """After an interruption, nobody can be assumed to have kept their eyes shut."""
        table, state = self._table, self._table.state
        table.blank()
        table.awake = None
        if not table.eyes_shut or Sound("night") in table.cues:  # nightfall has just shut them
            return
        if state.night or (isinstance(state.step, Ballot) and state.step.secret):
            shut_all_eyes(table)
        else:
            open_all_eyes(table)
