package dev.toonreel.story.layout;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each speaker of a script one persona, under all of its spellings. */
final class Personas {
  private static final Pattern UNSEEN =
      Pattern.compile(
          "(?i)voice[ -]?(?:only|over)|\\bv\\.?o\\b|unseen|never seen|not seen|off[ -]?(?:screen|camera)");

  final Company company = new Company();
  private final Evidence evidence;
  private final Map<String, Span> spellings = new LinkedHashMap<>();
  private final Map<String, String> sameAs = new HashMap<>();
  private final Set<String> listed = new HashSet<>();
  private final Set<String> printed = new HashSet<>();

  /** The names that have a line to themselves, and not only as in "Owl and Frog". */
  private final Set<String> soloists = new HashSet<>();

  private final Set<List<String>> exchanges = new HashSet<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** The Jan of "Supervisor (Jan)" in a cast list. */
  private final Map<String, String> alsoCalled = new HashMap<>();

  private final Map<String, Integer> firstRows = new HashMap<>();
  private final Map<String, Integer> lastRows = new HashMap<>();

  /** Those who have spoken, the latest last. */
  private final Set<Persona> recent = new LinkedHashSet<>();

  Personas(List<ScriptRow> rows, Evidence evidence, boolean labelled) {
    this.evidence = evidence;
    for (ScriptRow row : rows) {
      if (row.is(Sort.CAST) && !evidence.isTogether(Namesakes.key(row.name()))) {
        listed.add(spell(row.name()));
        if (!row.text().isEmpty()
            && row.text().length() < Prefix.LONGEST_NAME
            && Tells.isTitled(row.text())) {
          alsoCalled.put(Namesakes.key(row.text()), Namesakes.key(row.name()));
        }
      }
    }
    String before = "";
    for (int i = 0; labelled && i < rows.size(); i++) {
      Optional<Prefix> label = evidence.speaker(i).filter(each -> !evidence.isTogether(each.key()));
      for (Span name : label.map(evidence::names).orElse(List.of())) {
        String key = spell(name);
        counts.merge(key, 1, Integer::sum);
        firstRows.putIfAbsent(key, i);
        lastRows.put(key, i);
        if (key.equals(label.get().key())) {
          soloists.add(key);
        }
        if (label.get().form() == Form.DOT) {
          printed.add(key);
        }
        exchanges.add(List.of(before, key));
        before = key;
      }
      // One who speaks again after a direction, or in a new scene, is no one else for that.
      before =
          label.isEmpty()
                  && (rows.get(i).is(Sort.HEADING)
                      || rows.get(i).text().startsWithAny("[")
                      || evidence.labels(i).stream().anyMatch(Prefix::isMarked))
              ? ""
              : before;
    }
    if (spellings.size() <= Limits.ACTORS) {
      spellings.keySet().forEach(key -> fuller(key).ifPresent(full -> sameAs.put(key, full)));
    }
    spellings.keySet().forEach(this::cast);
    rows.stream().filter(row -> row.is(Sort.CAST) && !row.text().isEmpty()).forEach(this::describe);
    nickname();
  }

  private String spell(Span name) {
    String key = Namesakes.key(name);
    spellings.merge(
        key,
        name,
        (old, other) ->
            Tells.isTitled(other)
                    && !Tells.isCapitals(other)
                    && (Tells.isCapitals(old) || !Tells.isTitled(old))
                ? other
                : old);
    return key;
  }

  /** Finds the one other name that this one stands for. Two who answer each other are two. */
  private Optional<String> fuller(String key) {
    if (listed.contains(key)) {
      return Optional.empty();
    }
    List<String> others =
        spellings.keySet().stream()
            .filter(
                other ->
                    !other.equals(key) && (listed.contains(other) || other.length() > key.length()))
            .filter(
                other ->
                    !exchanges.contains(List.of(key, other))
                        || (!exchanges.contains(List.of(other, key))
                            && counts.getOrDefault(other, 0) + counts.getOrDefault(key, 0) > 2
                            && other.startsWith(key + " ")
                            && counts.getOrDefault(other, 0) == 1))
            .filter(
                other ->
                    !exchanges.contains(List.of(other, key))
                        || (!soloists.contains(key)
                            && !exchanges.contains(List.of(key, other))
                            && soloists.contains(other))
                        || (other.startsWith(key + " ") && counts.getOrDefault(other, 0) == 1))
            .filter(
                other ->
                    Namesakes.isShortFor(key, other)
                        || isIntroducedAs(key, other)
                        || other.equals(alsoCalled.get(key))
                        || isCutShort(key, other)
                        || (listed.contains(other) && other.endsWith("'s " + key))
                        || (other.endsWith(" " + key)
                            && (!soloists.contains(key)
                                || (listed.contains(other) && !counts.containsKey(other))))
                        || Namesakes.isAbbreviation(
                            key,
                            other,
                            (printed.contains(key)
                                    || (key.length() > 3
                                        && counts.getOrDefault(key, 0) == 1
                                        && !Epithets.isGivenName(key)
                                        && WordNet.NOUNS.bases(key).isEmpty()))
                                && listed.contains(other))
                        || (listed.contains(other)
                            && ((Namesakes.isShortFor(other, key) && !counts.containsKey(other))
                                || isSlip(key, other))))
            .toList();
    List<String> fullest =
        others.stream()
            .filter(other -> others.stream().allMatch(each -> Namesakes.isShortFor(each, other)))
            .toList();
    return fullest.stream().findFirst();
  }

  /** Old Tortoise, who is never called that again, goes on as Tortoise. Old Mara is not Mara. */
  private boolean isIntroducedAs(String key, String other) {
    return other.matches("(?:old|little|big|young|tiny|small) " + Pattern.quote(key))
        && lastRows.getOrDefault(other, -1) < firstRows.getOrDefault(key, -1)
        && WordNet.NOUNS.isA(key, "animal");
  }

  /** A printed play has DIR. for DIRECTOR, where ANN. is not ANNA. */
  private boolean isCutShort(String key, String other) {
    return printed.contains(key)
        && key.length() > 2
        && other.startsWith(key)
        && !other.contains(" ")
        && !Epithets.isGivenName(key)
        && WordNet.NOUNS.bases(key).isEmpty();
  }

  private boolean isSlip(String key, String other) {
    return counts.getOrDefault(key, 0) == 1
        && key.length() > 4
        && !key.contains(" ")
        && Math.abs(key.length() - other.length()) < 2
        && Names.slips(key, other) == 1
        && !Character.isDigit(key.charAt(key.length() - 1));
  }

  private Persona cast(String key) {
    String full = sameAs.get(key);
    Span name = Objects.requireNonNull(spellings.get(key));
    Persona who = full == null ? company.add(Namesakes.shown(name), name.at()) : cast(full);
    company.alias(key, who);
    company.alias(name.name(), who);
    if (Namesakes.isNarrator(key)
        || key.matches("(?:\\S+ )?voice(?: \\d| (?:on|from|over) .*)?|(?:voz|voix|stimme)\\b.*")) {
      company.makeNarrator(who);
    }
    return who;
  }

  private void describe(ScriptRow entry) {
    company
        .find(Namesakes.key(entry.name()))
        .ifPresent(
            who -> {
              company.describe(who, entry.text());
              if (entry.text().has(UNSEEN)) {
                company.makeNarrator(who);
              }
            });
  }

  /** Lets directions say Borm for Chief Borm, where nobody else has that name. */
  private void nickname() {
    Map<String, Long> bearers =
        company.all().stream()
            .flatMap(who -> Stream.of(Words.key(who.name()).split(" ", -1)))
            .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
    company
        .all()
        .forEach(
            who ->
                Namesakes.shortNames(who).stream()
                    .filter(word -> bearers.getOrDefault(word, 0L) == 1)
                    .forEach(word -> company.alias(word, who)));
  }

  boolean isName(String words) {
    return company.find(words).isPresent();
  }

  /** Returns the fuller name that a label surely stands for, even in the plain layout. */
  Optional<String> fullName(Span name) {
    String key = Namesakes.key(name);
    return Optional.ofNullable(sameAs.get(key))
        .filter(full -> Namesakes.isShortFor(key, full) && full.startsWith(key + " "))
        .map(spellings::get)
        .map(Span::name);
  }

  /** Returns who says a label's words, and notes that they have spoken. */
  List<Persona> of(Prefix label) {
    List<Persona> who =
        evidence.isTogether(label.key())
            ? together(label)
            : evidence.names(label).stream()
                .map(name -> named(Namesakes.key(name), name))
                .distinct()
                .toList();
    who.forEach(this::hear);
    return who;
  }

  Persona named(String key, Span name) {
    return company
        .find(key)
        .orElseGet(
            () -> {
              spellings.put(key, name);
              return cast(key);
            });
  }

  void hear(Persona who) {
    recent.remove(who);
    recent.add(who);
  }

  /** "Both" is the last two who spoke and are seen, or "Both Weavers"; "All" is the last few. */
  private List<Persona> together(Prefix label) {
    List<Persona> heard = new ArrayList<>(recent);
    Collections.reverse(heard);
    List<Persona> known = Stream.concat(heard.stream(), company.all().stream()).distinct().toList();
    String kind = label.key().replaceFirst("^(?:both (?:of )?)?(\\S+)s$", "$1");
    List<Persona> alike =
        known.stream().filter(who -> Namesakes.isOfKind(Words.key(who.name()), kind)).toList();
    List<Persona> seen =
        alike.size() > 1 ? alike : known.stream().filter(who -> !company.narrates(who)).toList();
    long spoken = seen.stream().filter(recent::contains).count();
    List<Persona> who =
        (seen.size() > 1 ? seen : known)
            .stream()
                .limit(
                    LabelIndex.isPair(label.key())
                        ? 2
                        : Math.min(MOST_AT_ONCE, spoken > 1 ? spoken : MOST_AT_ONCE))
                .toList();
    return who.isEmpty()
        ? List.of(company.add(label.name()))
        : company.all().stream().filter(who::contains).toList();
  }

  private static final int MOST_AT_ONCE = 6;

  Persona narrator(Location at) {
    return company.all().stream()
        .filter(company::narrates)
        .findFirst()
        .orElseGet(() -> company.add("Narrator", at));
  }

  /** Returns who spoke last, or so many turns before. */
  Optional<Persona> latest(int turnsBack) {
    return recent.size() > turnsBack
        ? recent.stream().skip(recent.size() - 1L - turnsBack).findFirst()
        : Optional.empty();
  }
}
