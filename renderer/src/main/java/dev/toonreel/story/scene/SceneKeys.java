package dev.toonreel.story.scene;

import static dev.toonreel.source.Key.choice;
import static dev.toonreel.source.Key.defined;
import static dev.toonreel.source.Key.mapping;
import static dev.toonreel.source.Key.number;
import static dev.toonreel.source.Key.seconds;
import static dev.toonreel.source.Key.text;
import static dev.toonreel.source.Key.truth;
import static dev.toonreel.source.Key.word;

import dev.toonreel.audio.speech.VoiceCasting;
import dev.toonreel.source.Key;
import dev.toonreel.story.step.PlayMusic;
import java.util.List;
import java.util.stream.Stream;

/** The table of the keys at the top of a scene. */
public final class SceneKeys {
  /** Those that a style may give too. */
  static final List<Key> STYLED =
      List.of(
          word("size", "360p 720p 1080p 4k square vertical", "WIDTHxHEIGHT, or a name."),
          text("fps", "Such as `24`, `29.97` or `30000/1001`. Default 30."),
          text("packs", "Folders of [your own packs](library.md).").listed().orText(),
          text(
              "place",
              "An id, a quoted CSS colour, a picture file or `transparent`. A file is scaled to cover the stage, anchored at the bottom centre, over white."),
          choice(
              "time",
              "day dusk night dark",
              "The [time of day](places.md#time-and-weather) in every place."),
          choice("weather", "clear rain snow", "The weather in every place."),
          text(
              "decor",
              "Up to three props, with commas, that [dress](places.md#from-a-scripts-words) the first place."),
          choice("casting", "plain full", "How a script's words pick bodies."),
          choice("directions", "plain full", "The phrase book for a script's directions."),
          choice("staging", "plain full", "One row for a whole script, or each scene afresh."),
          choice(
              "pacing",
              "plain calm brisk",
              "The gaps between lines. Outside `plain`, a line without an `at` starts on a grid of 1/6 s."),
          choice(
              "acting",
              "plain full",
              "`full` adds [what an animator would](acting.md#full-acting)."),
          choice("director", "none calm brisk", "Who [cuts the film](camera.md)."),
          choice(
              "safe_area",
              "none social",
              "`social` keeps text and faces out of the top 14%, the bottom 25% and the right 12%."),
          choice(
              "speech", "bubbles subtitles words none", "How [spoken lines](text.md) are shown."),
          truth(
              "paging",
              "Whether SRT and WebVTT split a long speech into [cues of two lines](text.md#subtitles)."),
          truth(
              "labels",
              "Whether a speaker with a role gets a [lower third](graphics.md#labels) on first speaking."),
          choice(
              "design",
              "storybook broadcast",
              "How [titles](graphics.md#titles-and-end-cards) and subtitles look."),
          mapping(
              "palette",
              "The [colours](styles.md#palette) of text and graphics, as quoted CSS colours.",
              SceneGraphics.PALETTE_KEYS),
          mapping(
                  "logo",
                  "A picture that stays [in a corner](graphics.md#logo): a file, or `none`.",
                  SceneGraphics.LOGO_KEYS)
              .orText(),
          text("font", "Of all text: a file, or a [shipped font's name](text.md#fonts)."),
          text(
              "title_font",
              "Of titles, banners and headings. Default: `font` if that is given, else Fredoka."),
          text("fonts", "More [fonts](text.md), for characters that the shipped ones lack.")
              .listed()
              .orText(),
          word(
              "voice",
              String.join(" ", VoiceCasting.NAMES),
              "The [voice](voices.md) of the actors who name none."),
          text(
              "language",
              "Of the lines, as a name or a tag such as `es`. Default: guessed from them."),
          text("pronounce", "Words, and how a voice should [spell them](voices.md#what-is-said).")
              .named(),
          mapping(
                  "music",
                  "The [music](sound.md#music) from the start: a name, a file or `none`.",
                  PlayMusic.KEYS)
              .orText(),
          truth(
              "effects",
              "Whether places and actions [bring their sounds](sound.md#sounds-that-come-by-themselves)."),
          number(
                  "loudness",
                  "The film's [loudness](sound.md#loudness) in LUFS, from -40 to -10, or `none`.")
              .orText(),
          number("ground", "Its level, or `none`. Default 0.92.").orText(),
          mapping("physics", "See [physics](physics.md).", WorldReader.PHYSICS_KEYS));

  /** Those that only a scene has. */
  private static final List<Key> OWN =
      List.of(
          number("toonreel", "The format version: 1."),
          word(
              "style",
              "classic story explainer short",
              "The [style](styles.md) that gives the keys left out: an id or a file. Default `classic`."),
          text(
              "title",
              "A card over the start, for its reading time and a second. Unlike the step, it delays nothing."),
          seconds(
              "duration",
              "It may cut the script short. Default: the script's end; 4 if that is 0."),
          text("vars", "Values for [`${name}`](scenes.md#variables).").named(),
          mapping("solids", "Boxes that stop actors.", WorldReader.SOLID_KEYS).listed(),
          mapping(
                  "cast",
                  "Actors by id; later ones paint in front. `rex: dog` is short for `rex: {body: dog}`. Or [a cast file](cast.md#share-a-cast).",
                  CastReader.KEYS)
              .orText()
              .named()
              .orText(),
          mapping("props", "Props by id.", PropReader.KEYS).orText().named(),
          defined("script", "step", "The steps, in order.").listed(),
          text("$schema", "For editors; it is not read."));

  public static final List<Key> ALL = Stream.concat(OWN.stream(), STYLED.stream()).toList();

  private SceneKeys() {}

  /** Returns the words that a key's row offers. */
  static List<String> words(String name) {
    return ALL.get(Key.names(ALL).indexOf(name)).words();
  }
}
