package dev.toonreel.story.layout;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guesses what someone is that a script never describes, from its title and from what they do. */
record Hints(Company company) {
  private static final Pattern COMER =
      Pattern.compile(
          "((?i:an?) (?:[\\p{L}-]++,? ){0,3}?(\\p{L}++))(?: (?:with|in) [^,.]{1,30}?)? (\\p{Ll}+s) (?:in|up|out|over|into|onto)\\b");

  private static final Set<String> GIVEAWAYS = Words.table("giveaways").keySet();

  private static final Pattern THE = Pattern.compile("(?i)the ");

  /** Reads "Hazel Hedgehog" and "Benny the Brave Bear". */
  void title(Span title) {
    hero(title);
    for (Naming mention : Naming.undescribed(title, company)) {
      Span after = title.from(mention.name().end());
      after
          .all(Naming.WORD)
          .limit(after.opensWith(THE) ? 3 : 1)
          .filter(
              word ->
                  !word.endsWithAny("sS")
                      && company.find(word.typed()).isEmpty()
                      && Epithets.isCreature(word)
                      && !after.startsWithAny("'’,:&"))
          .findFirst()
          .filter(kind -> !Epithets.isSomeone(mention.name()))
          .ifPresent(kind -> company.describe(mention.who(), kind));
    }
  }

  /** In "The Giraffe Who Hid", among a Meerkat and a Lion, Gerald is the giraffe. */
  private void hero(Span title) {
    Map<Boolean, List<Persona>> areAnimals =
        company.all().stream()
            .filter(who -> !company.narrates(who) && company.description(who).isEmpty())
            .collect(
                Collectors.partitioningBy(
                    who ->
                        !Epithets.isGivenName(Words.key(who.name()))
                            && WordNet.NOUNS.isA(who.name(), "animal")));
    List<Persona> named = areAnimals.getOrDefault(false, List.of());
    if (named.size() == 1
        && !areAnimals.getOrDefault(true, List.of()).isEmpty()
        && (Epithets.isGivenName(Words.key(named.get(0).name()))
            || WordNet.NOUNS.bases(named.get(0).name()).isEmpty())
        && Naming.in(title, company).stream().noneMatch(each -> each.who().equals(named.get(0)))) {
      title
          .all(Naming.WORD)
          .limit(4)
          .filter(
              word ->
                  title.opensWith(THE)
                      && !word.endsWithAny("sS")
                      && company.find(word.typed()).isEmpty()
                      && Epithets.isCreature(word)
                      && WordNet.ADJECTIVES.bases(word.typed()).isEmpty())
          .findFirst()
          .ifPresent(
              kind -> {
                company.describe(named.get(0), kind);
                company.alias(kind.typed(), named.get(0));
              });
    }
  }

  /** One who meows is a cat. */
  void givesAway(Span words, Persona who) {
    words
        .all(Naming.WORD)
        .filter(word -> GIVEAWAYS.contains(Words.key(word.typed())))
        .findFirst()
        .filter(word -> company.description(who).isEmpty() && !company.narrates(who))
        .ifPresent(word -> company.describe(who, word));
  }

  /** In "A box with legs runs in", followed by a Parcelo who is new, the box is Parcelo. */
  void arrives(Span direction, Persona who) {
    List<Span> sentences = direction.sentences();
    Span last = sentences.isEmpty() ? direction : sentences.get(sentences.size() - 1);
    Matcher comer = last.matcher(COMER);
    if (comer.lookingAt()
        && isStranger(who)
        && Naming.in(last, company).isEmpty()
        && Tells.isDoing(comer.group(3))) {
      Span noun = last.group(comer, 2);
      if (Epithets.isCreature(noun)
          || (!WordNet.OBJECTS.bases(noun.typed()).isEmpty()
              && !WordNet.NOUNS.isA(noun.typed(), "person"))) {
        company.describe(who, last.group(comer, 1));
        company.alias(noun.typed(), who);
      }
    }
  }

  /** Tells whether neither the script nor its name has told what someone is. */
  private boolean isStranger(Persona who) {
    String name = Words.key(who.name());
    return company.description(who).isEmpty()
        && !company.narrates(who)
        && !Epithets.isGivenName(name)
        && name.matches("\\p{L}{3,}")
        && WordNet.NOUNS.bases(name).isEmpty();
  }
}
