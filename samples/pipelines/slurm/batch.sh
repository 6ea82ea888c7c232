#!/usr/bin/env bash
# Renders a batch as a Slurm job array of N shards that share one output folder.
#
#   batch.sh N greeting.yaml --data people.csv --out-dir clips
#
# Run it in a folder that all nodes share. It prints the array's id.
# Shard K writes its report to report-K.json.
set -euo pipefail
if [ $# -lt 2 ]; then
  echo "usage: $0 N SCENE... --out-dir DIR [toonreel options]" >&2
  exit 2
fi
sbatch --parsable --array="1-$1" "$(dirname "$0")/task.sbatch" shard "$@"
