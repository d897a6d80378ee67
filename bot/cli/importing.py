"""`import chat`, `import suppliers` and `remove-supplier`."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.root import existing_file, gridmate, import_group

if TYPE_CHECKING:
    from actions.history import ImportProgress
    from bot.chat_import import ChatImport
    from bot.files.chat.survey import Survey

_GROUPS_SHOWN = 10


@import_group.command("chat")
@click.argument("file", type=existing_file)
@click.option("--group", help="The group's name, for a file whose messages do not carry one.")
def import_chat(file: Path, group: str | None) -> None:
    """Analyse and store chat history. It triggers no reply or alert.

    FILE is a WeChat, MemoTrace, QQ or WeCom export, JSONL, or a CSV or XLSX table with time,
    sender and text. If interrupted, run it again.
    """
    from bot.chat_import import ChatImport
    from bot.wiring import open_site
    from engine.errors import InputError

    if not file.is_file():
        raise InputError(f"{file} is read twice, so it cannot be a pipe. Save it to a file.")
    os.nice(10)  # a running bot must keep answering promptly
    chat = ChatImport(
        open_site(),
        file,
        group,
        lambda problem: click.echo(f"{file}, line {problem.line}: {problem.cause}", err=True),
    )
    if chat.is_empty:
        raise InputError(f"{file} holds no group message that can be read. See docs/files.md.")
    if chat.found.guessed_group:
        reason = "whose stored messages it overlaps" if chat.overlaps else "after the file's name"
        click.echo(
            f"The file names no group, so it goes to {chat.group}, {reason}. "
            "--group chooses another.",
            err=True,
        )
    click.echo("\n".join(_summary(chat.found, _store(chat))))


def _store(chat: "ChatImport") -> "ImportProgress | None":
    from tqdm import tqdm

    progress, total = None, chat.found.groups.total()
    # A log file keeps every update, so it gets few.
    interval = 0.2 if sys.stderr.isatty() else 10
    try:
        with tqdm(total=total, desc="Importing", unit=" messages", mininterval=interval) as bar:
            for progress in chat.steps():
                bar.update(progress.stored + progress.repeated - bar.n)
    except KeyboardInterrupt:
        click.echo("Interrupted. What was stored is kept; run it again to go on.", err=True)
        raise click.exceptions.Exit(130) from None
    return progress


def _summary(found: "Survey", progress: "ImportProgress | None") -> Iterator[str]:
    if progress:
        groups = [group for group, _ in found.groups.most_common(_GROUPS_SHOWN)]
        if more := len(found.groups) - len(groups):
            groups.append(f"{more} more")
        yield (
            f"Read {_counted(found.groups.total(), 'message')} in {', '.join(groups)}: "
            f"{progress.stored:,} new, {progress.repeated:,} already stored."
        )
    skipped = [_counted(count, reason.value) for reason, count in found.skipped.items()]
    if found.unreadable:
        skipped.append(f"{_counted(found.unreadable, 'unreadable row')} (listed above)")
    yield f"Skipped {', '.join(skipped) or 'nothing'}."
    if found.recalls:
        yield f"Applied {_counted(len(found.recalls), 'recall')}."
    if progress:
        opinions = _counted(progress.opinions, "supplier opinion")
        yield f"Found {opinions} and {_counted(progress.defects, 'defect')} in the new messages."


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@import_group.command("suppliers")
@click.argument("file", type=existing_file)
def import_supplier_list(file: Path) -> None:
    """Add or update suppliers, and score the stored chat again.

    FILE is a CSV or XLSX table with 名称, and optionally 别名, 人员, 类别 and 在运数量.
    """
    from actions.suppliers import import_suppliers, supplier_directory
    from bot.files.suppliers import read_suppliers
    from bot.wiring import open_site
    from engine.errors import InputError

    if not (suppliers := read_suppliers(file)):
        raise InputError(f"{file} lists no supplier below its header.")
    changed = import_suppliers(site := open_site(), suppliers)
    click.echo(f"Read {_counted(len(suppliers), 'supplier')}: {changed:,} new or changed.")
    with site.db.transaction() as session:
        for alias, names in supplier_directory(site, session).shared_aliases.items():
            click.echo(
                f"{alias} counts for none of {', '.join(names)}, which share it. "
                "`gridmate remove-supplier NAME` drops a name that is outdated.",
                err=True,
            )


@gridmate.command("remove-supplier")
@click.argument("name")
def remove_from_list(name: str) -> None:
    """Take a supplier off the list, with its opinions."""
    from actions.rescoring import rescore
    from actions.suppliers import remove_supplier
    from bot.wiring import open_site

    with (site := open_site()).db.transaction() as session:
        remove_supplier(session, name)
    rescore(site)
    click.echo(f"Removed {name}.")
