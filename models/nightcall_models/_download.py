"""Fetches one file and checks it. What has arrived is kept, so that the next try resumes."""

import hashlib
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from nightcall_models._catalogue import File
from nightcall_models._speech import ModelError

_CHUNK_BYTES = 1 << 18  # a cut loses the chunk in hand, and the library's own is 10 MB


class UnreachableError(ModelError):
    """Trying again soon is unlikely to help, as it might after a cut or with a busy host."""


class _Meter:
    """The part of a tqdm bar that huggingface_hub drives."""

    def __init__(self, file: File, host: str, advance: Callable[[int], None]) -> None:
        self._host, self._advance = host, advance
        self._allowance = 2 * file.size_bytes + (1 << 20)

    def update(self, count: int) -> None:
        self._allowance -= max(count, 0)  # it goes back when a host can't resume
        if self._allowance < 0:
            raise ModelError(f"the download from {self._host} broke off again and again")
        self._advance(count)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(address: str, file: File, target: Path, advance: Callable[[int], None]) -> None:
    import httpx2
    from huggingface_hub import constants, errors, file_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    constants.DOWNLOAD_CHUNK_SIZE = _CHUNK_BYTES
    host = urlsplit(address).netloc or address
    meter: Any = _Meter(file, host, advance)
    try:
        with target.open("ab") as sink:
            advance(kept := sink.tell())
            if kept < file.size_bytes:
                url = f"{address}/{file.name}"
                file_download.http_get(url, sink, resume_size=kept, _tqdm_bar=meter)
    except errors.HfHubHTTPError as error:
        status = error.response.status_code
        busy = status in (408, 429) or status >= 500
        raise (ModelError if busy else UnreachableError)(f"{host} answered {status}") from None
    except UnicodeDecodeError:  # the library couldn't read an error page
        raise UnreachableError(f"{host} answered with an error") from None
    except (httpx2.ReadTimeout, httpx2.ReadError, httpx2.RemoteProtocolError):
        raise ModelError(f"the download from {host} broke off") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, errors.OfflineModeIsEnabled):
        raise UnreachableError(f"{host} can't be reached") from None
    if sha256_of(target) != file.sha256:
        target.unlink()
        raise ModelError(f"{file.name} from {host} has the wrong checksum")
