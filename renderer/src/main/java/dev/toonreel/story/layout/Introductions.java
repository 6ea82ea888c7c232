package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Heading;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what a script tells of people: "OWEN (30s)", "Nell the snail", "I'm Ann, your nurse". */
final class Introductions {
  private static final Pattern AFTER_NAME =
      Pattern.compile(
          "\\(([^()]{1,300}+)\\)|, *+((?:(?:early |mid-?|late )?\\d\\d?s?\\b|an? )[^,.;()]{0,80}+(?:, *+an? [^,.;()]{1,80}+)?)|(the \\p{Ll}++)(?=[,.]|$| \\p{Ll}+s\\b)");
  private static final Pattern BEFORE_NAME =
      Pattern.compile(
          "\\b((?i:an?) (?:[\\p{Ll}-]++ ){0,3}?(?:[\\p{Ll}-]++|\\p{Lu}{3,}+))(?:,| named| called)?$");
  private static final Pattern APPOSED =
      Pattern.compile(
          "(?i)\\b(?:the|his|her|their) (?:\\S++(?<='s) )?((?:[\\p{L}-]++ )?\\p{L}++),$");
  private static final Pattern WEARING =
      Pattern.compile(
          "\\b(?:wearing|dressed in|in(?= an? )) (?:(?!\\b(?:his|her|s?he)\\b)[^,.;()]){1,60}+");

  private static final Pattern EPITHET = Pattern.compile("the(?: \\p{L}++){1,3}");
  private static final Pattern LAST_WORD = Pattern.compile("\\p{L}++$");
  private static final Set<String> KIN = Words.row("labels", "relative");
  private static final Pattern IS =
      Pattern.compile("(?:(?:is|was) ++|, *+)((?:an?|the|our|your) [^,.;:!?()]{1,60}+)");
  private static final Pattern GREETING =
      Pattern.compile("(?i)(?:^|.*\\b(?:i'm|i am|my name is|this is|meet|that's))$");
  private static final Pattern MYSELF =
      Pattern.compile("(?:I'm|I am|and I'm|I'll be) (your [^,.;:!?()]{1,40}+)");

  private static final int MOST_REMEMBERED = 4;

  private final Company company;
  private final Pronouns pronouns;
  private final Hints hints;

  /** Those who have been named: what they wear later is no description. */
  private final Set<Persona> seen = new HashSet<>();

  /** Those who last acted or spoke, the latest first. */
  private List<Persona> lately = List.of();

  /** Who the direction above was about, if no line has come since. */
  private @Nullable Persona actor;

  /** The direction above, if no line has come since. */
  private @Nullable Span above;

  private Introductions(Company company) {
    this.company = company;
    this.pronouns = new Pronouns(company);
    this.hints = new Hints(company);
  }

  static void read(Screenplay play) {
    Introductions reader = new Introductions(play.cast());
    for (Element element : play.elements()) {
      if (element instanceof Direction direction) {
        reader.direction(direction.words(), null);
        reader.above = direction.words();
      } else if (element instanceof Heading heading) {
        reader.names(heading.words());
      } else if (element instanceof Cue cue && cue.header() == Header.CAMERA) {
        reader.direction(cue.value(), null);
      } else if (element instanceof Speech speech && speech.who().size() == 1) {
        reader.speech(speech, speech.who().get(0));
      }
    }
    play.all(Cue.class)
        .filter(cue -> cue.header() == Header.TITLE)
        .forEach(cue -> reader.hints.title(cue.value()));
    play.elements().stream()
        .takeWhile(element -> !(element instanceof Speech))
        .filter(Screenplay.Note.class::isInstance)
        .forEach(note -> reader.preface(((Screenplay.Note) note).words()));
    reader.pronouns.settle();
  }

  /** Reads "She visits Dr. Alvarez, a kind man with a moustache" in the remarks above a script. */
  private void preface(Span note) {
    for (Naming mention : Naming.undescribed(note, company)) {
      Span after = note.from(mention.name().end());
      Matcher is = after.matcher(IS);
      if (is.lookingAt()
          && !company.narrates(mention.who())
          && Epithets.isSomeone(after.group(is, 1))
          && company.find(StoryGrammar.last(after.group(is, 1)).typed()).isEmpty()) {
        company.describe(mention.who(), after.group(is, 1));
      }
    }
  }

  private void speech(Speech speech, Persona who) {
    if (above != null) {
      if (!seen.contains(who) && !lately.contains(who)) {
        hints.arrives(above, who);
      }
      above = null;
    }
    Stream.concat(
            speech.brackets().stream(),
            Stream.of(speech.text()).filter(words -> Tells.words(words).size() <= 3))
        .forEach(words -> hints.givesAway(words, who));
    if (speech.text().has(IS) || speech.text().has(MYSELF)) {
      speech.text().sentences().forEach(sentence -> presents(sentence, who));
    }
    speech.brackets().forEach(bracket -> direction(bracket, who));
    if (company.narrates(who)) {
      direction(speech.text(), null);
    } else {
      remember(List.of(who));
    }
    actor = null;
  }

  /**
   * Reads "Hopper was the fastest bug" and "I'm Priya, the security lead". Of people, only a job is
   * believed.
   */
  private void presents(Span sentence, Persona speaker) {
    Matcher myself = sentence.matcher(MYSELF);
    if (myself.find()
        && Epithets.isJob(sentence.group(myself, 1))
        && !company.narrates(speaker)
        && company.description(speaker).isEmpty()) {
      company.describe(speaker, sentence.group(myself, 1));
    }
    for (Naming mention : Naming.in(sentence, company)) {
      Span after = sentence.from(mention.name().end());
      Matcher is = after.matcher(IS);
      Span before = sentence.upTo(mention.name().start());
      if (company.description(mention.who()).isEmpty()
          && is.lookingAt()
          && before.is(GREETING)
          && !(before.isEmpty() && after.startsWithAny(","))) {
        Span words = after.group(is, 1);
        if (Epithets.isJob(words)
            || (company.narrates(speaker)
                && (Epithets.isPerson(words) || Epithets.isCreature(words)))) {
          company.describe(mention.who(), words);
        }
      }
    }
  }

  private void remember(List<Persona> named) {
    lately =
        Stream.concat(named.stream(), lately.stream()).distinct().limit(MOST_REMEMBERED).toList();
  }

  private void direction(Span words, @Nullable Persona speaker) {
    Persona subject = speaker != null ? speaker : actor;
    for (Span sentence : words.sentences()) {
      List<Persona> named = names(sentence);
      if (!Tells.words(sentence).stream().limit(1).allMatch(first -> first.matches("s?he"))) {
        subject =
            named.size() == 1
                ? named.get(0)
                : named.isEmpty() ? (sentence.opensWith(Tells.CAMERA) ? subject : speaker) : null;
      }
      actor = subject;
      if (speaker == null && subject != null && named.size() == 1) {
        hints.givesAway(sentence, subject);
      }
      remember(Stream.concat(named.stream(), Stream.ofNullable(speaker)).toList());
      pronouns.read(sentence, subject, lately);
      Matcher clothes = sentence.matcher(WEARING);
      if (clothes.find()) {
        List<Persona> before = names(sentence.upTo(clothes.start()));
        if (!before.isEmpty() && !seen.contains(before.get(before.size() - 1))) {
          company.describe(before.get(before.size() - 1), sentence.group(clothes, 0));
        }
      }
      seen.addAll(named);
    }
  }

  /** Returns those that a sentence names, and describes each that has no description yet. */
  private List<Persona> names(Span sentence) {
    List<Naming> mentions = Naming.in(sentence, company);
    mentions.forEach(
        each ->
            describe(
                each.who(),
                sentence.upTo(each.name().start()),
                each.name(),
                sentence.from(each.name().end())));
    return mentions.stream().map(Naming::who).distinct().toList();
  }

  private void describe(Persona who, Span before, Span name, Span after) {
    if (!company.description(who).isEmpty() || !Character.isUpperCase(name.first())) {
      return;
    }
    Matcher follows = after.matcher(AFTER_NAME);
    Matcher epithet = after.matcher(EPITHET);
    Matcher kin = before.from(Math.max(before.start(), before.end() - 20)).matcher(LAST_WORD);
    Matcher titled = before.from(Math.max(before.start(), before.end() - 80)).matcher(APPOSED);
    boolean related = kin.find() && KIN.contains(Words.key(kin.group()));
    if (related) {
      company.describe(who, before.group(kin, 0));
    }
    Matcher leads = before.from(Math.max(before.start(), before.end() - 80)).matcher(BEFORE_NAME);
    if (follows.lookingAt()) {
      company.describe(
          who, after.group(follows, follows.start(1) >= 0 ? 1 : follows.start(2) >= 0 ? 2 : 3));
    } else if (epithet.lookingAt() && (before.isEmpty() || before.endsWithAny(","))) {
      Span words = after.group(epithet, 0);
      words
          .all(Naming.WORD)
          .skip(1)
          .map(last -> words.upTo(last.end()))
          .filter(Epithets::isCreature)
          .findFirst()
          .ifPresent(kind -> company.describe(who, kind));
    } else if (!related
        && titled.find()
        && after.startsWithAny(",")
        && Epithets.isSomeone(before.group(titled, 1))) {
      company.describe(who, before.group(titled, 1));
    } else if (!related
        && leads.find()
        && (Tells.isCapitals(name) || before.shape().matches("(?s).* (?:named|called)"))) {
      company.describe(who, before.group(leads, 1));
    }
  }
}
