package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.source.Names;
import dev.toonreel.story.direction.Term.Sort;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the words of a direction their meanings, always taking the longest phrase that has one. */
final class TermReader {
  /** A full stop or a comma within a word is part of it, as in 1.5 or ./wave.move. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?:[^\\s,;.!()\\[\\]\"“”]|\\.++(?=[\\w/\\\\])|(?<=\\d),(?=\\d))++|[,;]|[.!]++");

  private static final Pattern SECONDS =
      Pattern.compile(
          "(\\d{1,9}(?:\\.\\d{1,9})?|\\.\\d{1,9}) ?(ms|s|secs?|seconds?|mins?|minutes?|times?)");
  private static final List<String> NUMERALS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

  /** These make no difference inside a move's name: "shakes her head". */
  private static final String ARTICLE = " (?:an?|the|his|her|its|their|my)(?= )";

  private static final Sort[] BEFORE_A_VERB = {
    Sort.NAME, Sort.EVERYONE, Sort.SAME, Sort.AND, Sort.WHILE, Sort.THEN, Sort.QUICKLY, Sort.SLOWLY
  };

  private static final int LONGEST_PHRASE = 8;
  private static final int MOST_REMEMBERED = 10_000;

  /** Any other verb gives way to a user's move of the same name. */
  private static final Set<String> FIXED_VERBS =
      Set.of("walk", "run", "enter", "exit", "jump", "face", "wait");

  private static final Map<String, String> VERBS = Words.table("verbs");
  private static final Map<String, String> OTHERS = Words.table("terms");

  private final Company company;
  private final Vocabulary vocabulary;

  /** A long script uses the same few phrases over and over. */
  private final Map<String, Optional<Term>> meanings = new HashMap<>();

  TermReader(Company company, Vocabulary vocabulary) {
    this.company = company;
    this.vocabulary = vocabulary;
  }

  /** Returns the words that could have been meant, for a message. */
  List<String> known() {
    List<String> known = new ArrayList<>(company.all().stream().map(Persona::name).toList());
    Stream.concat(VERBS.keySet().stream(), vocabulary.moveWords())
        .forEach(verb -> Collections.addAll(known, verb, thirdPerson(verb)));
    vocabulary.moodWords().forEach(known::add);
    known.addAll(vocabulary.known(Kind.PROP));
    OTHERS.keySet().stream().filter(word -> word.length() > 3).forEach(known::add);
    return known;
  }

  private static String thirdPerson(String verb) {
    return Names.normal(verb)
        .replaceFirst("^\\S+", "$0s")
        .replaceFirst("^(\\S+(?:sh|ch|o))s", "$1es")
        .replaceFirst("^(\\S+r)ys", "$1ies");
  }

  /** Reads a direction, or with {@code inLine} the bracket of a line, which starts with no name. */
  List<Term> read(Span words, boolean inLine) {
    List<Span> tokens = words.bounded().all(TOKEN).toList();
    List<String> texts = tokens.stream().map(token -> token.name().replaceFirst(":$", "")).toList();
    List<Term> terms = new ArrayList<>();
    int first = 0;
    while (first < tokens.size()) {
      boolean subject =
          !inLine
              && (terms.isEmpty()
                  || terms.get(terms.size() - 1).is(Sort.AND, Sort.WHILE, Sort.THEN));
      int end = first + 1;
      Term term = mark(tokens.get(first));
      // Keys drop full stops, so a longer phrase must not win by a mark at its end.
      for (int last = Math.min(tokens.size(), first + LONGEST_PHRASE) - 1;
          term == null && last >= first;
          last--) {
        if (mark(tokens.get(last)) == null) {
          end = last + 1;
          boolean marked = tokens.subList(first, end).stream().anyMatch(each -> mark(each) != null);
          String text = String.join(" ", texts.subList(first, end));
          Span span = tokens.get(first).through(tokens.get(last));
          term = phrase(text, span, subject, marked).orElse(null);
        }
      }
      boolean verb = terms.isEmpty() || terms.get(terms.size() - 1).is(BEFORE_A_VERB);
      for (int last = Math.min(tokens.size(), first + LONGEST_PHRASE);
          term == null && verb && last > first;
          last--) {
        term = anyMove(tokens.subList(first, last)).orElse(null);
        end = last;
      }
      add(terms, term == null ? new Term(Sort.UNKNOWN, "", tokens.get(first)) : term);
      first = end;
    }
    return terms.stream().filter(term -> term.sort() != Sort.FILLER).toList();
  }

  /** Finds a move whose name yields to every other meaning, as "sighs" does. */
  private Optional<Term> anyMove(List<Span> tokens) {
    if (tokens.stream().anyMatch(token -> mark(token) != null)) {
      return Optional.empty();
    }
    Span words = tokens.get(0).through(tokens.get(tokens.size() - 1));
    return vocabulary
        .anyMove(Words.key(words.name()).replaceAll(ARTICLE, ""))
        .map(move -> new Term(Sort.MOVE, move, words));
  }

  /** Words in a row that mean nothing make one term, and so one warning. */
  private static void add(List<Term> terms, Term term) {
    int last = terms.size() - 1;
    if (term.is(Sort.UNKNOWN) && last >= 0 && terms.get(last).is(Sort.UNKNOWN)) {
      terms.set(last, new Term(Sort.UNKNOWN, "", terms.get(last).words().through(term.words())));
    } else {
      terms.add(term);
    }
  }

  private static @Nullable Term mark(Span token) {
    return token.startsWithAny(",;.!") && token.endsWithAny(",;.!")
        ? new Term(token.startsWithAny(",") ? Sort.AND : Sort.THEN, "", token)
        : null;
  }

  /** A name that is also a word is the name where a subject stands, or if typed as it is cast. */
  private Optional<Term> phrase(String text, Span words, boolean subject, boolean marked) {
    String key = Words.key(text);
    Optional<Persona> persona = company.find(key);
    Optional<Term> name = persona.map(each -> new Term(Sort.NAME, "", words, each));
    if (marked || (persona.isPresent() && (subject || persona.get().name().equals(text)))) {
      return name;
    }
    if (meanings.size() == MOST_REMEMBERED) {
      meanings.clear();
    }
    return meanings
        .computeIfAbsent(text, each -> meaning(text, key, words))
        .map(term -> new Term(term.sort(), term.value(), words))
        .or(() -> name);
  }

  private Optional<Term> meaning(String text, String key, Span words) {
    return fixed(Optional.ofNullable(OTHERS.get(key)), words)
        .or(() -> number(text, words))
        .or(() -> action(text, key, words))
        .or(() -> vocabulary.prop(key).map(prop -> new Term(Sort.PROP, prop, words)));
  }

  private Optional<Term> action(String text, String key, Span words) {
    if (!text.contains(" ") && vocabulary.isPath(Kind.MOVE, text)) {
      return Optional.of(new Term(Sort.MOVE, text, words));
    }
    String bare = key.replaceAll(ARTICLE, "");
    List<String> stems = Words.stems(key);
    return vocabulary
        .ownMove(key)
        .filter(move -> Collections.disjoint(stems, FIXED_VERBS))
        .map(move -> new Term(Sort.MOVE, move, words))
        .or(() -> fixed(stems.stream().map(VERBS::get).filter(Objects::nonNull).findFirst(), words))
        .or(() -> vocabulary.mood(key).map(mood -> new Term(Sort.MOOD, mood, words)))
        .or(() -> vocabulary.move(key).map(move -> new Term(Sort.MOVE, move, words)))
        .or(() -> vocabulary.move(bare).map(move -> new Term(Sort.MOVE, move, words)));
  }

  private static Optional<Term> fixed(Optional<String> meaning, Span words) {
    return meaning
        .map(each -> (each + " ").split(" ", -1))
        .map(parts -> new Term(Sort.valueOf(parts[0]), parts[1], words));
  }

  private static Optional<Term> number(String text, Span words) {
    String lower = text.toLowerCase(Locale.ROOT);
    String head = lower.substring(0, (lower + " ").indexOf(' '));
    String digits =
        NUMERALS.contains(head) ? NUMERALS.indexOf(head) + lower.substring(head.length()) : lower;
    Matcher amount = SECONDS.matcher(digits);
    if (!amount.matches()) {
      return digits.matches("\\d{1,9}(\\.\\d{1,9})?|\\.\\d{1,9}")
          ? Optional.of(new Term(Sort.NUMBER, digits, words))
          : Optional.empty();
    }
    String unit = amount.group(2);
    double scale = unit.equals("ms") ? 0.001 : unit.startsWith("m") ? 60 : 1;
    String value = Double.toString(scale * Double.parseDouble(amount.group(1)));
    return Optional.of(new Term(unit.startsWith("t") ? Sort.TIMES : Sort.SECONDS, value, words));
  }
}
