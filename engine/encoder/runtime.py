"""Serving the encoder."""

import hashlib
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
from cachetools import LRUCache
from filelock import FileLock
from safetensors import safe_open
from tokenizers import Tokenizer

from engine.encoder import base
from engine.encoder.tokens import Ids, Tokenizing
from engine.errors import SetupError
from engine.maths import dense, unit
from engine.text.clean import fold

ADAPTER = Path(__file__).parent / "data" / "adapter.safetensors"
_EXPORT_FORMAT = 2
_STRETCH = 192
"""Sequences that are sorted into batches together. The caller works on one while the next runs."""
_BATCH_TOKENS = 256

log = logging.getLogger(__name__)


class Encoder:
    """A text's vectors are the same to the last bit, whatever it is batched with."""

    def __init__(self, folder: Path, adapter: Path = ADAPTER) -> None:
        self.folder = folder
        self.fingerprint = _fingerprint(adapter)
        """Changes with the weights. Whatever is fitted on the encoder's vectors records it."""
        self.tokenize = Tokenizing(Tokenizer.from_file(str(folder / "tokenizer.json")))
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # cores are better spent on separate texts
        self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "encoder")
        # It loads while the caller builds its indexes.
        self._session = self._pool.submit(
            onnxruntime.InferenceSession,
            folder / "encoder.onnx",
            options,
            providers=["CPUExecutionProvider"],
        )
        self._recent: LRUCache[str, np.ndarray | None] = LRUCache(1024)
        self._recent_lock = threading.Lock()
        with safe_open(adapter, "numpy") as parts:
            names = [name for name in parts.keys() if name.startswith("heads.")]  # noqa: SIM118
            self._heads = {name: parts.get_tensor(name).astype(np.float32) for name in names}

    @classmethod
    def prepare(cls, cache: Path, base_model: Path | None = None) -> "Encoder":
        """Load the exported encoder from the cache, exporting it first if need be."""
        folder = exported_folder(cache)
        if not folder.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if not folder.exists():
                    _export(base_model, folder)
        return cls(folder)

    def states(self, sequences: Sequence[Ids]) -> Iterator[np.ndarray]:
        """One vector a token, for each sequence in order."""
        if len(sequences) == 1:  # a lone question must not queue behind overheard chat
            yield self._run(sequences)[sequences[0]]
            return
        stretches = [sequences[n : n + _STRETCH] for n in range(0, len(sequences), _STRETCH)]
        started = map(self._start, stretches)
        upcoming = next(started, [])
        for stretch in stretches:
            running, upcoming = upcoming, next(started, [])
            found = {ids: states for batch in running for ids, states in batch.result().items()}
            yield from (found[ids] for ids in stretch)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One vector a text: what classifiers are fitted on."""
        with self._recent_lock:
            vectors = {text: self._recent.get(text) for text in texts}
        new = [text for text, vector in vectors.items() if vector is None]
        found = self.states([self.tokenize(fold(text)).ids for text in new])
        vectors |= {text: states.mean(axis=0) for text, states in zip(new, found, strict=True)}
        with self._recent_lock:
            self._recent.update(vectors)
        return np.array([vectors[text] for text in texts], np.float32).reshape(-1, self.width)

    def search_vectors(self, texts: Sequence[str]) -> np.ndarray:
        """Unit vectors whose dot product is high for a question and the fault it asks about."""
        return unit(self.head("search", self.embed(texts)))

    def head(self, name: str, inputs: np.ndarray) -> np.ndarray:
        """Apply one of the linear layers that were trained with the adapter."""
        return dense(self._heads, f"heads.{name}", inputs)

    @property
    def width(self) -> int:
        return self._heads["heads.search.weight"].shape[1]

    def _start(self, sequences: Sequence[Ids]) -> list[Future[dict[Ids, np.ndarray]]]:
        batches = []
        for length, alike in groupby(sorted(set(sequences), key=len, reverse=True), key=len):
            same, size = list(alike), max(_BATCH_TOKENS // length, 1)
            batches += [same[n : n + size] for n in range(0, len(same), size)]
        return [self._pool.submit(self._run, batch) for batch in batches]

    def _run(self, batch: Sequence[Ids]) -> dict[Ids, np.ndarray]:
        ids = np.array(batch)
        inputs = {"ids": ids, "positions": np.indices(ids.shape)[1]}
        return dict(zip(batch, self._session.result().run(None, inputs)[0], strict=True))


def exported_folder(cache: Path) -> Path:
    return cache / "encoders" / _fingerprint(ADAPTER)


def _fingerprint(adapter: Path) -> str:
    with adapter.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}-{_EXPORT_FORMAT}"


def _export(base_model: Path | None, folder: Path) -> None:
    log.info("Preparing the encoder, once. The first time downloads 480 MB.")
    with TemporaryDirectory(dir=folder.parent) as scratch:
        (target := Path(scratch, "encoder")).mkdir()
        command = [sys.executable, "-P", "-m", "engine.encoder.export"]
        paths = map(str, [base_model or base.download(), ADAPTER, target])
        done = subprocess.run([*command, *paths], capture_output=True, text=True)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
            raise SetupError(f"Exporting the encoder failed: {cause}")
        target.rename(folder)
