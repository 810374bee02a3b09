#!/usr/bin/python3
"""Times Ebbing's window beside an empty one, under Xvfb. Arguments: the build and data folders.

Both set their title once a frame is drawn, so the X server tells when a key has had its effect.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from Xlib import XK, X, display, error
from Xlib.ext import xtest


class Screen:
    def __init__(self, name: str):
        self.server = display.Display(name)
        self.server.set_error_handler(lambda *_: None)
        self.root = self.server.screen().root

    def title(self) -> str:
        try:
            windows = [one for one in self.root.query_tree().children if one.get_attributes().map_state == X.IsViewable]
            return "".join(str(one.get_wm_name() or "") for one in windows)
        except error.XError:
            return ""

    def wait_for(self, holds, start: float) -> float:
        while not holds(self.title()):
            if time.perf_counter() - start > 300:
                raise TimeoutError(f"the title is still {self.title()!r}")
            time.sleep(0.001)
        return (time.perf_counter() - start) * 1000

    def press(self, key: str) -> float:
        time.sleep(0.1)
        before = self.title()
        code = self.server.keysym_to_keycode(XK.string_to_keysym(key))
        start = time.perf_counter()
        xtest.fake_input(self.server, X.KeyPress, code)
        xtest.fake_input(self.server, X.KeyRelease, code)
        return self.wait_for(lambda title: title != before, start)

    @contextmanager
    def running(self, command: list[str], ready: str) -> Iterator[tuple[int, float]]:
        start = time.perf_counter()
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
            try:
                yield program.pid, self.wait_for(lambda title: ready in title, start)
            finally:
                program.kill()
        self.wait_for(lambda title: not title, time.perf_counter())

    def launch(self, command: list[str], ready: str) -> float:
        with self.running(command, ready) as (_, took):
            return took


@contextmanager
def new_screen() -> Iterator[Screen]:
    words = "Xvfb -displayfd 1 -screen 0 1280x800x24 -noreset -nolisten tcp".split()
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            yield Screen(os.environ["DISPLAY"])
        finally:
            server.terminate()


def megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def processor_ms(process: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process}/task").glob("*/schedstat")) / 1e6


def report(what: str, value: float, floor: float = 0, unit: str = "ms") -> None:
    print(f"{what:<50} {value:>10.2f} {unit}" + (f"   floor {floor:.2f}, {value / floor:.2f}x" if floor else ""), flush=True)


def measure(screen: Screen, build: str, data: str) -> None:
    empty = [f"{build}/ebbing-empty-window"]
    ebbing = [f"{build}/ebbing", "--data", data]
    starts = ((ebbing, "Today"), ([f"{build}/ebbing-desktop", "--data", data], "Today"), (empty, "Empty"))
    launches = [[screen.launch(*start) for start in starts] for _ in range(21)]
    by_command, direct, floor = (statistics.median(times) for times in zip(*launches))
    report("Launch to Today, as the desktop entry does", direct, floor)
    report("Launch to Today, through `ebbing`", by_command, floor)
    with screen.running(empty, "Empty") as (process, _):
        frame = statistics.median(screen.press("a") for _ in range(21))
        least = megabytes(process)
    with screen.running(ebbing, "Today") as (process, _):
        time.sleep(3)
        screen.press("Return")
        times = [(screen.press("space"), screen.press("3"))[1] for _ in range(21)]
        report("Key to next card drawn", statistics.median(times), frame)
        time.sleep(2)
        report("Memory in review", megabytes(process), least, "MB")
        before = processor_ms(process)
        time.sleep(5)
        report("Processor time in five idle seconds", processor_ms(process) - before)


if __name__ == "__main__":
    with new_screen() as own:
        measure(own, *sys.argv[1:])
