package dev.toonreel;

import dev.toonreel.audio.speech.SpeechOptions;
import dev.toonreel.render.Release;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.story.words.Layout;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.check.Checker;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Loads and checks scenes.
 *
 * <pre>{@code
 * Film film = new Toonreel().withValue("name", "Ada").load(Path.of("hello.yaml"));
 * film.render(Path.of("hello.mp4"));
 * }</pre>
 *
 * <p>It is immutable and thread-safe. Those made from one another by the {@code with} methods share
 * the drawings that they have read, so keep one for many clips.
 */
public final class Toonreel {
  private final Studio studio;

  /** Makes a loader that changes nothing about a scene and may read any file. */
  public Toonreel() {
    this(new Studio());
  }

  private Toonreel(Studio studio) {
    this.studio = studio;
  }

  /**
   * Returns the loader that toonreel's own tools take. Unlike the rest, it may change at any
   * release.
   */
  public Studio studio() {
    return studio;
  }

  /** Returns the release, such as {@code 1.0.0}. */
  public static String version() {
    return Release.version();
  }

  /** Returns a loader that fills {@code ${name}} with this text, whatever a scene's vars say. */
  public Toonreel withValue(String name, String value) {
    return new Toonreel(studio.with(studio.overrides().withValue(name, value)));
  }

  /** Returns a loader that also looks for packs in this folder, before a scene's own folders. */
  public Toonreel withPacks(Path folder) {
    return new Toonreel(studio.with(studio.overrides().withPacks(folder)));
  }

  /**
   * Returns a loader that gives every scene this size, such as {@code 1280x720} or {@code
   * vertical}.
   *
   * @throws InputException if it is no size
   */
  public Toonreel withSize(String size) {
    return new Toonreel(studio.with(studio.overrides().withSize(Size.parse(size, Location.CALL))));
  }

  /**
   * Returns a loader that gives every scene this rate, such as {@code 24} or {@code 30000/1001}.
   *
   * @throws InputException if it is no frame rate
   */
  public Toonreel withFps(String fps) {
    return new Toonreel(
        studio.with(studio.overrides().withRate(FrameRate.parse(fps, Location.CALL))));
  }

  /** Returns a loader that reads every script in this layout, such as {@code screenplay}. */
  public Toonreel withLayout(String layout) {
    return new Toonreel(
        studio.with(studio.overrides().withLayout(Layout.parse(layout, Location.CALL))));
  }

  /** Returns a loader that gives every scene this style: an id such as {@code story}, or a path. */
  public Toonreel withStyle(String style) {
    return new Toonreel(studio.with(studio.overrides().withStyle(style)));
  }

  /** Returns a loader whose scenes may use the speech programs that this YAML file names. */
  public Toonreel withEngines(Path file) {
    return withSpeech(speech -> speech.withEngines(file));
  }

  /** Returns a loader that sends every {@code auto} voice to one of those programs. */
  public Toonreel withEngine(String name) {
    return withSpeech(speech -> speech.withEngine(name));
  }

  /** Returns a loader that fits a script's lines to this recording of them, and makes no speech. */
  public Toonreel withAudio(Path recording) {
    return withSpeech(speech -> speech.withAudio(recording));
  }

  /**
   * Returns a loader that keeps speech in this folder, not in the user's cache, and encoded shots
   * as well.
   *
   * @throws InputException if that is a file
   */
  public Toonreel withCache(Path folder) {
    if (Files.isRegularFile(folder)) {
      throw InputException.of(
          "bad-output", Location.CALL, "the cache " + folder + " is a file, not a folder");
    }
    return new Toonreel(studio.keepingShots())
        .withSpeech(speech -> speech.withCache(DiskCache.in(folder)));
  }

  /** Returns a loader that keeps nothing on disk. */
  public Toonreel withoutCache() {
    return withSpeech(speech -> speech.withCache(DiskCache.NONE));
  }

  private Toonreel withSpeech(UnaryOperator<SpeechOptions> change) {
    return new Toonreel(studio.with(studio.overrides().withSpeech(change)));
  }

  /** Returns a loader that refuses any file outside this folder that a scene names. */
  public Toonreel withRoot(Path folder) {
    return new Toonreel(studio.within(folder));
  }

  /**
   * Loads a YAML or JSON scene, or a plain script ({@code .txt}, {@code .toon}).
   *
   * @throws InputException with all of its faults
   */
  public Film load(Path scene) {
    return new Film(studio.load(scene));
  }

  /**
   * Loads from a stream, which stays open. Paths in it are relative to the working folder.
   *
   * @param name stands for the file in messages; its ending, if it has one, tells the format
   * @throws InputException with all of its faults
   */
  public Film load(String name, InputStream scene) {
    return new Film(studio.load(Inputs.text(name, scene), studio.library()));
  }

  /**
   * Returns every error and warning of a scene, plain script, move or body, without rendering. It
   * finds more than {@link #load} does, such as a speaker who is out of the picture.
   */
  public List<Diagnostic> check(Path file) {
    return Checker.check(studio, file).diagnostics();
  }
}
