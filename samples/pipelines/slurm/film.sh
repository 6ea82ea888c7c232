#!/usr/bin/env bash
# Renders one film as a Slurm job array, then joins it in a job that waits for every part.
#
#   film.sh SCENE OUT N [--size 720p ...]
#
# Run it in a folder that all nodes share. It prints the id of the job that joins.
# SBATCH_PARTITION, SBATCH_TIMELIMIT and the like apply to both jobs.
set -euo pipefail
if [ $# -lt 3 ]; then
  echo "usage: $0 SCENE OUT N [toonreel options]" >&2
  exit 2
fi
scene=$1 out=$2 count=$3
shift 3
task=$(dirname "$0")/task.sbatch

parts=$(sbatch --parsable --array="1-$count" "$task" part "$count" "$scene" "$out" "$@")
sbatch --parsable --dependency="afterok:${parts%%;*}" --kill-on-invalid-dep=yes \
  "$task" join "$count" "$scene" "$out" "$@"
