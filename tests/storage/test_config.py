from pathlib import Path

import pytest

from nightcall_voice.storage._config_file import read_config
from nightcall_voice.storage._mistakes import SettingError
from nightcall_voice.storage._settings import Settings, with_flags

TEXT = (Path(__file__).parent / "fixtures" / "config-v1.toml").read_text(encoding="utf-8")
EXPECTED = Settings(
    lang="en",
    players=("Ana", "Bob", "Carla", "José", "민수"),
    secrets="screen",
    pace=0.8,
    text=True,
    rule={"discussion": 300, "self_heal": False},
    deck={"mafia": 1, "nurse": 1, "citizen": 3},
)


def load(home, data, **flags):
    (home / "config.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return with_flags(read_config(home / "config.toml"), flags)


@pytest.mark.parametrize(
    "data",
    [
        TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.rstrip(),
        TEXT.replace(" = ", "\u00a0=\u00a0").replace('"en"', '"ｅｎ"').replace("300", '"300"'),
        TEXT.replace("version = 1", 'version = "1"'),
        TEXT.replace("é", "e\u0301"),
        TEXT.replace('secrets = "screen"', 'SECRETS = "Screen"').replace("[rule]", "[Rules]"),
        TEXT.replace("true", "True").replace("self_heal", "Self-Heal").replace("mafia", "Mafia"),
    ],
    ids=range(11),
)
def test_however_it_is_saved_it_reads_the_same(home, data):
    assert load(home, data) == EXPECTED


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("secrets", "secerts", 'line 4: there is no setting "secerts". Did you mean secrets?'),
        ('"screen"', "screen", "line 4: this value can't be read; text needs quotes"),
        ('"screen"', "“screen”", "line 4: it has curly quotes"),
        ("discussion", "discusion", 'line 9: rule has no "discusion". Did you mean discussion?'),
        ("300", "0", 'line 9: rule discussion can\'t be "0". It takes: 1-3600.'),
        ("nurse = 1", "nurse = -1", "line 14: deck nurse takes a whole number from 0 to 20"),
        ("citizen = 3", "citizen = 3\nseed = 4", "line 16: seed must come before the first"),
        ('"Bob"', '"ana"', "line 3: players has ana twice."),
        ("version = 1", "version = 2", "line 1: this Nightcall reads version 1, not 2."),
        ("pace = 0.8", "pace = nan", "line 5: pace takes a number from 0.1 to 5"),
    ],
)
def test_a_mistake_names_its_line_and_cause(home, old, new, message):
    with pytest.raises(SettingError) as error:
        load(home, TEXT.replace(old, new))
    assert message in str(error.value)


def test_another_encoding_and_a_huge_file_are_refused(home):
    with pytest.raises(SettingError, match="line 3: it isn't UTF-8"):
        load(home, TEXT.encode("latin-1", "replace"))
    with pytest.raises(SettingError, match="over the limit of 64 kB"):
        load(home, TEXT + "#" * 64_000)


def test_flags_beat_the_file_and_rules_are_merged(home):
    settings = load(home, TEXT, pace="2", text=False, rule=["tie=lot", "discussion=60"])
    assert (settings.pace, settings.text) == (2, False)
    assert settings.rule == {"discussion": 60, "self_heal": False, "tie": "lot"}
