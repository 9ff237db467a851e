from contextlib import closing

import pytest

from nightcall_voice.runtime._speech import Speech
from tests.support.voices import voice


@pytest.fixture
def speech():
    """flite, which renders a line the same way every time."""
    with closing(Speech(voice("flite:kal16"), print)) as speech:
        speech.open()
        yield speech
