package dev.toonreel.story.screenplay;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Names;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everyone in a script: those of its cast list, then the others as they first speak. */
public final class Company {
  public static final int LONGEST_NAME = 200;

  private final Map<String, Persona> byKey = new LinkedHashMap<>();
  private final Map<Persona, List<Span>> descriptions = new HashMap<>();

  public List<Persona> all() {
    return List.copyOf(byKey.values());
  }

  public Optional<Persona> find(String name) {
    return Optional.ofNullable(byKey.get(Words.key(name)));
  }

  /** Returns what the script tells of someone. */
  public List<Span> description(Persona who) {
    return descriptions.getOrDefault(who, List.of());
  }

  public void describe(Persona who, Span words) {
    descriptions.computeIfAbsent(who, each -> new ArrayList<>()).add(words);
  }

  /** Returns who has this name, and adds one who is new. */
  public Persona add(Span span) {
    String name = span.name();
    if (Words.key(name).isEmpty() || name.length() > LONGEST_NAME) {
      String fix = "a name has from 1 to 200 characters";
      throw InputException.of("bad-name", span.at(), Names.quoted(name) + " cannot be a name", fix);
    }
    Persona who = byKey.computeIfAbsent(Words.key(name), key -> new Persona(name, span.at()));
    if (byKey.size() > Limits.ACTORS) {
      throw InputException.of("limit", span.at(), "the cast is past the limit of 1,000 actors");
    }
    return who;
  }
}
