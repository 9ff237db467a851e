"""One module for each game."""

from nightcall_engine._game import Game
from nightcall_engine._games.mafia import Mafia
from nightcall_engine._games.murderer import Murderer
from nightcall_engine._games.one_night import OneNight
from nightcall_engine._games.werewolf import Werewolf

GAMES: dict[str, Game] = {game.id: game for game in (Mafia(), OneNight(), Murderer(), Werewolf())}
