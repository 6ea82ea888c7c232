#!/usr/bin/env bash
# Renders one film in N parts with GNU parallel, then joins it. A part that fails is tried three times.
#
#   parallel.sh SCENE OUT N [--size 720p ...]
#
# PARALLEL holds parallel's own options. For machines that share this folder:
#   PARALLEL='--sshlogin one,two --workdir . --jobs 1' parallel.sh film.yaml film.mp4 8
# TOONREEL names the program if it is not on the PATH.
set -euo pipefail
if [ $# -lt 3 ]; then
  echo "usage: $0 SCENE OUT N [toonreel options]" >&2
  exit 2
fi
scene=$1 out=$2 count=$3
shift 3
toonreel=${TOONREEL:-toonreel}

parts=()
for ((k = 1; k <= count; k++)); do parts+=("$out.parts/$k.${out##*.}"); done

# Whole, quoted commands, so that parallel replaces nothing in a file's name or a --set value.
for ((k = 1; k <= count; k++)); do
  printf '%q ' "$toonreel" render "$scene" --part "$k/$count" -o "${parts[k - 1]}" "$@"
  echo
done | PARALLEL_SHELL=bash parallel --retries 3 --halt soon,fail=1

"$toonreel" join "$scene" "${parts[@]}" -o "$out" "$@"
rm -r -- "$out.parts"
