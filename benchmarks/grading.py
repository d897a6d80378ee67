"""Grading: its quality on the test part of the model-written reports, and the speed of `grade`."""

import csv
import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from sklearn.metrics import f1_score

from benchmarks.measuring import DATA, GRIDMATE
from bot.settings import Settings
from bot.wiring import open_encoder
from engine.defects.classifier import GRADES, GradeClassifier
from engine.defects.grader import Grader
from engine.defects.grades import Grade
from training.corpus import ROOT, read_pairs
from training.splits import part_of


def figures(labels: Sequence[str], grades: Sequence[Grade]) -> str:
    """One table row. 待定 counts as a miss."""
    names = [grade.value for grade in GRADES]
    macro_f1 = f1_score(labels, [grade.value for grade in grades], labels=names, average="macro")
    critical = [g for label, g in zip(labels, grades, strict=True) if label == Grade.CRITICAL]
    recall = critical.count(Grade.CRITICAL) / len(critical)
    undecided = grades.count(Grade.UNDECIDED) / len(grades)
    return f"{macro_f1:.3f} | {recall:.3f} | {critical.count(Grade.GENERAL)} | {undecided:.1%}"


def measure_quality(home: Path, reports: Sequence[tuple[str, str]]) -> None:
    encoder = open_encoder(Settings())
    grader = Grader.load(encoder, home)
    labels, texts = zip(*(pair for pair in reports if part_of(pair[1]) == "test"), strict=True)
    criteria = [grader.rulebook.apply(text).gravest for text in texts]
    chances = GradeClassifier.load(encoder, home).probabilities(texts)
    print(f"{len(texts)} reports; {len(grader.rulebook.criteria)} criteria\n")
    print("| Method | Macro F1 | 危急 recall | 危急 called 一般 | 待定 |\n|---|---|---|---|---|")
    for method, grades in {
        "Criteria alone": [met.grade if met else Grade.UNDECIDED for met in criteria],
        "Classifier alone": [GRADES[column] for column in chances.argmax(axis=1)],
        "`gridmate grade`": [grading.grade for grading in grader.grade_all(texts)],
    }.items():
        print(f"| {method} | {figures(labels, grades)} |")

    with (DATA / "defects.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    grades = [grading.grade for grading in grader.grade_all([row["缺陷内容"] for row in rows])]
    print(f"| The same on defects.csv | {figures([row['缺陷性质'] for row in rows], grades)} |")

    others = read_pairs(ROOT / "defects", "not-reports.txt")
    gradings = grader.grade_all([text for _, text in others if part_of(text) == "test"])
    left = sum(grading.grade is Grade.UNDECIDED for grading in gradings)
    print(f"\nDrills, questions, repairs and the like left at 待定: {left} of {len(gradings)}")


def seconds_to_grade(home: Path, *arguments: object) -> float:
    command = [*GRIDMATE, "grade", *map(str, arguments)]
    environment = os.environ | {"GRIDMATE_HOME": str(home)}
    started = time.perf_counter()
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def measure_speed(home: Path, texts: Sequence[str]) -> None:
    file = home / "reports.txt"
    file.write_text("\n".join(texts), encoding="utf-8")
    rate = len(texts) / seconds_to_grade(home, "--file", file, "--json")
    print(
        f"`grade --file`, {len(texts):,} reports, with start-up: {rate:.0f} a second (target: 100)"
    )
    print(f"`grade TEXT`: {seconds_to_grade(home, '主变漏油，3秒一滴'):.2f} s (target: 2)")


def main() -> None:
    reports = read_pairs(ROOT / "defects", "*.tsv")
    with TemporaryDirectory() as home:
        measure_quality(Path(home), reports)
        measure_speed(Path(home), list(dict.fromkeys(text for _, text in reports)))


if __name__ == "__main__":
    main()
