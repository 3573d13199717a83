#!/usr/bin/env bash
# Runs a command behind one line of progress, and shows its output only if it fails.
#
#   deploy/step.sh TITLE COMMAND...
set -euo pipefail
title=$1
shift
log=$(mktemp)
ticker=""
trap '[ -z "$ticker" ] || kill "$ticker" 2>/dev/null; rm -f "$log"' EXIT

elapsed() { printf '%d:%02d' $((SECONDS / 60)) $((SECONDS % 60)); }

# The compiler's count of its work, or else what the command said last.
progress() {
    tail -n 40 "$log" | tr '\r' '\n' | tr -cd '[:print:]\n' | awk '
        match($0, /^ *\[( *[0-9]+%|[0-9]+\/[0-9]+)\]/) { count = substr($0, RSTART, RLENGTH) }
        /^ *(Created|Successfully|Installing) / { count = "" }
        NF { last = $0 }
        END { $0 = count ? "compiling " count : last; $1 = $1; print }'
}

tick() {
    local line
    while sleep 0.5; do
        line="$title $(elapsed)  $(progress)"
        printf '\r\033[K%s' "${line:0:$1}"
    done
}

if [ -t 1 ]; then
    columns=$(tput cols 2>/dev/null || echo 80)
    tick $((columns - 1)) &
    ticker=$!
else
    printf '%s ... ' "$title"
fi
status=0
"$@" >"$log" 2>&1 || status=$?
if [ -n "$ticker" ]; then
    kill "$ticker"
    wait "$ticker" || true
    ticker=""
    printf '\r\033[K%s ... ' "$title"
fi
if [ $status = 0 ]; then
    echo "done in $(elapsed)"
else
    echo "failed"
    cat "$log" >&2
fi
exit $status
