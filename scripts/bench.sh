#!/usr/bin/env bash
# Measures the kit and cpk beside their peers. Takes row names; --help lists the options.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
exec cargo run --quiet --release --package cp-bench -- "$@"
