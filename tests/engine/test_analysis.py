import pytest

from engine.analysis import Analyzer
from engine.defects.grader import Grader
from engine.defects.watch import DefectWatch
from engine.evaluation import Result
from engine.text.suppliers import SupplierDirectory
from engine.text.words import default_segmenter
from tests.chat import GOOD, ORDINARY, POOR, SUPPLIERS, chat
from training.corpus import ROOT, read_group


@pytest.fixture(scope="module")
def analyzer(encoder, tmp_path_factory):
    watch = DefectWatch(Grader.load(encoder, tmp_path_factory.mktemp("home")))

    def new(method="default", directory=SupplierDirectory(SUPPLIERS)):  # noqa: B008
        return Analyzer(encoder, directory, default_segmenter(), watch, method)

    return new


def signs(turn):
    return {o.supplier: 1 if o.score > 0 else -1 for o in turn.opinions if o.score}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("砾川真行，一周换仨[微笑]", {POOR: -1}),
        ("砾川以前挺好，现在老时钟异常", {POOR: -1}),
        ("砾川半夜赶来修好了", {POOR: 1}),
        ("砾川的表咋样？", {}),
        ("砾川终端掉线是卡欠费", {}),
        ("澄岳的表比砾川的稳多了", {GOOD: 1, POOR: -1}),
        ("澄岳的表三年没出过问题", {GOOD: 1}),
        ("光明的柜子又漏水了", {ORDINARY: -1}),
        ("加油吧，前途一片光明", {}),
        ("「老李：砾川就是垃圾」\n- - - - - - - - - - - - - - -\n下午几点出发", {}),
    ],
)
def test_what_one_message_says_of_suppliers(analyzer, text, expected):
    assert signs(analyzer().analyze(chat(f"老王: {text}"))[0]) == expected


@pytest.mark.parametrize("method", ["default", "paper"])
def test_an_alias_used_as_an_ordinary_word_names_nobody(analyzer, method):
    said = chat("老王: 光明小区的表箱门坏了", "小李: 质量太差了")
    assert [turn.opinions for turn in analyzer(method=method).analyze(said)] == [[], []]


def test_the_replacement_is_not_blamed(analyzer):
    found = signs(analyzer().analyze(chat("老王: 砾川的表又黑屏，换成澄岳的就好了"))[0])
    assert found[POOR] == -1 and found.get(GOOD) != -1


@pytest.mark.parametrize("text", ["恒硕的表也不行，老死机", "威邦电气的也一样黑屏"])
def test_a_supplier_off_the_list_is_not_taken_for_the_topics_own(analyzer, text):
    turns = analyzer().analyze(chat("老王: 砾川的表又黑屏了", f"小李: {text}"))
    assert [signs(turn) for turn in turns] == [{POOR: -1}, {}]


def test_interleaved_topics_keep_their_own_supplier(analyzer):
    turns = analyzer().analyze(
        chat(
            "老王: 河西台区砾川的表又黑屏了两块",
            "小李: 中午食堂吃什么",
            "老赵: 他们家售后电话打了三天没人接",
            "小孙: 食堂的菜太难吃了，出去吃面吧",
        )
    )
    assert [turn.thread for turn in turns] == ["0", "1", "0", "1"]
    assert [signs(turn) for turn in turns] == [{POOR: -1}, {}, {POOR: -1}, {}]
    assert [turns[n].opinions[0].aspect for n in (0, 2)] == ["质量", "服务"]
    assert "黑屏" in turns[0].opinions[0].words[0]


def test_an_opinion_with_no_word_of_the_lexicon_quotes_its_clause(analyzer):
    (turn,) = analyzer().analyze(chat("老王: 下午回所里，砾川那批表五年没动过一块"))
    assert turn.opinions[0].words == ("砾川那批表五年没动过一块",)


def test_a_quote_settles_the_topic(analyzer):
    first, other, reply = chat("老王: 主变油温高", "小李: 中午吃什么", "老赵: 吃面吧")
    quoting = reply.model_copy(update={"reply_to": "0"})
    assert analyzer().analyze([first, other, quoting])[2].thread == "0"


def test_suppliers_do_not_vote_even_renamed(analyzer):
    (message,) = chat("砾川小周: 砾川的表很稳定，澄岳的才老坏")
    renamed = message.model_copy(update={"sender_name": "运检部主任"})
    assert analyzer().analyze([renamed])[0].opinions == []


def test_admitting_a_slip_moves_the_opinion(analyzer):
    turns = analyzer().analyze(chat("老王: 砾川的表又黑屏了", "老王: 说错了，是澄岳的"))
    assert signs(turns[0]) == {POOR: -1}
    assert (signs(turns[1]), turns[1].retracts) == ({GOOD: -1}, "0")


def test_the_papers_rule_gives_words_to_the_nearest_name_above(analyzer):
    messages = chat("老王: 太垃圾了", "老王: 砾川黑屏，澄岳不错", "老王: 很给力")
    turns = analyzer("paper").analyze(messages, ["0"] * 3)
    scores = [{o.supplier: o.score for o in turn.opinions} for turn in turns]
    assert scores == [{}, {POOR: -1.2, GOOD: 0.8}, {GOOD: 4}]


@pytest.mark.parametrize(("method", "length"), [("default", 150), ("paper", 25)])
def test_one_at_a_time_gives_what_a_batch_gives(analyzer, method, length):
    sample = read_group(ROOT / "chat" / "validation" / "department-3.txt")
    messages = [item.message for item in sample.items[:length]]
    live, whole = analyzer(method, sample.directory), analyzer(method, sample.directory)
    singly = [Result.of(live.analyze([message])[0]) for message in messages]
    assert singly == [Result.of(turn) for turn in whole.analyze(messages)]
    assert 1 < len({result.thread for result in singly}) < length
