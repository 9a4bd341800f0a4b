#!/bin/bash
# `make bench`: prints the tables that docs/performance.md sums up, and draws a chart as target/growth.svg.
set -euo pipefail
. "$(dirname "$0")/environment.sh"

python_tools matplotlib
target/venv/bin/python -m pip install --quiet --upgrade --target target/bench-site .
cargo bench --locked --bench speed -- --color never | tee target/speed.txt >&2
target/venv/bin/python benches/report.py target/speed.txt target/growth.svg
cargo bench --locked --quiet --bench shapes
cargo bench --locked --quiet --bench other_functions
cargo bench --locked --quiet --bench slow_routes
cargo bench --locked --quiet --bench unsorted
printf '\nPeak heap, in KiB\n\n'
cargo bench --locked --quiet --bench memory
echo
PYTHONPATH=target/bench-site target/venv/bin/python benches/binding.py
