import pytest
from sqlalchemy import func, select

from actions.analysing import analyze_chat
from actions.history import import_history
from actions.inbox import receive
from actions.listening import Listener
from actions.rescoring import rescore
from actions.revising import edit, recall
from actions.suppliers import accept_alias, import_suppliers
from db.defects import Defect
from db.messages import StoredMessage
from db.opinions import StoredOpinion
from db.outbox import Outgoing
from engine.analysis import Analyzer
from engine.text.suppliers import Supplier
from tests.chat import GOOD, POOR, SUPPLIERS, chat
from training.corpus import ROOT, read_group


def hear(site, messages, listener=None):
    with site.db.transaction() as session:
        for message in messages:
            receive(site, session, message)
    listener = listener or Listener(site)
    while listener.hear():
        pass


def rows(site, *columns):
    with site.db.transaction() as session:
        return [tuple(row) for row in session.execute(select(*columns).order_by(*columns))]


def opinions(site):
    with site.db.transaction() as session:
        found = select(StoredMessage.id, StoredOpinion.supplier, StoredOpinion.score).join_from(
            StoredOpinion, StoredMessage
        )
        return {(id_, name): score for id_, name, score in session.execute(found)}


def threads(site):
    return dict(rows(site, StoredMessage.id, StoredMessage.thread))


@pytest.fixture
def sample(site):
    """Eighty messages, with the topics and opinions that `analyze` finds in them."""
    group = read_group(ROOT / "chat" / "validation" / "metering-3.txt")
    import_suppliers(site, group.directory.suppliers.values())
    messages = [item.message for item in group.items[:80]]
    turns = list(analyze_chat(site, messages, None, "default"))
    found = {(t.message.id, o.supplier): o.score for t in turns for o in t.opinions}
    assert found
    return messages, ({turn.message.id: turn.thread for turn in turns}, found)


def test_live_chat_with_a_restart_gives_what_analyze_gives(site, sample):
    messages, expected = sample
    hear(site, messages[:45])
    hear(site, messages[45:])
    assert (threads(site), opinions(site)) == expected


def test_an_interrupted_import_can_be_rerun(site, sample):
    messages, expected = sample
    list(import_history(site, messages[:45]))
    *_, total = import_history(site, messages + messages[-1:])
    assert (total.stored, total.repeated) == (35, 46)
    assert (threads(site), opinions(site)) == expected


def test_history_files_its_defects_but_wakes_nobody(site):
    list(import_history(site, chat("老王: 东郊变2211控制回路断线", "老李: @小电 帮助")))
    assert Listener(site).hear() == []
    assert rows(site, Defect.grade) == [("危急",)]
    assert rows(site, Outgoing.text) == []


def test_numbers_are_masked_before_storage(site):
    hear(site, chat("老王: 用户13800000000说表不走字"))
    list(import_history(site, chat("老王: 打13900000000", first=1)))
    assert rows(site, func.count().filter(StoredMessage.text.contains("[电话]"))) == [(2,)]


def test_a_later_supplier_list_or_alias_rescores_stored_chat(site):
    list(import_history(site, chat("老王: 砾川的表又黑屏了", "小周: 澄月的表特别稳定")))
    assert opinions(site) == {}
    assert import_suppliers(site, SUPPLIERS) == 3
    assert set(opinions(site)) == {("0", POOR)}
    with site.db.transaction() as session:
        accept_alias(site, session, "澄岳", "澄月")
    rescore(site)
    assert import_suppliers(site, SUPPLIERS) == 0
    assert opinions(site)["1", GOOD] > 0
    import_suppliers(site, [Supplier(GOOD, staff=("小周",))])
    assert set(opinions(site)) == {("0", POOR)}


def test_a_slip_moves_the_stored_opinion(site):
    import_suppliers(site, SUPPLIERS)
    hear(site, chat("老王: 砾川的表又黑屏了"))
    hear(site, chat("老王: 说错了，是澄岳的", first=1))
    assert set(opinions(site)) == {("1", GOOD)}


@pytest.mark.parametrize("recall_comes_first", [False, True])
def test_a_recalled_message_leaves_no_trace(site, recall_comes_first):
    import_suppliers(site, SUPPLIERS)
    messages = chat("老王: 砾川就是骗子")
    if not recall_comes_first:
        hear(site, messages)
        assert opinions(site)
    with site.db.transaction() as session:
        recall(site, session, "g", "0")
    hear(site, messages)
    assert (rows(site, StoredMessage.text), opinions(site)) == ([("",)], {})


def test_an_edit_replaces_the_opinion(site):
    import_suppliers(site, SUPPLIERS)
    hear(site, chat("老王: 砾川的表太差了"), listener := Listener(site))
    with site.db.transaction() as session:
        edit(session, "g", "0", "澄岳的表太差了")
    hear(site, [], listener)
    assert set(opinions(site)) == {("0", GOOD)}


def test_a_message_that_makes_analysis_raise_blocks_no_group(site, monkeypatch, caplog):
    analyze = Analyzer.analyze

    def fragile(self, messages, threads):
        if any(
            m.text == "毒药" and not thread for m, thread in zip(messages, threads, strict=True)
        ):
            raise ValueError(messages[0].text)
        return analyze(self, messages, threads)

    monkeypatch.setattr(Analyzer, "analyze", fragile)
    hear(site, chat("老王: 毒药", "老李: 东郊变2211控制回路断线"))
    assert rows(site, StoredMessage.stage) == [("done",)] * 2
    assert rows(site, Defect.grade) == [("危急",)]
    assert "ValueError" in caplog.text and "毒药" not in caplog.text
