"""Fetches one file and checks it."""

import logging
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from nightcall_models._catalogue import File
from nightcall_models._speech import ModelError

_CONNECT_SECONDS, _STALL_SECONDS = 3, 15


class UnreachableError(ModelError):
    pass


class _Meter:
    """The part of a tqdm bar that pooch drives."""

    total = 0

    def __init__(self, file: File, advance: Callable[[int], None]) -> None:
        self._file, self._advance = file, advance
        self._received = 0
        self._finished = False

    def update(self, count: int) -> None:
        if self._finished:  # pooch replays the total at the end
            return
        self._received += count
        if self._received > 2 * self._file.size_bytes + (1 << 20):
            raise ValueError
        self._advance(count)

    def reset(self) -> None:
        self._finished = True

    def close(self) -> None:
        pass


def download(address: str, file: File, folder: Path, advance: Callable[[int], None]) -> None:
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.ERROR)
    host = urlsplit(address).netloc or address
    fetch = pooch.HTTPDownloader(
        progressbar=_Meter(file, advance),
        chunk_size=1 << 18,
        timeout=(_CONNECT_SECONDS, _STALL_SECONDS),
    )
    try:
        pooch.retrieve(f"{address}/{file.name}", file.sha256, file.name, folder, downloader=fetch)
    except requests.HTTPError as error:
        raise UnreachableError(f"{host} answered {error.response.status_code}") from None
    except requests.exceptions.ChunkedEncodingError:
        raise ModelError(f"the download from {host} broke off") from None
    except requests.RequestException:
        raise UnreachableError(f"{host} can't be reached") from None
    except ValueError:
        raise ModelError(f"{file.name} from {host} has the wrong checksum") from None
