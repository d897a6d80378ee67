"""`train topics` and `train opinions`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.root import existing_file, train_group

if TYPE_CHECKING:
    from actions.own_models import Refit
    from actions.site import Site


@train_group.command()
@click.argument("chat", type=existing_file, required=False)
def topics(chat: Path | None) -> None:
    """Refit the topic ranker on labelled chat, and keep it only if it is better.

    Without CHAT, it refits on the labels that the home's present ranker was fitted on.
    """
    site = _site_for_training()
    from tqdm import tqdm

    from actions.own_models import labels_path
    from actions.topic_learning import train_topics
    from bot.files.labelled import read_labelled

    if chat is None and not labels_path(site).exists():
        raise click.UsageError("Name a labelled chat file. See docs/topics-and-opinions.md.")
    items = read_labelled(chat or labels_path(site), site.policy.time_zone)
    with tqdm(desc="Reading", unit=" messages", mininterval=2) as progress:
        refit = train_topics(site, items, progress.update)
    _show(refit)


@train_group.command()
def opinions() -> None:
    """Refit the opinion model on the corrections made so far, and keep it only if it is better."""
    site = _site_for_training()
    from actions.opinion_learning import train_opinions

    _show(train_opinions(site))


def _site_for_training() -> "Site":
    from actions.own_models import require_train_extra
    from bot.wiring import open_site

    require_train_extra()
    return open_site()


def _show(refit: "Refit") -> None:
    click.echo(f"{'On the held-back part':<22} before  after")
    for name in refit.before:
        click.echo(f"{name:<22} {refit.before[name]:.3f}   {refit.after[name]:.3f}")
    click.echo("Kept the new model." if refit.is_better else "Not better, so nothing changed.")
