package dev.toonreel.story.direction;

import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.layout.Pronouns;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Company.Pronoun;
import dev.toonreel.story.screenplay.Persona;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses whom "he" or "she" means. A body is weaker evidence than the script's own pronouns. */
final class Antecedents {
  private static final Map<String, Pronoun> BODIES =
      Map.of("woman", Pronoun.SHE, "girl", Pronoun.SHE, "man", Pronoun.HE, "boy", Pronoun.HE);
  private final Company company;
  private final Map<Persona, Guise> cast;
  private final Map<Persona, Pronoun> called = new HashMap<>();

  /** The pronoun that a direction has in fact used for each. */
  private final Map<Persona, Pronoun> used = new HashMap<>();

  /** The one person whom the direction so far has been about. */
  @Nullable Persona topic;

  Antecedents(Company company, Map<Persona, Guise> cast) {
    this.company = company;
    this.cast = cast;
    for (Persona who : cast.keySet()) {
      company
          .pronoun(who)
          .or(() -> isHuman(who) ? Optional.empty() : Pronouns.told(company, who))
          .ifPresent(pronoun -> called.put(who, pronoun));
    }
  }

  private Guise guise(Persona who) {
    return Objects.requireNonNull(cast.get(who));
  }

  boolean isHuman(Persona who) {
    return BODIES.containsKey(guise(who).repertoire().body().id());
  }

  private Optional<Pronoun> known(Persona who) {
    return Optional.ofNullable(
        called.getOrDefault(who, BODIES.get(guise(who).repertoire().body().id())));
  }

  /** Tells whether nothing speaks against calling someone so. */
  boolean mayBe(Persona who, Pronoun wanted) {
    return known(who).orElse(wanted) == wanted;
  }

  /**
   * Chooses among some who have been mentioned, the likeliest first, or else among all the cast but
   * the actors.
   */
  Optional<Persona> choose(Pronoun wanted, List<Persona> near, List<Persona> actors) {
    Predicate<Persona> is = who -> known(who).equals(Optional.of(wanted));
    Optional<Persona> found =
        Stream.of(
                Stream.ofNullable(topic)
                    .filter(
                        who ->
                            isHuman(who)
                                && !called.containsKey(who)
                                && Pronouns.told(company, who).isEmpty()),
                near.stream().limit(2).filter(is),
                near.stream().filter(who -> mayBe(who, wanted)),
                company.all().stream().filter(is).filter(who -> !guise(who).narrates()),
                near.stream().filter(who -> !called.containsKey(who)),
                // Nobody fits, so someone was cast by a wrong guess.
                near.stream()
                    .filter(
                        who ->
                            used.getOrDefault(who, wanted) == wanted
                                && Pronouns.told(company, who).orElse(wanted) == wanted))
            .flatMap(each -> each)
            .filter(who -> !actors.contains(who))
            .findFirst();
    found.ifPresent(who -> called.put(who, used.computeIfAbsent(who, first -> wanted)));
    return found;
  }
}
