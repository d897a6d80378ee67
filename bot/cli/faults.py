"""`ask`, `import faults` and `import equipment`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.root import existing_file, gridmate, import_group, json_option, print_json
from bot.cli.texts import given_texts

if TYPE_CHECKING:
    from actions.faults.answering import Answer


@gridmate.command()
@click.argument("text", required=False)
@click.option("--file", type=existing_file, help="Questions, one a line.")
@click.option("--user", help="Use and keep this person's history, for recommendations.")
@json_option
def ask(text: str | None, file: Path | None, user: str | None, as_json: bool) -> None:
    """Answer fault questions, such as 集中器不上线咋整."""
    questions = given_texts(text, file, "question")
    with _loading():
        from actions.faults import answering
        from bot.wiring import open_site

        site = open_site()
        answering.warm_up(site)
    for question in questions:
        answer = answering.ask(site, question, user)
        if as_json:
            print_json(_row(question, answer))
            continue
        click.echo(f"> {question}\n{answer.text}" if file else answer.text)
        if answer.alternatives:
            click.echo(f"Or did you mean: {'、'.join(f.title for f in answer.alternatives)}")
        if file:
            click.echo()


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded lives until exit. Collecting among it takes a quarter of a lone `ask`."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _row(question: str, answer: "Answer") -> dict[str, object]:
    return {
        "text": question,
        "answer": {"title": answer.title, "source": answer.source} if answer.title else None,
        "related": [{"title": each.fault.title, "reason": each.reason} for each in answer.related],
        "alternatives": [{"title": fault.title} for fault in answer.alternatives],
        "reply": answer.text,
    }


@import_group.command("faults")
@click.argument("file", type=existing_file)
def import_faults(file: Path) -> None:
    """Add or update your own fault cases, which outrank the bundled entries.

    FILE is a CSV or XLSX table with 故障名称 and 处理步骤, and optionally 设备, 别名, 现象, 原因,
    安全提示, 来源, 版本, 审核人, 型号, 厂家, 站所, 时间 and 群.
    """
    from actions.faults.importing import import_cases
    from bot.files.faults import read_cases
    from bot.wiring import open_site
    from engine.errors import InputError

    site = open_site()
    if not (cases := read_cases(file, site.policy.time_zone)):
        raise InputError(f"{file} lists no case below its header.")
    click.echo(f"Cases read: {len(cases):,}; new or changed: {import_cases(site, cases):,}.")


@import_group.command("equipment")
@click.argument("file", type=existing_file)
def import_register(file: Path) -> None:
    """Add or update equipment, so that chat can ask what it feeds and who is responsible.

    FILE is a CSV or XLSX table with 站所, and optionally 设备名称, 设备类型, 调度编号, 间隔,
    电压等级, 型号, 厂家, 上游, 下游, 负责人, 班组 and 联系方式.
    """
    from actions.faults.importing import import_equipment
    from bot.files.equipment import read_equipment
    from bot.wiring import open_site
    from engine.errors import InputError

    if not (rows := read_equipment(file)):
        raise InputError(f"{file} lists no equipment below its header.")
    changed = import_equipment(open_site(), rows)
    click.echo(f"Rows read: {len(rows):,}; new or changed: {changed:,}.")
