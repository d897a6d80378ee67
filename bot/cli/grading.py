"""`grade`."""

from pathlib import Path

import click

from bot.cli.root import existing_file, gridmate, json_option, print_json
from bot.cli.texts import given_texts
from engine.batching import batched

_BATCH = 256


@gridmate.command()
@click.argument("text", required=False)
@click.option("--file", type=existing_file, help="Reports, one a line.")
@json_option
def grade(text: str | None, file: Path | None, as_json: bool) -> None:
    """Suggest a grade for defect reports, such as 2211控回断线. Nothing is stored.

    The grades are 一般, 严重 and 危急, or 待定 where a person must decide.
    """
    reports = given_texts(text, file, "report")

    from bot.settings import load_settings
    from engine.defects.grader import Grader
    from engine.encoder.runtime import Encoder  # bot.wiring would load the database's libraries

    settings = load_settings()
    grader = Grader.load(Encoder.prepare(settings.cache, settings.base_model), settings.home)
    for batch in batched(reports, _BATCH):
        for report, grading in zip(batch, grader.grade_all(batch), strict=True):
            if as_json:
                print_json({"text": report, "grade": grading.grade, "basis": grading.basis})
            else:
                click.echo("\t".join([grading.grade, grading.basis, *([report] if file else [])]))
