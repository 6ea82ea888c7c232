#!/usr/bin/env bash
#SBATCH --job-name=toonreel
#SBATCH --cpus-per-task=2
#SBATCH --mem=2G
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One job of film.sh or batch.sh. TOONREEL names the program if it is not on the PATH.
set -uo pipefail
toonreel=${TOONREEL:-toonreel}
most_restarts=2
role=$1 count=$2
shift 2
k=${SLURM_ARRAY_TASK_ID:-}

render_part() {
  local scene=$1 out=$2
  "$toonreel" render "$scene" --part "$k/$count" -o "$out.parts/$k.${out##*.}" "${@:3}"
}

join_parts() {
  local scene=$1 out=$2 parts=() n
  for ((n = 1; n <= count; n++)); do parts+=("$out.parts/$n.${out##*.}"); done
  "$toonreel" join "$scene" "${parts[@]}" -o "$out" "${@:3}" && rm -r -- "$out.parts"
}

case $role in
  part) render_part "$@" ;;
  join) join_parts "$@" ;;
  shard) "$toonreel" batch "$@" --shard "$k/$count" --report "report-$k.json" ;;
esac
status=$?

# Exit 2 means that the input is wrong. Anything else, a kill too, is worth another try.
if [ $status -ne 0 ] && [ $status -ne 2 ] && [ "${SLURM_RESTART_COUNT:-0}" -lt $most_restarts ]; then
  # An array's last task has the array's own id, which would requeue every task.
  job=${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${k:+_$k}
  echo "toonreel ended with $status; requeueing $job" >&2
  scontrol requeue "$job"
fi
exit $status
