"""Fitting the opinion network. Only training imports this, since it needs torch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from engine.encoder.heads import STANCES
from engine.maths import Weights

Lesson = tuple[np.ndarray, int | None]
"""A candidate's features, and its right stance."""
_STEPS = 400
_EMPHASIS = (1.0, 2.2, 2.2, 2.2)
"""By stance. F1 weighs a missed opinion or mention more than accuracy does."""


def fit(lessons: Sequence[Lesson], start: Weights | None = None) -> Weights:
    torch.manual_seed(0)
    features = torch.from_numpy(np.stack([row for row, _ in lessons]))
    stances = torch.tensor([STANCES.index(stance) for _, stance in lessons])
    layers = nn.ModuleDict(
        {"hidden": nn.Linear(features.shape[1], 32), "correction": nn.Linear(32, len(STANCES))}
    )
    if start:
        layers.load_state_dict({name: torch.tensor(part) for name, part in start.items()})
    optimizer = torch.optim.AdamW(layers.parameters(), 2e-3 if start else 1e-2, weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, _STEPS)
    for _ in range(_STEPS):
        hidden = nn.functional.dropout(layers["hidden"](features).relu(), 0.1)
        scores = features[:, : len(STANCES)] + layers["correction"](hidden)
        nn.functional.cross_entropy(scores, stances, torch.tensor(_EMPHASIS)).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return {name: part.numpy() for name, part in layers.state_dict().items()}
