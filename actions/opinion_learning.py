"""Refitting the opinion network on the corrections that people have made."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from safetensors.numpy import load_file
from sqlalchemy.orm import Session

from actions.own_models import Refit, conclude, own_weights
from actions.site import Site
from actions.suppliers import supplier_directory
from actions.words import site_segmenter
from db.corrections import OpinionCorrection, corrected_messages
from db.messages import StoredMessage, in_threads
from db.opinions import latest_with_opinions
from engine.errors import InputError
from engine.evaluation import Figures
from engine.maths import Weights
from engine.reading import read_turns
from engine.sentiment.learned import BUNDLED, LearnedOpinions, judge
from engine.sentiment.network import Lesson, fit

MIN_CORRECTIONS = 12
_UNDISPUTED_MESSAGES = 1000


def train_opinions(site: Site) -> Refit:
    """Undisputed opinions are learned with the corrections, so that a few cannot undo the rest."""
    bundled = load_file(BUNDLED)
    with site.db.transaction() as session:
        lessons = list(_lessons(site, session, bundled))
    corrected = [lesson for lesson, is_corrected in lessons if is_corrected]
    undisputed = [lesson for lesson, is_corrected in lessons if not is_corrected]
    if len(corrected) < MIN_CORRECTIONS:
        conclude(site, "opinions", None)
        raise InputError(f"It takes {MIN_CORRECTIONS} corrections; there are {len(corrected)}.")

    def figures(weights: Weights) -> Figures:
        held = {"corrections_right": corrected[::4], "others_unchanged": undisputed[::4]}
        return {
            name: fmean(judge(weights, features)[0] == stance for features, stance in part)
            for name, part in held.items()
            if part
        }

    weights = fit(3 * _not_held(corrected) + _not_held(undisputed), bundled)
    result = Refit(figures(own_weights(site, "opinions") or bundled), figures(weights))
    conclude(site, "opinions", weights if result.is_better else None)
    return result


def _not_held(lessons: Sequence[Lesson]) -> list[Lesson]:
    return [lesson for index, lesson in enumerate(lessons) if index % 4]


def _lessons(site: Site, session: Session, bundled: Weights) -> Iterator[tuple[Lesson, bool]]:
    corrections: dict[int, list[OpinionCorrection]] = {}
    messages: list[StoredMessage] = list(latest_with_opinions(session, _UNDISPUTED_MESSAGES))
    for correction, message in corrected_messages(session):
        corrections.setdefault(message.key, []).append(correction)
        messages.append(message)
    encoder = site.load_encoder()
    directory, segmenter = supplier_directory(site, session), site_segmenter(site, session)
    model = LearnedOpinions(encoder, segmenter)
    for group, thread in sorted({(row.group_id, row.thread or row.id) for row in messages}):
        rows = in_threads(session, group, [thread])
        turns = list(read_turns([row.as_message() for row in rows], encoder, directory, segmenter))
        for index, row in enumerate(rows):
            candidates = model.candidates(turns[index], turns[:index])
            found = {each.supplier: judge(bundled, each.features)[0] for each in candidates}
            right = _corrected(found, corrections.get(row.key, []))
            for each in candidates:
                stance = right.get(each.supplier, found[each.supplier])
                yield (each.features, stance), each.supplier in right


def _corrected(
    found: dict[str, int | None], corrections: Sequence[OpinionCorrection]
) -> dict[str, int | None]:
    """An excluded opinion was a neutral mention; a reassigned one was about another supplier."""
    right: dict[str, int | None] = {}
    for correction in corrections:
        right[correction.supplier] = None if correction.reassigned_to else 0
        if correction.reassigned_to:
            right[correction.reassigned_to] = found.get(correction.supplier)
    return right
