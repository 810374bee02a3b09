"""Fails if the importer reads the real question banks worse than docs/measurements.md says.

usage: banks.py SHARED_FOLDER EBBING
"""

import re
import subprocess
import sys

LEAST_MEAN_PERCENT = 98
MOST_SILENT_WRONG_KEYS = 0

shared, program = sys.argv[1:]
report = subprocess.run([sys.executable, f"{shared}/score-banks", program], capture_output=True, text=True)
print(report.stdout, report.stderr)
summary = re.search(r"^mean ([\d.]+)% over \d+ files, (\d+) silent wrong keys.*", report.stdout, re.M)
assert summary, "the scorer printed no summary"
assert float(summary[1]) >= LEAST_MEAN_PERCENT, "the mean score has fallen"
assert int(summary[2]) <= MOST_SILENT_WRONG_KEYS, "more wrong keys are taught"
assert "not exact" not in summary[0], "a pasted page is misread"
