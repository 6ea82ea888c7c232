package dev.toonreel.story.looks;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.story.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Gives each member of one cast a look. The same name and words give the same look in any cast,
 * unless an earlier member has one too like it.
 */
public final class Designer {
  private static final int ATTEMPTS = 16;

  /**
   * What is known of someone.
   *
   * @param pronoun what the script calls it; empty if nothing
   * @param wears all that it is given to wear
   * @param body the one that it is given, which no word overrules
   */
  public record Brief(
      String name,
      String words,
      String pronoun,
      Optional<Node> body,
      Optional<List<WardrobeItem>> wears,
      Location at) {}

  /**
   * A look, and what else its words said.
   *
   * @param embodied whether its description gave it a body
   */
  public record Design(Look look, boolean embodied, boolean unseen, boolean silent) {}

  private final Library library;
  private final Bestiary bestiary;
  private final boolean speaks;
  private final Map<String, Look> cast = new LinkedHashMap<>();
  private boolean amongThings;

  /**
   * @param speaks whether the scene's voice is {@code auto}, so that a look may choose one
   */
  public Designer(Library library, boolean speaks) {
    this.library = library;
    this.bestiary = new Bestiary(library);
    this.speaks = speaks;
  }

  public Design design(Brief brief) {
    Description described = DescriptionReader.read(brief.words(), library.wardrobe(), bestiary);
    boolean embodied = described.species != null || brief.body().isPresent();
    new NameReader(brief.name(), described, library.wardrobe(), bestiary)
        .read(brief.pronoun(), amongThings);
    brief.wears().ifPresent(described::dress);
    String seed = Words.key(brief.name());
    Description.Species species = described.species;
    String id =
        brief
            .body()
            .map(Node::name)
            .orElseGet(() -> species == null ? Stylist.person(described, seed) : species.body());
    Body body = library.figure(id, brief.body().map(Node::at).orElse(brief.at()));
    amongThings |= library.find(Kind.BODY, id).isEmpty() && species != null;
    Look first = new Stylist(library, described, seed, 0).look(id, body);
    Look best = first;
    for (int attempt = 1; attempt < ATTEMPTS && likeness(best) > 0; attempt++) {
      Look other = new Stylist(library, described, seed, attempt).look(id, body);
      best = likeness(other) < likeness(best) ? other : best;
    }
    if (!best.equals(first)) {
      best =
          best.noted(
              "varied, so as not to look like "
                  + Collections.max(
                          cast.entrySet(),
                          Comparator.comparingInt(other -> first.likeness(other.getValue())))
                      .getKey());
    }
    cast.put(brief.name(), best);

    return new Design(best, embodied, described.is(Trait.UNSEEN), described.is(Trait.SILENT));
  }

  private int likeness(Look look) {
    return cast.values().stream().mapToInt(look::likeness).sum();
  }

  /**
   * Returns an actor's keys, with those of a look where they are not given. Colours count one by
   * one.
   */
  public Node.Mapping complete(Node given, Look look) {
    Location at = given.at();
    Map<String, Node.Entry> keys = new LinkedHashMap<>();
    BiConsumer<String, Node> put =
        (key, value) -> keys.put(key, new Node.Entry(new Node.Scalar(key, true, at), value));
    Function<String, Node> text = value -> new Node.Scalar(Variables.literal(value), true, at);
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("body", look.body());
    texts.put("build", look.build());
    texts.put("role", look.role());
    texts.put("mood", look.mood());
    texts.put("voice", speaks && !look.voice().isEmpty() ? "auto:" + look.voice() : "");
    texts.values().removeIf(String::isEmpty);
    texts.forEach((key, value) -> put.accept(key, text.apply(value)));
    if (!look.wears().isEmpty()) {
      put.accept(
          "wears",
          new Node.Sequence(look.wears().stream().map(item -> text.apply(item.id())).toList(), at));
    }
    given.entries().forEach(entry -> keys.put(Names.normal(entry.name()), entry));
    keys.remove("looks");
    Map<String, Node.Entry> colors = new LinkedHashMap<>();
    look.colors()
        .forEach(
            (slot, color) ->
                colors.put(
                    slot, new Node.Entry(new Node.Scalar(slot, true, at), text.apply(color))));
    Optional.ofNullable(keys.get("colors"))
        .ifPresent(
            own ->
                own.value()
                    .entries()
                    .forEach(entry -> colors.put(Names.normal(entry.name()), entry)));
    if (!colors.isEmpty()) {
      put.accept("colors", new Node.Mapping(List.copyOf(colors.values()), at));
    }
    return new Node.Mapping(List.copyOf(keys.values()), at);
  }
}
