package dev.toonreel.tools.catalog;

import dev.toonreel.RenderOptions;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Location;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Answers questions about a library. For one thread. */
public final class Catalog {
  private final Studio studio;
  private final Library library;

  public Catalog(Studio studio) {
    this.studio = studio;
    library = studio.library();
  }

  /** Returns what the questions so far have found doubtful, such as a broken pack. */
  public List<Diagnostic> warnings() {
    return library.inputs().diagnostics().list();
  }

  /**
   * Lists what holds every one of these words. A word that names a {@link Section} keeps to that.
   */
  public List<Listing> list(List<String> words) {
    List<Section> named =
        Stream.of(Section.values())
            .filter(section -> words.stream().anyMatch(section::isNamed))
            .toList();
    List<String> others =
        words.stream()
            .filter(word -> named.stream().noneMatch(section -> section.isNamed(word)))
            .toList();
    return (named.isEmpty() ? List.of(Section.values()) : named)
        .stream()
            // The things would bury all else.
            .filter(section -> section != Section.THINGS || !words.isEmpty())
            .flatMap(section -> section.listings(library))
            .filter(listing -> others.stream().allMatch(listing::holds))
            .toList();
  }

  /** Returns listings as their JSON shows them, which for a place is with its spots. */
  public List<Object> inFull(List<Listing> listings) {
    return listings.stream()
        .<Object>map(
            each ->
                each.kind().equals(Kind.PLACE.word())
                    ? PlaceListing.of(each, library.quiet())
                    : each)
        .toList();
  }

  /** Returns a move's program, or its whole pack as JSON. */
  public String show(String name, boolean json) {
    Move move = library.move(name, Location.CALL);
    if (!json && move.info().poses().glided()) {
      library
          .inputs()
          .diagnostics()
          .warning(
              "has-poses",
              Location.CALL,
              move.id() + " glides into poses, which its text does not hold",
              "to start a move from it, use --json");
    }
    return json ? MoveFiles.json(move) : MoveFiles.text(move);
  }

  /** Plays a move, by id, alias or path, on every body. */
  public List<WorksOn> worksOn(String move) {
    return WorksOn.table(library, move);
  }

  /** Writes web pages of these packs, or of all, and returns the first; see {@link Site#write}. */
  public Path site(List<String> only, Path folder, RenderOptions options) throws IOException {
    return Site.write(studio, library, only, folder, options);
  }
}
