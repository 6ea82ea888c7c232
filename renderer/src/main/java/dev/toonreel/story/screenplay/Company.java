package dev.toonreel.story.screenplay;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Everyone in a script: those of its cast list, then the others as they first speak. */
public final class Company {
  public static final int LONGEST_NAME = 200;

  /** What the script's directions call someone. */
  public enum Pronoun {
    SHE,
    HE
  }

  private final List<Persona> all = new ArrayList<>();
  private final Map<String, Persona> byKey = new HashMap<>();
  private final Map<Persona, List<Span>> descriptions = new HashMap<>();
  private final Map<Persona, Pronoun> pronouns = new HashMap<>();
  private final Set<Persona> voices = new HashSet<>();

  public List<Persona> all() {
    return List.copyOf(all);
  }

  /** Finds someone by any of the names that the script has for it. */
  public Optional<Persona> find(String name) {
    return Optional.ofNullable(byKey.get(Words.key(name)));
  }

  /** Returns what the script tells of someone: in the cast list, or where it first comes in. */
  public List<Span> description(Persona who) {
    return descriptions.getOrDefault(who, List.of());
  }

  public void describe(Persona who, Span words) {
    descriptions.computeIfAbsent(who, each -> new ArrayList<>()).add(words);
  }

  public Optional<Pronoun> pronoun(Persona who) {
    return Optional.ofNullable(pronouns.get(who));
  }

  public void call(Persona who, Pronoun pronoun) {
    pronouns.put(who, pronoun);
  }

  /**
   * Tells whether someone is heard and not seen, unless the script gives it a body or an entrance.
   */
  public boolean narrates(Persona who) {
    return voices.contains(who) || Words.key(who.name()).equals("narrator");
  }

  public void makeNarrator(Persona who) {
    voices.add(who);
  }

  /** Gives someone a further name, unless another has it. */
  public void alias(String name, Persona who) {
    byKey.putIfAbsent(Words.key(name), who);
  }

  /** Returns who has this name, and adds one who is new. */
  public Persona add(Span span) {
    return add(span.name(), span.at());
  }

  public Persona add(String name, Location at) {
    String key = Words.key(name);
    if (key.isEmpty() || name.length() > LONGEST_NAME) {
      String fix = "a name has from 1 to 200 characters";
      throw InputException.of("bad-name", at, Names.quoted(name) + " cannot be a name", fix);
    }
    Persona who = byKey.get(key);
    if (who == null) {
      who = new Persona(name, at);
      byKey.put(key, who);
      all.add(who);
    }
    if (all.size() > Limits.ACTORS) {
      throw InputException.of("limit", at, "the cast is past the limit of 1,000 actors");
    }
    return who;
  }
}
