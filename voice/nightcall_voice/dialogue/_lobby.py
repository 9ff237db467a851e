"""From "start mafia with seven" to a table that is ready for the deal."""

from dataclasses import replace

from nightcall_engine._game import Game
from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Reason, Refusal
from nightcall_engine._setup import changed_rules
from nightcall_engine._state import Setup
from nightcall_voice.dialogue import _decks
from nightcall_voice.dialogue._ask import Ask, Nothing, agrees, listen, moment, yes_or_no
from nightcall_voice.dialogue._channels import ask_who_cannot_see, assign, connect, match_channels
from nightcall_voice.dialogue._comings_and_goings import bench, join
from nightcall_voice.dialogue._cues import Delivery, Say, Seating
from nightcall_voice.dialogue._decks import games_with, plan_for
from nightcall_voice.dialogue._information import INFORMATION, suggest_games
from nightcall_voice.dialogue._manner import MANNER
from nightcall_voice.dialogue._options import Seconds
from nightcall_voice.dialogue._phone_record import PhoneRecord
from nightcall_voice.dialogue._phone_seats import move_seat
from nightcall_voice.dialogue._seating import (
    free_nickname,
    head_count,
    real_names,
    respell,
    seat_given,
    take_names,
)
from nightcall_voice.dialogue._table import Reenter, Scene, Table
from nightcall_voice.understanding._intent import CHANNEL_COMMANDS, Intent, Wishes

_LONG_ROLL_CALL = 10


def start_line(table: Table) -> str:
    """A start command that this table can use."""
    options = table.options
    known = len(table.names) + options.bots if table.names else 0
    for seats in (known,) if known else (7, *range(3, 21)):
        for game in games_with(options, set(options.deck or ())):
            if isinstance(plan_for(options, game, seats, Wishes()), Setup):
                return table.line(Intent("start", game=game.id, number=None if known else seats))
    return table.line(Intent("start", game=next(iter(GAMES)), number=7))


class Lobby:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._last: tuple[Game, Wishes] | None = None
        self._standing = Wishes()  # said on their own, for the next game
        self._serial = 0

    def remember(self, seating: Seating) -> None:
        """Makes a resumed game the one that "play again" means."""
        setup = seating.setup
        wishes = Wishes()
        if not _decks.is_usual(setup):
            wishes = _decks.as_wishes(self._table.options, setup.game, setup.seats, setup.deck)
        rules = tuple(changed_rules(setup).items())
        wishes = replace(wishes, same_players=True, rules=rules, real_cards=setup.real_cards)
        self._last, self._serial = (setup.game, wishes), seating.serial + 1

    def forget_group(self) -> None:
        table = self._table
        table.names, table.last_said, table.seating, table.final_board = (), (), None, None
        table.whole_story, table.knows_rules = (), False
        self._last, self._standing = None, Wishes()
        table.games_played, table.proposed, table.decks = 0, None, table.options.decks
        table.story.forget()
        table.story.wanted = table.options.story
        for memory in (table.taught, table.channels, table.benched, table.wins):
            memory.clear()
        table.newcomers.clear()
        table.phones = PhoneRecord()
        table.delivery[False] = Delivery(1.0, 1.0)
        table.cues.append(table.delivery[False])

    def next_game(self) -> Scene[Seating]:
        table = self._table
        while True:
            people = table.names
            try:
                request = (
                    self._last if table.redeal and self._last else (yield from self._request())
                )
                table.redeal, table.arranging, table.final_board = False, True, None
                if seating := (yield from self._arrange(*request)):
                    return seating
            except Reenter:
                table.names = people
                table.say("lobby.back")
            finally:
                table.arranging = False

    def _request(self) -> Scene[tuple[Game, Wishes]]:
        table = self._table
        while True:
            forgets = table.options.kiosk and bool(table.names or table.taught)
            seconds = Seconds.KIOSK_NEXT_GROUP if forgets else None
            ask = Ask("lobby", "lobby", also=("people-near",), onward=start_line(table))
            heard = (yield from listen(table, replace(ask, seconds=seconds))).intent
            if isinstance(heard, Intent):
                self._heed(heard.wishes)
            match heard:
                case Nothing.SILENCE if forgets:
                    self.forget_group()
                case Intent("people-near") if not table.names:
                    table.say("lobby.invitation")
                case Intent(name, int(seat)) if name in CHANNEL_COMMANDS:
                    yield from assign(table, seat, name.removeprefix("needs-"))
                case Intent("start", game=str(game)):
                    if (wishes := (yield from self._cleared_up(heard.wishes))) is not None:
                        return GAMES[game], self._standing.updated(wishes)
                case Intent("start"):
                    table.say("lobby.which-game")
                case Intent("name-deck"):
                    _decks.name_deck(table, heard.text)
                case Intent("use-deck"):
                    if named := _decks.named_deck(table, heard.text):
                        return named[0], self._standing.updated(named[1])
                case Intent("spelling"):
                    respell(table, heard)
                case Intent("join"):
                    yield from join(table, heard)
                case Intent("sits-after", int(seat), other=int(other)):
                    move_seat(table, seat, other + (other < seat))
                    table.say("name.seated", names=table.people(range(len(table.names))))
                case Intent("bench", int(seat)):
                    bench(table, seat)
                case Intent("again") if self._last:
                    return self._last[0], self._last[1].updated(self._standing)
                case Intent("again"):
                    table.say("lobby.no-last-game")
                case Intent("new-players"):
                    table.names, table.final_board = (), None
                    table.benched.clear()
                    table.say("lobby.new-players")
                case Intent("wish") if heard.wishes.changes_the_game:
                    self._standing = self._standing.updated(replace(heard.wishes, head_count=None))
                    table.say("lobby.noted")
                case Intent(name) if name in INFORMATION:
                    INFORMATION[name](table, heard)
                case Intent(name) if name in MANNER:
                    MANNER[name](table)

    def _cleared_up(self, wishes: Wishes) -> Scene[Wishes | None]:
        """Asks about whatever in a start sentence couldn't be placed. None to start afresh."""
        table = self._table
        names = yield from real_names(table, wishes)
        if wishes.unplaced:
            words = table.words.listed(wishes.unplaced)
            if not (yield from agrees(table, yes_or_no(table, "unplaced", words=words))):
                table.say("lobby.back")
                return None
        return replace(wishes, names=names, doubtful_names=(), unplaced=())

    def _heed(self, wishes: Wishes) -> None:
        for name in wishes.manner:
            MANNER[name](self._table)

    def _arrange(self, game: Game, wishes: Wishes) -> Scene[Seating | None]:
        table, bots = self._table, self._table.options.bots
        self._standing = Wishes()
        count = wishes.head_count
        if wishes.names:  # any that the head count leaves unnamed are asked for
            count = max(len(wishes.names) + bots, count or 0)
        if count is None:
            count = (
                len(table.names or " ") + bots
                if table.names or bots
                else (yield from head_count(table))
            )
        bots = min(bots, max(count - 1, 0))
        if wishes.either_werewolf:
            game = _decks.which_werewolf(table.options, count, wishes)
        wishes, table.words.game = replace(wishes, either_werewolf=False), game.id
        table.learn_roles(())
        if table.options.kiosk and wishes.real_cards is None and count in game.table_sizes:
            wishes = yield from self._ask_for_cards(wishes)
        if not self._plan(game, count, wishes):
            return None
        yield from self._seat(wishes, count - bots, bots)
        while setup := self._plan(game, len(table.names) + bots, wishes):
            if wishes.surprise:
                wishes = _decks.surprised(table, setup, wishes)
                continue
            names = table.names
            for _ in range(bots):
                names += (free_nickname(table, names),)
            if not (yield from self._everyone_can_play(setup)):
                table.say("lobby.back")
                break
            if not table.all_can_see and not setup.real_cards and game.votes_by_pointing:
                secret = wishes.updated(Wishes(rules=(("ballot", "secret"),)))
                setup = self._plan(game, len(names), secret) or setup
            change = yield from self._announce(setup, names, bots)
            if change is None:
                self._last = (game, replace(wishes, head_count=None, names=(), same_players=True))
                self._serial += 1
                people = range(len(table.names))
                channels = () if setup.real_cards else tuple(map(table.channel, people))
                bot_seats = tuple(range(len(people), len(names)))
                phones = {n: phone for n, phone in table.phones.by_name.items() if n in names}
                own = tuple(o for o in table.options.own_roles if o.role.id in setup.deck)
                return Seating(setup, names, bot_seats, self._serial - 1, channels, own, phones)
            if change.name == "no":
                table.say("lobby.back")
                break
            if change.name == "spelling":
                respell(table, change)
            count = change.wishes.head_count or len(names)
            if self._plan(game, count, wishes.updated(change.wishes)):
                wishes = wishes.updated(change.wishes)
                yield from take_names(table, count - bots, bots)
        return None

    def _plan(self, game: Game, count: int, wishes: Wishes) -> Setup | None:
        table, setup = self._table, plan_for(self._table.options, game, count, wishes)
        if isinstance(setup, Refusal):
            table.refuse(setup)
            if setup.reason is Reason.TABLE_SIZE:
                suggest_games(table, count)
        elif setup.real_cards and table.options.bots:
            table.say("lobby.bots-need-screen")
        elif not setup.real_cards and not any(map(table.offers, ("screen", "earpiece", "phone"))):
            table.say("lobby.no-screen")
        else:
            return setup
        return None

    def _seat(self, wishes: Wishes, people: int, bots: int) -> Scene[None]:
        table = self._table
        if wishes.names:
            yield from seat_given(table, wishes.names)
            yield from take_names(table, max(people, len(table.names)), bots)
            return
        keep = len(table.names) == people
        # A head count after an earlier game may be a new group of the same size.
        if (
            keep
            and wishes.head_count
            and not wishes.same_players
            and table.names != table.options.players
        ):
            names = table.people(range(people))
            keep = yield from agrees(table, yes_or_no(table, "same-players", names=names))
        if not keep:  # those who have joined on phones are here, if more are still to come
            joined = tuple(name for name in table.names if name in table.phones.by_name)
            table.names = joined if len(table.names) < people else ()
            yield from take_names(table, people, bots)

    def _ask_for_cards(self, wishes: Wishes) -> Scene[Wishes]:
        """A kiosk can't know what a group has brought."""
        table = self._table
        if (yield from agrees(table, yes_or_no(table, "have-cards"))):
            return replace(wishes, real_cards=True)
        if table.offers("phone") and (yield from agrees(table, yes_or_no(table, "use-phones"))):
            return replace(wishes, real_cards=False)
        table.say("have-cards.slips")
        return replace(wishes, real_cards=True)

    def _everyone_can_play(self, setup: Setup) -> Scene[bool]:
        table = self._table
        match_channels(table)
        if not setup.real_cards:
            return (yield from ask_who_cannot_see(table)) and (yield from connect(table))
        offer = table.offers("earpiece") or table.offers("phone")
        table.say_once("deck.needs-sight-or" if offer else "deck.needs-sight")
        if any(table.channels.get(name, "screen") != "screen" for name in table.names):
            table.say("lobby.cards-need-sight")
            return False
        return True

    def _announce(self, setup: Setup, names: tuple[str, ...], bots: int) -> Scene[Intent | None]:
        table, words = self._table, self._table.words
        narrator, table.proposed = replace(table.narrator, names=names), setup
        if table.seating and (table.seating.setup, table.seating.names) == (setup, names):
            return None  # the same again, so there is nothing to check
        if table.first_time(f"seated {names}"):
            table.say("name.seated", names=narrator.people(range(len(names))))
            if bots:
                table.say("name.bots", names=narrator.people(range(len(names) - bots, len(names))))
        game = words.part(f"game.{setup.game.id}")
        table.say("deck.is", game=game, count=setup.seats, cards=narrator.cards(setup.deck))
        if spare := len(setup.cards) - setup.seats:
            table.say("deck.centre", count=spare)
        table.cues += (Say(narrator.changed_rule(*rule)) for rule in changed_rules(setup).items())
        if (gentler := setup.game.gentler_deck(setup)) and table.is_lesson_due("deck.harsh"):
            table.say("deck.harsh", cards=narrator.cards(gentler))
        _decks.warn_if_lopsided(table, setup)
        long = len(table.seats_on("screen")) > _LONG_ROLL_CALL and not table.by_role
        if long and not setup.real_cards:
            table.say_once("deck.long")
        ask = Ask(
            "deck",
            "",
            also=("wish", "spelling", "name-deck", "deck", "explain"),
            opening="first" if table.is_lesson_due("deck") else "ask",
        )
        while change := (yield from moment(table, ask, Seconds.OBJECTION)):
            if change.name == "name-deck":
                _decks.name_deck(table, change.text)
            elif change.name in INFORMATION:
                INFORMATION[change.name](table, change)
            else:
                break
            ask = replace(ask, opening="first")
        if change is None:
            return None
        self._heed(change.wishes)
        only_manner = change.name == "wish" and replace(change.wishes, manner=()) == Wishes()
        return None if only_manner else change
