package dev.toonreel.story.casting;

import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Words;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where the cast of a script that names no place belongs. */
public final class Haunts {
  private static final Map<String, String> HAUNTS = Words.table("haunts");
  private static final Map<String, String> TOPICS = Words.table("topics");
  private static final Pattern WORD = Pattern.compile("\\p{L}++");
  private static final Set<String> PEOPLE = Set.of("woman", "man", "girl", "boy");

  /** One word of a topic may fall by chance. */
  private static final int FEWEST_WORDS = 2;

  private Haunts() {}

  /** Returns a place's id: by the cast's jobs, its kinds, or what it talks of. A tale has none. */
  public static Optional<String> of(Screenplay play, Collection<Guise> cast) {
    List<String> bodies =
        cast.stream()
            .filter(guise -> !guise.narrates())
            .flatMap(guise -> guise.key("body").stream())
            .toList();
    boolean people = bodies.stream().anyMatch(PEOPLE::contains);
    Stream<String> roles =
        cast.stream()
            .flatMap(guise -> guise.role().stream())
            .flatMap(role -> Stream.of(Words.key(role).split(" ", -1)));
    // People who meet a fish are not under water.
    return Stream.concat(roles, bodies.stream().filter(any -> !people))
        .map(HAUNTS::get)
        .filter(Objects::nonNull)
        .findFirst()
        .or(() -> Optional.of("podcast_studio").filter(any -> play.layout() == Layout.TRANSCRIPT))
        .or(() -> people && play.layout() != Layout.PROSE ? topic(play) : Optional.empty());
  }

  private static Optional<String> topic(Screenplay play) {
    return play
        .all(Screenplay.Speech.class)
        .flatMap(speech -> speech.text().all(WORD))
        .map(word -> Words.key(word.text()))
        .filter(TOPICS::containsKey)
        .distinct()
        .collect(Collectors.groupingBy(TOPICS::get, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .filter(topic -> topic.getValue() >= FEWEST_WORDS)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }
}
