"""`inlay report` against opt-viewer, on one build that wrote both records and remarks."""

import argparse
import math
import re
import shutil
import sys
import tempfile
from pathlib import Path

from .. import layout, process
from ..errors import BenchError
from ..progress import work_through
from . import project
from .browser import chromium

# When the overview's first frame had been drawn, and when ledgers and sources were read too.
_USABLE = """
const done = arguments[0];
requestAnimationFrame(() => setTimeout(() => done([
  performance.getEntriesByName("drawn")[0].startTime / 1000,
  performance.now() / 1000,
  document.querySelectorAll("#inlines tbody tr").length])));
"""
_SEARCH = """
const box = document.querySelector("#inlines input[type=search]"), start = performance.now();
box.value = "step7";
box.dispatchEvent(new Event("input"));
return (performance.now() - start) / 1000;
"""


def _compile(inlay: Path, folder: Path, number: int) -> None:
    source = folder / f"module{number}.cpp"
    if source.with_suffix(".o").exists():
        return
    source.write_text(project.source(number))
    # Remarks of other passes would only slow opt-viewer down.
    flags = ["-O2", "-g", "-fsave-optimization-record", "-foptimization-record-passes=^inline$"]
    command = [str(inlay), "c++", *flags, "--inlay-record=records", "-c", source.name]
    process.run(command, source.name, folder=folder)


def _report(inlay: Path, folder: Path) -> tuple[process.Finished, int]:
    done = process.run([inlay, "report", "records", "-o", "report.html"], "report", folder=folder)
    return done, int(re.findall(r"([\d,]+) calls", done.output)[0].replace(",", ""))


def _opt_viewer(folder: Path, jobs: int) -> process.Finished:
    clang = Path(shutil.which(layout.CLANG) or layout.CLANG).resolve()
    viewer = clang.parents[1] / "share" / "opt-viewer" / "opt-viewer.py"
    command = [sys.executable, str(viewer), "-j", str(jobs), "--demangler", "c++filt", "-n", "."]
    return process.run(command, "opt-viewer", folder=folder)


def _print_run(name: str, run: process.Finished) -> None:
    print(
        f"{name:<14}{run.wall_seconds:8.2f} s{run.cpu_seconds:9.2f} s of CPU"
        f"{run.peak_bytes / 2**20:8.0f} MiB",
        flush=True,
    )


def _time_page(page: Path) -> tuple[float, float, float]:
    with chromium() as browser:
        browser.get(page.as_uri())
        usable, whole, rows = browser.execute_async_script(_USABLE)
        if not rows:
            raise BenchError(f"{page} shows no rows")
        return usable, whole, browser.execute_script(_SEARCH)


def measure(options: argparse.Namespace) -> int:
    runs = range(max(options.runs, 1))
    with tempfile.TemporaryDirectory() as scratch:
        folder: Path = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        files, sites = 0, 0
        while sites < options.sites:
            wanted = math.ceil(files * options.sites / sites) if sites else 1
            work_through(
                range(files, wanted),
                lambda number: _compile(options.inlay, folder, number),
                lambda number: f"module{number}.cpp",
                options.jobs,
            )
            files, (_, sites) = len(list(folder.glob("*.o"))), _report(options.inlay, folder)

        page = folder / "report.html"
        recorded = sum(path.stat().st_size for path in (folder / "records").iterdir())
        remarks = sum(path.stat().st_size for path in folder.glob("*.opt.yaml"))
        print(
            f"{sites:,} sites in {files} files: {recorded / 1e6:.0f} MB of records, "
            f"{remarks / 1e6:.0f} MB of remarks, a page of {page.stat().st_size / 1e6:.0f} MB"
        )
        ours = min((_report(options.inlay, folder)[0] for _ in runs), key=lambda r: r.wall_seconds)
        _print_run("inlay report", ours)
        usable, whole, search = min(_time_page(page) for _ in runs)
        print(
            f"In Chromium the overview is usable after {usable:.2f} s, and ledgers and sources "
            f"after {whole:.2f} s. A search takes {search:.2f} s",
            flush=True,
        )
        if not options.no_opt_viewer:
            theirs = _opt_viewer(folder, options.jobs)
            _print_run("opt-viewer", theirs)
            print(f"inlay report is {theirs.wall_seconds / ours.wall_seconds:.0f} times as fast")
    return 0
