"""Reading messages: all that can be known of each without its context, in one batch."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.encoder.heads import STANCES
from engine.encoder.runtime import Encoder
from engine.maths import softmax
from engine.message import Message
from engine.text.clean import fold, own_words
from engine.text.suppliers import SupplierDirectory
from engine.text.words import Segmenter, is_ordinary_word
from engine.turn import Turn

ONLY_A_WORD = 0.5
"""The probability from which an alias such as 光明 is taken for the ordinary word."""


def read_turns(
    messages: Sequence[Message],
    encoder: Encoder,
    directory: SupplierDirectory,
    segmenter: Segmenter,
) -> Iterator[Turn]:
    texts = [fold(own_words(message.text)) for message in messages]
    matches = [directory.find(text) for text in texts]
    tokens = [encoder.tokenize(text, found) for text, found in zip(texts, matches, strict=True)]
    all_states = encoder.states([each.ids for each in tokens])
    for message, text, found, each, states in zip(
        messages, texts, matches, tokens, all_states, strict=True
    ):
        vector = states.mean(axis=0)
        at_names = {name: states[places].mean(axis=0) for name, places in each.marks.items()}
        certain = {m.supplier for m in found if not is_ordinary_word(text[m.start : m.end])}
        named = {
            supplier: at_name
            for supplier, at_name in at_names.items()
            if supplier in certain or _reads_as_a_name(encoder, at_name, vector)
        }
        mentions = [m for m in found if m.supplier in certain or m.supplier in named]
        reports_defect = float(softmax(encoder.head("report", vector))[1])
        yield Turn(message, text, segmenter.cut(text), vector, named, reports_defect, mentions)


def _reads_as_a_name(encoder: Encoder, at_name: np.ndarray, vector: np.ndarray) -> bool:
    """The encoder decides alone, since it is the only model that is shown the alias."""
    scores = encoder.head("named", np.hstack([at_name, vector]))[: len(STANCES)]
    return bool(softmax(scores)[STANCES.index(None)] < ONLY_A_WORD)
