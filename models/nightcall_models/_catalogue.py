"""Every model that Nightcall can fetch, with the checksum of each file."""

import os
from dataclasses import dataclass
from typing import Literal

WHISPER_SIZES = ("tiny", "base", "small")
_VOSK_HOME = "https://alphacephei.com/vosk/models"


@dataclass(frozen=True)
class File:
    name: str
    size_bytes: int
    sha256: str


@dataclass(frozen=True)
class Model:
    id: str
    kind: Literal["whisper", "vosk", "piper"]
    lang: str | None  # None: every language
    licence: str
    repository: str  # the folder on Hugging Face
    files: tuple[File, ...]

    @property
    def size_bytes(self) -> int:
        return sum(file.size_bytes for file in self.files)

    def addresses(self) -> tuple[str, ...]:
        """The folders that hold its files, in the order to try them."""
        hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
        on_hub = f"{hub.rstrip('/')}/{self.repository}"
        if self.kind != "vosk":
            return (on_hub,)
        chosen = os.environ.get("NIGHTCALL_VOSK_URL")
        return (_VOSK_HOME, on_hub) if chosen is None else tuple(chosen.rstrip("/").split())


def _whisper(size: str, weights: File, config: File, generation: File) -> Model:
    tokenizer = File(
        "tokenizer.json",
        2480466,
        "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    )
    files = (config, generation, tokenizer, weights)
    folder = f"openai/whisper-{size}/resolve/main"
    return Model(f"whisper-{size}", "whisper", None, "Apache-2.0", folder, files)


def _vosk(lang: str, name: str, size_bytes: int, sha256: str) -> Model:
    folder = f"rhasspy/vosk-models/resolve/main/{lang}"
    archive = File(f"vosk-model-small-{name}.zip", size_bytes, sha256)
    return Model(f"vosk-{lang}", "vosk", lang, "Apache-2.0", folder, (archive,))


def _piper(voice: str, weights: tuple[int, str], config: tuple[int, str]) -> Model:
    locale, speaker, quality = voice.split("-")
    folder = f"rhasspy/piper-voices/resolve/main/{locale[:2]}/{locale}/{speaker}/{quality}"
    files = (File(f"{voice}.onnx.json", *config), File(f"{voice}.onnx", *weights))
    return Model(f"piper-{speaker}", "piper", locale[:2], "public-domain speech", folder, files)


_MODELS = (
    _whisper(
        "base",
        File(
            "model.safetensors",
            290403936,
            "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        ),
        File(
            "config.json", 1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"
        ),
        File(
            "generation_config.json",
            3807,
            "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
        ),
    ),
    _whisper(
        "tiny",
        File(
            "model.safetensors",
            151061672,
            "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
        ),
        File(
            "config.json", 1983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"
        ),
        File(
            "generation_config.json",
            3747,
            "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512",
        ),
    ),
    _whisper(
        "small",
        File(
            "model.safetensors",
            966995080,
            "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
        ),
        File(
            "config.json", 1967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"
        ),
        File(
            "generation_config.json",
            3868,
            "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53",
        ),
    ),
    _vosk(
        "en",
        "en-us-0.15",
        41205931,
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    ),
    _vosk(
        "es",
        "es-0.42",
        39817833,
        "09b239888f633ef2f0b4e09736e3d9936acfd810bc65d53fad45261762c6511f",
    ),
    _vosk(
        "ja",
        "ja-0.22",
        49704573,
        "efa092d280153a77615e9e0c7d7283e93e600de3d19d3bec686c57ef19d52eac",
    ),
    _vosk(
        "ko",
        "ko-0.22",
        86914329,
        "eea36124087fed26c59996a4761519458e3bd185e8ea9d9865ad8760c4a1d989",
    ),
    _piper(
        "en_US-ljspeech-medium",
        (63531379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        (4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    _piper(
        "en_US-john-medium",
        (63531379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        (4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
    _piper(
        "en_GB-cori-high",
        (114219352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        (4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
    ),
)
CATALOGUE = {model.id: model for model in _MODELS}
