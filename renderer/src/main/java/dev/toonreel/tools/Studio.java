package dev.toonreel.tools;

import dev.toonreel.audio.speech.SpeechOptions;
import dev.toonreel.library.Library;
import dev.toonreel.library.Shelf;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import dev.toonreel.stage.Performance;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.SceneReader;
import dev.toonreel.story.script.Adaptation;
import dev.toonreel.story.script.Script;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads scenes. Studios made from one another share what they have read. Thread-safe.
 *
 * @param root the folder that every file must be under, if any
 * @param keepsShots whether the cache takes encoded shots as well as speech
 */
public record Studio(Overrides overrides, @Nullable Path root, Shelf shelf, boolean keepsShots) {
  public Studio() {
    this(Overrides.NONE, null, new Shelf(), false);
  }

  public Studio with(Overrides other) {
    return new Studio(other, root, shelf, keepsShots);
  }

  public Studio within(Path folder) {
    return new Studio(overrides, folder, shelf, keepsShots);
  }

  public Studio keepingShots() {
    return new Studio(overrides, root, shelf, true);
  }

  /** Starts the record of one load's files and faults. */
  public Inputs inputs() {
    return new Inputs(root);
  }

  /**
   * Starts one load: the built-in packs and the caller's, with a new record of files and faults.
   */
  public Library library() {
    return library(inputs());
  }

  /** The same with the caller's record, which tells what was read even if the load fails. */
  public Library library(Inputs inputs) {
    Library library = new Library(inputs, shelf);
    for (Path folder : overrides.packs()) {
      library = library.with(folder, Location.CALL);
    }
    return library;
  }

  /** Loads a scene or a plain script, or throws {@link InputException} with all its faults. */
  public Production load(Path file) {
    Library library = library();
    return load(library.inputs().text(file, Location.CALL), library);
  }

  /** Loads from text, through a library that {@link #library} gave. */
  public Production load(SourceText source, Library library) {
    return load(source, library, script -> {});
  }

  /** The same, and shows the caller how a script was read, even if its scene then fails. */
  public Production load(SourceText source, Library library, Consumer<Adaptation> witness) {
    refusePack(source);
    Diagnostics diagnostics = library.inputs().diagnostics();
    return diagnostics.orFail(
        () -> {
          if (!Script.is(source)) {
            return load(Trees.read(source, diagnostics), library);
          }
          Adaptation script = Script.read(source, overrides, library);
          witness.accept(script);
          return load(script.scene(), library);
        });
  }

  /** Loads a scene that is already parsed, or that a tool has made up. */
  public Production load(Node tree, Library library) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    Scene scene = SceneReader.read(tree, overrides, library);
    return new Production(
        diagnostics.orFail(() -> Performance.rehearse(scene, diagnostics)),
        library.inputs(),
        keepsShots ? overrides.speech().cache() : DiskCache.NONE);
  }

  /** Any text reads as a plain script, so a move or a drawing would give a cartoon of nonsense. */
  private static void refusePack(SourceText source) {
    String name = source.name().toLowerCase(Locale.ROOT);
    if (name.endsWith(".move") || name.endsWith(".svg")) {
      throw InputException.of(
          "not-a-scene",
          source.whole(),
          "this is " + (name.endsWith(".move") ? "a move" : "a drawing") + ", not a scene",
          "name it in a scene, or see it with toonreel preview MOVE --body BODY");
    }
  }

  /** Reads the smallest built-in picture, and so loads what every scene needs. Optional. */
  public static void warmUp() {
    var unused = new Studio().library().prop("bone", Location.CALL);
  }

  /** Returns a studio that has no program speak, and guesses how long it would take. */
  public Studio estimating() {
    return with(overrides.withSpeech(SpeechOptions::estimating));
  }
}
