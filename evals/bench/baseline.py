"""The benchmark's baseline: reads every text of a report and every cell of its sources, and checks nothing.

Usage: baseline.py REPORT.docx SOURCES_FOLDER
"""

import json
import sys
from pathlib import Path

from docx import Document
from docx.table import _Cell
from openpyxl import load_workbook


def read_report(path):
    document = Document(path)
    texts = [paragraph.text for paragraph in document.paragraphs]
    for table in document.tables:
        # Row.cells works out the merges anew for each row, which would make the baseline slower than it need be.
        for row in table._tbl.tr_lst:
            texts.extend(_Cell(cell, table).text for cell in row.tc_lst)
    return texts


def read_sources(folder):
    rows = []
    for path in Path(folder).rglob("*.xlsx"):
        workbook = load_workbook(path, read_only=True, data_only=True)
        for sheet in workbook.worksheets:
            rows.extend(sheet.values)
        workbook.close()
    return rows


def peak_mb():
    # On Linux, ru_maxrss starts from the peak of the process that started this one.
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return None


if __name__ == "__main__":
    texts, rows = read_report(sys.argv[1]), read_sources(sys.argv[2])
    print(f"{len(texts)} texts, {len(rows)} rows")
    print(json.dumps({"stages": {}, "peakMb": peak_mb()}), file=sys.stderr)
