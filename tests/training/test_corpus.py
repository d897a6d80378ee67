import random
from itertools import pairwise

import pytest

from engine.defects.grades import Grade
from training.corpus import ROOT, interleaved, read_part, read_threads, targets_of


@pytest.fixture
def threads(tmp_path):
    lines = ["{A}的表黑屏了|A-质 !", "比{B}差远了|A-质 B+质", "收到|", "", "中午吃啥|", "面|"]
    (tmp_path / "sample.txt").write_text("\n".join(lines), encoding="utf-8")
    return read_threads(tmp_path)


def test_a_thread_teaches_named_and_implied_stances(threads):
    complaint, lunch = threads
    assert list(targets_of(complaint)) == [{"{A}": -1}, {"{B}": 1, None: -1}, {None: None}]
    assert [item.label.defect for item in complaint.items] == [Grade.UNDECIDED, None, None]
    assert list(targets_of(lunch)) == [{}, {}]


@pytest.mark.parametrize("seed", range(10))
def test_interleaving_keeps_each_thread_whole_and_in_order(threads, seed):
    items = interleaved(threads, random.Random(seed)).items
    assert all(a.message.time <= b.message.time for a, b in pairwise(items))
    for number, thread in enumerate(threads):
        found = [item.message.text for item in items if item.label.thread == str(number)]
        assert found == [item.message.text for item in thread.items]


def test_no_group_is_in_two_parts_of_the_corpus():
    groups = [
        chat.items[0].message.group for part in ROOT.glob("chat/*") for chat in read_part(part)
    ]
    assert len(groups) == len(set(groups)) > 100
