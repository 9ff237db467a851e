"""Runs in an environment with ovos-core: relays its bus over standard input and output."""

import json
import os
import sys

relay = os.fdopen(os.dup(1), "w", buffering=1)
os.dup2(2, 1)  # OpenVoiceOS logs to standard output


def main(patience_seconds):
    from ovos_bus_client.message import Message
    from ovos_config.config import Configuration
    from ovoscope import get_minicroft

    shipped = Configuration()["intents"]["pipeline"]
    stages = [stage for stage in shipped if stage.split("-")[1] in ("stop", "converse", "fallback")]
    others = ["es-ES", "ja-JP", "ko-KR", "fr-FR"]
    core = get_minicroft("nightcall", default_pipeline=stages, secondary_langs=others)
    skill = core.plugin_skills["nightcall"].instance
    core.intents.pipeline_plugins["ovos-converse-pipeline-plugin"].config["timeout"] = (
        patience_seconds
    )
    skill.config_core = {"skills": {"converse": {"timeout": patience_seconds}}}
    core.bus.on(
        "test.settings",
        lambda message: (skill.settings.clear(), skill.settings.update(message.data)),
    )
    core.bus.on("message", lambda message: relay.write(f"{message}\n"))
    relay.write('{"type": "ready"}\n')
    for line in sys.stdin:
        core.bus.emit(Message(*json.loads(line)))
    os._exit(0)


if __name__ == "__main__":
    main(float(sys.argv[1]))
