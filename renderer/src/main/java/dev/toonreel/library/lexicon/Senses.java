package dev.toonreel.library.lexicon;

import dev.toonreel.source.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.dictionary.Dictionary;

/** WordNet's senses and the links between them. Loading this class opens the dictionary. */
final class Senses {
  /** No entry is longer, and the search for base forms grows steeply with a phrase's words. */
  private static final int MOST_WORDS = 4;

  /** Further up, a kind is so wide that its other members have nothing in common. */
  private static final int WIDEST_SHARED_KIND = 1;

  private static final Dictionary DICTIONARY = ask(Dictionary::getDefaultResourceInstance);

  private interface Question<T> {
    T answer() throws JWNLException;
  }

  private Senses() {}

  private static synchronized <T> T ask(Question<T> question) {
    try {
      return question.answer();
    } catch (JWNLException e) {
      throw new IllegalStateException("cannot read WordNet", e);
    }
  }

  /** Returns the entries that a word is a form of, itself first. */
  static List<String> bases(POS part, String word) {
    String normal = Names.normal(word);
    long gaps = normal.chars().filter(c -> c == ' ').count();
    if (normal.isEmpty() || gaps >= MOST_WORDS) {
      return List.of();
    }
    List<String> forms =
        ask(() -> DICTIONARY.getMorphologicalProcessor().lookupAllBaseForms(part, normal));
    // The library also offers each word of a phrase by itself.
    return Stream.concat(Stream.of(normal), forms.stream().map(Names::normal))
        .filter(form -> form.chars().filter(c -> c == ' ').count() == gaps)
        .distinct()
        .filter(form -> !of(part, form).isEmpty())
        .toList();
  }

  /** Returns the senses of an entry, the most used first. */
  static List<Synset> of(POS part, String base) {
    return ask(
        () -> {
          IndexWord entry = DICTIONARY.getIndexWord(part, base);
          entry = entry != null ? entry : DICTIONARY.getIndexWord(part, base.replace(' ', '-'));
          List<Synset> senses = new ArrayList<>();
          // Its list fills itself only when it is walked.
          for (Synset sense : entry == null ? List.<Synset>of() : entry.getSenses()) {
            senses.add(sense);
          }
          return senses;
        });
  }

  static Stream<String> words(Synset sense) {
    return sense.getWords().stream().map(word -> Names.normal(word.getLemma()));
  }

  /** Returns the field that WordNet files a sense under, such as {@code food}. */
  static String field(Synset sense) {
    return sense.getLexFileName().substring(sense.getLexFileName().indexOf('.') + 1);
  }

  /** Returns a sense and all that it is a kind of, nearest first, with the steps to each. */
  static Map<Synset, Integer> above(Synset sense) {
    Map<Synset, Integer> steps = new LinkedHashMap<>(Map.of(sense, 0));
    Deque<Synset> open = new ArrayDeque<>(List.of(sense));
    while (!open.isEmpty()) {
      Synset next = open.remove();
      // Adjectives have no kinds, but gather round a head word.
      List<Synset> wider =
          next.getPOS() == POS.ADJECTIVE
              ? linked(sense, PointerType.SIMILAR_TO)
              : linked(next, PointerType.HYPERNYM, PointerType.INSTANCE_HYPERNYM);
      for (Synset each : wider) {
        if (steps.putIfAbsent(each, steps.getOrDefault(next, 0) + 1) == null) {
          open.add(each);
        }
      }
    }
    return steps;
  }

  /** Returns the senses near a word's own, with distances as in {@link WordNet.Near}. */
  static Map<Synset, Integer> around(List<Synset> senses) {
    Map<Synset, Integer> distances = new LinkedHashMap<>();
    for (Synset sense : senses) {
      int rarity = senses.indexOf(sense);
      above(sense)
          .forEach(
              (kind, steps) -> {
                distances.merge(kind, rarity + steps, Math::min);
                if (steps <= WIDEST_SHARED_KIND) {
                  linked(kind, PointerType.HYPONYM, PointerType.SIMILAR_TO)
                      .forEach(other -> distances.merge(other, rarity + steps + 2, Math::min));
                }
              });
    }
    return distances;
  }

  private static List<Synset> linked(Synset sense, PointerType... types) {
    List<Synset> linked = new ArrayList<>();
    for (Pointer pointer : sense.getPointers()) {
      if (List.of(types).contains(pointer.getType())) {
        linked.add(ask(pointer::getTargetSynset));
      }
    }
    return linked;
  }

  /** Tells whether a word is a proper name in this sense, as Heron is the mathematician's. */
  static boolean isName(Synset sense, String word) {
    return sense.getWords().stream()
        .map(each -> each.getLemma())
        .filter(word::equalsIgnoreCase)
        .allMatch(lemma -> Character.isUpperCase(lemma.charAt(0)));
  }
}
