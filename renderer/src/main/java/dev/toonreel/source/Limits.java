package dev.toonreel.source;

/** Every bound on input. Past one comes a quick refusal that names it. */
public final class Limits {
  /** The newest format version that this release reads. */
  public static final int FORMAT_VERSION = 1;

  /** A scene, script, move, pack or SVG. */
  public static final int FILE_BYTES = 32 << 20;

  public static final int ACTORS = 1_000;

  /** Steps of a script, once repeats are counted. */
  public static final int STEPS = 200_000;

  public static final int NESTING = 64;
  public static final int SECONDS = 6 * 60 * 60;
  public static final int PIXELS_A_SIDE = 8_192;
  public static final int FRAMES_A_SECOND = 240;

  /** A bitmap that is read: room for a panorama, and for a phone's 200 megapixels. */
  public static final int BITMAP_SIDE = 32_768;

  public static final int BITMAP_PIXELS = 250_000_000;

  /** What is played of an animated picture; its pixels are counted in every frame. */
  public static final int ANIMATION_FRAMES = 10_000;

  public static final int ANIMATION_PIXELS = 1_000_000_000;

  /** Channel values that a move may glide to or set, once repeats are counted. */
  public static final int MOVE_TARGETS = 500_000;

  /** Statements that a move's {@code forever} may run in a second. */
  public static final int MOVE_STATEMENTS_A_SECOND = 10_000;

  /** Scripts of one move, and also its waves and its settings. */
  public static final int MOVE_PARTS = 1_000;

  /** The size of a channel's value, or of a wave's figures. */
  public static final int MOVE_VALUE = 1_000_000;

  public static final int MOVE_LINE_CHARACTERS = 100_000;
  public static final int EXPRESSION_CHARACTERS = 2_000;

  /** Keys and values in one YAML or JSON file: twenty for each step of the longest script. */
  public static final int VALUES = 4_000_000;

  /** Values that YAML aliases and merges may add to a file. */
  public static final int ALIASED_VALUES = 2_000_000;

  /** Pictures on one contact sheet. */
  public static final int SHEET_PICTURES = 600;

  /** Elements of an SVG, once those that {@code use}, markers and patterns repeat are counted. */
  public static final int SVG_ELEMENTS = 200_000;

  /** Path segments of an SVG, with the outlines of its strokes, dashes and text. */
  public static final int SVG_SEGMENTS = 2_000_000;

  /** Pixels of all the bitmaps in one SVG. */
  public static final int SVG_PIXELS = 40_000_000;

  /** Selectors tried and declarations applied in one SVG. */
  public static final int SVG_STYLE_STEPS = 5_000_000;

  public static final int SVG_ENTITIES = 2_000;
  public static final int SVG_ENTITY_CHARACTERS = 8_000_000;

  /** One line's directions or brackets, or one member of the cast, in a plain script. */
  public static final int DIRECTION_CHARACTERS = 2_000;

  /** Bullets, and also bars, that one step gives a slide. */
  public static final int SLIDE_ITEMS = 24;

  private Limits() {}
}
