"""Turning labelled chat into a topic ranker, and measuring one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.errors import InputError
from engine.evaluation import Figures, thread_figures
from engine.maths import Weights
from engine.message import Message
from engine.topics.cues import Cues
from engine.topics.features import Choice, choice_of
from engine.topics.network import Lesson, fit
from engine.topics.ranker import best_thread
from engine.topics.window import WINDOW, quoted_thread

EPOCHS = 6


@dataclass(frozen=True, slots=True)
class Step:
    message: Message
    cues: Cues
    label: str | None


Conversation = Sequence[Step]


def lessons_from(steps: Conversation) -> Iterator[Lesson]:
    """Each labelled message's choice, had every message before it been placed rightly."""
    threads: list[str] = []
    for index, step in enumerate(steps):
        if step.label is not None and index and not _quoted(steps, threads):
            choice = _choice(steps, threads)
            right = [place for place, t in enumerate(choice.threads) if t == f"label {step.label}"]
            yield Lesson(choice, right)
        threads.append(f"alone {index}" if step.label is None else f"label {step.label}")


def place(steps: Conversation, weights: Weights) -> list[str]:
    """The topics that live analysis would give."""
    threads: list[str] = []
    for step in steps:
        continued = threads and (
            _quoted(steps, threads) or best_thread(weights, _choice(steps, threads))
        )
        threads.append(continued or step.message.id)
    return threads


def measure(conversations: Sequence[Conversation], weights: Weights) -> Figures:
    return thread_figures(
        [
            (step.label, thread)
            for step, thread in zip(steps, place(steps, weights), strict=True)
            if step.label is not None
        ]
        for steps in conversations
    )


def _window(steps: Conversation, threads: list[str]) -> tuple[Conversation, list[str]]:
    first = max(len(threads) - WINDOW, 0)
    return steps[first : len(threads)], threads[first:]


def _quoted(steps: Conversation, threads: list[str]) -> str | None:
    earlier, placed = _window(steps, threads)
    ids = (step.message.id for step in earlier)
    return quoted_thread(steps[len(threads)].message, zip(ids, placed, strict=True))


def _choice(steps: Conversation, threads: list[str]) -> Choice:
    earlier, placed = _window(steps, threads)
    return choice_of(steps[len(threads)].cues, [step.cues for step in earlier], placed)


def hold_back(conversations: Sequence[Conversation]) -> tuple[list[Conversation], ...]:
    """A part to learn from and a part to measure on: whole groups, unless there are too few."""
    if len(conversations) >= 5:
        every = min(len(conversations), 10)
        held = list(conversations[::every])
        return [steps for index, steps in enumerate(conversations) if index % every], held
    cuts = []
    for steps in conversations:
        labelled = [index for index, step in enumerate(steps) if step.label is not None]
        cuts.append(labelled[len(labelled) * 4 // 5])
    pairs = list(zip(conversations, cuts, strict=True))
    return [steps[:cut] for steps, cut in pairs], [steps[cut:] for steps, cut in pairs]


def refit(conversations: Sequence[Conversation], start: Weights | None = None) -> Weights:
    lessons = [lesson for steps in conversations for lesson in lessons_from(steps)]
    if not lessons:
        raise InputError("There is nothing to learn: no labelled message has a topic to choose.")
    return fit(lessons, EPOCHS, start)
