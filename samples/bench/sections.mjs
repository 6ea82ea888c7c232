// What the benchmark compares, and its targets. Commands run in a scratch copy of scenes/.
import { rmSync, writeFileSync } from "node:fs";
import { RAW, X264, atLeast, atMost, psnr, race, shell, threadShares } from "./measure.mjs";

const TOONREEL = '"$APP/bin/toonreel"';
const FFMPEG = "ffmpeg -v error -y";
const RGBA = "-f rawvideo -pix_fmt rgba -s 1920x1080";
const SCENES = { four: "four.yaml", crowd: "crowd.yaml", talk: "talk.txt --to 10", own: "own.yaml" };

const ours = (call, output, before = "") => ({ command: `${before} ${TOONREEL} ${call} -o ${output}`, output });

/** Races our MP4 against the floor and, if the peer can draw the scene, the peer. */
function video(name, runs, withPeer) {
  const reference = "frames.yuv";
  shell(`${TOONREEL} render ${SCENES[name]} --quality draft -o frames/%04d.png`);
  shell(`${FFMPEG} -i frames/%04d.png -vf scale=out_color_matrix=bt709:flags=area+accurate_rnd -pix_fmt yuv420p ${reference}`);
  const contenders = {
    toonreel: { ...ours(`render ${SCENES[name]}`, "ours.mp4"), reference },
    draft: { ...ours(`render ${SCENES[name]} --quality draft`, "draft.mp4"), reference },
    floor: { command: `${FFMPEG} ${RAW} -i ${reference} ${X264} floor.mp4`, output: "floor.mp4", reference },
  };
  if (withPeer) contenders.peer = { ...peer(name), reference };
  const results = race(name, contenders, runs);
  const { toonreel, floor } = results;
  atMost(`${name}: size against the floor's`, toonreel.size / floor.size, 1.3);
  atMost(`${name}: dB below the floor's PSNR`, floor.psnr - toonreel.psnr, 1);
  atMost(`${name}: peak MB`, toonreel.memory, 500);
  atLeast(`${name}: draft's speed against the default's`, toonreel.wall / results.draft.wall, 2);
  rmSync("frames", { recursive: true });
  return results;
}

function peer(name) {
  shell('javac -d classes -cp "$APP/lib/*" "$BENCH/DisplayList.java"');
  shell(`java -cp "classes:$APP/lib/*" dev.toonreel.render.paint.DisplayList ${SCENES[name].split(" ")[0]} list.json`);
  const draw = 'node "$BENCH/peer.mjs" list.json';
  shell(`${draw} 50 | ${FFMPEG} ${RGBA} -i - -start_number 0 peer%d.png && for i in 0 1 2 3 4 5; do cp frames/$(printf %04d $((50 * i))).png ours$i.png; done`);
  atLeast(`${name}: dB between the peer's frames and ours`, psnr("-i peer%d.png", "-i ours%d.png"), 40);
  const encode = `${FFMPEG} ${RGBA} -r 30 -i - -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p ${X264} peer.mp4`;
  return { command: `sh -c '${draw} | ${encode}'`, output: "peer.mp4" };
}

function against(name, { toonreel, floor, peer }, timesPeer, timesFloor) {
  if (peer) atLeast(`${name}: speed against the peer's`, peer.wall / toonreel.wall, timesPeer);
  atMost(`${name}: time against the floor's`, toonreel.wall / floor.wall, timesFloor);
}

function batchOf(count) {
  const names = Array.from({ length: count }, (_, i) => `Guest ${i + 1}`);
  writeFileSync(`${count}.csv`, ["name", ...names].join("\n"));
  return { command: `${TOONREEL} batch greeting.yaml --data ${count}.csv --out-dir clips --force` };
}

export const sections = {
  four: (runs) => against("four", video("four", runs, true), 1.5, 1.4),
  crowd: (runs) => against("crowd", video("crowd", runs, true), 1.4, 2.2),
  talk: (runs) => video("talk", runs, true),
  own: (runs) => against("own", video("own", runs, false), 1.5, 1.4),

  gif(runs) {
    const { toonreel } = race("GIF, 640x360", { toonreel: ours("render four.yaml --size 640x360", "four.gif") }, runs);
    atMost("GIF: peak MB", toonreel.memory, 250);
  },

  still(runs) {
    const call = "still four.yaml --at 2";
    const results = race("one frame", {
      toonreel: ours(call, "still.png"),
      "java -jar": { command: `java -jar "$APP/lib/toonreel-cli.jar" ${call} -o plain.png`, output: "plain.png" },
      check: { command: `${TOONREEL} check four.yaml` },
      "--help": { command: `${TOONREEL} --help` },
    }, runs + 2);
    atMost("still: time against plain java -jar", results.toonreel.wall / results["java -jar"].wall, 0.6);
    const log = shell(`export TOONREEL_OPTS=-Xlog:library; ${TOONREEL} check talk.txt; ${TOONREEL} --help`);
    const loaded = log.match(/Loaded library .*/g);
    atMost("check and --help: libraries loaded beyond Java's own", loaded.filter((line) => /javacpp/.test(line)).length, 0);
  },

  cores(runs) {
    const { one, two } = race("four, on pinned cores", {
      one: ours("render four.yaml --threads 1", "one.mp4", "taskset -c 0"),
      two: ours("render four.yaml --threads 2", "two.mp4", "taskset -c 0,1"),
    }, runs);
    atLeast("two cores' speed against one's", one.wall / two.wall, 1.7);
    atMost("bytes that differ between them", Number(shell("(cmp -l one.mp4 two.mp4 2>&1 || true) | wc -l")), 0);
  },

  threads() {
    shell("cp talk.txt long.txt; for i in $(seq 30); do grep ': (' talk.txt >>long.txt; done");
    console.log(`\n| % of the work, with 16 threads | posing | sound | writing | look-ahead | a painter | an encoder |\n${"| --- ".repeat(7)}|`);
    for (const [name, scene] of [["four", "four.yaml --set seconds=600"], ["talk", "long.txt"]]) {
      // The first thread only waits for Java's main one. Those that x264 starts keep its name,
      // and the last of them is its look-ahead.
      const [, posing, ...others] = threadShares(`${TOONREEL} render ${scene} --threads 16 -o long.mp4`);
      const most = (name) => Math.max(...others.filter((each) => each.name === name).map((each) => each.share));
      const ahead = others.findLast((each) => each.name === "java");
      const serial = [posing.share, most("toonreel-sound"), most("toonreel-write"), ahead.share];
      const cells = [...serial, most("toonreel-paint"), most("java")].map((share) => (100 * share).toFixed(1));
      console.log(`| ${name} | ${cells.join(" | ")} |`);
      atLeast(`${name}: cores that the slowest serial step can feed`, 1 / Math.max(...serial), 16);
    }
  },

  memory() {
    const many = (call, output) => ours(`render ${call} --threads 16`, output);
    const clear = "four.yaml --set place=transparent --to 3";
    const results = race("1080p with 16 threads, run once", {
      "shots, MP4": many("shots.yaml", "shots.mp4"),
      "shots, best MP4": many("shots.yaml --quality best", "best.mp4"),
      "shots, WebM": many("shots.yaml", "shots.webm"),
      "shots, MOV": many("shots.yaml --to 3", "shots.mov"),
      "transparent WebM": many(clear, "clear.webm"),
      "transparent MOV": many(clear, "clear.mov"),
    }, 1);
    for (const [name, { memory }] of Object.entries(results)) atMost(`${name}: peak MB`, memory, 500);
  },

  length(runs) {
    const results = race("four, by length", {
      "10 s": ours("render four.yaml", "short.mp4"),
      "the last 10 s of an hour": ours("render four.yaml --set seconds=3600 --from 3590", "late.mp4"),
    }, runs);
    const [short, late] = Object.values(results);
    const [long, draft, large, many] = Object.values(race("larger, run once", {
      "100 s": ours("render four.yaml --set seconds=100", "long.mp4"),
      "100 s, draft": ours("render four.yaml --set seconds=100 --quality draft", "draft.mp4"),
      "4K": ours("render four.yaml --size 4k", "large.mp4"),
      "twenty actors": ours("render crowd.yaml", "many.mp4"),
    }, 1));
    atLeast("100 s: draft's speed against the default's", long.wall / draft.wall, 2);
    atMost("four times the pixels: time", large.wall / short.wall, 4);
    atMost("five times the actors: time", many.wall / short.wall, 5);
    atMost("ten times the length: time", long.wall / short.wall, 10);
    atMost("ten times the length: peak memory", long.memory / short.memory, 1.05);
    atMost("the end of an hour: time against its start", late.wall / short.wall, 1.1);
  },

  batch(runs) {
    const results = race("clips of 5 s at 360p", {
      "one process": ours("render greeting.yaml", "greeting.mp4"),
      "a batch of 20": batchOf(20),
    }, runs);
    const [alone, twenty] = Object.values(results);
    atLeast("batch: speed a clip against a process each", alone.wall / (twenty.wall / 20), 2);
    const { many } = race("a batch of 200, once", { many: batchOf(200) }, 1);
    atMost("batch: memory at 200 clips against 20", many.memory / twenty.memory, 1.1);
  },

  fill(runs) {
    const { own, Java2D } = race("four, by fill", {
      own: ours("render four.yaml", "own.mp4"),
      Java2D: ours("render four.yaml", "java2d.mp4", "env TOONREEL_OPTS=-Dtoonreel.fill=java2d"),
    }, runs);
    atLeast("share of the process that our fill saves", 1 - own.wall / Java2D.wall, 0.15);
  },
};
