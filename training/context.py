"""Fit the stance n-grams; then the topic ranker and opinion network, on chat new to the rest."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from safetensors.numpy import save_file

from bot.settings import load_settings
from bot.wiring import open_encoder
from engine.encoder.runtime import Encoder
from engine.maths import Weights
from engine.reading import read_turns
from engine.sentiment import learned
from engine.sentiment.network import Lesson, fit
from engine.sentiment.stances import NGRAM_WEIGHTS
from engine.text.words import default_segmenter
from engine.topics import ranker
from engine.topics.cues import cues_of
from engine.topics.learning import Step, place, refit
from engine.topics.window import WINDOW
from engine.turn import Turn
from training.corpus import ROOT, Chat, read_opinions, read_part, read_reviews, read_threads
from training.stance_ngrams import fit_ngrams


def read(chat: Chat, encoder: Encoder) -> list[Turn]:
    messages = [item.message for item in chat.items]
    return list(read_turns(messages, encoder, chat.directory, default_segmenter()))


def steps_of(chat: Chat, turns: Sequence[Turn], encoder: Encoder) -> list[Step]:
    return [
        Step(item.message, cues_of(turn, encoder), item.label.thread)
        for item, turn in zip(chat.items, turns, strict=True)
    ]


def opinion_lessons(
    chat: Chat, turns: Sequence[Turn], weights: Weights, encoder: Encoder
) -> Iterator[Lesson]:
    """In the topics that the ranker finds, so that the network learns how far to trust them."""
    model = learned.LearnedOpinions(encoder, default_segmenter(), {})
    threads = place(steps_of(chat, turns, encoder), weights)
    for index, (item, turn) in enumerate(zip(chat.items, turns, strict=True)):
        earlier = range(max(index - WINDOW, 0), index)
        topic = [turns[other] for other in earlier if threads[other] == threads[index]]
        for candidate in model.candidates(turn, topic):
            # DiaASQ labels only the suppliers that a message names.
            is_labelled = item.label.thread or candidate.supplier in turn.named
            if is_labelled and not chat.directory.employs_sender(item.message):
                yield candidate.features, (item.label.sentiment or {}).get(candidate.supplier)


@click.command(help=__doc__)
@click.option("--reviews", type=Path, required=True, help="The DiaASQ folder; see the README.")
def main(reviews: Path) -> None:
    encoder = open_encoder(load_settings())
    seen, unseen_reviews = read_reviews(reviews)
    seen += read_part(ROOT / "chat" / "encoder")
    seen += [*read_threads(ROOT / "threads"), *read_opinions(ROOT / "opinions")]
    chats = read_part(ROOT / "chat" / "context")
    save_file({"weights": fit_ngrams(seen)}, NGRAM_WEIGHTS)

    unseen = [(chat, read(chat, encoder)) for chat in chats + unseen_reviews]
    weights = refit([steps_of(chat, turns, encoder) for chat, turns in unseen[: len(chats)]])
    save_file(weights, ranker.BUNDLED)
    lessons = [each for pair in unseen for each in opinion_lessons(*pair, weights, encoder)]
    save_file(fit(lessons), learned.BUNDLED)
    # Nothing more is fitted on their mistakes, so the n-grams may now learn from that chat too.
    save_file({"weights": fit_ngrams(seen + chats + unseen_reviews)}, NGRAM_WEIGHTS)


if __name__ == "__main__":
    main()
