"""How far the dialogue has got with one phase of the game."""

from dataclasses import dataclass, field

from nightcall_engine._commands import Choice, Seat
from nightcall_engine._state import State
from nightcall_voice.dialogue._cues import Say


@dataclass
class Progress:
    """A scene is entered afresh after an interruption, and reads here what it has done.

    None of this is saved. A resumed game knows only who has chosen what.
    """

    done: set[object] = field(default_factory=set)  # announcements, passages and turns
    role_steps: set[object] = field(default_factory=set)  # those of a night by role
    by_role: bool | None = None  # settled as the night begins
    lessons: list[Say] = field(default_factory=list)  # what "help" says just now
    numbers: dict[Seat, list[int]] = field(default_factory=dict)  # as said aloud, by pick
    last: Seat | None = None  # whose answer is the one to read back, and to mend
    ask_again: Seat | None = None  # whose answer was just taken back
    open_phones: set[Seat] = field(default_factory=set)  # whose choices may still change
    # These two are secrets.
    menus: dict[object, tuple[Choice, ...]] = field(default_factory=dict, repr=False)
    shown_a_result: set[Seat] = field(default_factory=set, repr=False)

    def once(self, what: object) -> bool:
        is_new = what not in self.done
        self.done.add(what)
        return is_new


def phase_of(state: State) -> object:
    """Equal for as long as the same phase goes on."""
    step = state.step
    details = (getattr(step, "terms", None), getattr(step, "seat", None))
    return (state.round, state.late, state.alive, type(step), *details)
