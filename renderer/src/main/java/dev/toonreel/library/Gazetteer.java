package dev.toonreel.library;

import dev.toonreel.library.place.Slugline;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words by which the library's places are known, and where a text uses them. */
final class Gazetteer {
  /** What follows one of these tells more about a place, but is not it. */
  private static final Set<String> LINKS =
      Set.of(
          ("in at on of near by with beside behind under above over overlooking next full and where"
                  + " that during inside outside to from for after before into toward towards"
                  + " de del du des d da do dos con avec mit com cerca pres neben perto no na em en im au")
              .split(" "));

  /** These mean other things so often that they are places only at the end of a phrase. */
  private static final Set<String> LOOSE =
      Set.of(
          ("pitch bar bank stage court date well set plant track race match mine keep fair square"
                  + " club body air work firm plain country field crossing coach auto pit flat study"
                  + " rio ford bay port stream network news lesson exam trial hearing table till leaf")
              .split(" "));

  /** These add nothing to the word before them: a bar area is a bar. */
  private static final Set<String> EMPTY =
      Set.of("area", "counter", "room", "floor", "scene", "entrance", "building", "late", "early");

  /** These can be a part of what follows: the roof of a van is no rooftop. */
  private static final Set<String> PARTS =
      Set.of(
          "roof", "bank", "deck", "mouth", "bed", "stage", "platform", "shelf", "throne", "shore");

  /** A compound is known by its ending only if both its halves are words of some length. */
  private static final int SHORTEST_HALF = 4;

  /** The built-in packs never change, so they are read once. */
  private static final Map<Path, Entry> BUILT_IN = new ConcurrentHashMap<>();

  /** How well a word fits a place, the best first. */
  enum Fit {
    OWN,
    NEAR,
    BROAD
  }

  /** A place, with its names in the form of {@link Slugline#words}. */
  record Entry(
      String id,
      boolean builtIn,
      boolean indoors,
      Optional<String> outside,
      Map<String, Fit> names) {}

  /**
   * A name in a text.
   *
   * @param links how many of {@link #LINKS} come before it in its clause
   * @param end the place of its last word in its clause
   */
  record Mention(Entry place, Fit fit, int clause, int links, int end, int length) {}

  private final List<Entry> entries;

  Gazetteer(Library library) {
    entries =
        library.packs(Kind.PLACE).stream()
            .map(
                pack ->
                    pack.builtIn()
                        ? BUILT_IN.computeIfAbsent(pack.file(), file -> entry(pack, library))
                        : entry(pack, library))
            .sorted(Comparator.comparing(Entry::builtIn))
            .toList();
  }

  /** A pack that cannot be read is still known by its id, so that whoever uses it hears why. */
  private static Entry entry(Pack pack, Library library) {
    Inputs own = library.quiet().inputs();
    Optional<PlacePack> facts =
        Optional.of(pack.file())
            .filter(file -> Names.ending(file).equals("json"))
            .flatMap(
                file -> own.diagnostics().attempt(() -> PlacePack.read(file, Location.CALL, own)));
    Map<String, Fit> names = new LinkedHashMap<>();
    BiConsumer<List<String>, Fit> add =
        (list, fit) -> list.forEach(name -> names.putIfAbsent(Slugline.of(name).words(), fit));
    facts
        .map(PlacePack::words)
        .ifPresent(
            words -> {
              add.accept(words.keywords(), Fit.OWN);
              add.accept(words.near(), Fit.NEAR);
              add.accept(words.broad(), Fit.BROAD);
            });
    add.accept(List.of(pack.id()), Fit.OWN);
    return new Entry(
        pack.id(),
        pack.builtIn(),
        facts.filter(PlacePack::indoors).isPresent(),
        facts.flatMap(PlacePack::outside),
        names);
  }

  /** Returns the place that has this name, a user's before a built-in one. */
  Optional<Entry> named(String name) {
    return entries.stream()
        .filter(entry -> entry.names().containsKey(name))
        .min(
            Comparator.comparing(Entry::builtIn)
                .thenComparing(entry -> entry.names().getOrDefault(name, Fit.BROAD)));
  }

  /** Returns all names but the broad, whose relatives could be anything: a monastery is a house. */
  Set<String> particularNames() {
    return entries.stream()
        .flatMap(entry -> entry.names().entrySet().stream())
        .filter(name -> name.getValue() != Fit.BROAD)
        .map(Map.Entry::getKey)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Returns every name in a text, but for those inside a longer one. */
  List<Mention> mentions(Slugline text) {
    List<Mention> found = new ArrayList<>();
    for (int clause = 0; clause < text.clauses().size(); clause++) {
      List<String> words = text.clauses().get(clause);
      int links = 0;
      int reached = 0;
      for (int start = 0; start < words.size(); start++) {
        for (int end = words.size(); end > Math.max(start, reached); end--) {
          Optional<String> name = known(String.join(" ", words.subList(start, end)));
          if (name.isPresent() && !(end == start + 1 && isInPassing(words, start))) {
            Entry place = named(name.get()).orElseThrow();
            found.add(
                new Mention(
                    place,
                    place.names().getOrDefault(name.get(), Fit.BROAD),
                    clause,
                    links,
                    end,
                    end - start));
            reached = end;
          }
        }
        links += start > 0 && LINKS.contains(words.get(start)) ? 1 : 0;
      }
      if (clause > 0) {
        straddling(text, clause).ifPresent(found::add);
      }
    }
    return found;
  }

  /** Tells a place's name that only qualifies another word, as in "bar exam". */
  private boolean isInPassing(List<String> words, int at) {
    if (at + 1 == words.size()) {
      return false;
    }
    String next = words.get(at + 1);
    if (next.equals("of")) {
      return PARTS.contains(words.get(at))
          && words.stream()
              .skip(at + 2)
              .flatMap(word -> known(word).flatMap(this::named).stream())
              .anyMatch(whole -> !whole.indoors());
    }
    return LOOSE.contains(words.get(at))
        && next.matches("\\p{L}{3,}")
        && !LINKS.contains(next)
        && !EMPTY.contains(next)
        && !Slugline.isCircumstance(next);
  }

  /** Finds a name that runs on from the clause before, as in "HOTEL - ROOM 12". */
  private Optional<Mention> straddling(Slugline text, int clause) {
    List<String> before = text.clauses().get(clause - 1);
    List<String> words = text.clauses().get(clause);
    return IntStream.rangeClosed(1, Math.min(2, words.size()))
        .mapToObj(
            end ->
                known(before.get(before.size() - 1) + " " + String.join(" ", words.subList(0, end)))
                    .flatMap(this::named)
                    .map(place -> new Mention(place, Fit.OWN, clause, 0, end, end + 1)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Returns the place whose name ends a compound such as "Gemüsemarkt". */
  Optional<Entry> ending(String word) {
    return IntStream.rangeClosed(SHORTEST_HALF, word.length() - SHORTEST_HALF)
        .mapToObj(word::substring)
        .flatMap(name -> named(name).filter(place -> place.names().get(name) == Fit.OWN).stream())
        .findFirst();
  }

  private Optional<String> known(String phrase) {
    return Stream.of(phrase, phrase.replaceFirst("s$", ""), phrase.replaceFirst("es$", ""))
        .filter(name -> named(name).isPresent())
        .findFirst();
  }

  /** Returns the words of a text that may be its nouns, the likeliest head first. */
  static List<String> heads(Slugline text) {
    List<String> heads = new ArrayList<>();
    for (List<String> clause : text.clauses()) {
      int phrase = heads.size();
      for (String word : clause) {
        if (LINKS.contains(word)) {
          phrase = heads.size();
        } else if (word.length() > 2 && !Slugline.isCircumstance(word)) {
          heads.add(phrase, word);
        }
      }
    }
    return heads;
  }
}
