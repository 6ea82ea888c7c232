// Times whole processes with GNU time, in turn, and takes medians.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";

export const RAW = "-f rawvideo -pix_fmt yuv420p -s 1920x1080 -r 30";
export const X264 = "-c:v libx264 -preset veryfast -crf 20";

/** Runs a shell command in the scratch folder, and returns what it printed. */
export function shell(command) {
  const done = spawnSync("bash", ["-o", "pipefail", "-c", command], { encoding: "utf8" });
  if (done.status !== 0) throw new Error(`${command}\n${done.stderr}`);
  return done.stdout + done.stderr;
}

function once({ command, before }) {
  if (before) shell(before);
  const start = process.hrtime.bigint();
  shell(`/usr/bin/time -o time.txt -f '%U %S %M' ${command}`);
  const wall = Number(process.hrtime.bigint() - start) / 1e9;
  const [user, system, kilobytes] = readFileSync("time.txt", "utf8").split(" ").map(Number);
  return { wall, cpu: user + system, memory: (kilobytes * 1024) / 1e6 };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs each contender `runs` times, interleaved, and prints a table of medians. A contender is
 * `{command, before?, slow?, output?, reference?}`. `before` is run untimed; a slow one runs a third
 * as often; its output is measured, and compared with the reference frames.
 */
export function race(title, contenders, runs) {
  const entries = Object.entries(contenders);
  const rounds = Array.from({ length: runs }, (_, round) => entries.map(([, each]) => (each.slow && round % 3 > 0 ? [] : [once(each)])));
  console.log(`\n| ${title} | wall s | CPU s | peak MB | size MB | PSNR dB |\n${"| --- ".repeat(6)}|`);
  const results = {};
  entries.forEach(([name, { output, reference }], i) => {
    const [wall, cpu, memory] = ["wall", "cpu", "memory"].map((key) => median(rounds.flatMap((round) => round[i]).map((run) => run[key])));
    const size = output && statSync(output).size / 1e6;
    const decibels = reference && psnr(`-i ${output}`, `${RAW} -i ${reference}`);
    results[name] = { wall, cpu, memory, size, psnr: decibels };
    const cells = [wall.toFixed(2), cpu.toFixed(2), memory.toFixed(0), size?.toFixed(2), decibels?.toFixed(1)];
    console.log(`| ${name} | ${cells.map((cell) => cell ?? "").join(" | ")} |`);
  });
  return results;
}

/** Compares two of ffmpeg's inputs, frame by frame. */
export function psnr(one, other) {
  const log = shell(`ffmpeg -nostats ${one} ${other} -lavfi psnr=shortest=1 -f null -`);
  return Number(/average:(\S+)/.exec(log)[1].replace("inf", "Infinity"));
}

const targets = [];

export const atLeast = (what, value, least) => targets.push([what, value, `at least ${least}`, value >= least]);
export const atMost = (what, value, most) => targets.push([what, value, `at most ${most}`, value <= most]);

/** Prints every target, and returns whether all were met. */
export function verdict() {
  console.log("\n| target | measured | wanted | |\n| --- | --- | --- | --- |");
  for (const [what, value, wanted, met] of targets) {
    console.log(`| ${what} | ${Number(value.toPrecision(3))} | ${wanted} | ${met ? "met" : "missed"} |`);
  }
  return targets.every((target) => target[3]);
}
