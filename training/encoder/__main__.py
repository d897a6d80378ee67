"""Train the adapter."""

import random
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import fmean

import click
import torch
from tqdm import tqdm

from bot.settings import load_settings
from engine.encoder import base
from engine.encoder.runtime import ADAPTER
from training.corpus import ROOT, read_part, read_reviews
from training.encoder.batches import epoch
from training.encoder.model import AdaptedEncoder
from training.encoder.optimising import Optimiser

_WARM_UP = 0.02


@click.command()
@click.option("--reviews", type=Path, required=True, help="The DiaASQ folder; see the README.")
@click.option("--epochs", default=8)
@click.option("--rate", default=4e-4, help="The highest learning rate.")
@click.option("--resume", type=Path, help="Go on from this adapter.")
@click.option("--with-context", is_flag=True, help="Learn from the context part too.")
@click.option("--bf16", is_flag=True, help="Twice as fast on a CPU that has it; slower on others.")
@click.option("--output", type=Path, default=ADAPTER)
def train(
    reviews: Path,
    epochs: int,
    rate: float,
    resume: Path | None,
    with_context: bool,
    bf16: bool,
    output: Path,
) -> None:
    def rate_at(number: int, share: float) -> float:
        done = (number + share) / epochs
        return rate * min(done / _WARM_UP, 1 - done)

    torch.manual_seed(0)
    chance = random.Random(0)
    precision = torch.bfloat16 if bf16 else torch.float32
    model = AdaptedEncoder(load_settings().base_model or base.download(), precision).train()
    if resume:
        model.load(resume)
    chats = read_part(ROOT / "chat" / "encoder")
    threads, context_threads = read_reviews(reviews)
    if with_context:
        chats += read_part(ROOT / "chat" / "context")
        threads += context_threads
    optimiser = Optimiser(model)
    for number in range(epochs):
        batches = epoch(model, chats, threads, chance)
        losses = optimiser.learn(batches, partial(rate_at, number))
        by_task = defaultdict(list)
        for (task, _), loss in zip(tqdm(batches, mininterval=10), losses, strict=True):
            by_task[task.__name__].append(loss)
        print({name: round(fmean(by_task[name]), 2) for name in sorted(by_task)}, flush=True)
        model.save(output)


train()
