package dev.toonreel.story.looks;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.puppet.rig.WearSlot;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.words.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives each member of one cast a look. The same name and words give the same look in any cast,
 * unless an earlier member has one too like it.
 */
public final class Designer {
  private static final int ATTEMPTS = 16;

  /** In a bigger crowd, someone differs from so many before it. */
  private static final int MOST_COMPARED = 40;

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

  private final Map<String, Look> cast = new LinkedHashMap<>();
  private boolean amongThings;

  public Designer(Library library) {
    this.library = library;
    this.bestiary = new Bestiary(library);
  }

  public Design design(Brief brief) {
    Description described = DescriptionReader.read(brief.words(), library.wardrobe(), bestiary);
    boolean embodied = described.species != null || brief.body().isPresent();
    new NameReader(brief.name(), described, library.wardrobe(), bestiary)
        .read(brief.pronoun(), amongThings);
    if (described.wears.stream().anyMatch(item -> item.slot() == WearSlot.FACIAL_HAIR)) {
      described.add(Trait.HE);
    }
    brief.wears().ifPresent(described::dress);
    String seed = Words.key(brief.name());
    Description.Species species = described.species;
    String id =
        brief
            .body()
            .map(Node::name)
            .orElseGet(() -> species == null ? Physique.person(described, seed) : species.body());
    Body body = library.figure(id, brief.body().map(Node::at).orElse(brief.at()));
    amongThings |= library.find(Kind.BODY, id).isEmpty() && species != null;
    Look first = new Stylist(library.wardrobe(), described, body, new Lottery(seed, 0)).look(id);
    Look best = first;
    for (int attempt = 1; attempt < ATTEMPTS && likeness(best) > 0; attempt++) {
      Look other =
          new Stylist(library.wardrobe(), described, body, new Lottery(seed, attempt)).look(id);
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
    if (cast.size() > MOST_COMPARED) {
      cast.remove(cast.keySet().iterator().next());
    }

    return new Design(best, embodied, described.is(Trait.UNSEEN), described.is(Trait.SILENT));
  }

  private int likeness(Look look) {
    return cast.values().stream().mapToInt(look::likeness).sum();
  }
}
