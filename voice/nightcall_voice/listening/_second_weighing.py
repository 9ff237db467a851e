"""Whether the second hearing's best phrase is what was said, and clearly enough to act on."""

from enum import Enum, auto

from nightcall_voice.listening._families import is_call, is_named
from nightcall_voice.listening._remarks import is_within_a_remark
from nightcall_voice.listening._second_hearing import Opinion
from nightcall_voice.listening._shortlist import Candidate
from nightcall_voice.listening._spoken import MARGIN
from nightcall_voice.listening._transcript import Transcript
from nightcall_voice.understanding._intent import Intent

# In log probability, set on the benchmark's tuning speakers.
_WORD_MARGIN, _WORD_MARGIN_IN_NOISE = 2.0, 2.5
_WORD_EVIDENCE, _AMPLE_WORD_EVIDENCE, _WORD_PLAIN_GAP = 0.0, 2.5, 2.5
_CALL_MARGIN, _CALL_EVIDENCE, _DROWNED_CALL_EVIDENCE = 2.0, 0.0, 6.0
_UNWRITTEN_CALL_MARGIN, _COPIED_CALL_MARGIN, _RAISED_CALL_EVIDENCE = 3.5, 5.0, -2.5
_ASKED_CALL_MARGIN, _ASKED_CALL_EVIDENCE = 3.0, -2.0
_NAME_MARGIN, _NAME_EVIDENCE, _NAME_EVIDENCE_IN_NOISE, _NAME_GAP = 3.5, -1.0, 1.0, 3.0
_AMPLE_NAME_MARGIN, _AMPLE_NAME_EVIDENCE, _AMPLE_OWN_EVIDENCE = 5.0, 4.0, 1.5
_STRANGER_MARGIN, _STRANGER_EVIDENCE = 3.0, -4.5
_FRAME_EVIDENCE = 3.0  # for the words before a name
_FOUND_NAME_EVIDENCE = {True: -6.5, False: -3.5}  # by whether the words before it were heard
_GARBLED_MARGIN, _GARBLED_EVIDENCE, _GARBLED_GAP = 4.0, 1.5, 4.0
_WORDING_MARGIN = 4.0

_SURE_NAME_DB = 7.5  # any fainter, and Whisper confidently copies a name from its hint


class _Finding(Enum):
    NOT_SAID = auto()
    DOUBTFUL = auto()
    CLEAR = auto()


def weigh_opinion(
    heard: Transcript, opinion: Opinion, first: Intent | None, shortlist: list[Candidate]
) -> Intent | None:
    """`first` is what came of weighing the shortlist."""
    intent = opinion.best.meaning
    weigh = _call if is_call(intent) else _name if is_named(intent) else _word
    if (finding := weigh(heard, opinion, first)) is _Finding.NOT_SAID:
        return None
    clear = finding is _Finding.CLEAR and heard.fills_the_time(intent, opinion.best.text)
    outsider = next((c for c in shortlist if c.intent.meaning not in opinion.compared), None)
    clear &= not outsider or opinion.hinted_score - outsider.score >= heard.spoken.margin
    rival = opinion.runner_up.seat if opinion.runner_up and opinion.margin < MARGIN else None
    return heard.taken_as(intent, clear, () if rival is None else (rival,))


def is_clear_call(opinion: Opinion) -> bool:
    return opinion.margin >= _CALL_MARGIN and opinion.evidence >= _CALL_EVIDENCE


def is_call_worth_a_question(opinion: Opinion, *, raised: bool) -> bool:
    if raised:
        return opinion.evidence >= _RAISED_CALL_EVIDENCE
    return opinion.margin >= _ASKED_CALL_MARGIN and opinion.evidence >= _ASKED_CALL_EVIDENCE


def stands_alone(best: Opinion, others: list[Opinion]) -> bool:
    """Among several wordings: "Bob, no, Carla" is much like "Bob, not Carla"."""
    rivals = (o for o in others if o.best.meaning.meaning != best.best.meaning.meaning)
    return all(best.evidence - rival.evidence >= _WORDING_MARGIN for rival in rivals)


def _call(heard: Transcript, opinion: Opinion, first: Intent | None) -> _Finding:
    clear = is_clear_call(opinion)
    if not first and not (clear and opinion.evidence >= _DROWNED_CALL_EVIDENCE):
        return _Finding.NOT_SAID
    if heard.agrees(opinion.best.meaning):
        may_be_a_copy = heard.prompted and heard.spoken.raised
        return _clear_if(clear and not (may_be_a_copy and opinion.margin < _COPIED_CALL_MARGIN))
    if opinion.evidence < _CALL_EVIDENCE:
        return _Finding.NOT_SAID
    return _clear_if(opinion.margin >= _UNWRITTEN_CALL_MARGIN)


def _word(heard: Transcript, opinion: Opinion, first: Intent | None) -> _Finding:
    if opinion.margin < (_WORD_MARGIN_IN_NOISE if heard.spoken.noisy else _WORD_MARGIN):
        return _Finding.DOUBTFUL
    if heard.spelt_many_ways:
        return _clear_if(_is_seconded(first, opinion))
    if opinion.evidence < _WORD_EVIDENCE:
        return _Finding.DOUBTFUL
    ample = opinion.evidence >= _AMPLE_WORD_EVIDENCE  # "forward" is not "four"
    return _clear_if(ample or opinion.plain.text_score - opinion.plain_score <= _WORD_PLAIN_GAP)


def _name(heard: Transcript, opinion: Opinion, first: Intent | None) -> _Finding:
    text = opinion.best.text
    agreed, opened = heard.agrees(opinion.best.meaning), heard.opens_with(text)
    if heard.amid_talk and not agreed and not opened:
        return _garbled_nomination(heard, opinion, first)
    framed = opened or opinion.evidence - opinion.own_evidence > _FRAME_EVIDENCE
    if not first and opinion.own_evidence < _FOUND_NAME_EVIDENCE[framed]:
        return _Finding.NOT_SAID
    if not agreed and (doubt := _against_a_name_not_written(heard, opinion)):
        return doubt
    return _clear_if(_is_ample_name(opinion) or _is_fair_name(heard, opinion))


def _garbled_nomination(heard: Transcript, opinion: Opinion, first: Intent | None) -> _Finding:
    """The words themselves are in doubt, so it is never clear: the first may have been "don't"."""
    if is_within_a_remark(opinion.best.text, heard.clip.text):
        return _Finding.NOT_SAID
    strong = opinion.margin >= _GARBLED_MARGIN and opinion.evidence >= _GARBLED_EVIDENCE
    if not first and not (strong and _gap(heard, opinion) <= _GARBLED_GAP):
        return _Finding.NOT_SAID
    return _Finding.DOUBTFUL


def _against_a_name_not_written(heard: Transcript, opinion: Opinion) -> _Finding | None:
    """In quiet, and with the names in mind, it still wrote something else: "Iona" is not Ana."""
    quiet, own = heard.spoken.spotless, opinion.own_evidence
    if quiet and opinion.margin < _STRANGER_MARGIN and own < _STRANGER_EVIDENCE:
        return _Finding.NOT_SAID
    # Amid talk, the words before the name may be a copy of the hint as well.
    if quiet and (heard.amid_talk or own < _AMPLE_OWN_EVIDENCE):
        return _Finding.DOUBTFUL
    return _Finding.DOUBTFUL if heard.runs_past(opinion.best.text) else None  # "Bob. No, wait..."


def _is_ample_name(opinion: Opinion) -> bool:
    return (
        opinion.margin >= _AMPLE_NAME_MARGIN
        and opinion.evidence >= _AMPLE_NAME_EVIDENCE
        and opinion.own_evidence >= _AMPLE_OWN_EVIDENCE
    )


def _is_fair_name(heard: Transcript, opinion: Opinion) -> bool:
    return (
        opinion.margin >= _NAME_MARGIN
        and opinion.own_evidence >= _NAME_EVIDENCE
        and _gap(heard, opinion) <= _NAME_GAP
        and (heard.spoken.spotless or opinion.evidence >= _NAME_EVIDENCE_IN_NOISE)
        and heard.spoken.stands_out_db >= _SURE_NAME_DB
    )


def _gap(heard: Transcript, opinion: Opinion) -> float:
    return heard.clip.text_score - opinion.hinted_score


def _is_seconded(first: Intent | None, opinion: Opinion) -> bool:
    return first is not None and first.sure and first.meaning == opinion.best.meaning.meaning


def _clear_if(clear: bool) -> _Finding:
    return _Finding.CLEAR if clear else _Finding.DOUBTFUL
