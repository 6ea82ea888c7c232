package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Sorts a drawing's several mouths and eyes, so that one of each shows at a time. */
public final class FaceLayers {
  private static final String REST = "mouth";
  private static final String OPEN = "mouth open";
  private static final String SHUT = "eyes shut";

  /** The words for each mouth that a face uses, the likeliest first. Letters are sounds. */
  private static final Map<String, List<String>> MOUTHS =
      Map.of(
          REST,
          words("neutral rest idle default normal closed close shut x smile smiling happy m mbp"),
          OPEN,
          words("open opened talk talking speak speaking aa ah ai a wide uh o oh surprised"),
          "mouth shape A",
          words("mbp bmp m mm closed"),
          "mouth shape B",
          words("ee e s etc teeth"),
          "mouth shape E",
          words("oh o"),
          "mouth shape F",
          words("woo oo wq u w oh o"));

  /** Rhubarb's letters are no sounds. A set with its X is taken to be lettered so. */
  private static final Map<String, List<String>> LETTERED =
      Map.of(
          REST,
          words("x"),
          OPEN,
          words("d c"),
          "mouth shape A",
          words("a"),
          "mouth shape B",
          words("b"),
          "mouth shape C",
          words("c"),
          "mouth shape E",
          words("e"),
          "mouth shape F",
          words("f"));

  private static final List<String> UNUSED =
      words("b c d f g h i l r th fv sad angry frown grin laugh shocked");
  private static final List<String> MOUTH =
      words("mouth mouths lips viseme visemes phonemes boca bouche mund");
  private static final List<String> EYE = words("eye eyes eyeball eyeballs pupil pupils iris");

  private final IdentityHashMap<Group, List<String>> roles = new IdentityHashMap<>();
  private final Map<String, Group> mouths = new LinkedHashMap<>();
  private final Set<Group> others = Collections.newSetFromMap(new IdentityHashMap<>());

  private FaceLayers() {}

  /**
   * Tells whether a layer may be one of several mouths or eyes, and so is needed even if hidden.
   */
  public static boolean wanted(String name) {
    return isShape(shape(Labels.wordsOf(name))) || blinks(Labels.wordsOf(name));
  }

  /** Returns the drawing with these layers under the names that a face knows. */
  static Group sorted(Group root, List<String> notes) {
    FaceLayers face = new FaceLayers();
    face.collect(root, false);
    face.chooseMouths(notes);
    face.chooseEyes(root);
    return face.renamed(root);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  private static List<String> wordsOf(Group layer) {
    return layer.names().isEmpty() ? List.of() : Labels.wordsOf(layer.names().get(0));
  }

  /** Returns what a name says after the word for a mouth, else before it. */
  private static String shape(List<String> words) {
    int at =
        IntStream.range(0, words.size()).filter(i -> MOUTH.contains(words.get(i))).max().orElse(-1);
    return at > 0 && at == words.size() - 1
        ? words.get(at - 1)
        : String.join("", words.subList(at + 1, words.size()));
  }

  private static boolean isShape(String shape) {
    return UNUSED.contains(shape)
        || MOUTHS.values().stream().anyMatch(each -> each.contains(shape));
  }

  private static boolean blinks(List<String> words) {
    return words.contains("blink")
        || (!Collections.disjoint(words, EYE)
            && !Collections.disjoint(words, words("closed close shut")));
  }

  private void collect(Group layer, boolean inMouth) {
    List<String> words = wordsOf(layer);
    boolean named = !Collections.disjoint(words, MOUTH);
    String shape = shape(words);
    boolean holdsShapes = layer.all().skip(1).anyMatch(child -> isShape(shape(wordsOf(child))));
    if (((named || inMouth) && isShape(shape) && !shape.equals("teeth"))
        || (named && !holdsShapes && MOUTH.contains(words.get(words.size() - 1)))) {
      mouths.putIfAbsent(isShape(shape) ? shape : "neutral", layer);
      if (isShape(shape)) {
        others.add(layer);
      }
    } else {
      layer.children().forEach(child -> collect(child, named || inMouth));
    }
  }

  private void chooseMouths(List<String> notes) {
    if (mouths.size() < 2) {
      others.clear();
      mouths.values().stream()
          .filter(Group::hidden)
          .forEach(lone -> roles.put(lone, List.of(OPEN)));
      return;
    }
    Map<String, List<String>> table =
        mouths.keySet().containsAll(words("x a b")) ? LETTERED : MOUTHS;
    new TreeMap<>(table)
        .forEach(
            (role, shapes) ->
                shapes.stream()
                    .filter(mouths::containsKey)
                    .findFirst()
                    .or(() -> mouths.keySet().stream().findFirst().filter(any -> role.equals(REST)))
                    .ifPresent(
                        shape ->
                            roles
                                .computeIfAbsent(mouths.get(shape), each -> new ArrayList<>())
                                .add(role)));
    notes.add("its mouths (" + String.join(", ", mouths.keySet()) + ") show one at a time");
  }

  private void chooseEyes(Group root) {
    Predicate<Group> shut = layer -> blinks(wordsOf(layer));
    if (root.all().anyMatch(shut)) {
      root.all()
          .forEach(
              layer -> {
                if (shut.test(layer)) {
                  roles.put(layer, List.of(SHUT));
                } else if (!layer.hidden()
                    && !Collections.disjoint(wordsOf(layer), EYE)
                    && layer.all().noneMatch(shut)) {
                  roles.put(layer, List.of("eyes"));
                }
              });
    }
  }

  private Group renamed(Group layer) {
    List<String> its = roles.get(layer);
    if (its != null) {
      Group bare = nameless(layer);
      return layer
          .around()
          .withChildren(
              its.stream()
                  .map(role -> bare.hiding(!role.equals(REST) && !role.equals("eyes")).named(role))
                  .toList())
          .named(its.get(0).startsWith(REST) ? "mouths" : "eyelids");
    }
    Group rebuilt =
        layer.withChildren(
            layer.children().stream()
                .filter(
                    child ->
                        roles.containsKey(child)
                            || !(others.contains(child)
                                || (child.hidden()
                                    && child.names().stream().anyMatch(FaceLayers::wanted))))
                .map(this::renamed)
                .toList());
    // Under its own name, a group of mouths would show only while the closed one does.
    boolean holder =
        layer.all().anyMatch(roles::containsKey)
            && (!Collections.disjoint(wordsOf(layer), MOUTH)
                || !Collections.disjoint(wordsOf(layer), EYE));
    return holder ? rebuilt.unnamed().hiding(false).named("lip") : rebuilt;
  }

  private static Group nameless(Group layer) {
    return layer.names().stream().anyMatch(name -> Labels.key(name).matches("(pivot|anchor).*"))
        ? layer
        : layer
            .unnamed()
            .withChildren(layer.children().stream().map(FaceLayers::nameless).toList());
  }
}
