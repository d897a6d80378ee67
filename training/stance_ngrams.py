"""Fitting the linear model of n-grams that reads a message's stance beside the encoder."""

import random
from collections.abc import Iterable, Iterator

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from engine.encoder.heads import STANCES
from engine.sentiment.ngrams import BUCKETS, ngram_buckets
from engine.text.clean import fold, own_words
from training.corpus import Chat, targets_of
from training.unlisted import with_unlisted_name


def fit_ngrams(chats: Iterable[Chat]) -> np.ndarray:
    chance = random.Random(0)
    buckets, stances = zip(*(row for chat in chats for row in _rows(chat, chance)), strict=True)
    sizes = np.array([len(each) for each in buckets])
    cells = np.repeat(sizes**-0.5, sizes), np.concatenate(buckets), np.append(0, sizes.cumsum())
    model = LogisticRegression(C=10, fit_intercept=False, solver="saga", tol=1e-2, random_state=0)
    model.fit(csr_matrix(cells, (len(sizes), BUCKETS)), stances)
    return np.ascontiguousarray(model.coef_.T, np.float16)


def _rows(chat: Chat, chance: random.Random) -> Iterator[tuple[np.ndarray, int]]:
    for item, targets in zip(chat.items, targets_of(chat), strict=True):
        text = fold(own_words(item.message.text))
        mentions = chat.directory.find(text)
        for supplier, stance in targets.items():
            yield ngram_buckets(text, mentions, supplier), STANCES.index(stance)
        if item.label.thread and (unlisted := with_unlisted_name(item, chat, chance)):
            yield ngram_buckets(unlisted, [], None), STANCES.index(None)
