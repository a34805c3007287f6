#!/usr/bin/env bash
# Runs the Rust tests, every problem on every testcase, and every solution against its brute force.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 2
status=0
cargo test --quiet --no-fail-fast || status=1
cargo run --quiet --bin cpk -- test || status=1
cargo run --quiet --bin cpk -- stress --all --seed 1 --rounds 40 --no-save || status=1
exit $status
