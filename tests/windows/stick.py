"""Uses the zip for Windows under Wine, on a stick that it shares with the Linux program.

usage: stick.py ZIP LINUX_PROGRAM
"""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from contextlib import closing
from pathlib import Path

ZIP, LINUX = (Path(name).resolve() for name in sys.argv[1:3])
KILLS = 200


class Stick(unittest.TestCase):
    def setUp(self):
        self.stick = Path(self.enterContext(tempfile.TemporaryDirectory())) / "my stick 日本語"
        zipfile.ZipFile(ZIP).extractall(self.stick)
        self.data = self.stick / "ebbing/data"
        self.data.mkdir()
        self.windows = ["wine", self.stick / "ebbing/ebbing.com"]
        self.linux = [LINUX, "--data", self.data]

    def run_in_stick(self, program, *words, **how):
        return subprocess.run([*program, *words], cwd=self.stick, capture_output=True, **how)

    def ask(self, program, *words, **variables):
        done = self.run_in_stick(program, *words, "--json", env=os.environ | variables)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn(b"\r", done.stdout)
        return json.loads(done.stdout)

    def import_pairs(self, program, count):
        rows = "".join(f"Question {number}?\t答え {number}\n" for number in range(count))
        (self.stick / "問題 集.tsv").write_text("front\tback\n" + rows)
        self.ask(program, "import", "問題 集.tsv")

    def answer_next(self, program):
        self.ask(program, "answer", self.ask(program, "next")["card"], "good")

    def test_a_collection_and_a_sync_folder_go_to_windows_and_back(self):
        self.import_pairs(self.linux, 5)
        self.answer_next(self.linux)
        self.ask(self.linux, "sync", "同期 folder")
        sent = {file: file.read_bytes() for file in (self.stick / "同期 folder").iterdir()}
        self.assertEqual(self.ask(self.windows, "list"), self.ask(self.linux, "list"))

        self.ask(self.windows, "add", 'Что значит "猫" 🐈?', "قطة", "--deck", "CON::a:b.")
        self.answer_next(self.windows)
        self.ask(self.windows, "sync")
        notes = self.ask(self.windows, "list")
        self.assertIn('Что значит "猫" 🐈?', [note["front"] for note in notes])
        self.assertEqual(self.ask(self.linux, "list"), notes)

        for newcomer in ([LINUX, "--data", "新 1"], [*self.windows, "--data", "新 2"]):
            self.ask(newcomer, "sync", "同期 folder")
            self.assertEqual(self.ask(newcomer, "list"), notes)
            self.assertTrue((self.stick / newcomer[-1]).is_dir())

        self.assertEqual({file: file.read_bytes() for file in sent}, sent)

    def test_a_folder_chosen_on_windows_is_found_on_linux(self):
        self.import_pairs(self.windows, 2)
        self.ask(self.windows, "sync", "同期 folder")
        self.ask(self.linux, "add", "From Linux?", "Yes")
        self.ask(self.linux, "sync")
        other = [LINUX, "--data", "other"]
        self.ask(other, "sync", "同期 folder")
        self.assertEqual(len(self.ask(other, "list")), 3)

    def test_exports_backups_and_pictures_of_cards_leave_nothing_behind(self):
        self.import_pairs(self.windows, 3)
        self.ask(self.windows, "export", "出力.apkg")
        self.assertEqual(self.ask([*self.windows, "--data", "other"], "import", "出力.apkg")["added"], 3)
        self.ask(self.windows, "backups", "create")
        self.ask(self.windows, "render", self.ask(self.windows, "next")["card"], "-o", "図.png")
        self.assertTrue((self.stick / "図.png").read_bytes().startswith(b"\x89PNG"))
        self.assertEqual(list(self.stick.rglob(".ebbing-partial-*")), [])

    def test_a_picture_and_a_blueprint_may_have_names_in_any_script(self):
        (self.stick / "図.png").write_bytes(b"\x89PNG a picture")
        self.ask(self.windows, "add", "What is ![](図.png)?", "A picture")
        self.assertEqual(self.ask(self.windows, "list")[0]["problems"], [])
        (self.stick / "試験.txt").write_text("name: Test\nquestions: 20\n100 | All | *\n")
        self.ask(self.windows, "exam", "set", "all", "--date", "2027-03-01", "--blueprint", "試験.txt")

    def test_a_pdf_names_the_program_that_it_needs(self):
        (self.stick / "a.pdf").write_bytes(b"%PDF-1.4\n")
        self.assertIn(b"install Poppler", self.run_in_stick(self.windows, "import", "a.pdf").stderr)

    def test_a_day_starts_at_four_on_the_wall_clock_as_the_clocks_change(self):
        # Wine takes its zone from TZ.
        for now, due in (("2027-03-28T01:59:00Z", "2027-03-28"), ("2027-03-28T02:01:00Z", "2027-03-29")):
            note = self.ask(self.windows, "add", now, "Then")["id"]
            card = self.ask(self.windows, "answer", note + ".1", "good", TZ="Europe/Berlin", EBBING_NOW=now)
            self.assertEqual(card["due"], due)

    def count_answers(self):
        """Reads a copy, so that it is left to the next run on Windows to take in the log."""
        with tempfile.TemporaryDirectory() as folder:
            for file in self.data.glob("collection.ebbing*"):
                shutil.copy(file, folder)
            with closing(sqlite3.connect(Path(folder) / "collection.ebbing")) as database:
                self.assertEqual(database.execute("PRAGMA quick_check").fetchone(), ("ok",))
                return database.execute("SELECT count(*) FROM log WHERE grade IS NOT NULL").fetchone()[0]

    def test_kills_during_a_review_lose_no_answer(self):
        self.import_pairs(self.windows, 4000)
        self.ask(self.windows, "settings", "new-per-day", "4000")
        chance = random.Random(1)
        saved = 0
        for _ in range(KILLS):
            review = subprocess.Popen([*self.windows, "review"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            review.stdin.write(b"\n3\n" * 15)
            review.stdin.flush()
            shown, wanted = 0, chance.randint(1, 6)
            while shown < wanted:
                line = review.stdout.readline()
                self.assertTrue(line, "the review ended by itself")
                shown += line.startswith(b"Question")
            time.sleep(chance.random() / 200)
            review.kill()
            shown += sum(line.startswith(b"Question") for line in review.stdout)
            review.communicate()
            # Each question but the last has its answer saved, and the last may have.
            before, saved = saved, self.count_answers()
            self.assertIn(saved - before, (shown - 1, shown))
        self.ask(self.windows, "check")
        print(f"{KILLS} kills, with {saved} answers")


os.environ["EBBING_NOW"] = "2027-01-04T12:00:00Z"
unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
