package dev.toonreel.story.words;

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

/** Finds the library's moves, bodies, places and props, and the moods, by everyday words. */
public final class Vocabulary {
  private static final Map<String, String> MOODS = Words.table("moods");
  private static final Map<String, String> MOVES = Words.table("moves");
  private static final Map<String, String> BODIES = Words.table("bodies");
  private static final Map<String, String> PLACES = Words.table("places");
  private static final Pattern LEAD_IN = Pattern.compile("^(?:(?:in|at|on) )?(?:(?:the|an?) )?");

  private final Library library;
  private final Map<Kind, Map<String, String>> ids = new EnumMap<>(Kind.class);
  private final Map<String, String> moods = new LinkedHashMap<>();
  private final Map<String, String> aliases = new LinkedHashMap<>();

  public Vocabulary(Library library) {
    this.library = library;
    Moods.STANDARD.stream().filter(MOODS::containsValue).forEach(mood -> moods.put(mood, mood));
  }

  /** Adds the moods that a body of the cast has beyond the standard ones. */
  public void learn(Body body) {
    body.moods().forEach(mood -> moods.putIfAbsent(Words.key(mood), mood));
  }

  /**
   * Finds a mood. A move with this very id beats a word that only suggests one. A mood that the
   * word table lacks comes last, so that "pleased" stays happy in a plain script.
   */
  public Optional<String> mood(String key) {
    return Optional.ofNullable(
            moods.getOrDefault(key, ids(Kind.MOVE).containsKey(key) ? null : MOODS.get(key)))
        .or(
            () ->
                Optional.of(key)
                    .filter(mood -> Moods.STANDARD.contains(mood) && move(mood).isEmpty()));
  }

  public Optional<String> move(String key) {
    return Words.stems(key).stream().flatMap(stem -> moveAsTyped(stem).stream()).findFirst();
  }

  private Optional<String> moveAsTyped(String key) {
    return id(Kind.MOVE, key)
        .or(() -> Optional.ofNullable(aliases().get(key)))
        .or(() -> meant(Kind.MOVE, MOVES, key));
  }

  /** Finds a move by id or alias, even one that {@linkplain Pack#yields yields} its name. */
  public Optional<String> anyMove(String key) {
    return Words.stems(key).stream()
        .flatMap(stem -> library.find(Kind.MOVE, stem).stream())
        .map(Pack::id)
        .findFirst();
  }

  /** Finds a move of the user's own by its id. */
  public Optional<String> ownMove(String key) {
    return Words.stems(key).stream()
        .flatMap(stem -> id(Kind.MOVE, stem).stream())
        .filter(id -> library.find(Kind.MOVE, id).filter(Pack::builtIn).isEmpty())
        .findFirst();
  }

  /**
   * Finds one of the user's bodies, or one that plain casting knows: there an owl is still a bird.
   */
  public Optional<String> body(String key) {
    return id(Kind.BODY, key)
        .filter(
            id ->
                BODIES.containsValue(id)
                    || library.find(Kind.BODY, id).filter(Pack::builtIn).isEmpty())
        .or(() -> meant(Kind.BODY, BODIES, key));
  }

  /** Finds a place. A plain script's words keep their places: only a user's own id beats them. */
  public Optional<String> place(String key) {
    String bare = LEAD_IN.matcher(key).replaceFirst("");
    Optional<String> byId = id(Kind.PLACE, key).or(() -> id(Kind.PLACE, bare));
    return byId.filter(id -> library.find(Kind.PLACE, id).filter(Pack::builtIn).isEmpty())
        .or(() -> meant(Kind.PLACE, PLACES, bare))
        .or(() -> byId);
  }

  public Optional<String> prop(String key) {
    return id(Kind.PROP, key);
  }

  public boolean isPath(Kind kind, String name) {
    return library.isPath(kind, name);
  }

  /** Returns the ids of a kind, for a message. */
  public Collection<String> known(Kind kind) {
    return ids(kind).values();
  }

  public Stream<String> moveWords() {
    return Stream.of(known(Kind.MOVE), aliases().keySet(), MOVES.keySet())
        .flatMap(Collection::stream);
  }

  /** Returns the words for moods, for a message. */
  public Stream<String> moodWords() {
    return Stream.concat(moods.keySet().stream(), MOODS.keySet().stream());
  }

  private Optional<String> meant(Kind kind, Map<String, String> words, String key) {
    return Optional.ofNullable(words.get(key)).flatMap(id -> id(kind, id));
  }

  private Optional<String> id(Kind kind, String key) {
    return Optional.ofNullable(ids(kind).get(key));
  }

  private Map<String, String> ids(Kind kind) {
    Map<String, String> byKey = ids.computeIfAbsent(kind, each -> new LinkedHashMap<>());
    if (byKey.isEmpty()) {
      library.packs(kind).stream()
          .filter(pack -> !pack.yields())
          .forEach(pack -> byKey.putIfAbsent(Words.key(pack.id()), pack.id()));
    }
    return byKey;
  }

  private Map<String, String> aliases() {
    if (aliases.isEmpty()) {
      library
          .aliases()
          .forEach(
              (alias, id) ->
                  id(Kind.MOVE, Words.key(id))
                      .ifPresent(known -> aliases.putIfAbsent(Words.key(alias), id)));
    }
    return aliases;
  }
}
