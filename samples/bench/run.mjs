// The benchmark. Start it with samples/bench/run; see docs/performance.md.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { shell, verdict } from "./measure.mjs";
import { cases } from "./cases.mjs";

const options = { runs: { type: "string", default: "3" }, against: { type: "string" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const runs = Number(values.runs);
if (!(Number.isInteger(runs) && runs > 0) || !positionals.every((name) => Object.hasOwn(cases, name))) {
  console.error(`usage: run [--runs N] [--against OTHER/toonreel] [${Object.keys(cases).join(" | ")}]...`);
  process.exit(2);
}

// Commands name these through the shell, so that a path may hold any character.
const bench = dirname(fileURLToPath(import.meta.url));
process.env.BENCH = bench;
if (values.against) process.env.OTHER = resolve(values.against);
const version = shell('"$BENCH/../../toonreel" --version 2>/dev/null').trim();
const builds = join(bench, "../../.build");
process.env.APP = realpathSync(join(builds, readFileSync(join(builds, "latest"), "utf8").trim(), "app"));

const scratch = mkdtempSync(join(tmpdir(), "toonreel-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
process.on("SIGINT", () => process.exit(130));
process.chdir(scratch);
cpSync(join(bench, "scenes"), scratch, { recursive: true });
process.env.XDG_CACHE_HOME = join(scratch, "cache");

const firstLine = (command) => shell(command).split("\n")[0].replace(/ Copyright.*/, "");
console.log(`${version} on ${availableParallelism()} cores of ${cpus()[0].model}; medians of ${runs}`);
console.log(`${firstLine("java -version")}; ${firstLine("ffmpeg -version")}; Node ${process.version}`);
// The first video ever written unpacks FFmpeg's libraries.
shell('"$APP/bin/toonreel" render four.yaml --to 0.1 -o warm.mp4');
if (values.against) shell('"$OTHER" render four.yaml --to 0.1 -o warm.mp4');
for (const name of positionals.length > 0 ? positionals : Object.keys(cases)) cases[name]({ runs, against: values.against });
process.exitCode = verdict() ? 0 : 1;
