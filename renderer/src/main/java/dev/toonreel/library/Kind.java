package dev.toonreel.library;

import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a pack is. */
public enum Kind {
  MOVE("moves", "scripts", Set.of("move", "json")),
  BODY("bodies", "views", Set.of("svg", "json")),
  PLACE("places", "svg", Set.of("svg", "png", "apng", "jpg", "jpeg", "gif", "webp", "json")),
  PROP("props", "", Set.of("svg", "png", "apng", "jpg", "jpeg", "gif", "webp")),
  WARDROBE("wardrobe", "", Set.of("wardrobe.yaml", "wardrobe.yml")),
  ROLE("roles", "", Set.of("roles.yaml", "roles.yml")),
  PHRASES("phrases", "", Set.of("phrases.yaml", "phrases.yml")),
  STYLE("styles", "", Set.of("style.yaml", "style.yml")),
  SOUND("sounds", "", audio("sound.yaml")),
  MUSIC("music", "", audio("music.yaml"));

  private final String folder;
  private final String telltaleKey;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of gives an unmodifiable set.
  private final Set<String> endings;

  Kind(String folder, String telltaleKey, Set<String> endings) {
    this.folder = folder;
    this.telltaleKey = telltaleKey;
    this.endings = endings;
  }

  private static Set<String> audio(String recipe) {
    return Set.of(
        recipe, "wav", "mp3", "ogg", "oga", "opus", "flac", "m4a", "aac", "aif", "aiff", "wma");
  }

  /** Returns the kind of pack that a JSON file's keys show it to be; a scene is none. */
  public static Optional<Kind> of(Node file) {
    if (!(file instanceof Node.Mapping mapping)) {
      return Optional.empty();
    }
    List<String> keys = mapping.values().stream().map(Node.Entry::name).toList();
    return Stream.of(MOVE, BODY, PLACE)
        .filter(kind -> Names.find(kind.telltaleKey, keys).isPresent())
        .findFirst();
  }

  /** Returns the name of the folder that holds this kind. */
  public String folder() {
    return folder;
  }

  public boolean takes(Path file) {
    return ending(file).isPresent();
  }

  /** Returns the id that a file has by its name. */
  public String idOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return ending(file)
        .map(ending -> name.substring(0, name.length() - ending.length() - 1))
        .orElse(Names.stem(file));
  }

  private Optional<String> ending(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    for (String ending : endings) {
      if (name.endsWith("." + ending)) {
        return Optional.of(ending);
      }
    }
    return Optional.empty();
  }

  /** Returns the word that messages use. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
