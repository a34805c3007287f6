#!/usr/bin/env bash
# Runs every problem on its testcases and against its brute force, and then the Rust tests.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 2
# The tests start rustc hundreds of times, and rustup's proxy would add to each start.
PATH=$(rustc --print sysroot)/bin:$PATH

status=0
summary=
phase() {
    local name=$1 start=$SECONDS result=ok
    echo "== $name"
    "${@:2}" || { result=FAILED status=1; }
    summary+=$(printf '\n%-6s %4d s  %s' "$result" $((SECONDS - start)) "$name")
}
rust_tests() { cargo test --quiet --no-fail-fast "$@"; }

phase "The problems' testcases" cargo cpk test
phase "The problems against their brute forces" cargo cpk stress --all --seed 1 --rounds 40 --no-save
phase "The kit and cp-jury" rust_tests --package cp-kit --package cp-jury
# With this feature, the tests use the build of `cargo cpk`.
phase "The command" rust_tests --package cpk --features kit-from-checkout
phase "The manual, the kit's examples and pasting by hand" rust_tests --package workspace-tests
echo "$summary"
exit $status
