from dataclasses import replace

import numpy as np
import pytest
from sqlalchemy import func, select

from actions.defects.filing import grader, record_sighting
from actions.defects.timers import run_due
from actions.inbox import receive
from actions.request import Request
from actions.speaking import say
from actions.suppliers import save_supplier
from db.defects import Defect
from db.groups import ensure_group
from db.messages import StoredMessage
from db.outbox import Outgoing
from engine.defects.grades import Grade, Grading
from engine.defects.watch import DefectWatch
from engine.message import Message
from engine.text.clean import fold, own_words
from engine.text.suppliers import Supplier
from engine.turn import Turn


class Crew:
    """A group with 值班 on duty and 厂家 as a supplier's engineer.

    The test gives the detector's score, the handler and, if it likes, the grade.
    Each call returns what the bot then says.
    """

    def __init__(self, site, clock):
        self.site, self.clock, self.turns = site, clock, []
        with site.db.transaction() as session:
            ensure_group(session, "g").duty = ["值班"]
            save_supplier(session, Supplier("甲厂", staff=("厂家",)))

    def hear(
        self, text, sender="陈", p=0.0, handler=None, live=True, thread="t", grade=None, **fields
    ):
        site, before = self.site, self._last_said()
        self.clock.advance(seconds=10)
        defaults = {"id": len(self.turns), "group": "g", "sender": sender, "time": self.clock()}
        message = Message(**defaults | fields, text=f"@小电 {text}" if handler else text)
        turn = Turn(message, fold(own_words(message.text)), [], np.zeros(1), {}, p, thread=thread)
        with site.db.transaction() as session:
            stored = session.get(StoredMessage, receive(site, session, message).key)
            stored.thread = thread
            earlier = [each for each in self.turns if each.message.group == message.group]
            turn.sighting = DefectWatch(grader(site, session)).notice(turn, earlier)
            if grade:
                turn.sighting = replace(turn.sighting, grading=Grading(Grade(grade), "给定"))
            if turn.sighting:
                record_sighting(site, session, stored, turn.sighting, live=live)
            request = Request(site, session, ensure_group(session, message.group), stored)
            if handler and (reply := handler(request)):
                key = stored.key
                say(site, session, request.group, reply, occasion=f"reply:{key}", message_key=key)
        self.turns.append(turn)
        return self.said_after(before)

    def ask(self, handler, text, sender="陈", **options):
        (said,) = self.hear(text, sender, handler=handler, **options)
        return said.text

    def wait(self, **span):
        before = self._last_said()
        self.clock.advance(**span)
        run_due(self.site)
        return self.said_after(before)

    def said_after(self, key):
        with self.site.db.transaction() as session:
            said = select(Outgoing).where(Outgoing.key > key).order_by(Outgoing.key)
            return session.scalars(said).all()

    @property
    def defects(self):
        with self.site.db.transaction() as session:
            return session.scalars(select(Defect).order_by(Defect.number)).all()

    def _last_said(self):
        with self.site.db.transaction() as session:
            return session.scalar(select(func.max(Outgoing.key))) or 0


@pytest.fixture
def crew(site, clock):
    return Crew(site, clock)
