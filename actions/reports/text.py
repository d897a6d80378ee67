"""The report, and answers drawn from it, as chat text."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from actions.reports import wording
from actions.reports.model import Report, SupplierLine
from engine.text.clean import shortened

MIXED_GROUP = (
    "本群不提供供应商评价和聊天摘要，请到后台查看。\n"
    "如果这是没有厂家人员的内部群，管理员可以开启：gridmate group set GROUP --internal"
)
NO_PERSONAL_FIGURES = "不提供个人统计。"
NO_SUCH_WEEK = "没有这一周。可以说“上周周报”或“第10周周报”。"
WHICH_SUPPLIER = "没认出是哪家供应商，请用名单里的名称或别名。例如：“{name}为什么排最后”。"
WHICH_RIVAL = "请说出两家名单里的供应商，例如：“{name}和另一家比”。"
OWN_GROUP_ONLY = "只能查询本群记录。"

SHOWN_SUPPLIERS = 8
"""In a chat message; the attached page has them all."""
_QUOTE_LENGTH = 36


def report_text(report: Report, *, brief: bool = False) -> str:
    """`brief` cuts each list to what a phone screen holds."""
    limit = 3 if brief else None
    lines = [f"{wording.title(report)}（{wording.edition(report)}）"]
    if len(report.issues) > 1:
        lines.append(f"修订：{shortened(report.issues[-1].note, 90)}。原版保留。")
    if items := wording.attention(report):
        lines += ["【需关注】", *(f"· {item}" for item in items[:limit])]
    lines += _ranking(report.classes, brief=brief)
    sources = wording.sources(report.coverage)
    lines.append(f"范围：{wording.some(sources, limit or len(sources)) or '尚无群聊记录'}")
    lines += [f"注意：{note}" for note in wording.blind_spots(report.coverage)[:limit]]
    return "\n".join([*lines, wording.DISCLAIMER])


def ranking_text(report: Report, question: str) -> str:
    """The ranking of the classes, or the counts for the aspect, that a question names."""
    named = [name for name in report.classes if name and name in question]
    classes_asked = {name: report.classes[name] for name in named or report.classes}
    body = _ranking(classes_asked, brief=True)
    if aspect := _aspect_named(question):
        counts = [
            (line.name, *line.aspects[aspect])
            for lines in classes_asked.values()
            for line in lines
            if aspect in line.aspects
        ]
        counts.sort(key=lambda count: count[2] - count[1])
        rows = [f"{name}：好评{good}起，差评{bad}起" for name, good, bad in counts]
        body = [f"【{aspect}】只列条数，不排名", *(rows[:SHOWN_SUPPLIERS] or [wording.NO_DATA])]
    return _answer(report, body)


def supplier_text(report: Report, line: SupplierLine) -> str:
    body = [_standing(line), *_cautions(line)]
    if aspects := [f"{name}{good}好{bad}差" for name, (good, bad) in sorted(line.aspects.items())]:
        body.append("分项：" + "，".join(aspects))
    if any(score is not None for score in line.trend[:-1]):
        body.append("近8周：" + " ".join("–" if s is None else f"{s:.0f}" for s in line.trend))
    return _answer(report, [*body, _defects(line), *_quotes(line, 2)])


def explanation_text(report: Report, line: SupplierLine) -> str:
    body = [_standing(line), _defects(line)]
    if line.score is not None:
        gained = sum(item.points for item in line.evidence if item.points > 0)
        lost = -sum(item.points for item in line.evidence if item.points < 0)
        body.append(f"从50分起算，好评加{gained:.1f}，差评减{lost:.1f}；每人、每起至多计一票。")
    return _answer(report, [*body, *_quotes(line, 3), *_cautions(line), "明细见附表。"])


def comparison_text(report: Report, lines: Sequence[SupplierLine]) -> str:
    lines = sorted(lines, key=report.suppliers.index)[:SHOWN_SUPPLIERS]
    body = [f"{_standing(line)}；{_defects(line)}" for line in lines]
    best, second = lines[:2]
    if len({line.category for line in lines}) > 1:
        verdict = "设备类别不同，不作比较。"
    elif not (best.place and second.place):
        verdict = "样本不足，不作比较。"
    elif second.name in best.place.close_to:
        verdict = f"{best.name}与{second.name}差异不显著。"
    else:
        verdict = f"{best.name}的评分明显高于{second.name}。"
    return _answer(report, [*body, verdict])


def day_text(
    start: datetime, end: datetime, topics: Sequence[tuple[str, int, int]], others: int
) -> str:
    """Each topic is a title, its messages and its people."""
    hours = "" if start.hour == end.hour else f"{start.hour}–{end.hour or 24}时"
    heading = f"{start.month}月{start.day}日{hours}"
    rows = [f"· {title}（{messages}条/{people}人）" for title, messages, people in topics]
    more = f"另有{others}个话题。" if others else ""
    opening = f"本群{heading}的话题：" if topics else f"本群{heading}没有收到聊天消息。"
    return "\n".join([opening, *rows, more + OWN_GROUP_ONLY])


def _answer(report: Report, body: Sequence[str]) -> str:
    groups = wording.some([group.title for group in report.coverage.groups])
    heading = f"{wording.period(report.period)}（{wording.edition(report)}），仅据{groups}的记录"
    gaps = wording.blind_spots(report.coverage)[:1] if report.coverage.gaps else []
    return "\n".join([heading, *body, *gaps, wording.DISCLAIMER])


def _ranking(classes: Mapping[str | None, list[SupplierLine]], *, brief: bool) -> list[str]:
    if not classes:
        return [wording.NO_SUPPLIERS]
    room = max(2, SHOWN_SUPPLIERS // len(classes))
    rows, silent, lacks_base = [], [], []
    for category, lines in classes.items():
        scored = [line for line in lines if line.score is not None]
        silent += [line.name for line in lines if line.score is None]
        lacks_base += [line.name for line in scored if line.place and not line.defects.installed]
        if scored:
            rows.append(f"【{category or '未分类，各类设备混排'}】")
            listed = [_row(line) for line in scored]
            rows += _abridged(listed, sum(bool(s.place) for s in scored), room) if brief else listed
    if silent:
        rows.append(f"{wording.NO_DATA}：{wording.some(silent, room if brief else len(silent))}")
    if lacks_base:
        rows.append(f"{wording.some(lacks_base)}{wording.NO_BASE}")
    return rows


def _abridged(rows: list[str], ranked: int, room: int) -> list[str]:
    """Unranked suppliers are left out first, then the middle of the ranking."""
    if len(rows) <= room + 1:
        return rows
    best = room // 2
    kept = rows[:room] if ranked <= room else rows[:best] + rows[ranked - (room - best) : ranked]
    return [*kept, f"另有{len(rows) - room}家未列出"]


def _row(line: SupplierLine) -> str:
    notes = "".join(f"，{note}" for note in wording.cautions(line)[: 1 if line.place else 2])
    if line.place is None:
        return f"{line.name}：{wording.sample(line)}{notes}"
    change = "" if line.change is None else f"（{wording.signed(line.change)}）"
    score = f"{line.score:.1f}分{change}"
    return f"{line.place.rank}. {line.name} {score}，{wording.sample(line)}{notes}"


def _standing(line: SupplierLine) -> str:
    if line.interval is None:
        return f"{line.name}：{wording.NO_DATA}，本期没有人评价"
    low, high = line.interval
    parts = [f"{line.name}：{line.score:.1f}分（{low:.0f}–{high:.0f}）"]
    if line.place and line.place.among > 1:
        parts.append(f"{line.category or ''}第{line.place.rank}名（共{line.place.among}家）")
    if line.change is not None:
        parts.append(f"较上周{wording.signed(line.change)}")
    return "，".join([*parts, wording.sample(line)])


def _cautions(line: SupplierLine) -> list[str]:
    notes = wording.cautions(line)
    return ["；".join(notes)] if notes else []


def _defects(line: SupplierLine) -> str:
    defects = line.defects
    confirmed, unconfirmed = (defects.new(confirmed=state).total() for state in (True, False))
    parts = [f"确认缺陷{confirmed}起", f"待核实{unconfirmed}起"]
    if defects.overdue:
        parts.append(f"超期{len(defects.overdue)}项")
    rate = defects.per_thousand(confirmed=True)
    if rate is None:
        parts.append("缺少在运数量，仅列条数")
    elif confirmed:
        parts.append(f"每千台确认{rate:.2f}起")
    return "，".join(parts)


def _quotes(line: SupplierLine, limit: int) -> list[str]:
    rows = []
    for topic in line.topics[:limit]:
        item = max(topic.evidence, key=lambda item: abs(item.points))
        words = shortened(wording.quote(item), _QUOTE_LENGTH)
        rows.append(f"· {item.time:%m-%d}“{words}”{wording.signed(topic.points)}")
    return rows


def _aspect_named(question: str) -> str | None:
    cues = {
        "服务": ("服务", "售后"),
        "供货": ("供货", "交货", "到货"),
        "价格": ("价格", "便宜", "贵"),
    }
    return next((name for name, words in cues.items() if any(w in question for w in words)), None)
