#!/usr/bin/python3
"""Times Debian's Mnemosyne, with its log upload off. Arguments: a TSV file and an empty folder.

It gets the same notes, but no history: it has no way to import one.
"""

import os
import statistics
import sys
import time
from pathlib import Path

from mnemosyne.script import Mnemosyne, ScriptMainWidget
from windows import megabytes, new_screen, report


def timed(work) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def measure(table: Path, folder: Path) -> None:
    pairs = folder / "pairs.tsv"
    pairs.write_text("".join(line.rpartition("\t")[0] + "\n" for line in table.read_text().splitlines() if "\t" in line))
    ScriptMainWidget.show_information = lambda *_: None
    program = Mnemosyne(str(folder))
    program.config().update(first_run=False, show_daily_tips=False, upload_science_logs=False)
    database = program.database()
    reader = next(one for one in program.component_manager.all("file_format") if type(one).__name__ == "Tsv")
    report("Mnemosyne: import the notes as TSV", timed(lambda: (reader.do_import(str(pairs)), database.save())))
    reviews = program.review_controller()
    reviews.reset()

    def answer() -> None:
        reviews.show_answer()
        reviews.grade_answer(4)
        database.save()

    report("Mnemosyne: durable answer and next card", statistics.median(timed(answer) for _ in range(13)))
    program.finalise()
    if os.geteuid() == 0:
        # Its web view does not start as root otherwise.
        os.environ["QTWEBENGINE_DISABLE_SANDBOX"] = "1"
    with new_screen() as screen:
        command = ["mnemosyne", "--datadir", str(folder)]
        report("Mnemosyne: launch to its window", statistics.median(screen.launch(command, "Mnemosyne") for _ in range(3)))
        with screen.running(command, "Mnemosyne") as (process, _):
            time.sleep(3)
            report("Mnemosyne: memory, without its web processes", megabytes(process), unit="MB")


measure(Path(sys.argv[1]), Path(sys.argv[2]))
