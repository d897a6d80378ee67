"""The calibrated blend of the models, and the file that holds it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from engine.defects.classifier.members import EncoderHead, Member, Ngrams, TextCNN
from engine.defects.grades import Grade
from engine.errors import SetupError
from engine.files import write_whole
from engine.maths import Weights, softmax

if TYPE_CHECKING:
    from engine.encoder.runtime import Encoder

GRADES = (Grade.GENERAL, Grade.SERIOUS, Grade.CRITICAL)
"""The order of the columns."""
BUNDLED = Path(__file__).parent / "data" / "classifier.safetensors"


def site_model(home: Path) -> Path:
    return home / "models" / "defect-classifier.safetensors"


@dataclass(frozen=True)
class GradeClassifier:
    cnn: TextCNN
    ngrams: Ngrams
    head: EncoderHead | None
    """None only where a benchmark must do without the encoder."""
    shares: np.ndarray
    """What each member's logits are multiplied by."""
    is_stale: bool = False
    """It was fitted on another encoder, so the adapter's head has taken the place of its own."""

    @classmethod
    def load(cls, encoder: "Encoder", home: Path) -> "GradeClassifier":
        """The site's own model if it has one, else the bundled one."""
        if not site_model(home).exists():
            return cls.read(BUNDLED, encoder)
        own = cls.read(site_model(home), encoder)
        # The adapter's head knows nothing of the site's grades, and must not outvote them.
        return replace(own, shares=own.shares * [1, 1, 0]) if own.is_stale else own

    @property
    def members(self) -> list[Member]:
        return [member for member in (self.cnn, self.ngrams, self.head) if member]

    def scores(self, texts: Sequence[str]) -> np.ndarray:
        """Logits by text, class and member."""
        return np.stack([member.scores(texts) for member in self.members], axis=-1)

    def probabilities(self, texts: Sequence[str]) -> np.ndarray:
        """One row a text, calibrated as if the grades were equally common."""
        return softmax(self.scores(texts) @ self.shares)

    @classmethod
    def read(cls, path: Path, encoder: "Encoder") -> "GradeClassifier":
        try:
            arrays = load_file(path)
            is_stale = _unpack(arrays["fingerprint"]) != [encoder.fingerprint]
            return cls(
                TextCNN(_unpack(arrays["words"]), _under("cnn.", arrays)),
                Ngrams(_unpack(arrays["characters"]), _under("ngrams.", arrays)),
                EncoderHead.of_adapter(encoder)
                if is_stale
                else EncoderHead(encoder, _under("head.", arrays)),
                arrays["shares"],
                is_stale,
            )
        except (SafetensorError, KeyError, UnicodeDecodeError) as error:
            raise SetupError(
                f"{path} is damaged. Delete it, then run `gridmate train defects`."
            ) from error

    def write(self, path: Path) -> None:
        assert self.head
        parts = {"cnn": self.cnn.weights, "ngrams": self.ngrams.weights, "head": self.head.weights}
        arrays = {
            f"{member}.{name}": np.ascontiguousarray(array, np.float32)
            for member, weights in parts.items()
            for name, array in weights.items()
        }
        arrays |= {
            "words": _pack(self.cnn.vocabulary),
            "characters": _pack(self.ngrams.vocabulary),
            "fingerprint": _pack([self.head.encoder.fingerprint]),
            "shares": self.shares,
        }
        write_whole(path, save(arrays))


def _under(prefix: str, arrays: Weights) -> Weights:
    return {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}


def _pack(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def _unpack(array: np.ndarray) -> list[str]:
    return array.tobytes().decode().split("\n")
