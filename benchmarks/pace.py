"""How long a table waits: `python -m benchmarks.pace`.

Seconds on the virtual clock of `play --json`. Every question is answered at once, and every moment
to object is waited out in silence. Each figure is the longest over several deals and wordings.
"""

from dataclasses import dataclass, replace
from math import inf
from random import Random

from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.frontends._json_lines import Event, JsonGame

_NAMES = (
    *("Ana", "Bob", "Carla", "Dev", "Minjun", "Priya", "Oscar", "Yuki", "Hassan", "Ingrid"),
    *("Jamal", "Lucia", "Marvin", "Nadia", "Quentin", "Rosalind", "Sheila", "Thomas", "Umberto"),
    "Wendy",
)
_SEEDS = 12


@dataclass(frozen=True)
class Table:
    label: str
    game: str
    seats: int
    options: Options
    targets: tuple[float, ...] = ()  # first talk, night and vote


TABLES = (
    Table("Mafia, 7, roll call", "mafia", 7, Options(), (105, 60, 30)),
    Table("Mafia, 7, by role", "mafia", 7, Options(by_role=True), (105, 60, 30)),
    Table("Mafia, 12, by role", "mafia", 12, Options(by_role=True), (145, 80, 40)),
    Table("Mafia, 7, real cards", "mafia", 7, Options(real_cards=True), (80, 65, 35)),
    Table("Werewolf, 9, by role", "classic werewolf", 9, Options(by_role=True), (inf, 90, inf)),
    Table("One Night, 5", "one night", 5, Options(), (85,)),
    Table("Murderer, 6", "murderer", 6, Options(), (95,)),
    Table("Mafia, 20, roll call", "mafia", 20, Options()),
    Table("Mafia, 20, by role", "mafia", 20, Options(by_role=True)),
    Table("Mafia, 20, real cards", "mafia", 20, Options(real_cards=True)),
)


class _Evening:
    def __init__(self, table: Table, seed: int) -> None:
        options = replace(table.options, players=_NAMES[: table.seats], seed=seed)
        self._table, self._random = table, Random(seed)
        self._game = JsonGame(Moderator(options), lambda record: None)
        self._events: list[Event] = list(self._game.begin())

    def play(self) -> list[float]:
        """A whole game. It gives the first talk and, where days go on, a night and a vote."""
        began = self._events[-1]["t"]
        self._is_first_night = True
        talk = self._until(f"start {self._table.game}", "discussion")
        self._is_first_night = False
        waits, start = [talk - began], len(self._events)
        if self._table.game in ("mafia", "classic werewolf"):
            next_talk = self._until("Moderator, vote now.", "discussion")
            out = next(event["t"] for event in self._events[start:] if event["type"] == "out")
            ended = self._events[-1]["question"] == "lobby"  # and so had no whole night to time
            waits += (0.0 if ended else next_talk - out, out - talk)
        if self._events[-1]["question"] != "lobby":
            self._until("Moderator, vote now.", "lobby")
        return waits

    def _until(self, line: str, question: str) -> float:
        self._suspect = self._random.choice(self._events[-1]["alive"])
        self._events += self._game.send(line)
        while (listen := self._events[-1])["question"] not in (question, "lobby"):
            self._events += self._game.send(self._answer(listen))
        return float(listen["t"])

    def _answer(self, listen: Event) -> str:
        options = listen["options"] or ()
        if listen["expect"] == "correction":
            return ""
        if listen["question"] == "vote" and self._suspect in options:
            return str(self._suspect)
        if listen["question"] == "night-number" and self._table.game == "classic werewolf":
            return self._sparing(listen)
        if listen["expect"] in ("number", "card", "report"):
            return str(self._random.choice(options))
        return str(listen["onward"])

    def _sparing(self, listen: Event) -> str:
        """Nobody dies on the first night, so that the second is as long as it can be."""
        menus = [e for e in self._events if e["type"] == "menu" and e["to"] == listen["player"]]
        is_second_pick = self._events[-2].get("text", "").endswith("And another?")
        if menus and self._is_first_night and not is_second_pick:
            return str(next(n for n, choice in menus[-1]["options"].items() if choice == "nobody"))
        return str(listen["onward"])


def measure(table: Table, seeds: int = _SEEDS) -> tuple[list[float], list[float]]:
    """The longest waits in an evening's first game, and in its second."""
    evenings = [_Evening(table, seed) for seed in range(seeds)]
    first, second = ([evening.play() for evening in evenings] for _ in range(2))
    return _longest(first), _longest(second)


def _longest(games: list[list[float]]) -> list[float]:
    return [max(waits) for waits in zip(*games, strict=True)]


def _cell(waits: list[float] | tuple[float, ...]) -> str:
    return " / ".join("-" if seconds == inf else f"{seconds:.0f}" for seconds in waits)


def main() -> None:
    print("First talk / night / vote, in seconds.\n")
    print("| Table | First game | At most | | Second game |\n|---|---|---|---|---|")
    for table in TABLES:
        first, second = measure(table, _SEEDS if table.targets else 2)
        met = all(took <= most for took, most in zip(first, table.targets, strict=False))
        verdict = ("Met" if met else "Missed") if table.targets else ""
        cells = (table.label, _cell(first), _cell(table.targets), verdict, _cell(second))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
