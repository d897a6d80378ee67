"""The report as one self-contained HTML page."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from actions.reports import wording
from actions.reports.model import Report
from engine.defects.grades import Grade
from engine.encoder.heads import ASPECTS
from engine.scoring import scores
from engine.text.clean import shortened

LISTED_ROWS = 60
"""Of each supplier's evidence, and of defects. The workbook holds every row."""


def report_page(report: Report) -> str:
    return _templates().get_template("report.html").render(report=report)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("actions.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        shortened=shortened,
        wording=wording,
        rules=scores,
        ASPECTS=ASPECTS,
        GRADES=list(reversed(Grade)),
        LISTED_ROWS=LISTED_ROWS,
    )
    return templates
