"""The topic ranker and opinion network that a site has refitted, kept in its home."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, get_args

from safetensors import safe_open
from safetensors.numpy import load_file, save

from actions.site import Site
from db.revisions import mark_changed
from engine.errors import SetupError
from engine.evaluation import Figures
from engine.files import write_whole
from engine.maths import Weights

Model = Literal["topics", "opinions"]
"""Also its subject in `db.revisions`, and its name after `gridmate train`."""


@dataclass(frozen=True, slots=True)
class Refit:
    """Figures on a held-back part."""

    before: Figures
    after: Figures

    @property
    def is_better(self) -> bool:
        return sum(self.after.values()) > sum(self.before.values())


def labels_path(site: Site) -> Path:
    """The labelled chat that the site's ranker was fitted on."""
    return site.home / "models" / "topics.jsonl"


def outdated_models(site: Site) -> list[Model]:
    """Those that were fitted on another encoder. The bundled ones stand in for them."""
    return [m for m in get_args(Model) if _path(site, m).exists() and not _is_current(site, m)]


def own_weights(site: Site, model: Model) -> Weights | None:
    path = _path(site, model)
    return load_file(path) if path.exists() and _is_current(site, model) else None


def conclude(site: Site, model: Model, better: Weights | None) -> None:
    """Keep better weights. Without any, only an outdated model is dropped."""
    if better:
        write_whole(_path(site, model), save(better, {"encoder": site.load_encoder().fingerprint}))
        with site.db.transaction() as session:
            mark_changed(session, model)
    elif model in outdated_models(site):
        _path(site, model).unlink()


def require_train_extra() -> None:
    if missing := [name for name in ("torch", "gensim") if not find_spec(name)]:
        raise SetupError(
            f"Training needs {' and '.join(missing)}. Install the `train` extra: "
            "pip install 'gridmate[train]', or '.[train]' in a checkout."
        )


def _path(site: Site, model: Model) -> Path:
    return site.home / "models" / f"{model}.safetensors"


def _is_current(site: Site, model: Model) -> bool:
    with safe_open(_path(site, model), "numpy") as file:
        return file.metadata()["encoder"] == site.load_encoder().fingerprint
