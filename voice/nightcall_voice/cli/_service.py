"""`nightcall service`: a systemd unit that keeps a kiosk running."""

import getpass
import os
import re
import shlex
import sys
from pathlib import Path

from nightcall_voice.hosting._errors import UsageError
from nightcall_voice.storage._folders import config_file, models_folder

_UNIT = """\
[Unit]
Description=Nightcall, a voice moderator for party games
After=sound.target network.target
StartLimitIntervalSec=0

[Service]
Type=notify
User={user}
SupplementaryGroups=audio
{environment}
ExecStart={python} -P -m nightcall_voice kiosk
Restart=always
RestartSec=5
TimeoutStartSec=30min
WatchdogSec=120
SuccessExitStatus=130
NoNewPrivileges=true
PrivateTmp=true
UMask=0077

[Install]
WantedBy=multi-user.target
"""


def write_unit(out: Path, user: str) -> None:
    user = user or getpass.getuser()
    if not re.fullmatch(r"[A-Za-z_][\w.-]{0,31}", user, re.ASCII):
        raise UsageError(f'--user takes the name of an account, not "{user[:40]}".')
    kept = {name: os.environ.get(name) for name in ("NIGHTCALL_VOSK_URL", "LANG")}
    kept["NIGHTCALL_MODELS"] = str(models_folder().absolute())
    if os.environ.get("NIGHTCALL_HOME"):
        kept["NIGHTCALL_HOME"] = str(config_file().parent.absolute())
    lines = (f"Environment={_quoted(f'{k}={v}')}" for k, v in kept.items() if v is not None)
    unit = _UNIT.format(user=user, environment="\n".join(lines), python=_quoted(sys.executable))
    try:
        if out.exists() and b"Description=Nightcall" not in out.read_bytes()[:200]:
            raise UsageError(f"{out} is already there, and isn't Nightcall's. Use --out.")
        out.write_text(unit, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"{out} can't be written: {error.strerror}.") from None
    print(f"Wrote {out}. The kiosk takes its settings from {config_file()}. To start it:")
    print(f"  sudo cp {shlex.quote(str(out))} /etc/systemd/system/nightcall.service")
    print("  sudo systemctl enable --now nightcall")


def _quoted(text: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "%": "%%", "\n": "\\n"}
    return '"' + "".join(escapes.get(character, character) for character in text) + '"'
