package dev.toonreel.story.words;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import dev.toonreel.story.words.Meaning.Sense;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The rows of a library's phrase packs, by section. Of two rows with one phrase, a user's comes
 * first.
 */
final class PhraseTables {
  private enum Section {
    WORDS,
    LISTS,
    ALIKE,
    FORMS,
    VERBS,
    NEAR,
    THINGS,
    MANNERS,
    NEAR_MANNERS,
    CUES,
    NEAR_CUES
  }

  private record Row(Section section, Node.Scalar key, List<String> phrases) {}

  /** The built-in packs never change, so they are read once. */
  private static final Map<Path, List<Row>> BUILT_IN = new ConcurrentHashMap<>();

  private static final Pattern DETERMINER = Pattern.compile("an?|the|his|her|its|their");

  final Map<String, String> words = new HashMap<>();
  final Map<String, Set<WordList>> lists = new HashMap<>();
  final Map<String, String> alike = new HashMap<>();
  final Map<String, String> forms = new HashMap<>();
  final Map<String, List<Meaning>> verbs = new LinkedHashMap<>();
  final Map<String, List<Meaning>> things = new HashMap<>();
  final Map<String, Meaning> manners = new LinkedHashMap<>();
  final Map<String, Meaning> cues = new HashMap<>();

  PhraseTables(Library library) {
    Inputs inputs = library.inputs();
    List<Pack> packs = library.listed(Kind.PHRASES);
    packs.stream().filter(pack -> !pack.builtIn()).forEach(pack -> add(pack, inputs));
    library.packs(Kind.MOVE).stream()
        .filter(move -> !move.builtIn())
        .forEach(move -> addMove(move.id(), move.id()));
    packs.stream().filter(Pack::builtIn).forEach(pack -> add(pack, inputs));
    library
        .aliases()
        .forEach(
            (alias, id) -> {
              if (library.find(Kind.MOVE, id).filter(Pack::builtIn).isEmpty()) {
                addMove(alias, id);
              }
            });
  }

  private void add(Pack pack, Inputs inputs) {
    for (Row row :
        pack.builtIn()
            ? BUILT_IN.computeIfAbsent(pack.file(), file -> rows(file, inputs))
            : rows(pack.file(), inputs)) {
      inputs.diagnostics().attempt(() -> adder(row)).ifPresent(row.phrases()::forEach);
    }
  }

  private static List<Row> rows(Path file, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    return diagnostics
        .attempt(() -> Trees.read(inputs.text(file, Location.CALL), diagnostics).entries())
        .stream()
        .flatMap(List::stream)
        .flatMap(section -> diagnostics.attempt(() -> rows(section)).stream())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Row> rows(Node.Entry section) {
    Section kind = section.key().oneOf("section", Section.class);
    return section.value().entries().stream()
        .map(row -> new Row(kind, row.key(), phrases(row.value())))
        .toList();
  }

  private static List<String> phrases(Node value) {
    return (value instanceof Node.Sequence ? value.items() : List.of(value))
        .stream()
            .flatMap(item -> Stream.of(item.text().split(",", -1)))
            .map(Words::key)
            .filter(phrase -> !phrase.isEmpty())
            .toList();
  }

  /** Returns what enters each phrase of a row. */
  private Consumer<String> adder(Row row) {
    Section section = row.section();
    return switch (section) {
      case WORDS -> phrase -> words.putIfAbsent(phrase, row.key().name());
      case ALIKE -> phrase -> alike.putIfAbsent(phrase, row.key().name());
      case FORMS -> phrase -> forms.putIfAbsent(phrase, row.key().name());
      case LISTS -> {
        WordList list = row.key().oneOf("list", WordList.class);
        yield phrase ->
            lists.computeIfAbsent(phrase, each -> EnumSet.noneOf(WordList.class)).add(list);
      }
      case VERBS, NEAR, THINGS -> {
        List<Meaning.Effect> steps = Meaning.parts(row.key());
        yield phrase ->
            addVerb(
                section == Section.THINGS ? things : verbs, phrase, steps, section == Section.NEAR);
      }
      case MANNERS, NEAR_MANNERS -> {
        Meaning meaning =
            new Meaning(Meaning.parts(row.key()), section != Section.MANNERS, List.of());
        yield phrase -> manners.putIfAbsent(phrase, meaning);
      }
      case CUES, NEAR_CUES -> {
        Meaning meaning = new Meaning(Meaning.parts(row.key()), section != Section.CUES, List.of());
        yield phrase -> cues.putIfAbsent(phrase, meaning);
      }
    };
  }

  private void addMove(String name, String id) {
    addVerb(verbs, Words.key(name), Meaning.of(Sense.DOES, id).steps(), false);
  }

  private static void addVerb(
      Map<String, List<Meaning>> table, String phrase, List<Meaning.Effect> steps, boolean near) {
    List<String> parts = List.of(phrase.split(" ", -1));
    List<String> needs =
        parts.stream().skip(1).filter(DETERMINER.asMatchPredicate().negate()).toList();
    table
        .computeIfAbsent(parts.get(0), verb -> new ArrayList<>())
        .add(new Meaning(steps, near, needs));
  }
}
