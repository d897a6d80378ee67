"""Gradient steps, on every core at once."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

import torch

from training.encoder.batches import Batch
from training.encoder.model import AdaptedEncoder

_MOST_AT_ONCE = 4


class Optimiser:
    """Each core learns a batch of its own, so a gradient may be a few steps old.

    Splitting products this small between cores is slower, and far slower on a busy machine.
    """

    def __init__(self, model: AdaptedEncoder) -> None:
        torch.set_num_threads(1)
        self._model, self._lock = model, Lock()
        self._parts = model.trained_parts()
        # Stepping `data` hides the change from autograd, which another batch is in the midst of.
        self._values = [part.data for part in self._parts.values()]
        groups = [
            {"params": [value], "pace": _pace(name)}
            for name, value in zip(self._parts, self._values, strict=True)
        ]
        self._adam = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)

    def learn(self, batches: Sequence[Batch], rate: Callable[[float], float]) -> Iterator[float]:
        """Yield each batch's loss. `rate` is given the share of the batches that is done."""
        rates = [rate(done / len(batches)) for done in range(len(batches))]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as cores:
            yield from cores.map(self._step, batches, rates)

    def _step(self, batch: Batch, rate: float) -> float:
        task, items = batch
        loss = task(self._model, items)
        gradients = torch.autograd.grad(loss, list(self._parts.values()), allow_unused=True)
        with self._lock:
            for value, gradient in zip(self._values, gradients, strict=True):
                value.grad = gradient if gradient is None else gradient.contiguous()
            for group in self._adam.param_groups:
                group["lr"] = rate * group["pace"]
            torch.nn.utils.clip_grad_norm_(self._values, 1.0)
            self._adam.step()
        return loss.item()


def _pace(part: str) -> int:
    """The encoder's vectors are short, so a head that starts from nothing needs larger steps."""
    return 5 if part.startswith("heads.") and "search" not in part else 1
