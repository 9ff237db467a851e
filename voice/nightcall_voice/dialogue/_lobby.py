"""From "start mafia with seven" to a table that is ready for the deal."""

from dataclasses import replace

from nightcall_engine._game import Game
from nightcall_engine._games import GAMES
from nightcall_engine._refusal import Reason, Refusal
from nightcall_engine._setup import changed_rules, plan
from nightcall_engine._state import Setup
from nightcall_voice.dialogue._ask import Ask, agrees, listen, moment, yes_or_no
from nightcall_voice.dialogue._cues import Say, Seating
from nightcall_voice.dialogue._information import INFORMATION, suggest_games
from nightcall_voice.dialogue._options import Options, Seconds
from nightcall_voice.dialogue._seating import free_nickname, head_count, seat_given, take_names
from nightcall_voice.dialogue._table import Reenter, Scene, Table
from nightcall_voice.understanding._intent import Intent, Wishes

_LONG_ROLL_CALL = 10


def plan_for(options: Options, game: Game, seats: int, wishes: Wishes) -> Setup | Refusal:
    """The host's standing deck and rules apply to the games that have them."""
    known = {rule.key for rule in game.rules}
    rules = {key: value for key, value in options.rules.items() if key in known}
    return plan(
        game,
        seats,
        deck=options.deck if options.deck and set(options.deck) <= set(game.teams) else None,
        counts=dict(wishes.counts),
        rules=rules | dict(wishes.rules),
        real_cards=options.real_cards if wishes.real_cards is None else wishes.real_cards,
    )


def start_line(table: Table) -> str:
    """A start command that this table can use."""
    options = table.options
    known = len(table.names) + options.bots if table.names else 0
    for seats in (known,) if known else (7, *range(3, 21)):
        for game in GAMES.values():
            for_deck = not options.deck or set(options.deck) <= set(game.teams)
            if for_deck and isinstance(plan_for(options, game, seats, Wishes()), Setup):
                return table.line(Intent("start", game=game.id, number=None if known else seats))
    return table.line(Intent("start", game="mafia", number=7))


class Lobby:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._last: tuple[Game, Wishes] | None = None
        self._standing = Wishes()  # said on their own, for the next game
        self._serial = 0

    def remember(self, seating: Seating) -> None:
        """Makes a resumed game the one that "play again" means."""
        setup = seating.setup
        counts = tuple((role, setup.deck.get(role, 0)) for role in setup.game.teams)
        usual = {r: n for r, n in setup.game.deck(setup.seats, setup.rules).items() if n}
        rules = tuple(changed_rules(setup).items())
        wishes = Wishes(None, (), True, counts * (usual != setup.deck), rules, setup.real_cards)
        self._last, self._serial = (setup.game, wishes), seating.serial + 1

    def next_game(self) -> Scene[Seating]:
        table = self._table
        while True:
            people = table.names
            try:
                request = (
                    self._last if table.redeal and self._last else (yield from self._request())
                )
                table.redeal, table.arranging = False, True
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
            ask = Ask("lobby", "lobby", onward=start_line(table), seconds=None)
            heard = (yield from listen(table, ask)).intent
            match heard:
                case Intent("start", game=str(game)):
                    return GAMES[game], self._standing.updated(heard.wishes)
                case Intent("again") if self._last:
                    return self._last[0], self._last[1].updated(self._standing)
                case Intent("again"):
                    table.say("lobby.no-last-game")
                case Intent("new-players"):
                    table.names = ()
                    table.say("lobby.new-players")
                case Intent("wish") if heard.wishes.counts or heard.wishes.rules:
                    self._standing = self._standing.updated(replace(heard.wishes, head_count=None))
                    table.say("lobby.noted")
                case Intent(name) if name in INFORMATION:
                    INFORMATION[name](table, heard)

    def _arrange(self, game: Game, wishes: Wishes) -> Scene[Seating | None]:
        table, bots = self._table, self._table.options.bots
        self._standing = Wishes()
        count = len(wishes.names) + bots if wishes.names else wishes.head_count
        if count is None:
            count = (
                len(table.names or " ") + bots
                if table.names or bots
                else (yield from head_count(table))
            )
        bots = min(bots, max(count - 1, 0))
        if not self._plan(game, count, wishes):
            return None
        yield from self._seat(wishes, count - bots, bots)
        while setup := self._plan(game, len(table.names) + bots, wishes):
            names = table.names
            for _ in range(bots):
                names += (free_nickname(table, names),)
            if not (yield from self._all_can_see(setup)):
                break
            change = yield from self._announce(setup, names, bots)
            if change is None:
                self._last = (game, replace(wishes, head_count=None, names=(), same_players=True))
                self._serial += 1
                return Seating(
                    setup, names, tuple(range(len(table.names), len(names))), self._serial - 1
                )
            if change.name == "no":
                table.say("lobby.back")
                break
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
        elif not setup.real_cards and not table.options.has_screen:
            table.say("lobby.no-screen")
        else:
            return setup
        return None

    def _seat(self, wishes: Wishes, people: int, bots: int) -> Scene[None]:
        table = self._table
        if wishes.names:
            yield from seat_given(table, wishes.names)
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
        if not keep:
            table.names = ()
            yield from take_names(table, people, bots)

    def _all_can_see(self, setup: Setup) -> Scene[bool]:
        table = self._table
        if setup.real_cards:
            table.teach("deck.needs-sight")
        elif table.first_time("screen-check") and (
            yield from agrees(table, yes_or_no(table, "screen-check", "no"))
        ):
            return (yield from agrees(table, yes_or_no(table, "play-anyway")))
        return True

    def _announce(self, setup: Setup, names: tuple[str, ...], bots: int) -> Scene[Intent | None]:
        table, words = self._table, self._table.words
        narrator = replace(table.narrator, names=names)
        if table.first_time(f"seated {names}"):
            table.say("name.seated", names=narrator.people(range(len(names))))
            if bots:
                table.say("name.bots", names=narrator.people(range(len(names) - bots, len(names))))
        game = words.part(f"game.{setup.game.id}")
        table.say("deck.is", game=game, count=setup.seats, cards=narrator.cards(setup.deck))
        if spare := len(setup.cards) - setup.seats:
            table.say("deck.centre", count=spare)
        table.cues += (Say(narrator.changed_rule(*rule)) for rule in changed_rules(setup).items())
        if gentler := setup.game.gentler_deck(setup):
            table.teach("deck.harsh", cards=narrator.cards(gentler))
        if setup.seats > _LONG_ROLL_CALL and not setup.real_cards:
            table.teach("deck.long")
        opening = "first" if table.first_time("deck") else "ask"
        return (
            yield from moment(
                table, Ask("deck", "", also=("wish",), opening=opening), Seconds.OBJECTION
            )
        )
