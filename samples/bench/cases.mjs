// What the benchmark compares, and its targets. Commands run in a scratch copy of scenes/.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { RAW, X264, atLeast, atMost, psnr, race, shell } from "./measure.mjs";

const TOONREEL = '"$APP/bin/toonreel"';
const FFMPEG = "ffmpeg -v error -y";
const RGBA = "-f rawvideo -pix_fmt rgba -s 1920x1080 -r 30";
const TO_YUV = "-vf scale=out_color_matrix=bt709:flags=area+accurate_rnd -pix_fmt yuv420p";
const reference = "frames.yuv";

const render = (call, output, program = TOONREEL) => ({ command: `${program} render ${call} -o ${output}`, output });
const java = (call) => `java -XX:+UseSerialGC -cp "$APP/lib/*:classes" ${call}`;
const seconds = (file) => Number(shell(`ffprobe -v error -show_entries format=duration -of csv=p=0 ${file}`));
const bytesApart = (one, other) => Number(shell(`(cmp -l ${one} ${other} 2>&1 || true) | wc -l`));

/** Paints a scene's frames, untimed, and returns x264 alone as a contender. */
function floor(scene) {
  shell(`${java('"$BENCH/Frames.java"')} ${scene} | ${FFMPEG} ${RGBA.replace("rgba", "0rgb")} -i - ${TO_YUV} ${reference}; sync`);
  return { command: `${FFMPEG} ${RAW} -i ${reference} ${X264} floor.mp4`, output: "floor.mp4", reference };
}

/** Returns Skia as a contender, once it has proved to draw what the floor encodes. */
function skia(name) {
  shell('javac -d classes -cp "$APP/lib/*" "$BENCH/DisplayList.java"');
  shell(java(`dev.toonreel.render.paint.DisplayList ${name}.yaml list.json`));
  const draw = 'node "$BENCH/peer.mjs" list.json';
  shell(`${draw} 50 | ${FFMPEG} ${RGBA} -i - ${TO_YUV} theirs.yuv`);
  shell(`${FFMPEG} ${RAW} -i ${reference} -vf framestep=50 ours.yuv`);
  atLeast(`${name}: dB between Skia's frames and ours`, psnr(`${RAW} -i theirs.yuv`, `${RAW} -i ours.yuv`), 40);
  const encode = `${FFMPEG} ${RGBA} -i - -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p ${X264} skia.mp4`;
  return { command: `sh -c '${draw} | ${encode}'`, output: "skia.mp4", slow: true };
}

/** A race against the floor is fair only if our file is about as small and as good. */
function asGood(name, ours, theirs) {
  atMost(`${name}: size against the floor's`, ours.size / theirs.size, 1.3);
  atMost(`${name}: dB below the floor's PSNR`, theirs.psnr - ours.psnr, 1);
}

function puppets(name, { runs, against }) {
  const results = race(name, {
    toonreel: { ...render(`${name}.yaml`, "ours.mp4"), reference },
    ...(against && { "the other build": render(`${name}.yaml`, "other.mp4", '"$OTHER"') }),
    floor: floor(`${name}.yaml`),
    Skia: skia(name),
  }, runs);
  const { toonreel } = results;
  atMost(`${name}: time against the floor's`, toonreel.wall / results.floor.wall, 1.2);
  atLeast(`${name}: speed against Skia's`, results.Skia.wall / toonreel.wall, 1.9);
  if (against) atMost(`${name}: time against the other build's`, toonreel.wall / results["the other build"].wall, 1.05);
  asGood(name, toonreel, results.floor);
}

const uncached = { ...render("story.txt --no-cache", "whole.mp4"), slow: true };

export const cases = {
  four: (options) => puppets("four", options),
  crowd: (options) => puppets("crowd", options),

  office({ runs, against }) {
    const { office, room } = race("a still shot", {
      office: render("office.yaml", "office.mp4"),
      room: render("room.yaml", "room.mp4", against ? '"$OTHER"' : TOONREEL),
    }, runs);
    atMost(`office: time against ${against ? "the other build's" : "the"} room`, office.wall / room.wall, 1.15);
  },

  story({ runs }) {
    const script = readFileSync("story.txt", "utf8");
    writeFileSync("edited.txt", script.replace("The number was one. Now the number is none.", "Yesterday the number was one, and today it is none at all."));
    shell(`${TOONREEL} render story.txt -o speech.wav`);
    const results = race("story", {
      "nothing cached": { ...uncached, reference },
      "speech cached": { ...render("story.txt", "spoken.mp4"), slow: true },
      floor: { ...floor("story.txt"), slow: true },
      "`--cache`, empty": { ...render("story.txt --cache shots", "cold.mp4"), before: "rm -rf shots", slow: true },
      "`--cache`, a line reworded": { ...render("edited.txt --cache copy", "edited.mp4"), before: "rm -rf copy; cp -r shots copy" },
      "`--cache`, nothing changed": render("story.txt --cache shots", "warm.mp4"),
    }, runs);
    rmSync(reference);
    const [whole, spoken, x264, cold, edited, warm] = Object.values(results);
    atMost("story: time against the floor's", whole.wall / x264.wall, 1.9);
    atMost("story: peak MB", whole.memory, 900);
    atMost("speech cached: time against the floor's", spoken.wall / x264.wall, 1.4);
    atMost("speech cached: peak MB", spoken.memory, 600);
    atMost("a line reworded: time against nothing cached", edited.wall / whole.wall, 0.4);
    atMost("nothing changed: time against nothing cached", warm.wall / whole.wall, 0.15);
    atMost("in shots: size against one piece", cold.size / whole.size, 1.15);
    atMost("bytes that differ between a warm and an empty cache", bytesApart("warm.mp4", "cold.mp4"), 0);
    asGood("story", whole, x264);
  },

  length({ runs }) {
    // Each round opens its lines with another word, so that none is spoken twice.
    const [head, body] = readFileSync("story.txt", "utf8").split("\n\n");
    const rounds = ["Well", "So", "Look", "Now", "Right", "Yes", "No", "Oh", "See"];
    writeFileSync("long.txt", [head, ...rounds.map((word) => body.replace(/^\w+: (\(\w+\) )?/gm, `$&${word}, `))].join("\n\n"));
    const [short, long] = Object.values(race("story, nothing cached", {
      "1 minute": uncached,
      "10 minutes": { ...render("long.txt --no-cache", "long.mp4"), slow: true },
    }, runs));
    const stretch = seconds("long.mp4") / seconds("whole.mp4");
    atMost("ten times the length: time", ((long.wall / short.wall) * 10) / stretch, 10.5);
    atMost("ten times the length: peak memory", long.memory / short.memory, 1.2);
  },

  batch({ runs }) {
    writeFileSync("guests.csv", ["name", ...Array.from({ length: 20 }, (_, i) => `Guest ${i + 1}`)].join("\n"));
    const [alone, twenty] = Object.values(race("voiced clips at 360p", {
      "one clip": render("greeting.yaml --no-cache", "greeting.mp4"),
      "a batch of 20": { command: `${TOONREEL} batch greeting.yaml --data guests.csv --out-dir clips --force`, before: 'rm -rf "$XDG_CACHE_HOME/toonreel/speech"', slow: true },
    }, runs));
    atLeast("batch: speed a clip against a process each", alone.wall / (twenty.wall / 20), 2);
    const kept = readdirSync(`${process.env.XDG_CACHE_HOME}/toonreel/speech`).length;
    atMost("batch: lines kept, more or fewer than the 21 that differ", Math.abs(kept - 21), 0);
  },

  start({ runs }) {
    race("short commands", {
      "`--help`": { command: `${TOONREEL} --help` },
      "`check` of the story": { command: `${TOONREEL} check story.txt` },
      "`still` of the story": { command: `${TOONREEL} still story.txt --at 5 -o still.png` },
      "`still` of four": { command: `${TOONREEL} still four.yaml --at 2 -o still.png` },
    }, runs);
  },
};
