"""The knowledge graph, after table 1 of the PF2RM paper."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

import networkx as nx

from engine.faults.classes import class_named
from engine.faults.knowledge import Case, Equipment, Fault, Link, Record
from engine.faults.register import Register, class_of, station_key


class Entity(StrEnum):
    FAULT = "故障类型"
    CASE = "故障案例"
    RECORD = "故障记录"
    SYMPTOM = "现象"
    CAUSE = "原因"
    RULE = "安全规定"
    TASK = "检查任务"
    CLASS = "设备类别"
    DEVICE = "设备"
    BAY = "间隔"
    STATION = "站所"
    MAKER = "厂家"
    STAFF = "人员"
    DEPARTMENT = "部门"


class Node(NamedTuple):
    entity: Entity
    key: str


RELATIONS = {Link.LEADS_TO: "可能引起", Link.CONFUSED_WITH: "易混淆", Link.CHECK_ALSO: "一并检查"}
_NEIGHBOURS_SHOWN = 40
SAME_FAULT = "同一故障"


def fault_node(fault: Fault) -> Node:
    return Node(Entity.CASE if isinstance(fault, Case) else Entity.FAULT, fault.id)


def device_node(device: Equipment) -> Node:
    if not device.name:
        return station_node(device.station)
    return Node(Entity.DEVICE, f"{device.station} {device.name}")


def station_node(name: str) -> Node:
    return Node(Entity.STATION, station_key(name))


def build_graph(
    faults: Iterable[Fault], twins: Iterable[tuple[Fault, Fault]], register: Register
) -> nx.DiGraph:
    """Edges have a `relation`; nodes whose key is not their name have a `label`."""
    graph = nx.DiGraph()
    for fault in faults:
        _add_fault(graph, fault)
    for case, twin in twins:
        graph.add_edge(fault_node(case), fault_node(twin), relation=SAME_FAULT)
        for link, targets in twin.links.items():
            _relate(graph, fault_node(case), RELATIONS[link], Entity.FAULT, *targets)
    for row in register.rows:
        _add_equipment(graph, row)
    for source, fed in register.feeds.items():
        graph.add_edges_from(((device_node(source), device_node(d)) for d in fed), relation="下游")
    return graph


def effects_of(graph: nx.DiGraph, fault: Fault) -> list[str]:
    """The ids of the faults that one often brings about."""
    edges = graph[fault_node(fault)].items()
    return [node.key for node, edge in edges if edge["relation"] == RELATIONS[Link.LEADS_TO]]


def surroundings(
    graph: nx.DiGraph,
    centre: Node,
    also: Iterable[Node],
    records: Iterable[Record],
) -> nx.DiGraph:
    """A copy of the centre's neighbours and further nodes, with the centre's records added."""
    near = [centre, *also, *islice(nx.all_neighbors(graph, centre), _NEIGHBOURS_SHOWN)]
    part = graph.subgraph(near).copy()
    for record in records:
        node = Node(Entity.RECORD, f"{record.label} {record.time:%Y-%m-%d}")
        part.add_node(node, label=f"{record.label} {record.text}")
        part.add_edge(centre, node, relation="记录")
        if record.station:
            part.add_edge(node, station_node(record.station), relation="地点")
    return part


def _add_fault(graph: nx.DiGraph, fault: Fault) -> None:
    node = fault_node(fault)
    graph.add_node(node, label=fault.title)
    graph.add_node(Node(Entity.TASK, fault.id), label="；".join(fault.steps))
    _relate(graph, node, "处理", Entity.TASK, fault.id)
    _relate(graph, node, "设备", Entity.CLASS, class_named(fault.equipment))
    _relate(graph, node, "现象", Entity.SYMPTOM, *fault.symptoms)
    _relate(graph, node, "原因", Entity.CAUSE, *fault.causes)
    for link, targets in fault.links.items():
        _relate(graph, node, RELATIONS[link], Entity.FAULT, *targets)
    if isinstance(fault, Case):
        _relate(graph, node, "地点", Entity.STATION, station_key(fault.station))
        _relate(graph, node, "厂家", Entity.MAKER, fault.maker)
    else:  # most cases share one default warning, which would tie them all together
        _relate(graph, node, "注意", Entity.RULE, fault.warning)


def _add_equipment(graph: nx.DiGraph, row: Equipment) -> None:
    node, station = device_node(row), station_node(row.station)
    graph.add_node(node)
    if row.name:
        within = Node(Entity.BAY, f"{row.station} {row.bay}") if row.bay else station
        graph.add_edge(node, within, relation="位于")
        if row.bay:
            graph.add_edge(within, station, relation="位于")
    _relate(graph, node, "类别", Entity.CLASS, class_of(row))
    _relate(graph, node, "厂家", Entity.MAKER, row.maker)
    _relate(graph, node, "负责人", Entity.STAFF, row.holder)
    holder = Node(Entity.STAFF, row.holder) if row.holder else node
    _relate(graph, holder, "部门", Entity.DEPARTMENT, row.department)


def _relate(graph: nx.DiGraph, node: Node, relation: str, entity: Entity, *keys: str) -> None:
    for key in filter(None, keys):
        graph.add_edge(node, Node(entity, key), relation=relation)
