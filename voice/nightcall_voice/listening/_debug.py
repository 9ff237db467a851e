"""What `--debug` writes about each utterance. The ears never know a secret, so it holds none."""

import json
import logging

from nightcall_voice.listening._decoder import Decision

_LOG = logging.getLogger("nightcall")
_HYPOTHESES = 3


def log_decision(decision: Decision, began: float, ended: float) -> None:
    """Talk that was nothing like a command isn't written down."""
    if not (_LOG.isEnabledFor(logging.DEBUG) and (decision.ranked or decision.intent)):
        return
    intent, evidence = decision.intent, decision.evidence
    entry = {
        "seconds": [round(began, 2), round(ended, 2)],
        "decision": "ignore" if intent is None else "act" if intent.sure else "ask",
        "transcripts": [evidence.hinted.text, evidence.plain.text] if evidence else [decision.text],
        "hypotheses": [
            {
                "text": one.text,
                "intent": one.intent.name,
                "probability": round(probability, 3),
                "features": {name: round(value, 2) for name, value in one.features.items()},
            }
            for probability, one in decision.ranked[:_HYPOTHESES]
        ],
    }
    _LOG.debug(json.dumps(entry, ensure_ascii=False))
