"""Real Whisper on synthetic speech. These prove the path; benchmarks measure the accuracy."""

from itertools import product

import numpy as np
import pytest
import soxr

from nightcall_voice.audio._block import BLOCK_SAMPLES, PLAYBACK_RATE, Block, Playing
from nightcall_voice.audio._envelope import best_delay, envelope
from nightcall_voice.audio._sounds import ambience
from nightcall_voice.listening._assembly import Recognisers
from nightcall_voice.listening._echo_delay import echo_delay
from nightcall_voice.listening._recordings import as_blocks, listen_through
from nightcall_voice.runtime._ears_service import EarsService, Expect
from tests.support.voices import ROSTER, ears_maker, expecting, intents, model, silence, speak

TALK = (
    "Well I never trusted him and I am not going to start now because last night somebody moved "
    "and it came from that side of the table and we all heard it and nobody wants to admit it "
    "so maybe we should think a little harder before anyone else gets hurt in this town"
)


def meanings(samples, kind, names=ROSTER):
    return [(i.name, i.seat, i.sure) for i in intents(samples, expecting(kind, names))]


@pytest.mark.parametrize(
    "line",
    [
        *("Carla.", "I vote for Carla.", "Um, Carla I guess.", "Let's go with Carla."),
        *("Oscar, no, Carla.", "Not Oscar, Carla.", "Number three."),
    ],
)
def test_answers_as_people_give_them(line):
    assert meanings(speak(line, "flite:slt"), "vote") == [("vote", 2, True)]


@pytest.mark.parametrize(
    ("line", "seat"),
    [("Not Elchin, Fatma.", 1), ("Elchin, no, Fatma.", 1), ("Elchin, not Fatma.", 0)],
)
def test_a_correction_between_rare_names(line, seat):
    found = meanings(speak(line, "flite:rms"), "vote", ("Elchin", "Fatma", "Relja", "Oscar"))
    assert [meaning[:2] for meaning in found] == [("vote", seat)]


@pytest.mark.parametrize("opening", ["Oscar.", "Um, Oscar.", "Let's go with Oscar."])
def test_a_change_of_mind_after_a_pause(opening):
    def trimmed(samples):
        loud = np.flatnonzero(np.abs(samples) > 0.05 * np.abs(samples).max())
        return samples[loud[0] : loud[-1]]

    first, rest = (trimmed(speak(line)) for line in (opening, "No, Carla."))
    found = meanings(np.concatenate([first, silence(0.5), rest]), "vote")
    assert [meaning[:2] for meaning in found] == [("vote", 2)]


@pytest.mark.parametrize("gain", [0.02, 30])
def test_a_far_voice_and_a_clipped_shout(gain):
    assert meanings(np.clip(speak("I vote for Priya.") * gain, -1, 1), "vote") == [
        ("vote", 5, True)
    ]


def test_numbers_yes_and_the_start():
    assert intents(speak("Four."), expecting("number"))[0].number == 4
    assert intents(speak("Yeah."), expecting("yes-no"))[0].name == "yes"
    start = intents(speak("Start mafia with seven."), expecting("lobby", ()))[0]
    assert (start.game, start.number) == ("mafia", 7)


@pytest.mark.parametrize(
    "line",
    [
        *("If I nominate Oscar.", "Don't nominate Oscar.", "I nominated Oscar yesterday."),
        *("Vote Oscar.", "Ask the moderator who is alive.", TALK),
        "A good moderator would stop the game.",
    ],
)
def test_table_talk_is_no_command(line):
    assert meanings(speak(line), "discussion") == []


def in_noise(samples, snr_db):
    noise = np.random.default_rng(0).normal(0, 0.1 * 10 ** (-snr_db / 20), len(samples) + 48_000)
    return (np.pad(samples, (32_000, 16_000)) + noise).astype(np.float32)


@pytest.mark.parametrize("snr_db", [10, 40])
@pytest.mark.parametrize(
    "line",
    [
        "Don't nominate Oscar.",
        "If I nominate Oscar.",
        "Down to vote Oscar.",
        "I'm not an Oscar fan.",
    ],
)
def test_one_word_can_undo_a_nomination(line, snr_db):
    assert not [m for m in meanings(in_noise(speak(line), snr_db), "discussion") if m[2]]
    said = in_noise(speak("I nominate Oscar."), snr_db)
    assert [meaning[:2] for meaning in meanings(said, "discussion")] == [("nominate", 6)]


@pytest.mark.parametrize(
    ("line", "kind", "meaning"),
    [
        ("My gut says Carla, sorry.", "vote", ("vote", 2)),
        ("Give me a moment.", "vote", ("thinking", None)),
        ("Let's put Carla on trial.", "discussion", ("nominate", 2)),
        ("Nightcall, how many minutes are left?", "discussion", ("time", None)),
        ("Could you pause please, moderator?", "discussion", ("pause", None)),
        ("We fancy a round of Mafia.", "lobby", ("start", None)),
    ],
)
def test_natural_wordings_work_when_spoken(line, kind, meaning):
    asked = expecting(kind, also=("thinking",) * (kind == "vote"))
    assert [(i.name, i.seat, i.sure) for i in intents(speak(line), asked)] == [(*meaning, True)]


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("No, David.", ("vote", 3, None, True)),
        ("David.", ("vote", 3, None, False)),
        ("No.", ("no", None, None, False)),
        ("Carla votes for Oscar.", ("named-vote", 6, 2, False)),
        ("We voted Oscar out.", ("show-of-hands", 6, None, False)),
    ],
)
def test_what_is_said_in_a_quick_vote(line, meaning):
    found = intents(speak(line), expecting("vote", also=("named-vote", "show-of-hands", "no")))
    assert [(i.name, i.seat, i.other, i.objects) for i in found] == [meaning]


@pytest.mark.parametrize(
    ("line", "voice"),
    [*product(("Chess.", "Mess.", "Snow."), ("flite:rms", "flite:slt")), ("Guess.", "flite:rms")],
)
def test_a_rhyme_is_not_a_sure_answer(line, voice):
    assert not [meaning for meaning in meanings(speak(line, voice), "yes-no") if meaning[2]]


@pytest.mark.parametrize("voice", ["+m3", "+f3"])
def test_a_spanish_yes_is_sure_though_whisper_spells_it_as_the_letter_c(voice):
    def sure(line):
        heard = intents(speak(line, voice, "es"), expecting("yes-no"), ears_maker("es"))
        return [intent.name for intent in heard if intent.sure]

    assert sure("Sí.") == ["yes"]
    assert sure("No.") == ["no"]
    assert "yes" not in sure("No sé.") + sure("Seis.")


@pytest.mark.parametrize("line", ["don't stop the game", "do not pause", "we shouldn't vote now"])
def test_a_command_that_is_denied_is_not_obeyed(line):
    assert not [m for m in meanings(speak(f"Moderator, {line}."), "discussion") if m[2]]


@pytest.mark.parametrize("gain", [0.12, 1])
def test_the_nights_ambience_is_no_number(gain):
    """It comes back in a step each time that the canceller stops."""
    loop = soxr.resample(ambience(), PLAYBACK_RATE, 16_000) * gain
    steps = [part for second in np.split(loop, 16) for part in (silence(1.5), second)]
    assert intents(np.concatenate(steps), expecting("number")) == []


@pytest.mark.parametrize("offset", [0.3, -0.05])
def test_a_constant_offset_changes_nothing(offset):
    said = np.pad(speak("I vote for Carla."), 16_000) + offset
    ears = ears_maker()()
    ears.expect(expecting("vote"))
    assert [heard.intent.seat for heard in listen_through(ears, [said])] == [2]


def test_a_nomination_in_running_talk():
    talk = speak(
        "Somebody moved last night and we all heard it. That is enough for me. I nominate Oscar. "
        "He has been much too quiet all evening and nobody wants to admit it."
    )
    assert [found[:2] for found in meanings(talk, "discussion")] == [("nominate", 6)]


@pytest.mark.parametrize(
    "reason",
    [
        "he has been so quiet",
        "he told us that he was the nurse, and then yesterday he changed his whole story again",
    ],
)
def test_a_nomination_with_its_reason_however_long(reason):
    said = speak(f"I nominate Oscar because {reason}.")
    assert meanings(said, "discussion") == [("nominate", 6, True)]


@pytest.mark.parametrize("line", ["Sir nominates Oscar.", "Denominate Oscar."])
def test_a_garbled_nomination_is_never_sure(line):
    assert not [meaning for meaning in meanings(speak(line), "discussion") if meaning[2]]


def test_a_threat_in_running_talk_is_not_a_sure_nomination():
    talk = speak("Somebody moved last night. I promise, Oscar, you are going down. Where were you?")
    assert not [meaning for meaning in meanings(talk, "discussion") if meaning[2]]


def test_a_nomination_is():
    assert meanings(speak("I nominate Oscar."), "discussion") == [("nominate", 6, True)]


@pytest.mark.parametrize(
    ("line", "kind"),
    [("Forward.", "number"), ("Follow.", "number"), ("Left.", "yes-no"), ("Happy.", "vote")],
)
def test_a_word_that_is_only_like_an_answer_is_never_sure(line, kind):
    assert not [meaning for meaning in meanings(speak(line), kind) if meaning[2]]


@pytest.mark.parametrize(("frame", "kind"), [("I vote for", "vote"), ("I nominate", "discussion")])
def test_a_rare_name_is_heard_only_when_it_is_at_the_table(frame, kind):
    said = speak(f"{frame} Ioanna.")
    assert [m[1:] for m in meanings(said, kind, (*ROSTER, "Ioanna"))] == [(7, True)]
    assert not [meaning for meaning in meanings(said, kind) if meaning[2]]


def test_two_voices_that_disagree_are_never_a_sure_vote():
    both = np.concatenate([speak("Oscar."), silence(0.15), speak("Carla.", "flite:slt")])
    assert not [meaning for meaning in meanings(both, "vote") if meaning[2]]


def test_silence_and_noise_are_nothing():
    noise = np.random.default_rng(0).normal(0, 0.1, 48_000).astype(np.float32)
    assert meanings(np.concatenate([silence(2), noise]), "vote") == []


def test_a_call_that_is_like_no_command_is_not_taken_for_one():
    assert meanings(speak("Moderator, play some music."), "discussion") == []


def test_a_call_that_is_much_like_a_command_is_asked_about():
    assert meanings(speak("Moderator, am I alive?"), "discussion") == [("alive", None, False)]


def test_a_command_over_talk_that_never_pauses():
    talk, command = speak(TALK, "flite:awb") * 0.3, speak("Moderator, how much time?")
    talk[80_000 : 80_000 + len(command)] += command
    assert meanings(talk, "discussion") == [("time", None, True)]


def through_a_room(narration, playing, delay_seconds, player=None, overlap_seconds=0.0):
    """The narrator speaks and echoes; then, or a little before the end, a player does."""
    delay, end = int(delay_seconds * 16000), len(narration)
    played = np.concatenate([narration, silence(5)])
    heard = np.concatenate([np.zeros(delay, np.float32), 0.7 * played])[: len(played)]
    if player is not None:
        at = end + delay - int(overlap_seconds * 16000)
        heard[at : at + len(player)] += player
    ears, found = ears_maker()(), []
    ears.expect(expecting("vote"))
    for at in range(0, len(played) - BLOCK_SAMPLES, BLOCK_SAMPLES):
        span, tag = slice(at, at + BLOCK_SAMPLES), playing if at < end else Playing.NOTHING
        found += ears.feed(Block(heard[span], played[span], tag))
    return [(h.intent.name, h.intent.seat) for h in found if h.intent], ears.echo


@pytest.mark.parametrize("delay", [0.03, 0.3, 0.8])
def test_the_narrator_never_obeys_itself(delay):
    lines = [speak(TALK[:120], "flite:slt"), silence(0.4), speak("Oscar.", "flite:slt")]
    found, echo = through_a_room(np.concatenate(lines), Playing.SPEECH, delay)
    assert found == []
    assert echo.delay_seconds == pytest.approx(delay, abs=0.05)
    lines[-1] = speak("Moderator, pause.", "flite:slt")
    assert through_a_room(np.concatenate(lines), Playing.WAKE_WORD, delay)[0] == []


def test_an_answer_with_the_rhythm_of_its_question_is_not_taken_for_its_echo():
    question, answer = (speak("Player three?", voice) for voice in ("flite:slt", "flite:awb"))
    played = np.concatenate([silence(1), question, silence(3)])
    heard = np.pad(0.1 * played, (1600, 0))[: len(played)]
    assert echo_delay(heard, played, known=0.3) == pytest.approx(0.1, abs=0.02)
    heard[32_000 : 32_000 + len(answer)] += answer
    assert best_delay(envelope(heard, 16000), envelope(played, 16000), 1.2)[0] > 0.8
    assert echo_delay(heard, played, known=0.1) is None


def test_an_answer_that_starts_as_the_question_ends():
    question = speak(TALK[:160], "flite:slt")
    found, _ = through_a_room(question, Playing.SPEECH, 0.15, speak("I vote for Carla."), 0.15)
    assert found == [("vote", 2)]


@pytest.mark.parametrize("first_words", [100, 110, 120])  # these move the search along
def test_a_command_is_not_heard_again_under_its_reply(first_words):
    before, reply = (speak(text, "flite:slt") for text in (TALK[:first_words], TALK[:80]))
    command = speak("Moderator, undo.", speed=1.2)
    parts = ((before, 1), (silence(1.5), 0), (command, 0), (silence(0.9), 0), (reply, 1))
    played = np.concatenate([samples * is_narrator for samples, is_narrator in parts])
    heard = 0.7 * np.pad(played, (1600, 0))
    heard[len(before) + 24_000 :][: len(command)] += command
    ears, found = ears_maker()(), []
    ears.expect(expecting("discussion"))
    for at in range(0, len(played) - BLOCK_SAMPLES, BLOCK_SAMPLES):
        span = slice(at, at + BLOCK_SAMPLES)
        tag = Playing.SPEECH if played[span].any() else Playing.NOTHING
        found += ears.feed(Block(heard[span], played[span], tag))
    assert ears.echo.converged
    assert [h.intent.name for h in found if h.intent] == ["undo"]


def test_when_behind_it_drops_stale_talk_and_keeps_the_answer():
    reports = []
    service = EarsService(Recognisers("en", model("whisper-base"), None), reports.append)
    stale = list(as_blocks([silence(1), speak("I nominate Oscar."), silence(4)]))
    answer = list(as_blocks([silence(1), speak("I vote for Carla."), silence(4)]))
    service.handle(
        [Expect(1, expecting("discussion")), *stale, Expect(2, expecting("vote")), *answer]
    )
    assert [(id_, h.intent.seat) for report in reports for id_, h in report.heard] == [(2, 2)]
    assert reports[-1].dropped
    assert sum(report.blocks for report in reports) == len(stale) + len(answer)


@pytest.mark.parametrize(("line", "meaning"), [("はい。", "yes"), ("いいえ。", "no")])
def test_a_clear_japanese_answer_is_sure(line, meaning):
    asked = expecting("yes-no", ("さくら", "けんた", "みどり"))
    (heard,) = intents(speak(line, "", "ja"), asked, ears_maker("ja"))
    assert (heard.name, heard.sure) == (meaning, True)
