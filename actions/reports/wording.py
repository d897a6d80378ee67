"""The phrases that all formats of the report share."""

from collections.abc import Sequence
from datetime import datetime

from actions.defects.wording import RECALLED
from actions.reports.model import (
    Coverage,
    DefectLine,
    Evidence,
    Gap,
    RepeatFault,
    Report,
    Ruling,
    SupplierLine,
    Topic,
)
from engine.scoring.periods import Period
from engine.topics.titles import title_of

DISCLAIMER = "群聊线索，未经核实不作为考核或招标依据。"
NO_DATA = "无数据"
NO_BASE = "缺少在运数量，缺陷仅列条数，不作质量排名；名次只反映口碑"
NO_SUPPLIERS = "还没有供应商名单，请管理员先导入：gridmate import suppliers 文件"
NOTABLE_CHANGE = 8
LOW_SCORE = 43


def period(days: Period) -> str:
    if not days.is_week:
        return f"{days.first}至{days.last}"
    return f"{days.first:%G}年第{days.week_number}周"


def title(report: Report) -> str:
    return period(report.period) + ("供应商周报" if report.period.is_week else "供应商报告")


def edition(report: Report) -> str:
    state = f"第{report.issues[-1].revision}版" if report.issues else "未定稿"
    return f"{state}，本期未结束" if report.is_partial else state


def category(name: str | None) -> str:
    return name or "未分类"


def signed(number: float) -> str:
    return f"{round(number, 1) + 0.0:+.1f}"


def duration(hours: float) -> str:
    return f"{hours:.1f}小时" if hours < 48 else f"{hours / 24:.1f}天"


def some(names: Sequence[str], limit: int = 3) -> str:
    return "、".join(names[:limit]) + ("等" if len(names) > limit else "")


def sample(line: SupplierLine) -> str:
    return f"{line.incidents}起/{line.people}人"


def cautions(line: SupplierLine) -> list[str]:
    """Why a score or rank should not be taken at its face."""
    notes = []
    if line.score is not None and line.place is None:
        notes.append("样本不足，不排名")
    if line.has_lone_critic:
        notes.append("负面意见主要来自1人，仅供参考")
    if line.place and line.place.close_to:
        notes.append(f"与{some(line.place.close_to, 2)}差异不显著")
    if line.place and line.place.hangs_on_one_person:
        notes.append("去掉某1人的意见，名次即改变")
    return notes


def quote(item: Evidence) -> str:
    if item.quote is None:
        return RECALLED
    return f"（发布后已修改）{item.quote}" if item.edited else item.quote


def topic_title(topic: Topic) -> str:
    quotes = [item.quote for item in topic.evidence if item.quote is not None]
    return title_of(quotes) if quotes else RECALLED


def ruling(decision: Ruling, subject: str = "") -> str:
    target = f"归{decision.reassigned_to}" if decision.reassigned_to else ""
    return f"{subject}{decision.verdict}{target}：{decision.reason}（{decision.author}）"


def evidence_note(item: Evidence) -> str:
    notes = ["重复或转发，不计分"] if item.incident and not item.weight else []
    return "；".join([*notes, ruling(item.ruling)] if item.ruling else notes)


def defect_state(line: DefectLine) -> str:
    return "已超期" if line.is_overdue else "未消缺" if line.is_open else "已消缺"


def confirmation(line: DefectLine) -> str:
    return "已确认" if line.confirmed else "待核实"


def repeat_fault(repeat: RepeatFault) -> str:
    labels = some([f"D{number}" for number in reversed(repeat.numbers)])
    return f"{repeat.model}疑似重复故障{len(repeat.numbers)}起（{labels}）"


def attention(report: Report) -> list[str]:
    """What needs attention, the most pressing first."""
    items = []
    pressing = {
        "危急缺陷未消": report.defects.open_critical,
        "缺陷超期未消": report.defects.overdue,
    }
    for what, lines in pressing.items():
        if lines:
            items.append(f"{what}{len(lines)}项：{some([f'D{d.number}' for d in lines])}")
    for line in reversed(report.suppliers):
        signs = [repeat_fault(repeat) for repeat in line.repeat_faults[:1]]
        if line.place and line.score is not None and line.score < LOW_SCORE:
            signs.append(f"评分偏低（{line.score:.1f}分）")
        if line.place and line.change and line.change <= -NOTABLE_CHANGE:
            signs.append(f"较上周下降{-line.change:.1f}分")
        if signs:
            items.append(f"{line.name}：{'，'.join(signs)}")
    if unconfirmed := report.defects.new(confirmed=False).total():
        items.append(f"新增缺陷中有{unconfirmed}起待核实")
    return items


def sources(coverage: Coverage) -> list[str]:
    private = [f"私聊（{coverage.private_messages}条）"] if coverage.private_messages else []
    return [*(f"{group.title}（{group.messages}条）" for group in coverage.groups), *private]


def blind_spots(coverage: Coverage) -> list[str]:
    """What the bot did not hear, the longest gap first."""
    gaps = sorted(coverage.gaps, key=lambda gap: gap.start - gap.end)
    notes = list(map(_gap, gaps))
    if deaf := [group.title for group in coverage.groups if not group.hears_all]:
        notes.append(f"{some(deaf)}只能收到@机器人的消息，数据不完整")
    if silent := [group.title for group in coverage.groups if not group.messages]:
        notes.append(f"{some(silent)}本期未收到消息")
    if unread := sum(group.unread for group in coverage.groups):
        notes.append(f"{unread}条图片、语音或视频未识别")
    if coverage.is_imported and any(group.messages for group in coverage.groups):
        notes.append("本期消息来自导入或补发，无法确认是否完整")
    return notes


def revision_note(cause: str, before: Report, after: Report) -> str:
    earlier = {line.name: _headline(line) for line in before.suppliers}
    changes = [
        f"{line.name}{earlier.get(line.name, NO_DATA)}→{_headline(line)}"
        for line in after.suppliers
        if earlier.get(line.name) != _headline(line)
    ]
    return "；".join([cause or "按最新数据重算", *changes])


def _headline(line: SupplierLine) -> str:
    score = NO_DATA if line.score is None else f"{line.score:.1f}分/{line.incidents}起"
    found = sum(defect.is_new for defect in line.defects.lines)
    return f"{score}/缺陷{found}起" if found else score


def _gap(gap: Gap) -> str:
    until = f"{gap.end:%H:%M}" if gap.end.date() == gap.start.date() else _moment(gap.end)
    heard = "监听中断" if gap.has_messages else "未收到消息"
    return f"{_moment(gap.start)}–{until}{heard}，数据不完整"


def _moment(time: datetime) -> str:
    return f"{time.month}月{time.day}日周{'一二三四五六日'[time.weekday()]}{time:%H:%M}"
