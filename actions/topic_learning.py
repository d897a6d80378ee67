"""Refitting the topic ranker on a site's labelled chat."""

import json
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from safetensors.numpy import load_file

from actions.analysing import BATCH
from actions.inbox import masked
from actions.own_models import Refit, conclude, labels_path, own_weights
from actions.site import Site
from actions.suppliers import supplier_directory
from actions.words import site_segmenter
from engine.batching import batched
from engine.errors import InputError
from engine.files import write_whole
from engine.labelled import Labelled
from engine.reading import read_turns
from engine.topics.cues import cues_of
from engine.topics.learning import Step, hold_back, measure, refit
from engine.topics.ranker import BUNDLED

MIN_LABELLED = 100
MAX_MESSAGES = 40_000
"""More teaches this small network nothing, so later groups are left out."""

log = logging.getLogger(__name__)


def train_topics(site: Site, items: Iterable[Labelled], advance: Callable[[int], object]) -> Refit:
    """Keep the refitted ranker only if it beats the present one on a held-back part."""
    groups = _groups_to_learn_from(items)
    learn, held = hold_back([_steps(site, group, advance) for group in groups])
    log.info("Fitting the ranker.")
    weights = refit(learn, load_file(BUNDLED))
    present = own_weights(site, "topics") or load_file(BUNDLED)
    result = Refit(measure(held, present), measure(held, weights))
    if result.is_better:
        labelled = "".join(_line(item) for group in groups for item in group)
        write_whole(labels_path(site), labelled.encode())
    conclude(site, "topics", weights if result.is_better else None)
    return result


def _groups_to_learn_from(items: Iterable[Labelled]) -> list[list[Labelled]]:
    groups = defaultdict(list)
    for kept, item in enumerate(items):
        if kept == MAX_MESSAGES:
            log.info("Learning from the first %d messages; more would add nothing.", kept)
            break
        groups[item.message.group].append(Labelled(masked(item.message), item.label))
    counts = [sum(item.label.thread is not None for item in group) for group in groups.values()]
    if sum(counts) < MIN_LABELLED:
        raise InputError(
            f'Only {sum(counts)} messages have a "thread" label; at least {MIN_LABELLED} must.'
        )
    return [group for group, count in zip(groups.values(), counts, strict=True) if count]


def _steps(site: Site, group: Sequence[Labelled], advance: Callable[[int], object]) -> list[Step]:
    encoder = site.load_encoder()
    with site.db.transaction() as session:
        directory, segmenter = supplier_directory(site, session), site_segmenter(site, session)
    steps = []
    for batch in batched(group, BATCH):
        turns = read_turns([item.message for item in batch], encoder, directory, segmenter)
        for item, turn in zip(batch, turns, strict=True):
            steps.append(Step(item.message, cues_of(turn, encoder), item.label.thread))
        advance(len(batch))
    return steps


def _line(item: Labelled) -> str:
    record = item.message.model_dump(mode="json", exclude_defaults=True)
    return json.dumps(record | {"label": {"thread": item.label.thread}}, ensure_ascii=False) + "\n"
