"""Reporting a defect to the bot, and naming its station."""

import re
from dataclasses import replace

from actions.defects import wording
from actions.defects.alerts import ask_station_once, is_located
from actions.defects.filing import grader, link, record_sighting
from actions.request import Request
from actions.speaking import Reply
from actions.suppliers import supplier_directory
from actions.words import site_segmenter
from db.defects import defect_of, latest_reported_by
from db.outbox import caused_by
from engine.defects.assertion import asserted, is_question
from engine.defects.commands import ASKS_TO_FILE
from engine.defects.details import extract_details
from engine.defects.sighting import Sighting
from engine.defects.watch import DefectWatch
from engine.reading import read_turns
from engine.text.clean import fold

_STATION_ANSWER = re.compile(r"(?:就?[是在]|站名[是:：]?)?\s*(.+?)(?:的|那边|这边)?[\s。.!！]*")
_PLACE = re.compile(
    r"(?!.*[不没])[\w#]{2,16}(?:(?<![掉离断上下])线|小区|花园|村|苑|所|配电[房室]|[杆塔])"
)
_LONGEST_STATION = 20


def is_report(request: Request) -> bool:
    """False for a general question, a drill or a denial, which file nothing."""
    asks_to_file = ASKS_TO_FILE.match(request.text) and not is_question(fold(request.text))
    if asks_to_file or defect_of(request.session, request.message.key):
        return True
    return _states_a_fault(request, request.text)


def report_defect(request: Request) -> Reply | None:
    """Confirm the record that listening has filed, or file what the detector missed."""
    site, session, message = request.site, request.session, request.message
    defect = defect_of(session, message.key)
    if defect is None:
        asked = ASKS_TO_FILE.match(request.text)
        text = request.text[asked.end() :] if asked else request.text
        if not text:
            return Reply(wording.HOW_TO_REPORT)
        if not (_states_a_fault(request, text) or (asked and asserted(fold(text)))):
            return Reply(wording.NOT_A_REPORT)
        defect = record_sighting(site, session, message, _described(request, text), live=True)
        assert defect
    if caused_by(session, message.key):
        return None
    opening = "已登记。" if defect.message_key == message.key else "已并入现有记录。"
    lines = [
        opening + "\n" + wording.headline(defect),
        wording.basis(defect),
        wording.next_step(site, defect),
    ]
    return Reply("\n".join([*lines, *ask_station_once(defect)]))


def lacks_station(request: Request) -> bool:
    """Whether the bot has just asked for the station of the defect that this message reports."""
    said = caused_by(request.session, request.message.key)
    return any(wording.ASK_STATION in outgoing.text for outgoing in said)


def is_station_name(text: str) -> bool:
    return _station_in(text) is not None


def name_station(request: Request) -> Reply:
    """Give the asker's latest defect in this group its station."""
    session, message = request.session, request.message
    overheard = defect_of(session, message.key)
    defect = overheard or latest_reported_by(session, message.group_id, message.sender)
    if defect is None or (is_located(defect) and not overheard):
        return Reply(wording.NO_STATION_WANTED)
    if not (station := _station_in(request.text)):
        return Reply(wording.STATION_UNKNOWN)
    defect.station = station
    link(session, defect, message, in_text=False)
    return Reply(f"{defect.label} 已补上站名：{station}。")


def _station_in(text: str) -> str | None:
    answer = _STATION_ANSWER.fullmatch(text) if len(text) <= _LONGEST_STATION else None
    if not answer or is_question(fold(text)):
        return None
    details = extract_details(answer[1])
    if details.symptom:
        return None
    return details.station or (answer[1] if _PLACE.fullmatch(answer[1]) else None)


def _states_a_fault(request: Request, text: str) -> bool:
    return DefectWatch(grader(request.site, request.session)).states_a_fault(text)


def _described(request: Request, text: str) -> Sighting:
    site, session = request.site, request.session
    sighting = DefectWatch(grader(site, session)).describe(text)
    directory = supplier_directory(site, session)
    message = request.message.as_message().model_copy(update={"text": text})
    (turn,) = read_turns([message], site.load_encoder(), directory, site_segmenter(site, session))
    named = [] if directory.employs_sender(message) else list(turn.named)
    return replace(sighting, supplier=named[0] if len(named) == 1 else None)
