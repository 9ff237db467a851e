"""Plays the JSON protocol in process, as a bot would."""

from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.dialogue._options import Options
from nightcall_voice.frontends._json_lines import JsonGame

NAMES = (
    *("Ana", "Bob", "Carla", "Dev", "Minjun", "Priya", "Oscar", "Yuki", "Hassan", "Ingrid"),
    *("Jamal", "Lucia", "Marvin", "Nadia", "Quentin", "Rosalind", "Sheila", "Thomas", "Umberto"),
    "Wendy",
)
START = {
    "mafia": "start mafia",
    "one-night": "start one night",
    "werewolf": "start classic werewolf",
    "murderer": "start murderer",
}
INTERRUPTIONS = (
    *("", "", "no", "yes", "banana", "moderator", "7", "Bob", "no, Carla", "we all agree"),
    *("I nominate Bob", "I nominate Dev", "Ana shakes hands with Carla", "werewolf", "mafia"),
    *(f"moderator, {command}" for command in ("undo", "pause", "resume", "repeat", "next")),
    *(f"moderator, {command}" for command in ("one more minute", "withdraw that", "vote now")),
    *("moderator, remind Bob of his role", "moderator, how much time", "moderator, tally"),
    *("no, 2", "repeat", "hang on", "Carla votes for Ana", "we voted Bob out", "Bob abstains"),
    *("a tie between Ana and Dev", "moderator, night by role", "moderator, night by roll call"),
    *("moderator, stop the game", "moderator, deal again", "moderator, Dev is leaving"),
)


class JsonTable:
    def __init__(self, seats=7, saved=None, record=None, **options):
        options = {"players": NAMES[:seats], "seed": 1, **options}
        self.records = []
        self.moderator = Moderator(Options(**options), saved)
        self._game = JsonGame(self.moderator, record or self.records.append)
        self.events = list(self._game.begin())
        self.latest = list(self.events)

    @property
    def listen(self):
        return self.events[-1]

    @property
    def said(self):
        """What the room heard after the last line."""
        return " ".join(e["text"] for e in self.latest if e["type"] == "say" and not e["to"])

    @property
    def state(self):
        return self.moderator._table.state

    @property
    def over(self):
        return next(iter(self.all("over")), None)

    def all(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def send(self, *lines):
        for line in lines:
            self.latest = list(self._game.send(line))
            self.events += [{"type": "line", "text": line}, *self.latest]
        return self

    def until(self, question=None, player=None, choose=lambda table: table.listen["onward"]):
        """Plays on to that question, or with none, to the end of the game."""
        games = len(self.all("over"))
        for _ in range(3000):
            asked = self.listen["question"] == question and player in (None, self.listen["player"])
            if asked:
                return self
            if any(e["type"] == "over" for e in self.latest) and len(self.all("over")) > games:
                assert question is None, f"the game ended before {question}"
                return self
            self.send(choose(self))
        raise AssertionError(f"stuck at {self.listen}")

    def menu_of(self, player):
        """The last that they were shown tonight, if any."""
        talks = [at for at, e in enumerate(self.events) if e.get("expect") == "discussion"]
        tonight = self.events[talks[-1] if talks else 0 :]
        return next((e for e in tonight[::-1] if e["type"] == "menu" and e["to"] == player), None)

    def number_for(self, choice):
        options = self.menu_of(self.listen["player"])["options"]
        return next(number for number, option in options.items() if option == choice)

    def holders(self, role):
        return [name for name, card in zip(NAMES, self.state.dealt, strict=False) if card == role]

    def transcript(self):
        lines = []
        for event in self.events:
            if event["type"] == "line":
                lines.append(f"> {event['text'] or '(silence)'}")
            elif event["type"] == "say":
                lines.append(f"    [to {event['to']}] " * bool(event["to"]) + event["text"])
        return "\n".join(lines) + "\n"


def started(game="mafia", seats=7, **options):
    return JsonTable(seats, **options).send(START[game])


def at(question, player=None, game="mafia", seats=7, **options):
    return started(game, seats, **options).until(question, player)


def abstaining(table):
    return "abstain" if table.listen["question"] == "vote" else table.listen["onward"]
