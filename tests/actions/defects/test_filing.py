from datetime import timedelta

import pytest
from sqlalchemy import update

from actions.defects.chat import mute, update_defect
from actions.defects.filing import grader, record_sighting
from actions.defects.recall import revise_report
from actions.defects.timers import run_due
from actions.revising import edit, recall
from bot.wiring import open_site
from db.defects import Status
from db.messages import find_message
from db.outbox import Delivery, Outgoing
from db.revisions import mark_changed

CRITICAL = "东郊变2211控回断线"
SERIOUS = "西山变1121刀闸B相线夹发热，测温105度"
GENERAL = "南湖变1号主变呼吸器硅胶变色超过三分之二"


def test_a_critical_defect_alerts_the_duty_people_and_is_escalated_once(crew):
    (alert,) = crew.hear(CRITICAL)
    assert alert.text.startswith(f"D1 疑似危急（建议等级，待确认）：{CRITICAL}\n依据：控制回路断线")
    assert (alert.mentions, alert.urgent) == (["值班"], True)
    (defect,) = crew.defects
    assert defect.due_at - defect.found_at == timedelta(hours=24)
    assert not crew.wait(minutes=9)
    (escalation,) = crew.wait(minutes=1)
    assert "无人接单" in escalation.text and "未能通知" not in escalation.text
    assert escalation.mentions == ["值班"]
    assert not crew.wait(hours=1)


def test_the_clock_survives_a_restart(crew, settings, clock):
    crew.hear(CRITICAL)
    restarted = open_site(settings)
    restarted.clock = lambda: clock() + timedelta(minutes=11)
    run_due(restarted)
    restarted.db.close()
    assert "无人接单" in crew.said_after(0)[-1].text


def test_the_bot_admits_when_it_reached_nobody(crew, site):
    assert "未能通知值班人" in crew.hear(CRITICAL, group="无值班")[0].text
    crew.hear(CRITICAL)
    with site.db.transaction() as session:
        session.execute(update(Outgoing).values(delivery=Delivery.FAILED))
    assert ["未能通知值班人" in said.text for said in crew.wait(minutes=10)] == [True, True]


@pytest.mark.parametrize(
    ("text", "grade", "announced"),
    [
        (GENERAL, "一般", False),
        ("柳树台区集中器有点邪门", "待定", False),
        ("东郊变母差保护有点邪门", "待定", True),
        (SERIOUS, "严重", True),
    ],
)
def test_only_what_matters_is_announced(crew, text, grade, announced):
    said = crew.hear(text, p=0.9, grade=grade)
    (defect,) = crew.defects
    assert (defect.grade, len(said), defect.silence is None) == (grade, announced, announced)
    assert not any(each.mentions for each in said)
    assert not crew.wait(days=200)


def test_a_message_filed_twice_changes_nothing(crew, site):
    crew.hear("东郊变")
    crew.hear("保护闭锁了")
    with site.db.transaction() as session:
        message = find_message(session, "g", "1")
        record_sighting(site, session, message, crew.turns[1].sighting, live=True)
    assert [defect.text for defect in crew.defects] == ["东郊变保护闭锁了"]
    assert len(crew.said_after(0)) == 1


def test_history_wakes_nobody_and_swallows_no_live_report(crew):
    assert not crew.hear(CRITICAL, live=False)
    assert not crew.wait(hours=1)
    (alert,) = crew.hear(CRITICAL, p=0.9)
    assert alert.text.startswith("D1 疑似危急")


def test_a_delayed_report_says_when_it_happened(crew, clock):
    (alert,) = crew.hear(CRITICAL, time=clock().replace(hour=2, minute=10))
    assert "补报，发生于02:10" in alert.text
    assert not crew.wait(minutes=5)


def test_a_repeat_is_silent_even_beyond_the_watchs_memory(crew):
    crew.hear(SERIOUS, p=0.9)
    crew.wait(days=5)
    assert not crew.hear(SERIOUS, "李", p=0.9, thread="u")
    assert len(crew.defects) == 1


def test_worsening_regrades_and_alerts_again(crew):
    crew.hear(SERIOUS, p=0.9)
    crew.ask(update_defect, "D1 我来", "李")
    (alert,) = crew.hear("复测140度了")
    assert alert.text.startswith("D1 严重→危急：复测140度了")
    (defect,) = crew.defects
    assert defect.due_at - defect.found_at == timedelta(hours=24)
    assert len(crew.wait(minutes=10)) == 1


def test_a_persons_grade_yields_only_to_new_danger(crew):
    crew.hear(CRITICAL)
    crew.ask(update_defect, "D1 改一般，备用间隔")
    assert not crew.hear("2211控回断线还在")
    assert crew.hear("机构箱冒烟了")[0].text.startswith("D1 一般→危急")


def test_the_other_set_gets_a_linked_alert(crew):
    crew.hear("东郊变2号主变A套保护闭锁了")
    (alert,) = crew.hear("B套也闭锁了")
    assert (
        alert.text.startswith("D2 疑似危急") and "东郊变" in alert.text and "关联D1" in alert.text
    )


def test_a_cleared_defect_that_comes_back_is_a_new_one(crew):
    crew.hear(CRITICAL)
    crew.ask(update_defect, "D1 已消缺")
    assert not crew.hear("控回断线是端子松动")
    assert crew.hear("2211又控回断线了")[0].text.startswith("D2 ")
    assert not crew.hear("2211又控回断线了", "李")


def test_a_mute_holds_back_all_but_the_critical(crew):
    assert crew.ask(mute, "安静2小时").startswith("好，危急缺陷仍会提醒。")
    assert not crew.hear(SERIOUS, p=0.9)
    assert crew.hear(CRITICAL, thread="u")
    assert ["无人接单" in said.text for said in crew.wait(hours=1)] == [True]
    (held,) = crew.wait(hours=1)
    assert held.text.startswith("D1 严重") and "补报" in held.text


def test_a_recalled_critical_report_loses_its_text_and_stays_open(crew, site):
    crew.hear(f"{CRITICAL}，暗号青蛙")
    with site.db.transaction() as session:
        recall(site, session, "g", "0")
        recall(site, session, "g", "0")
    (defect,) = crew.defects
    assert (defect.text, defect.symptom, defect.status) == ("", None, Status.OPEN)
    alert, question = crew.said_after(0)
    assert question.text.startswith("D1 原消息已撤回，是否误报？") and question.mentions == ["值班"]
    assert not any("青蛙" in said.text for said in [alert, *crew.wait(minutes=10)])


@pytest.mark.parametrize(("sender", "status"), [("陈", Status.DISMISSED), ("厂家", Status.OPEN)])
def test_a_lesser_recalled_report_goes_without_a_word(crew, site, sender, status):
    crew.hear(GENERAL, sender, p=0.9)
    with site.db.transaction() as session:
        recall(site, session, "g", "0")
    assert [(d.text, d.status) for d in crew.defects] == [("", status)]
    assert not crew.said_after(0)


def test_a_recalled_command_takes_its_reason_along(crew, site):
    crew.hear(CRITICAL)
    crew.ask(update_defect, "D1 已消缺，暗号青蛙")
    assert crew.defects[0].remedy == "暗号青蛙"
    with site.db.transaction() as session:
        recall(site, session, "g", "1")
    assert (crew.defects[0].remedy, crew.defects[0].status) == (None, Status.CLEARED)


def test_an_edit_replaces_the_text(crew, site):
    crew.hear(CRITICAL)
    with site.db.transaction() as session:
        edit(session, "g", "0", "南湖变2211控回断线")
        revise_report(session, find_message(session, "g", "0"))
    assert [(d.text, d.station) for d in crew.defects] == [("南湖变2211控回断线", "南湖变")]


def test_the_grader_is_loaded_again_after_training(site):
    with site.db.transaction() as session:
        first = grader(site, session)
        assert grader(site, session) is first
        mark_changed(session, "grader")
        assert grader(site, session) is not first
