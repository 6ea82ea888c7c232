package dev.toonreel.library;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds sounds and music by name, or by how a script describes them. For one thread. */
public final class SoundFinder {
  /** What ends the music. */
  public static final String NONE = "none";

  private static final String USUAL_MUSIC = "calm";
  private static final Pattern NAMES_MUSIC = Pattern.compile("(?i)\\b(music|song|tune|melody)\\b");

  /** Only the first clause counts: "piano, fading out at the end" starts a piano. */
  private static final Pattern ENDS =
      Pattern.compile(
          "(?i)^((?!\\b(then|and|until)\\b)[^,;]){0,80}?\\b(none|no music|stop(s|ped)?|ends?$|silence|off$|(fades?|cuts?|dies|drops?) (out|away))\\b");

  /** Steps in WordNet, past which a word is far-fetched. */
  private static final int FARTHEST = 1;

  /**
   * What a description comes to.
   *
   * @param name for the step {@code sound} or {@code music}; either takes both kinds
   * @param exact false if it is only the nearest that there is
   */
  public record Match(String name, boolean exact) {}

  private final Library library;
  private @Nullable List<SoundPhrase> phrases;

  public SoundFinder(Library library) {
    this.library = library;
  }

  /** Returns the file for a path or a name. A user's beats a built-in one, whatever its kind. */
  public Path file(Kind kind, String name, Location at) {
    if (isBeside(name, at)) {
      return Inputs.resolve(name, at);
    }
    return named(kind, name).map(Pack::file).orElseGet(() -> library.file(kind, name, at));
  }

  /** Tells whether a name that has no folder or ending is that of a file all the same. */
  public boolean isBeside(String name, Location at) {
    return !library.isPath(Kind.SOUND, name) && Files.isRegularFile(Inputs.resolve(name, at));
  }

  private Optional<Pack> named(Kind kind, String name) {
    return Stream.of(kind, kind == Kind.SOUND ? Kind.MUSIC : Kind.SOUND)
        .flatMap(each -> library.find(each, name).stream())
        .min(Comparator.comparing(Pack::builtIn));
  }

  /** Finds what "a door slams" means; empty if nothing is like it. */
  public Optional<Match> sound(String description) {
    if (NAMES_MUSIC.matcher(description).find() && named(Kind.SOUND, description).isEmpty()) {
      return music(description).filter(match -> !match.name().equals(NONE));
    }
    return match(Kind.SOUND, description).or(() -> related(Kind.SOUND, description));
  }

  /** Finds what "upbeat ukulele" means. Any music is nearer than none, so it is never empty. */
  public Optional<Match> music(String description) {
    if (named(Kind.MUSIC, description).isEmpty()
        && ENDS.matcher(description.strip().replaceFirst("[.!]$", "")).find()) {
      return Optional.of(new Match(NONE, true));
    }
    boolean unspecified =
        SoundPhrase.stems(description).stream().allMatch(SoundPhrase.FILLERS::contains);
    return match(Kind.MUSIC, description)
        .or(() -> related(Kind.MUSIC, description))
        .or(() -> Optional.of(new Match(USUAL_MUSIC, unspecified)));
  }

  /** A pack scores its best phrase, and a little for each other one; the earliest wins a tie. */
  private Optional<Match> match(Kind kind, String description) {
    Optional<Pack> named =
        named(kind, description).filter(pack -> pack.kind() == kind || !pack.builtIn());
    if (named.isPresent()) {
      return Optional.of(new Match(named.get().id(), true));
    }
    // Music that kicks in is no kick.
    List<String> stems = SoundPhrase.stems(description.replaceAll("(?i)\\bkicks? in\\b", ""));
    List<SoundPhrase> found =
        phrases().stream().filter(phrase -> phrase.isIn(stems) && phrase.serves(kind)).toList();
    ToDoubleFunction<SoundPhrase> score =
        phrase ->
            phrase.weight(kind)
                + 0.1
                    * found.stream()
                        .filter(other -> other.pack().equals(phrase.pack()))
                        .map(SoundPhrase::stems)
                        .distinct()
                        .count();
    return found.stream()
        .max(
            Comparator.comparingDouble(score)
                .thenComparing(phrase -> -stems.indexOf(phrase.stems().get(0))))
        .map(phrase -> new Match(phrase.pack().id(), phrase.exact()));
  }

  private Optional<Match> related(Kind kind, String description) {
    Map<String, String> ids = new LinkedHashMap<>();
    phrases().stream()
        .filter(phrase -> phrase.pack().kind() == kind && phrase.exact())
        .forEach(phrase -> ids.putIfAbsent(phrase.text(), phrase.pack().id()));
    WordNet part = kind == Kind.MUSIC ? WordNet.ADJECTIVES : WordNet.NOUNS;
    return SoundPhrase.words(description)
        .filter(word -> !SoundPhrase.FILLERS.containsAll(SoundPhrase.stems(word)))
        .flatMap(word -> part.nearest(word, ids.keySet()).stream())
        .filter(near -> near.distance() <= FARTHEST)
        .min(Comparator.comparingInt(WordNet.Near::distance))
        .map(near -> ids.get(near.word()))
        .map(id -> new Match(id, false));
  }

  private List<SoundPhrase> phrases() {
    if (phrases == null) {
      // A pack that is opened only for its words is no input, and its faults are not news.
      Inputs aside = library.inputs().fork();
      phrases =
          Stream.of(Kind.SOUND, Kind.MUSIC)
              .flatMap(kind -> library.packs(kind).stream())
              .flatMap(pack -> SoundPhrase.of(pack, aside).stream())
              .toList();
    }
    return phrases;
  }
}
