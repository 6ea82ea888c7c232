package dev.toonreel.story.direction;

import dev.toonreel.library.thing.Things;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the cast by the names that directions use: a whole name, or the one word of it that nobody
 * shares.
 */
final class CastNames {
  private static final int MOST_REMEMBERED = 50_000;

  private final Company company;
  private final Map<String, Set<Persona>> byWord = new HashMap<>();
  private final Map<String, Optional<Persona>> known = new HashMap<>();

  CastNames(Company company, PhraseBook book) {
    this.company = company;
    for (Persona who : company.all()) {
      List<String> words = List.of(Words.key(who.name()).split(" ", -1));
      for (String word : words) {
        boolean ordinary =
            !word.equals(words.get(words.size() - 1))
                && (Things.named(word).filter(thing -> !thing.alive()).isPresent()
                    || book.manner(word).isPresent());
        if (words.size() > 1
            && !ordinary
            && word.length() > 1
            && !Numbers.isNumber(word)
            && !book.has(WordList.TITLES, word)
            && book.part(word).isEmpty()
            && book.verb(word).isEmpty()) {
          byWord.computeIfAbsent(word, each -> new HashSet<>()).add(who);
        }
      }
    }
  }

  Optional<Persona> find(String name) {
    if (known.size() == MOST_REMEMBERED) {
      known.clear();
    }
    return known.computeIfAbsent(
        name,
        each ->
            company
                .find(each.equals("i") ? "me" : each)
                .or(
                    () ->
                        Optional.ofNullable(byWord.get(each))
                            .filter(all -> all.size() == 1)
                            .map(all -> all.iterator().next())));
  }
}
