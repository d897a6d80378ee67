import pytest

from actions.reports.correcting import correct_defect, correct_opinion
from actions.reports.issuing import issue_report
from actions.reports.model import Ruling
from actions.reports.page import report_page
from actions.revising import edit, recall
from db.corrections import Verdict, corrected_messages
from db.opinions import StoredOpinion, delete_opinions
from engine.errors import InputError

LIGHTNING = Ruling(Verdict.EXCLUDED, "雷击所致", "何静")


def test_an_issued_report_and_the_next_weeks_trend_keep_their_figures(records):
    records.opinions("甲厂", -1)
    records.do(issue_report, records.week)
    issued = records.report()
    assert records.do(issue_report, records.week) is None

    records.opinions("甲厂", 1)

    assert records.report() == issued
    next_week = records.report(records.week.weeks_on(1))
    assert next_week.supplier("甲厂").trend[-2] == issued.supplier("甲厂").score
    assert records.do(issue_report, records.week).revision == 2
    assert records.report().supplier("甲厂").score == 50


def test_a_recall_takes_the_quote_from_an_issued_report_and_the_score_from_a_draft(records):
    recalled = records.opinion("甲厂", -1, "甲厂就是骗子")
    edited = records.opinion("甲厂", -1, "甲厂的表黑屏")
    stored = records.do(issue_report, records.week).content
    score = records.report().supplier("甲厂").score

    records.do(recall, "计量群", recalled.id)
    with records.site.db.transaction() as session:
        edit(session, "计量群", edited.id, "甲厂的表亮了")

    page = report_page(records.report())
    assert "骗子" not in page + stored
    assert "原文已撤回" in page and "（发布后已修改）甲厂的表亮了" in page
    assert records.report().supplier("甲厂").score == score
    assert records.report(scope=["计量群"]).supplier("甲厂").score is None


def test_excluding_a_defect_revises_only_the_reports_that_cover_it(records):
    first, *_ = records.opinions("甲厂", -1)
    defect = records.defect("甲厂", thread=first.thread)
    records.group("保护群")
    for scope in (None, ["计量群"], ["保护群"]):
        records.do(issue_report, records.week, scope)

    revisions = records.do(correct_defect, defect.number, LIGHTNING)

    assert [revision.scope for revision in revisions] == [["计量群"], None]
    assert revisions[0].note == "D1剔除：雷击所致（何静）；甲厂40.0分/6起/缺陷1起→41.4分/5起"
    assert records.report().supplier("甲厂").incidents == 5
    assert records.report(revision=1).supplier("甲厂").incidents == 6


def test_a_reassignment_outlasts_rescoring_feeds_training_and_can_be_undone(records, site):
    message = records.opinion("甲厂", -1)
    key = ("计量群", message.id, "甲厂")
    records.do(correct_opinion, *key, Ruling(Verdict.REASSIGNED, "是乙厂的表", "何静", "乙厂"))
    with site.db.transaction() as session:
        delete_opinions(session, [message.key])
        rescored = {"score": -0.5, "rule_score": -1, "words": [], "time": message.time}
        session.add(StoredOpinion(message_key=message.key, supplier="甲厂", **rescored))
        [(correction, example)] = corrected_messages(session)

    assert (correction.reassigned_to, example.text) == ("乙厂", message.text)
    report = records.report()
    assert (report.supplier("甲厂").score, report.supplier("乙厂").score) == (None, 49.0)
    assert "改判归乙厂：是乙厂的表（何静）" in report_page(report)

    records.do(correct_opinion, *key, Ruling(Verdict.RESTORED, "看错了", "何静"))
    assert records.report().supplier("甲厂").score == 49.0


def test_a_recalled_message_leaves_the_training_data(records, site):
    message = records.opinion("甲厂", -1)
    records.do(correct_opinion, "计量群", message.id, "甲厂", LIGHTNING)
    records.do(recall, "计量群", message.id)
    with site.db.transaction() as session:
        assert corrected_messages(session) == []


@pytest.mark.parametrize(
    ("supplier", "ruling"),
    [
        ("乙厂", LIGHTNING),
        ("甲厂", Ruling(Verdict.EXCLUDED, " ", "何静")),
        ("甲厂", Ruling(Verdict.REASSIGNED, "看错", "何静")),
        ("甲厂", Ruling(Verdict.REASSIGNED, "看错", "何静", "没有的厂")),
    ],
)
def test_a_faulty_correction_is_refused(records, supplier, ruling):
    message = records.opinion("甲厂", -1)
    with pytest.raises(InputError):
        records.do(correct_opinion, "计量群", message.id, supplier, ruling)
