"""The templates, and the few helpers that they share."""

from datetime import datetime
from functools import cache
from typing import Any
from urllib.parse import urlencode

from aiohttp import web
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from actions.defects import wording as defect_wording
from actions.reports import wording
from db.corrections import Verdict
from db.defects import UNDATED, Status
from db.groups import HTTP_CHANNEL
from engine.defects.grades import Grade
from engine.encoder.heads import ASPECTS
from engine.text.clean import shortened

_CHANNELS = {
    HTTP_CHANNEL: "网页、接口或导入",
    "wecom": "企业微信",
    "dingtalk": "钉钉",
    "feishu": "飞书",
    "matrix": "Matrix",
}
_GRADE_TONES = {"危急": "critical", "严重": "serious", "待定": "undecided", "一般": "general"}


def render(template: str, *, status: int = 200, **context: Any) -> web.Response:
    html = _templates().get_template(template).render(context)
    return web.Response(text=html, status=status, content_type="text/html")


def compile_templates() -> None:
    for name in _templates().list_templates(["html"]):
        _templates().get_template(name)


def _link(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


@pass_context
def _when(context: Context, time: datetime | None, layout: str = "%Y-%m-%d %H:%M") -> str:
    return context["site"].local(time).strftime(layout) if time and time != UNDATED else "–"


@cache
def _templates() -> Environment:
    templates = Environment(
        # The report's own charts are drawn here too.
        loader=ChoiceLoader([PackageLoader("bot.console"), PackageLoader("actions.reports")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(when=_when, thousands="{:,}".format)
    templates.globals.update(
        link=_link,
        shortened=shortened,
        wording=wording,
        defect_wording=defect_wording,
        ASPECTS=ASPECTS,
        GRADES=list(reversed(Grade)),
        GRADE_TONES=_GRADE_TONES,
        CHANNELS=_CHANNELS,
        Status=Status,
        Verdict=Verdict,
    )
    return templates
