from datetime import datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.defects.grader import Grader
from engine.defects.grades import Grade
from engine.defects.watch import DefectWatch
from engine.message import DEFAULT_ZONE, Message
from engine.text.clean import fold
from engine.turn import Opinion, Turn

START = datetime(2026, 3, 2, 9, tzinfo=DEFAULT_ZONE)


@pytest.fixture(scope="module")
def watch(encoder, tmp_path_factory):
    return DefectWatch(Grader.load(encoder, tmp_path_factory.mktemp("home")))


class Talk:
    """Turns with a given detector score, numbered from 0."""

    def __init__(self, watch):
        self.watch, self.turns, self.time = watch, [], START

    def __call__(self, text, p=0.0, sender="陈", thread="t", minutes=0.5, opinions=None):
        self.time += timedelta(minutes=minutes)
        message = Message(id=len(self.turns), group="g", sender=sender, time=self.time, text=text)
        turn = Turn(message, fold(text), [], np.zeros(1), {}, p, thread=thread)
        turn.opinions = [Opinion(n, score, 0, None, ()) for n, score in (opinions or {}).items()]
        turn.sighting = self.watch.notice(turn, self.turns)
        self.turns.append(turn)
        return turn.sighting


@pytest.fixture
def say(watch):
    return Talk(watch)


@pytest.mark.parametrize(
    "text",
    [
        "不是演练，真冒烟了",
        "小问题，2211控回断线，明天再说",
        "保护死机了怎么办？",
        "东郊变保护死机了怎么办",
        "东郊变直流接地怎么查",
        "A套正常，B套闭锁",
        "考试刚完，东郊变2211控回断线",
        "演练时发现1号电容器冒烟",
        "去年换的那台保护又死机了",
        "明天演练模拟母差闭锁，另外南湖变直流接地了",
        "保护死机了跟上次一样",
        "直流接地复归了，又报直流接地",
        "A套保护闭锁，B套已恢复",
        "2211控回断线怕开关拒动",
    ],
)
def test_an_asserted_danger_is_noticed_whatever_the_detector_says(say, text):
    assert say(text, p=0).grading.grade is Grade.CRITICAL


@pytest.mark.parametrize(
    "text",
    [
        "检查了，没有直流接地",
        "明天演练：模拟母差保护闭锁",
        "母差保护闭锁，这是演练",
        "去年那次拒动",
        "上周杨庄拆回来那块砾川表我打开看了，表尾烧毁",
        "去年夏天，东郊变主变冒烟了",
        "保护死机怎么处理",
        "保护死机，怎么处理",
        "是不是直流接地了？",
        "规程规定：控制回路断线应立即汇报调度",
        "如果保护闭锁，开关就会拒动",
        "控回断线，已复归",
        "D12 改严重，控回断线不影响跳闸",
        "有人触电了",
    ],
)
def test_a_fault_word_is_not_a_fault(say, text):
    assert say(text, p=0.8) is None


@pytest.mark.parametrize("text", ["开关没跳开", "告警复归不了"])
def test_a_fault_worded_as_a_denial_is_noticed(say, text):
    assert say(text, p=0).text == text


def test_without_a_danger_sign_the_detector_decides(say):
    assert say("东郊变主控室空调不制冷", p=0.1) is None
    assert say("东郊变主控室空调不制冷", p=0.9).follows is None


def test_fragments_join_across_an_interruption(say):
    assert say("东郊变", p=0.6) is None
    say("几点开会", sender="李", thread="u")
    assert say("2号主变A套", p=0.6) is None
    report = say("保护闭锁了")
    assert (report.text, report.fragments) == ("东郊变2号主变A套保护闭锁了", ("0", "2"))
    assert report.details.station == "东郊变"


@pytest.mark.parametrize("lead", [{"sender": "李"}, {"minutes": 0}])
def test_fragments_are_one_senders_and_recent(say, lead):
    say("东郊变", **lead)
    assert say("保护闭锁了", minutes=10 if "minutes" in lead else 1).details.station is None


def test_a_station_may_come_last(say):
    say("保护闭锁了")
    answer = say("东郊变")
    assert (answer.follows, answer.details.station, answer.stands_alone) == ("0", "东郊变", False)


def test_a_drill_covers_only_what_it_announces(say):
    say("以下是演练内容")
    assert say("南湖变母差保护闭锁", p=0.99) is None
    say("明天演练模拟母差闭锁")
    assert say("东郊变2211控回断线").grading.grade is Grade.CRITICAL


def test_the_same_defect_in_another_topic_follows_the_first(say):
    say("东郊变2211开关控制回路断线", p=0.9)
    again = say("东郊站2211控回断线", p=0.9, sender="李", thread="u", minutes=90)
    assert again.follows == "0"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("东郊变2211控回断线", "南湖变2211控回断线"),
        ("东郊变2211控回断线", "东郊变2212控回断线"),
        ("东郊变1号主变渗油", "东郊变二号主变渗油"),
        ("东郊变母差A套保护闭锁", "东郊变母差B套保护闭锁"),
        ("东郊变母差A套保护闭锁", "东郊变母差AB两套保护都闭锁了"),
        ("东郊变桦林线保护死机", "东郊变河西线保护死机"),
        ("东郊变1号主变渗油", "东郊变蓄电池鼓包"),
    ],
)
def test_different_things_never_merge(say, first, second):
    say(first, p=0.9)
    assert say(second, p=0.9).follows is None


def test_someone_elses_danger_in_the_same_topic_is_its_own_defect(say):
    say("南湖变GOOSE断链", p=0.9)
    other = say("开关没跳开", sender="李")
    assert (other.follows, other.details.station) == (None, None)


def test_the_other_set_is_a_linked_defect_at_the_same_station(say):
    say("东郊变2号主变A套保护闭锁了")
    other = say("B套也闭锁了", minutes=20)
    assert (other.follows, other.sibling, other.details.station) == (None, "0", "东郊变")
    assert other.details.equipment == "2号主变B套保护"
    assert other.grading.grade is Grade.CRITICAL


def test_a_worse_reading_regrades_and_a_better_one_does_not(say):
    first = say("西山变1121刀闸B相线夹发热，测温95度", p=0.9)
    assert first.grading.grade is not Grade.CRITICAL
    assert say("复测70度", minutes=30) is None
    worse = say("复测140度了", minutes=30)
    assert (worse.follows, worse.grading.grade) == ("0", Grade.CRITICAL)


def test_the_supplier_is_the_blamed_one_or_the_topics_only_one(say):
    assert say("甲厂的表黑屏，换了乙厂的", p=0.9, opinions={"甲": -1, "乙": 0}).supplier == "甲"
    assert say("南湖变保护死机").supplier is None
    say("这批是丙厂的", thread="u", opinions={"丙": 0})
    assert say("西山变保护死机", thread="u").supplier == "丙"


@given(
    st.lists(
        st.text("东郊变2号主AB套保护闭锁了没不演练，？ 冒烟也度复测到", max_size=12), max_size=6
    )
)
def test_a_follow_up_always_points_at_a_first_report(watch, texts):
    say = Talk(watch)
    seen = [say(text) for text in texts]
    assert all(seen[int(s.follows)].follows is None for s in seen if s and s.follows)


def test_words_with_no_known_sign_need_a_surer_detector(say):
    assert say("开关场没人了，可以遥控", p=0.8) is None


def test_the_classifier_raises_no_alert_on_what_is_not_grid_equipment(say):
    assert say("面包车刹车失灵，发动机也烧了", p=0.99).grading.grade is Grade.UNDECIDED


def test_a_sites_own_danger_sign_is_noticed(encoder, tmp_path):
    (tmp_path / "criteria.yaml").write_text(
        "signs: {管涌: 管涌}\n"
        "sections: [{standard: 防汛细则, danger: true,"
        " criteria: {围堰管涌: {grade: 危急, sign: 管涌}}}]",
        encoding="utf-8",
    )
    say = Talk(DefectWatch(Grader.load(encoder, tmp_path)))
    assert say("东郊变北墙外管涌了", p=0).grading.basis == "围堰管涌（防汛细则）"
