"""Measure the bundled weights on the groups of `chat/validation`, which nothing learns from."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from actions.analysing import analyze_chat
from actions.site import Site
from bot.settings import load_settings
from bot.wiring import open_site
from engine.evaluation import Result, chat_figures
from engine.labelled import Labelled
from engine.text.suppliers import Supplier, SupplierDirectory
from training.corpus import ROOT, Chat, read_bracketed, read_pairs, read_part, without_opinion


def results(site: Site, chat: Chat) -> Iterator[tuple[Labelled, Result]]:
    turns = analyze_chat(site, (item.message for item in chat.items), chat.directory, "default")
    return zip(chat.items, map(Result.of, turns), strict=True)


def wrongly_charged(site: Site, chats: Sequence[Chat]) -> Iterator[bool]:
    """With half of each list removed: does an opinion of a removed supplier go to a listed one?"""
    for chat in chats:
        kept = list(chat.directory.suppliers.values())[::2]
        for item, found in results(site, Chat(SupplierDirectory(kept), chat.items)):
            about = item.label.sentiment or {}
            if any(about.values()) and about.keys().isdisjoint(each.name for each in kept):
                yield any(found.sentiment.values())


def counted_as_names(site: Site, sense: str) -> Iterator[bool]:
    """For each message with an alias in that sense, `word` or `name`: is it about the supplier?"""
    for label, line in read_pairs(ROOT / "aliases", "validation.tsv"):
        if label == sense:
            text, mention = read_bracketed(line)
            chat = Chat(SupplierDirectory([Supplier(mention.supplier)]), [without_opinion(text)])
            yield any(found.sentiment for _, found in results(site, chat))


@click.command(help=__doc__)
def main() -> None:
    chats = read_part(ROOT / "chat" / "validation")
    with TemporaryDirectory() as home:
        site = open_site(load_settings().model_copy(update={"home": Path(home)}))
        figures = chat_figures(pair for chat in chats for pair in results(site, chat))
        charged = list(wrongly_charged(site, chats))
        counted = {sense: list(counted_as_names(site, sense)) for sense in ("word", "name")}
    print("\n".join(f"{name:<20} {value:.3f}" for name, value in figures.items()))
    print(f"Opinions of unlisted suppliers given to others: {sum(charged)} of {len(charged)}")
    for sense, found in counted.items():
        print(f"Aliases used as a {sense} that counted: {sum(found)} of {len(found)}")


if __name__ == "__main__":
    main()
