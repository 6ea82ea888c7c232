package dev.toonreel.story.direction;

import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the words beside a verb, as the phrase book asks for them. */
record Beside(Gloss gloss, Aims aims, Knowledge known) {
  Set<String> words() {
    Clause clause = gloss.clause;
    Set<String> words = new HashSet<>();
    for (Nominal part : clause.parts()) {
      if (part.isEmpty()
          || !part.hasLink(WordList.DETACHED)
          || !aims.hasThing()
          || (part.hasLink("under") && part.is(Part.BODY))) {
        add(part, words);
      }
    }
    clause.manners().stream()
        .filter(
            word ->
                word.is(Part.MANNER)
                    && (clause.parts().stream().noneMatch(part -> part.is(Part.OPEN))
                        || known
                            .book()
                            .manner(word.key())
                            .filter(each -> each.is(Sense.DOES))
                            .isEmpty()))
        .flatMap(word -> Stream.of(word.key().split(" ", -1)))
        .forEach(word -> words.addAll(Words.stems(word)));
    if (clause.parts().isEmpty() && clause.hasVerb(WordList.ELLIPTIC)) {
      words.add(known.nouns().latestImage());
    }
    // "Turns pale" has no object.
    boolean turns = clause.verb().equals("turn");
    if (aims.things()
        .anyMatch(
            part ->
                (part.link().isEmpty() && !(turns && part.isBare()))
                    || part.is(Part.IT)
                    || (known.nouns().picture(part).isPresent() && !Nouns.isRestedOn(part)))) {
      words.add("something");
    }
    List<Nominal> named =
        aims.objectsOr(WordList.RESTED_ON)
            .filter(part -> !part.is(Part.BODY) && aims.person(part).isEmpty())
            .toList();
    if (named.size() == 1 && known.nouns().garment(named.get(0)).isPresent()) {
      words.add("garment");
    }
    return words;
  }

  private void add(Nominal part, Set<String> words) {
    if (part.isEmpty() || !part.hasLink("on") || !gloss.clause.hasVerb(WordList.BARE)) {
      words.addAll(List.of(part.link().split(" ", -1)));
    }
    part.words().stream()
        .filter(word -> !word.is(Part.NAME))
        .forEach(word -> words.addAll(Words.stems(word.is(Part.SELF) ? "self" : word.key())));
    if (part.isObject()
        && known
            .nouns()
            .site(part)
            .map(Feature::image)
            .flatMap(Things::named)
            .filter(thing -> thing.use() == Use.READ)
            .isPresent()
        && gloss.clause.verb().equals("open")) {
      words.add("book");
    }
    if (part.is(Part.BODY)) {
      words.add(known.book().usual(part.head().key()));
    } else if (part.is(Part.IT, Part.THEY)) {
      known
          .nouns()
          .site(part)
          .ifPresent(site -> words.add(site.image().isEmpty() ? site.name() : site.image()));
    }
    if ((part.isObject() || part.hasLink("after") || (part.hasLink("to") && aims.hasThing()))
        && !part.is(Part.BODY)
        && aims.person(part).isPresent()) {
      words.add("someone");
    }
  }
}
