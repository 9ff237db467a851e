"""Act, ask or ignore: whichever is expected to cost the table least."""

from dataclasses import replace

from nightcall_voice.understanding._intent import CHANNEL_COMMANDS, PUBLIC_QUESTIONS, Intent

# Roughly, in seconds of the table's time and temper.
_QUESTION = 4.0
_MENDABLE_MISTAKE = 20.0  # it is read back, or changes nothing
_LASTING_MISTAKE = 28.0
_WRONG_YES = 40.0
_WRONG_PAUSE = 10.0  # a question about it would stop the game too
_MISSED_ANSWER = 12.0  # the question is put again, or the player waits and repeats it
_MISSED_CALL = 8.0
_WORTH_A_GUESS = 0.1  # in probability

# These aren't read back, or they stop the game to ask whether it should end.
_LASTING = {
    *("nominate", "agree", "withdraw", "next", "remind", "leave", "redeal", "stop"),
    *("again", "new-players", "join", "bench", *CHANNEL_COMMANDS),
}


def choose(ranked: list[tuple[float, Intent]], *, amid_talk: bool) -> Intent | None:
    """`ranked` has the likeliest meaning first. The result is `sure` to act, and None to ignore."""
    if not ranked:
        return None
    probability, intent = ranked[0]
    # If it is one of two players, a single question settles which.
    rivals = [
        other.seat
        for p, other in ranked[1:2]
        if other.name == intent.name
        and other.seat not in (None, intent.seat)
        and 2 * p > probability
    ]
    mistake = _LASTING_MISTAKE if intent.name in _LASTING else _MENDABLE_MISTAKE
    mistake = {"yes": _WRONG_YES, "pause": _WRONG_PAUSE}.get(intent.name, mistake)
    meant = sum(p for p, other in ranked[:2] if other.name == intent.name)
    ignoring = meant * (_MISSED_CALL if amid_talk else _MISSED_ANSWER)
    acting = (1 - probability) * mistake
    if min(acting, _QUESTION) >= ignoring:
        return None
    if acting <= _QUESTION:
        return intent
    return replace(intent, sure=False, rivals=tuple(seat for seat in rivals if seat is not None))


def answer_a_call(ranked: list[tuple[float, Intent]], call: Intent) -> Intent:
    """It was clearly called, so it will speak anyway, and a harmless guess costs nothing more."""
    probability, intent = ranked[0] if ranked else (0.0, call)
    if probability < _WORTH_A_GUESS or intent.name not in PUBLIC_QUESTIONS:
        return call
    return replace(intent, sure=False, guessed=True)
