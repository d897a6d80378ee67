import pytest

from engine.defects.grader import Grader


@pytest.fixture(scope="module")
def grader(encoder, tmp_path_factory):
    return Grader.load(encoder, tmp_path_factory.mktemp("home"))


def test_a_soothing_tone_does_not_lower_a_danger_sign(grader):
    grading = grader.grade("小问题，2211控回断线，明天再说")
    assert grading.grade == "危急"
    assert "控制回路断线" in grading.basis


def test_a_criterion_is_cited_with_its_standard(grader):
    grading = grader.grade("2号主变漏油，3秒一滴，油位正常")
    assert (grading.grade, grading.basis) == ("严重", "漏油快于5秒一滴（Q/GDW 1906）")


def test_the_classifier_does_not_overrule_a_measured_value(grader):
    assert grader.grade("石桥站1号主变10kV母排接头95℃").grade == "严重"


def test_a_bare_goose_break_is_critical_and_asks_what_would_settle_it(grader):
    bare, told = grader.grade_all(["GOOSE断链", "GOOSE断链，影响跳闸"])
    assert bare.grade == told.grade == "危急"
    assert "影响跳闸吗？" in bare.basis
    assert "？" not in told.basis


@pytest.mark.parametrize("text", ["GOOSE断链，已核实不影响跳闸", "GOOSE断链，不影响保护"])
def test_a_goose_break_that_spares_the_protection_is_serious(grader, text):
    assert grader.grade(text).grade == "严重"


@pytest.mark.parametrize(
    "text", ["", "收到", "今天中午吃啥", "检查了，没有直流接地", "明天演练模拟母差闭锁"]
)
def test_what_is_no_defect_is_undecided(grader, text):
    assert grader.grade(text).grade == "待定"


def test_meters_are_undecided_unless_dangerous(grader):
    assert [g.grade for g in grader.grade_all(["电表黑屏了", "电表冒烟了"])] == ["待定", "危急"]


def test_a_smashed_meter_is_not_a_burning_one(grader):
    assert grader.grade("电表被雷打坏了").grade == "待定"


def test_a_bare_dial_is_a_meter_unless_it_is_on_other_equipment(grader):
    assert grader.grade("砾川的表又黑屏了，质量真差").grade == "待定"
    assert grader.grade("2211开关SF6的表压力低告警").grade == "严重"


def test_a_batch_gives_what_each_report_gives_alone(grader):
    texts = ["柜门有点锈", "收到", "保护死机", "柜门有点锈", "主变声音发闷"]
    assert grader.grade_all(texts) == [grader.grade(text) for text in texts]
    assert grader.grade_all([]) == []


def test_a_danger_sign_is_found_at_the_end_of_a_long_report(grader):
    assert grader.grade("柜门有点锈，" * 3000 + "主变冒烟了").grade == "危急"
