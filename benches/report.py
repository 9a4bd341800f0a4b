"""Turns the output of speed.rs into tables of ratios and a chart: report.py TIMES CHART.svg"""

from __future__ import annotations

import re
import sys
from pathlib import Path
from statistics import geometric_mean

from matplotlib import rcParams
from matplotlib.figure import Figure

SECONDS = {"ps": 1e-12, "ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0, "m": 60.0}
GROUP = re.compile(r"^[├╰]─ (\w+)")
CASE = re.compile(r"─ ([\w-]+)/(\d+)/([\w-]+)/x(\d+) +([\d.]+) (\w+)")
COUNTS = [10**power for power in range(4, 8)]

# Seconds for one river, by group, family, stones and solver.
Times = dict[tuple[str, str, int, str], float]
# A figure for each family that has the case.
Column = dict[str, float]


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


def microseconds(times: Times, group: str, count: int, solver: str = "library") -> Column:
    return {
        family: seconds * 1e6
        for (kind, family, stones, name), seconds in times.items()
        if (kind, stones, name) == (group, count, solver)
    }


def ratio(top: Column, bottom: Column) -> Column:
    return {family: top[family] / bottom[family] for family in bottom}


def speedup(times: Times, group: str, count: int, *rivals: str) -> Column:
    columns = [microseconds(times, group, count, rival) for rival in rivals]
    best = {family: min(column[family] for column in columns) for family in columns[0]}
    return ratio(best, microseconds(times, group, count))


def print_table(title: str, columns: dict[str, Column]) -> None:
    def row(label: str, values: list[float | None]) -> None:
        cells = ("" if x is None else f"{x:,.0f}" if x >= 10 else f"{x:.2g}" for x in values)
        print(f"| {label} | {' | '.join(cells)} |")

    print(f"\n{title}\n\n| designed shape | {' | '.join(columns)} |")
    print(f"| --- |{' ---: |' * len(columns)}")
    for family in sorted({family for column in columns.values() for family in column}):
        row(family, [column.get(family) for column in columns.values()])
    for label, sum_up in (("geometric mean", geometric_mean), ("least", min), ("most", max)):
        row(f"**{label}**", [sum_up(column.values()) for column in columns.values()])


def draw_growth(times: Times, families: list[str], path: str) -> None:
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "frogjump"})
    figure = Figure(figsize=(7.5, 4.5), layout="constrained")
    axes = figure.subplots()
    growth = {name: [microseconds(times, "growth", n)[name] for n in COUNTS] for name in families}
    for index, name in enumerate(sorted(families, key=lambda name: -growth[name][-1])):
        axes.loglog(COUNTS, growth[name], ["-", "--", ":"][index // 10], label=name)
    axes.set(xlabel="stones", ylabel="microseconds", title="The time of one verdict")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None, "Format": None, "Type": None})


def main(times_path: str, chart_path: str) -> None:
    times = read_fastest(Path(times_path).read_text(encoding="utf-8"))
    families = sorted({family for _, family, _, _ in times})

    verdict = {
        f"{n:,}": speedup(times, "verdict", n, "depth-first", "dynamic-programming")
        for n in (16, 100, 2000, 200000)
    }
    verdict["textbook, 2,000"] = speedup(times, "verdict", 2000, "textbook")
    verdict["textbook, unsorted"] = speedup(times, "unsorted", 2000, "textbook")
    print_table("Verdict: times faster than the quicker rival", verdict)

    sweeps = {
        f"{n:,}": ratio(
            microseconds(times, "verdict", n), microseconds(times, "verdict", n, "flags")
        )
        for n in (2000, 200000)
    }
    sweeps["sweep, µs"] = microseconds(times, "verdict", 200000, "flags")
    print_table("Verdict: its time over that of reachable", sweeps)

    rivals = ("A-star", "breadth-first", "dynamic-programming")
    routes = {f"{n:,}": speedup(times, "route", n, *rivals) for n in (100, 2000, 200000)}
    routes["µs"] = microseconds(times, "route", 200000)
    print_table("Route: times faster than the quickest rival", routes)

    growth = {f"{n:,}": microseconds(times, "growth", n) for n in COUNTS}
    growth["last step"] = ratio(growth["10,000,000"], growth["1,000,000"])
    print_table("Verdict: microseconds", growth)
    draw_growth(times, families, chart_path)


if __name__ == "__main__":
    main(*sys.argv[1:])
