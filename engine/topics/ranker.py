"""The default method: a learned ranking of the open topics and "a new topic"."""

from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from safetensors.numpy import load_file

from engine.encoder.runtime import Encoder
from engine.maths import Weights, dense, relu, softmax
from engine.topics.cues import Cues, cues_of
from engine.topics.features import Choice, choice_of
from engine.turn import Turn

BUNDLED = Path(__file__).parent / "data" / "ranker.safetensors"


class TopicRanker:
    def __init__(self, encoder: Encoder, weights: Weights | None = None) -> None:
        self._encoder = encoder
        self._weights = weights or load_file(BUNDLED)
        self._cues: WeakKeyDictionary[Turn, Cues] = WeakKeyDictionary()

    def continued_thread(self, turn: Turn, earlier: Sequence[Turn]) -> str | None:
        cues = [self._cues_of(each) for each in earlier]
        choice = choice_of(self._cues_of(turn), cues, [each.thread for each in earlier])
        return best_thread(self._weights, choice)

    def _cues_of(self, turn: Turn) -> Cues:
        if (cues := self._cues.get(turn)) is None:
            cues = self._cues[turn] = cues_of(turn, self._encoder)
        return cues


def best_thread(weights: Weights, choice: Choice) -> str | None:
    """Two neighbours share a topic only if that is likelier than all else together."""
    chances = softmax(scores(weights, choice))
    chances[0] *= chances[0] >= 0.5
    return [*choice.threads, None][int(chances.argmax())]


def scores(weights: Weights, choice: Choice) -> np.ndarray:
    """One for each open topic and, last, one for a new topic. Mirrors `network.RankerNetwork`."""
    about_message = relu(dense(weights, "message", choice.message))
    turns = dense(weights, "turn", choice.turns) + dense(weights, "turn_context", about_message)
    turns = relu(dense(weights, "turn_again", relu(turns)))
    starts = choice.sizes.cumsum() - choice.sizes
    pooled = [
        np.maximum.reduceat(turns, starts),
        np.add.reduceat(turns, starts) / choice.sizes[:, None].astype(np.float32),
        turns[starts],
        choice.topics,
    ]
    topics = dense(weights, "topic", np.hstack(pooled))
    topics = relu(topics + dense(weights, "topic_context", about_message))
    return np.append(dense(weights, "continues", topics), dense(weights, "opens", about_message))
