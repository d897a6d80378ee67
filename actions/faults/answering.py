"""From a question to its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import networkx as nx
from sqlalchemy.orm import Session

from actions.faults import wording
from actions.faults.library import Asker, open_library
from actions.faults.records import records_of
from actions.faults.related import Related, note_lookup, related_to
from actions.site import Site
from db.faults import count_unanswered
from engine.faults import safety
from engine.faults.codes import codes_in
from engine.faults.graph import (
    Node,
    device_node,
    effects_of,
    fault_node,
    station_node,
    surroundings,
)
from engine.faults.knowledge import Fault
from engine.faults.question import Kind, Question, parse_question
from engine.faults.register import names_only_equipment
from engine.faults.search.finder import Match
from engine.text.clean import fold

_GAPS_LISTED = 200


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    """The reply, as chat shows it."""
    title: str | None = None
    """What it is about; None where nothing was found."""
    source: str | None = None
    centre: Node | None = None
    fault: Fault | None = None
    related: Sequence[Related] = ()
    alternatives: Sequence[Fault] = ()
    """Faults nearly as likely as `fault`."""
    kind: Kind = Kind.HANDLING
    next_step: int = 0
    is_gap: bool = False
    """The knowledge lacks it, which the operator may want to mend."""


class Desk:
    """Answers one asker, in one transaction."""

    def __init__(self, site: Site, session: Session, asker: Asker) -> None:
        self.site, self.session, self.asker = site, session, asker
        self.library = open_library(site, session)

    def answer(self, text: str, *, may_ask: bool = False, topic: Fault | None = None) -> Answer:
        """With `may_ask`, close candidates are offered. A bare 什么原因 is about `topic`."""
        if advice := safety.injury_advice(text):
            return Answer(advice)
        if refusal := safety.refusal(text):
            fault = self.identify(safety.without_operations(fold(text)))
            return self.about(fault, preface=refusal) if fault else Answer(refusal)
        question = self._parse(text)
        if question.kind == Kind.SETTING:
            return Answer(safety.NO_SETTINGS)
        if question.kind == Kind.HISTORY:
            return self._history(text, question, topic)
        if question.kind in (Kind.OWNER, Kind.IMPACT) and (found := self._from_register(question)):
            return found
        if names_only_equipment(question.keywords) and (question.keywords or not topic):
            return Answer(self._admission(question), is_gap=True)
        match = Match(topic) if topic and not question.keywords else self._find(question)
        if match is None or (question.kind == Kind.OWNER and match.rivals):
            return Answer(self._admission(question), is_gap=True)
        if may_ask and match.rivals:
            text = wording.ask_which([match.fault, *match.rivals])
            return Answer(text, fault=match.fault, alternatives=match.rivals, kind=question.kind)
        preface = wording.LACKS_MODEL if match.lacks_model else None
        return replace(self.about(match.fault, question.kind, preface), alternatives=match.rivals)

    def identify(self, text: str) -> Fault | None:
        """The one fault that a text clearly names."""
        match = self._find(self._parse(text))
        return match.fault if match and not match.rivals else None

    def about(self, fault: Fault, kind: Kind = Kind.HANDLING, preface: str | None = None) -> Answer:
        """Look a fault up, which feeds the asker's history."""
        if kind == Kind.OWNER:
            lines, next_step = wording.whom_to_call(fault), 0
        else:
            effects = [self.library.faults[key] for key in effects_of(self.library.graph, fault)]
            lines, next_step = wording.fault_lines(fault, kind, effects)
        related = related_to(self.site, self.session, self.library, self.asker, fault)
        note_lookup(self.site, self.session, self.asker, fault)
        if related:
            lines.append(wording.related_line((each.fault.title, each.reason) for each in related))
        text = "\n".join([preface, *lines] if preface else lines)
        return replace(_on_fault(text, fault), related=related, next_step=next_step)

    def subgraph(self, answer: Answer) -> nx.DiGraph:
        """The graph around an answer, for the console. It holds what only an operator may see."""
        if answer.centre is None:
            return nx.DiGraph()
        others = [*answer.alternatives, *(each.fault for each in answer.related)]
        fault = answer.fault
        records = records_of(self.session, self.library, self.asker, fault) if fault else []
        return surroundings(self.library.graph, answer.centre, map(fault_node, others), records)

    def _parse(self, text: str) -> Question:
        return parse_question(self.library.suppliers.replace_names(text, " "))

    def _find(self, question: Question) -> Match | None:
        return self.library.finder.find(question, lambda f: self.library.shows(self.asker, f))

    def _admission(self, question: Question) -> str:
        is_of_device = question.kind == Kind.IMPACT and names_only_equipment(question.keywords)
        if question.kind == Kind.OWNER or is_of_device:
            return wording.NOT_IN_REGISTER
        if codes_in(question.text):
            return wording.UNKNOWN_CODE
        return (
            wording.NAME_THE_FAULT if names_only_equipment(question.keywords) else wording.UNKNOWN
        )

    def _from_register(self, question: Question) -> Answer | None:
        register = self.library.register
        place = register.locate(question.subject)
        if question.kind == Kind.OWNER and (rows := register.keepers(place)):
            if place.station is None and len({row.station for row in rows}) > 1:
                return Answer(wording.which_device(place.devices))
            lone = place.devices[0] if len(place.devices) == 1 else None
            title = lone.title if lone else rows[0].station
            centre = device_node(lone) if lone else station_node(title)
            lines = wording.keepers(title, rows, with_contact=self.asker.is_insider)
            return Answer("\n".join(lines), title, wording.REGISTER, centre)
        if question.kind == Kind.IMPACT and any(register.feeds.get(d) for d in place.devices):
            device, *others = place.devices
            if others:
                return Answer(wording.which_device(place.devices))
            lines = wording.impact(device, register.downstream(device))
            return Answer("\n".join(lines), device.title, wording.REGISTER, device_node(device))
        return None

    def _history(self, text: str, question: Question, topic: Fault | None) -> Answer:
        suppliers = self.library.suppliers.named_in(text)
        if suppliers and not self.asker.is_insider:
            return Answer(wording.NO_SUPPLIER_HISTORY)
        station = self.library.register.locate(question.subject).station or question.station
        keywords = question.keywords
        if names_only_equipment(keywords):
            fault = None if keywords or question.wants_all else topic
        else:
            match = self._find(replace(question, text=keywords))
            fault = match.fault if match else None
        records = records_of(
            self.session, self.library, self.asker, fault or keywords, station, suppliers
        )
        title = fault.title if fault else station + keywords
        zone, in_group = self.site.policy.time_zone, self.asker.group is not None
        reply = "\n".join(wording.history(station, fault, records, in_group, zone))
        if fault:
            return _on_fault(reply, fault)
        return Answer(reply, title or wording.LEDGER, wording.LEDGER) if records else Answer(reply)


def _on_fault(text: str, fault: Fault) -> Answer:
    return Answer(text, fault.title, wording.source_of(fault), fault_node(fault), fault)


def ask(site: Site, text: str, user: str | None = None) -> Answer:
    """Answer the operator."""
    with site.db.transaction() as session:
        return Desk(site, session, Asker(user)).answer(text)


def explore(site: Site, text: str) -> tuple[Answer, nx.DiGraph]:
    """The operator's answer and the graph around it, whose form `engine.faults.graph` gives."""
    with site.db.transaction() as session:
        desk = Desk(site, session, Asker())
        answer = desk.answer(text)
        return answer, desk.subgraph(answer)


def unanswered_questions(site: Site) -> list[tuple[str, int, datetime]]:
    """What chat asked in vain, how often and when last; the most asked first."""
    with site.db.transaction() as session:
        gaps = count_unanswered(session, _GAPS_LISTED)
    return [(text, times, site.local(last)) for text, times, last in gaps]


def warm_up(site: Site) -> None:
    """Encode and index the entries, so that no question waits for that."""
    with site.db.transaction() as session:
        open_library(site, session)
