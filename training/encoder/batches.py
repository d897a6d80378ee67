"""One epoch's batches of every task, shuffled together."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import yaml
from torch import Tensor

from engine.defects.grades import Grade
from engine.text.clean import fold, own_words
from training.corpus import (
    ROOT,
    Chat,
    in_any_tone,
    interleaved,
    read_opinions,
    read_pairs,
    read_threads,
)
from training.encoder import losses
from training.encoder.examples import Example, examples_of, ordinary_examples
from training.encoder.model import AdaptedEncoder
from training.splits import part_of

T = TypeVar("T")
Batch = tuple[Callable[[AdaptedEncoder, Any], Tensor], Sequence[Any]]
_KNOWLEDGE = ROOT.parent / "engine" / "faults" / "data"
_CHAT_BATCH = 40
_THREADS_A_BATCH = 5


def epoch(
    model: AdaptedEncoder, chats: Sequence[Chat], reviews: Sequence[Chat], chance: random.Random
) -> list[Batch]:
    stretches: list[Sequence[Example]] = []
    opinions = 2 * ordinary_examples(model.tokenize)
    for chat in chats:
        examples = examples_of(chat, model.tokenize, chance)
        for start in range(-chance.randrange(_CHAT_BATCH), len(examples), _CHAT_BATCH):
            stretch = examples[max(start, 0) : start + _CHAT_BATCH]
            if len(stretch) > 10 and chance.random() < 0.6:
                stretches.append(stretch)
            else:
                opinions += [each for each in stretch if each.could_imply or each.tokens.marks]
    stretches += [examples_of(chat, model.tokenize, chance) for chat in _busy_groups(chance)]
    for single in read_opinions(ROOT / "opinions"):
        opinions += examples_of(single, model.tokenize, chance)
    opinions += [
        example
        for thread in reviews
        for example in examples_of(thread, model.tokenize, chance)
        if example.item.label.sentiment
    ]
    batches: list[Batch] = [(losses.chat_loss, stretch) for stretch in stretches]
    batches += [(losses.opinion_loss, b) for b in _dealt(opinions, 28, chance)]
    batches += [(losses.defect_loss, b) for b in _dealt(_defect_reports(chance), 24, chance)]
    batches += [(losses.search_loss, b) for b in _search_batches(chance)]
    pairs = [pair for chat in chats for pair in _sentence_pairs(chat, chance)]
    batches += [(losses.next_sentence_loss, b) for b in _dealt(pairs, 16, chance)[:40]]
    chance.shuffle(batches)
    return batches


def _busy_groups(chance: random.Random) -> Iterator[Chat]:
    """Threads that were written together are mixed, so that style does not tell them apart."""
    threads = read_threads(ROOT / "threads")
    order = sorted(range(len(threads)), key=lambda place: place + chance.uniform(0, 60))
    for start in range(0, len(order) - _THREADS_A_BATCH + 1, _THREADS_A_BATCH):
        yield interleaved([threads[n] for n in order[start : start + _THREADS_A_BATCH]], chance)


def _defect_reports(chance: random.Random) -> list[tuple[Grade | None, str]]:
    reports: list[tuple[Grade | None, str]] = [
        *((Grade(grade), text) for grade, text in read_pairs(ROOT / "defects", "*.tsv")),
        *((None, text) for _, text in read_pairs(ROOT / "defects", "not-reports.txt")),
    ]
    return [(g, in_any_tone(text, chance)) for g, text in reports if part_of(text) == "train"]


def _search_batches(chance: random.Random) -> Iterator[Sequence[tuple[str, str]]]:
    """Faults of one area share a batch, since they are the ones that get confused."""
    questions: dict[str, list[str]] = {}
    for fault_id, text in read_pairs(ROOT / "faults", "*.tsv"):
        if part_of(text) == "train":
            questions.setdefault(fault_id, []).append(text)
    for file in sorted(_KNOWLEDGE.glob("*.yaml")):
        faults = yaml.safe_load(file.read_bytes())
        for _ in range(4):
            pairs = [
                (
                    chance.choice(3 * questions.get(fault["id"], []) + fault["symptoms"]),
                    chance.choice(4 * [fault["title"]] + fault["names"]),
                )
                for fault in faults
            ]
            yield from _dealt(pairs, 22, chance)


def _sentence_pairs(chat: Chat, chance: random.Random) -> Iterator[tuple[str, str, bool]]:
    """Each message with one of the five before it, which is what the paper's rule compares."""
    for index, item in enumerate(chat.items[1:], 1):
        earlier = chance.choice(chat.items[max(index - 5, 0) : index])
        first, second = (fold(own_words(each.message.text)) for each in (earlier, item))
        yield first, second, earlier.label.thread == item.label.thread


def _dealt(items: Sequence[T], size: int, chance: random.Random) -> list[Sequence[T]]:
    shuffled = chance.sample(items, len(items))
    count = -(-len(items) // size)
    return [shuffled[start::count] for start in range(count)]
