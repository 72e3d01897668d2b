#!/bin/sh
# Runs one fuzzer: run.sh BINARY CORPUS FLAG... The corpus folder starts with the target's seeds.
# A failing input is left beside the binary; giving it as the binary's argument repeats the failure.
set -eu
binary=$1 corpus=$2
shift 2
name=${binary##*fuzz_}

mkdir -p "$corpus"
count=0
while IFS= read -r seed; do
    count=$((count + 1))
    printf '%b' "$seed" >"$corpus/seed-$count"
done <"$(dirname "$0")/seeds/$name"

if ! "$binary" -timeout=25 -rss_limit_mb=1024 -malloc_limit_mb=64 -max_len=6000 -close_fd_mask=2 \
    -artifact_prefix="$binary-" "$@" "$corpus" >"$binary.log" 2>&1; then
    grep -av "^#" "$binary.log" | tail -n 60
    exit 1
fi
echo "$name: $(grep -a '^Done' "$binary.log"), $(grep -a DONE "$binary.log" | grep -o 'cov: [0-9]*')"
