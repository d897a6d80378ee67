"""Fitting the topic ranker's network. Only training imports this, since it needs torch."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from engine.maths import Weights
from engine.topics.features import MAX_TOPICS, Choice

_WIDTH = 96
_BATCH = 128


@dataclass(frozen=True, slots=True)
class Lesson:
    choice: Choice
    right: list[int]
    """Places in `choice.threads` that are right; none when a new topic is."""


class RankerNetwork(nn.Module):
    """Scores each turn against the message, and pools the turns of each topic."""

    def __init__(self, like: Choice) -> None:
        super().__init__()
        self.message = nn.Linear(len(like.message), _WIDTH // 2)
        self.turn = nn.Linear(like.turns.shape[1], _WIDTH)
        self.turn_context = nn.Linear(_WIDTH // 2, _WIDTH)
        self.turn_again = nn.Linear(_WIDTH, _WIDTH // 2)
        self.topic = nn.Linear(3 * _WIDTH // 2 + like.topics.shape[1], _WIDTH)
        self.topic_context = nn.Linear(_WIDTH // 2, _WIDTH)
        self.continues = nn.Linear(_WIDTH, 1)
        self.opens = nn.Linear(_WIDTH // 2, 1)

    def forward(self, choices: Sequence[Choice]) -> Tensor:
        """A row of scores for each choice, padded, whose last column is "a new topic"."""
        sizes, turns, topics = (
            torch.from_numpy(np.concatenate([getattr(choice, part) for choice in choices]))
            for part in ("sizes", "turns", "topics")
        )
        counts = torch.tensor([len(choice.threads) for choice in choices])
        asker = torch.repeat_interleave(counts)
        about = self.message(torch.from_numpy(np.stack([c.message for c in choices]))).relu()
        turns = self.turn(turns) + self.turn_context(about)[asker.repeat_interleave(sizes)]
        turns = self.turn_again(turns.relu()).relu()
        pooled = [
            torch.segment_reduce(turns, "max", lengths=sizes),
            torch.segment_reduce(turns, "mean", lengths=sizes),
            turns[sizes.cumsum(0) - sizes],
            topics,
        ]
        hidden = (self.topic(torch.hstack(pooled)) + self.topic_context(about)[asker]).relu()
        continues = self.continues(nn.functional.dropout(hidden, 0.1, self.training))[:, 0]
        table = torch.full((len(choices), MAX_TOPICS), -1e4)
        table = table.masked_scatter(torch.arange(MAX_TOPICS) < counts[:, None], continues)
        return torch.hstack([table, self.opens(about)])


def fit(lessons: Sequence[Lesson], epochs: int, start: Weights | None = None) -> Weights:
    torch.manual_seed(0)
    chance = random.Random(0)
    network = RankerNetwork(lessons[0].choice)
    if start:
        network.load_state_dict({name: torch.tensor(part) for name, part in start.items()})
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    steps = epochs * -(-len(lessons) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, total_steps=steps)
    for _ in range(epochs):
        shuffled = chance.sample(lessons, len(lessons))
        for first in range(0, len(shuffled), _BATCH):
            batch = shuffled[first : first + _BATCH]
            wrong = np.ones((len(batch), MAX_TOPICS + 1), bool)
            for row, lesson in enumerate(batch):
                wrong[row, lesson.right or [-1]] = False
            likelihoods = network([lesson.choice for lesson in batch]).log_softmax(1)
            loss = -likelihoods.masked_fill(torch.from_numpy(wrong), -1e4).logsumexp(1).mean()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
    return {name: part.numpy() for name, part in network.state_dict().items()}
