"""`nightcall models`."""

from pathlib import Path

from nightcall_models._catalogue import CATALOGUE
from nightcall_models._importing import import_models
from nightcall_models._speech import ModelError
from nightcall_models._store import ModelStore
from nightcall_voice.cli._provision import fetch, piper_model, recogniser_models
from nightcall_voice.hosting._errors import CommandError, UsageError, warn
from nightcall_voice.storage._folders import models_folder
from nightcall_voice.storage._mistakes import suggestion
from nightcall_voice.storage._settings import Settings


def show_models() -> None:
    store = ModelStore(models_folder())
    print(f"Models are kept in {store.folder}")
    for model in CATALOGUE.values():
        state = "-" if not store.has(model) else "damaged" if store.fault(model) else "installed"
        size = f"{model.size_bytes // 10**6} MB"
        print(f"{model.id:<15} {model.lang or 'all':<4} {size:>7}  {state:<10} {model.licence}")


def fetch_models(settings: Settings, names: list[str]) -> None:
    for name in names:
        if name not in CATALOGUE:
            raise UsageError(f'There is no model "{name[:40]}". {suggestion(name, CATALOGUE)}')
    usual = [*recogniser_models(settings), *filter(None, [piper_model(settings)])]
    store, failed = ModelStore(models_folder()), False
    for model in [CATALOGUE[name] for name in names] or usual:
        try:
            if not store.has(model) or store.fault(model):
                fetch(store, model)
            print(f"{model.id} is installed.")
        except ModelError as error:
            needed = bool(names) or model is usual[0]
            warn(f"{model.id} can't be fetched: {error}.{'' if needed else ' Play works without.'}")
            failed |= needed
    if failed:
        raise CommandError


def import_from(source: Path) -> None:
    try:
        for model in import_models(ModelStore(models_folder()), source):
            print(f"{model.id} is installed.")
    except ModelError as error:
        raise CommandError(f"{error}.") from None
