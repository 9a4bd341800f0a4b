"""Turns the output of speed.rs into tables of ratios and a chart: report.py TIMES CHART.svg"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean

from matplotlib import rcParams
from matplotlib.figure import Figure

SECONDS = {"ps": 1e-12, "ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0, "m": 60.0}
GROUP = re.compile(r"^[├╰]─ (\w+)")
CASE = re.compile(r"─ ([\w-]+)/(\d+)/([\w-]+)/x(\d+) +([\d.]+) (\w+)")
COUNTS = [10**power for power in range(3, 8)]

# Seconds for one river, by group, family, stones and solver.
Times = dict[tuple[str, str, int, str], float]
Column = Callable[[str], float]


def read_fastest(text: str) -> Times:
    times: Times = {}
    group = ""
    for line in text.splitlines():
        if heading := GROUP.search(line):
            group = heading[1]
        elif case := CASE.search(line):
            family, count, solver, rivers, time, unit = case.groups()
            times[group, family, int(count), solver] = float(time) * SECONDS[unit] / int(rivers)
    return times


def speedup(times: Times, group: str, count: int, *rivals: str) -> Column:
    def ratio(family: str) -> float:
        best_rival = min(times[group, family, count, rival] for rival in rivals)
        return best_rival / times[group, family, count, "library"]

    return ratio


def microseconds(times: Times, group: str, count: int) -> Column:
    return lambda family: times[group, family, count, "library"] * 1e6


def print_table(title: str, families: list[str], columns: dict[str, Column]) -> None:
    def row(label: str, values: list[float]) -> None:
        cells = (f"{value:,.0f}" if value >= 10 else f"{value:.2g}" for value in values)
        print(f"| {label} | {' | '.join(cells)} |")

    print(f"\n{title}\n\n| family | {' | '.join(columns)} |\n| --- |{' ---: |' * len(columns)}")
    for family in families:
        row(family, [column(family) for column in columns.values()])
    row("**geometric mean**", [geometric_mean(map(each, families)) for each in columns.values()])


def draw_growth(times: Times, families: list[str], path: str) -> None:
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "frogjump"})
    figure = Figure(figsize=(7.5, 4.5), layout="constrained")
    axes = figure.subplots()
    growth = {name: [microseconds(times, "growth", n)(name) for n in COUNTS] for name in families}
    for index, name in enumerate(sorted(families, key=lambda name: -growth[name][-1])):
        axes.loglog(COUNTS, growth[name], "-" if index < 10 else "--", label=name)
    axes.set(xlabel="stones", ylabel="microseconds", title="The time of one verdict")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None, "Format": None, "Type": None})


def main(times_path: str, chart_path: str) -> None:
    times = read_fastest(Path(times_path).read_text(encoding="utf-8"))
    families = sorted({family for _, family, _, _ in times})

    verdict = {
        f"{n:,}": speedup(times, "verdict", n, "search", "table") for n in (16, 2000, 200000)
    }
    for count in (16, 2000):
        verdict[f"reference, {count:,}"] = speedup(times, "verdict", count, "reference")
    print_table("Verdict: times faster than the conventional solver", families, verdict)

    growth = {f"10^{len(str(n)) - 1}": microseconds(times, "growth", n) for n in COUNTS}
    growth["10^7 / 10^6"] = lambda family: growth["10^7"](family) / growth["10^6"](family)
    print_table("Verdict: microseconds", families, growth)

    others = {
        "route, 2,000": speedup(times, "route", 2000, "breadth-first"),
        "route, 200,000": speedup(times, "route", 200000, "breadth-first"),
        "route, µs": microseconds(times, "route", 200000),
        "flags, AVX2 over portable": speedup(times, "sweep", 200000, "portable"),
        "flags, µs": microseconds(times, "sweep", 200000),
    }
    print_table("Routes beside breadth-first search, and flags", families, others)
    draw_growth(times, families, chart_path)


if __name__ == "__main__":
    main(*sys.argv[1:])
