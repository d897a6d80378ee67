from datetime import timedelta

import pytest

from actions.defects import changes, wording
from actions.defects.chat import (
    is_report,
    is_station_name,
    lacks_station,
    list_defects,
    mute,
    name_station,
    report_defect,
    update_defect,
)
from actions.speaking import Reply
from actions.suppliers import save_supplier
from db.defects import Defect, Status, graded_by_people
from db.groups import Group, ensure_group
from db.revisions import revision_of
from engine.defects.grades import Grade
from engine.text.suppliers import Supplier

CRITICAL = "东郊变2211控回断线"
GENERAL = "南湖变1号主变呼吸器硅胶变色超过三分之二"


@pytest.mark.parametrize(
    ("text", "supplier"), [("光明的表箱门坏了", "光明电气"), ("光明小区的表箱门坏了", None)]
)
def test_a_report_is_charged_to_an_alias_only_where_it_is_a_name(crew, text, supplier):
    with crew.site.db.transaction() as session:
        save_supplier(session, Supplier("光明电气", ("光明",)))
    crew.ask(report_defect, f"报个缺陷：{text}")
    assert [defect.supplier for defect in crew.defects] == [supplier]


def test_an_addressed_report_gets_one_message(crew):
    assert crew.ask(report_defect, CRITICAL).startswith("D1 疑似危急")
    assert crew.ask(report_defect, f"报个缺陷：{GENERAL}").startswith("已登记。\nD2 一般（建议")
    assert crew.ask(report_defect, GENERAL, "李").startswith("已并入现有记录。\nD2 ")
    assert [defect.text for defect in crew.defects] == [CRITICAL, GENERAL]


@pytest.mark.parametrize("text", ["我要报缺陷", "有缺陷要上报", "检查了，没有直流接地"])
def test_a_report_of_nothing_files_nothing(crew, text):
    assert wording.HOW_TO_REPORT in crew.ask(report_defect, text)
    assert not crew.defects


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("东郊变保护死机了怎么办", True),
        ("开关没跳开", True),
        ("告警复归不了", True),
        ("我要报缺陷", True),
        ("保护死机怎么处理", False),
        ("报缺陷的流程是什么", False),
        ("集中器不上线咋整", False),
        ("明天演练模拟母差闭锁", False),
        ("今天天气不错", False),
    ],
)
def test_what_counts_as_a_report(crew, text, expected):
    said = crew.hear(text, handler=lambda request: Reply(str(is_report(request))))
    assert said[-1].text == str(expected)


@pytest.mark.parametrize("answer", ["东郊变", "是东郊变的", "桃园小区"])
def test_the_station_is_asked_for_once(crew, answer):
    def report_and_open_form(request):
        assert report_defect(request) is None and lacks_station(request)

    assert crew.ask(report_and_open_form, "2211控回断线").endswith(wording.ASK_STATION)
    assert wording.ASK_STATION not in crew.ask(report_defect, "2211控回断线")
    assert is_station_name(answer)
    station = answer.strip("是的")
    assert crew.ask(name_station, answer) == f"D1 已补上站名：{station}。"
    assert crew.defects[0].station == station


@pytest.mark.parametrize(
    "text", ["不知道", "D1 我来", "南湖变保护死机", "东郊变还有哪些没消", "集中器掉线"]
)
def test_other_words_are_no_station(text):
    assert not is_station_name(text)


@pytest.mark.parametrize(
    ("sender", "text", "stops"),
    [
        ("李", "D1 我来", True),
        ("值班", "D1 收到", True),
        ("李", "D1 收到", False),
        ("厂家", "D1 我来", False),
        ("值班", "D1 复归了，再观察", False),
    ],
)
def test_only_a_taker_stops_the_clock(crew, sender, text, stops):
    crew.hear(CRITICAL)
    assert (crew.ask(update_defect, text, sender) == "D1 已接单，尚未消缺。") == stops
    assert len(crew.wait(minutes=10)) == (not stops)


def test_quoting_the_alert_names_the_defect(crew):
    (alert,) = crew.hear(CRITICAL)
    assert crew.ask(update_defect, "我来", reply_to=alert.platform_id) == "D1 已接单，尚未消缺。"
    assert crew.ask(update_defect, "已消缺") == wording.HOW_TO_UPDATE


@pytest.mark.parametrize("text", ["D1 改严重", "D1 已消缺", "D1 误报"])
@pytest.mark.parametrize(
    ("reporter", "sender", "allowed"),
    [("陈", "陈", True), ("陈", "值班", True), ("陈", "李", False), ("厂家", "厂家", False)],
)
def test_who_may_lower_or_close(crew, text, reporter, sender, allowed):
    crew.hear(CRITICAL, reporter)
    assert crew.ask(update_defect, text, sender, sender_name="值班").endswith("已记录。") == allowed
    assert len(crew.wait(minutes=10)) == (not allowed)


def test_anyone_may_raise_but_not_undo_it(crew):
    crew.hear(GENERAL, p=0.9)
    (alert,) = crew.hear("D1 改紧急", "李", handler=update_defect)
    assert alert.text.startswith("D1 一般→危急，已记录。") and alert.mentions == ["值班"]
    assert crew.ask(update_defect, "D1 撤销", "李") == wording.NOT_ALLOWED


def test_changes_are_undone_in_turn(crew, site):
    crew.hear(CRITICAL)
    (before,) = crew.defects
    assert crew.ask(update_defect, "D1 改严重，已核实不影响跳闸") == "D1 危急→严重，已记录。"
    crew.ask(update_defect, "D1 已消缺")
    with site.db.transaction() as session:
        assert graded_by_people(session) == [(CRITICAL, Grade.SERIOUS)]
    assert crew.ask(update_defect, "D1 撤销") == "D1 已撤销“已消缺”，现为严重、未消缺。"
    crew.ask(update_defect, "D1 撤销")
    assert "没有可撤销" in crew.ask(update_defect, "D1 撤销")
    (after,) = crew.defects
    assert (after.grade, after.due_at, after.confirmed) == (before.grade, before.due_at, False)
    assert len(crew.wait(minutes=10)) == 1
    with site.db.transaction() as session:
        assert (graded_by_people(session), revision_of(session, "defects")) == ([], 2)


def test_an_operator_needs_no_role(crew, site):
    crew.hear(CRITICAL)
    with site.db.transaction() as session:
        changes.dismiss(site, session, session.get(Defect, 1), changes.operator("admin"))
    assert crew.defects[0].status == Status.DISMISSED


def test_another_groups_defect_does_not_exist_until_granted(crew, site):
    crew.hear(CRITICAL)
    replies = {crew.ask(update_defect, text, group="h") for text in ("D1", "D1 误报", "D99")}
    assert replies == {wording.NOT_FOUND}
    assert "D1" not in crew.ask(list_defects, "还有哪些没消", group="h")
    with site.db.transaction() as session:
        ensure_group(session, "h").grants = ["g"]
    assert CRITICAL in crew.ask(update_defect, "D1", group="h")
    assert crew.ask(update_defect, "D1 误报", group="h") == wording.READ_ONLY


def test_the_handover_list_starts_with_the_critical_and_the_overdue(crew):
    crew.hear(GENERAL, p=0.9)
    crew.wait(days=95)
    crew.hear("西山变1121刀闸B相线夹发热，测温105度", p=0.9)
    crew.hear(CRITICAL)
    head, *lines = crew.ask(list_defects, "还有哪些没消").split("\n")
    assert head == "未消缺陷3条（危急1、严重1、一般1）："
    assert [line[:2] for line in lines] == ["D3", "D1", "D2"]
    assert lines[0].endswith("（剩23小时，无人接单）") and lines[1].endswith("（已超期5天）")
    for text, label in ("有没有超期的", "D1"), ("西山站还有哪些没消", "D2"), ("危急缺陷", "D3"):
        assert [line[:2] for line in crew.ask(list_defects, text).split("\n")[1:]] == [label]


def test_a_long_list_comes_in_pages(crew):
    for bay in range(2201, 2211):
        crew.hear(f"东郊变{bay}控回断线")
    assert crew.ask(list_defects, "还有哪些没消").endswith("还有2条，回复“未消缺陷 第2页”。")
    assert len(crew.ask(list_defects, "未消缺陷 第2页").split("\n")) == 3


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("别吵", 1),
        ("安静半小时", 0.5),
        ("开会了安静两个小时", 2),
        ("安静一个半小时", 1.5),
        ("静音四十五分钟", 0.75),
        ("mute 2h", 2),
        ("静音到下午", 5),
        ("安静到3点半", 6.5),
        ("保持安静到明天", 23),
        ("安静到会议结束", 1),
        ("安静999999天", 168),
    ],
)
def test_mute_lengths(crew, site, clock, text, hours):
    crew.ask(mute, text)
    with site.db.transaction() as session:
        span = session.get(Group, "g").muted_until - clock()
    assert abs(span - timedelta(hours=hours)) < timedelta(minutes=1)
    assert crew.ask(mute, "取消静音") == wording.UNMUTED
