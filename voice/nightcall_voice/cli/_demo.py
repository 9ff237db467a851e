"""`nightcall demo`."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from random import Random

from nightcall_engine._refusal import Refusal
from nightcall_models._speech import SAMPLE_RATE, ModelError, Samples
from nightcall_voice.cli._equipment import open_speech
from nightcall_voice.cli._provision import choose_recognisers, choose_voices
from nightcall_voice.dialogue._decks import plan_for
from nightcall_voice.dialogue._moderator import Moderator
from nightcall_voice.hosting._configuration import game_named, game_options, pack_for, refusal_text
from nightcall_voice.hosting._errors import CommandError, UsageError, warn
from nightcall_voice.runtime._hearing import Hearing
from nightcall_voice.runtime._loop import Parts, Runtime
from nightcall_voice.runtime._voice_service import VoiceChoice
from nightcall_voice.runtime._worker import WorkerError
from nightcall_voice.simulation._minds import Minds
from nightcall_voice.simulation._players import Players
from nightcall_voice.simulation._room import SimulatedRoom
from nightcall_voice.storage._settings import Settings
from nightcall_voice.understanding._intent import Wishes
from nightcall_voice.understanding._text import printable

_SEATS = {"mafia": 7, "one-night": 5, "murderer": 6, "werewolf": 7}
_TYPES_AFTER, _MOST_TYPED_SHARE = 3, 1 / 2
_LONGEST_SECONDS_A_SEAT = 400  # of the game's own time


def run_demo(settings: Settings, game_name: str, out: Path | None) -> None:
    seed = 1 if settings.seed is None else settings.seed
    options = replace(game_options(settings), seed=seed, by_role=settings.night != "roll-call")
    game = game_named(game_name, options, len(settings.players))
    pack = pack_for(settings.lang, settings.own_roles)
    cast = settings.players or pack.words["cast"][: _SEATS[game.id]]
    if isinstance(refusal := plan_for(options, game, len(cast), Wishes()), Refusal):
        raise UsageError(refusal_text(refusal))
    minds = Minds(pack, game.id, cast, Random(seed))
    with ExitStack() as stack:
        room = SimulatedRoom(_recorder(out, stack))
        try:
            hearing = stack.enter_context(
                closing(Hearing(choose_recognisers(settings, warn), warn))
            )
            voices = choose_voices(settings, warn)
            speech = open_speech(voices, stack, warn)
            hearing.open()
        except (ModelError, WorkerError) as error:
            raise CommandError(f"The demo needs a recogniser, and {error}.") from None
        if speech is None:
            raise CommandError("The demo needs a voice.")

        def tell(who: str, text: str) -> None:
            time = "{}:{:02}".format(*divmod(int(room.now), 60))
            label = {"heard": "  (heard)", "moderator": "Moderator", "notice": "!"}.get(who, who)
            print(f"{time:>5}  {label:<10} {printable(text)}", flush=True)

        print("The players and their voices are synthetic; the recogniser is the real one.\n")
        cast_voices = _players_voices(settings.lang, voices[0])
        players = Players(minds, room, speech, cast_voices, tell, _TYPES_AFTER)
        runtime = Runtime(Moderator(options), Parts(room, hearing, speech), [players])
        longest = _LONGEST_SECONDS_A_SEAT * len(cast)
        runtime.run(until=lambda: bool(minds.ended) or room.now > longest or hearing.dead)
    score = minds.score
    spoken = score.typed <= _MOST_TYPED_SHARE * score.answers
    if not minds.ended or minds.ended.outcome == "abandoned" or not spoken:
        raise CommandError("The simulated players couldn't make themselves understood.")
    print(f"\n{score.answers} answers; asked again {score.asked_again} times; {score.typed} typed.")
    if out:
        print(f"The sound is in {out}.")


def _players_voices(lang: str, narrator: VoiceChoice) -> list[VoiceChoice]:
    if lang == "en" and shutil.which("flite"):
        return [VoiceChoice(lang, f"flite:{name}") for name in ("rms", "slt", "awb")]
    if narrator.piper:
        return [narrator]
    return [VoiceChoice(lang, f"+{variant}") for variant in ("m3", "f3", "m1")]  # espeak-ng's


def _recorder(out: Path | None, stack: ExitStack) -> Callable[[Samples], None]:
    if out is None:
        return lambda samples: None
    import soundfile

    try:
        raw = stack.enter_context(out.open("wb"))
    except OSError as error:
        raise UsageError(f"{out} can't be written: {error.strerror}.") from None
    kind = "FLAC" if out.suffix.lower() == ".flac" else "WAV"
    file = stack.enter_context(soundfile.SoundFile(raw, "w", SAMPLE_RATE, 1, "PCM_16", format=kind))
    return lambda samples: file.write(samples.clip(-1, 1))
