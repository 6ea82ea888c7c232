package dev.toonreel.tools.parts;

import dev.toonreel.render.Release;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Edition;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.words.Layout;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Names a film by all that it is made of: the content of its files, built-in ones too, its values,
 * size and rate, and this release. Paths and dates play no part, so another machine gets the same
 * name. Thread-safe; a file that many films share is read once.
 */
public final class Fingerprints {
  private record Saved(Path file, Edition edition) {}

  private final Map<Saved, String> hashes = new ConcurrentHashMap<>();

  /** Returns the fingerprint of a film that was loaded with these overrides. */
  public String of(Production film, Overrides overrides) throws IOException {
    // The scene counts as text, because it may have come through a pipe.
    SourceText scene = film.performance().scene().at().source();
    Digest digest =
        new Digest()
            .add(Release.version())
            .add(scene.text())
            .add(film.size() + " " + film.rate() + " " + film.performance().frameCount());
    Optional.ofNullable(overrides.speech().engine()).ifPresent(digest::add);
    Optional.ofNullable(overrides.layout()).map(Layout::id).ifPresent(digest::add);
    Map<String, String> values = new TreeMap<>();
    overrides.row().forEach((name, value) -> values.put(Names.normal(name), value));
    overrides.values().forEach((name, value) -> values.put(Names.normal(name), value));
    values.forEach((name, value) -> digest.add(name).add(value));
    // In the order of reading, so that two files that swap their contents give another film.
    for (Path file :
        film.inputs().files().stream()
            .filter(each -> !isScene(each, scene))
            .map(Inputs::real)
            .distinct()
            .toList()) {
      digest.add(hash(file));
    }
    return digest.hex();
  }

  private static boolean isScene(Path file, SourceText scene) {
    return file.toString().equals(new File(scene.name()).getAbsolutePath());
  }

  private String hash(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return "missing";
    }
    Saved saved = new Saved(file, Edition.of(file));
    String hash = hashes.get(saved);
    if (hash == null) {
      hash = Digest.of(file);
      hashes.put(saved, hash);
    }
    return hash;
  }
}
