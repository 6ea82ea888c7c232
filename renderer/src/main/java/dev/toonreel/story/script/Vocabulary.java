package dev.toonreel.story.script;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.story.world.Moods;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the library's moves, bodies, places and props, and the moods, by everyday words. */
final class Vocabulary {
  private static final Pattern LEAD_IN = Pattern.compile("^(?:(?:in|at|on) )?(?:(?:the|an?) )?");

  private final Library library;
  private final Map<Kind, Map<String, String>> ids = new EnumMap<>(Kind.class);
  private final Map<String, String> moods = new LinkedHashMap<>();
  private @Nullable Map<String, String> aliases;

  Vocabulary(Library library) {
    this.library = library;
    Moods.STANDARD.forEach(mood -> moods.put(mood, mood));
  }

  /** Adds the moods that a body of the cast has beyond the standard ones. */
  void learn(Body body) {
    body.moods().forEach(mood -> moods.putIfAbsent(Words.key(mood), mood));
  }

  /** Finds a mood. A move with this very id beats a word that only suggests one. */
  Optional<String> mood(String key) {
    return Optional.ofNullable(moods.get(key))
        .or(
            () ->
                ids(Kind.MOVE).containsKey(key)
                    ? Optional.empty()
                    : Optional.ofNullable(Words.MOODS.get(key)));
  }

  Optional<String> move(String key) {
    return Words.stems(key).stream()
        .flatMap(
            stem ->
                id(Kind.MOVE, stem)
                    .or(() -> Optional.ofNullable(aliases().get(stem)))
                    .or(() -> meant(Kind.MOVE, Words.MOVES, stem))
                    .stream())
        .findFirst();
  }

  /** Finds a move of the user's own by its id. */
  Optional<String> ownMove(String key) {
    return Words.stems(key).stream()
        .flatMap(stem -> id(Kind.MOVE, stem).stream())
        .filter(id -> library.find(Kind.MOVE, id).filter(Pack::builtIn).isEmpty())
        .findFirst();
  }

  Optional<String> body(String key) {
    return id(Kind.BODY, key).or(() -> meant(Kind.BODY, Words.BODIES, key));
  }

  Optional<String> place(String key) {
    String bare = LEAD_IN.matcher(key).replaceFirst("");
    return id(Kind.PLACE, key)
        .or(() -> id(Kind.PLACE, bare))
        .or(() -> meant(Kind.PLACE, Words.PLACES, bare));
  }

  Optional<String> prop(String key) {
    return id(Kind.PROP, key);
  }

  boolean isPath(Kind kind, String name) {
    return library.isPath(kind, name);
  }

  /** Returns the ids of a kind, for a message. */
  Collection<String> known(Kind kind) {
    return ids(kind).values();
  }

  /** Returns the words for moods, for a message. */
  Stream<String> moodWords() {
    return Stream.concat(moods.keySet().stream(), Words.MOODS.keySet().stream());
  }

  private Optional<String> meant(Kind kind, Map<String, String> words, String key) {
    return Optional.ofNullable(words.get(key)).flatMap(id -> id(kind, id));
  }

  private Optional<String> id(Kind kind, String key) {
    return Optional.ofNullable(ids(kind).get(key));
  }

  private Map<String, String> ids(Kind kind) {
    return ids.computeIfAbsent(
        kind,
        each -> {
          Map<String, String> byKey = new LinkedHashMap<>();
          library.packs(each).forEach(pack -> byKey.putIfAbsent(Words.key(pack.id()), pack.id()));
          return byKey;
        });
  }

  Map<String, String> aliases() {
    if (aliases == null) {
      Map<String, String> byKey = new LinkedHashMap<>();
      library.aliases().forEach((alias, id) -> byKey.putIfAbsent(Words.key(alias), id));
      aliases = byKey;
    }
    return aliases;
  }
}
