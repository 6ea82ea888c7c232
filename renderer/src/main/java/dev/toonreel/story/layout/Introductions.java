package dev.toonreel.story.layout;

import dev.toonreel.library.lexicon.WordNet;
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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what a script tells of people: "OWEN (30s)", "Nell the snail", "I'm Ann, your nurse". */
final class Introductions {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+");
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
  private static final Pattern THE = Pattern.compile("(?i)the ");
  private static final Pattern LAST_WORD = Pattern.compile("\\p{L}++$");
  private static final Set<String> KIN = Words.row("labels", "relative");
  private static final Pattern IS =
      Pattern.compile("(?:(?:is|was) ++|, *+)((?:an?|the|our|your) [^,.;:!?()]{1,60}+)");
  private static final Pattern GREETING =
      Pattern.compile("(?i)(?:^|.*\\b(?:i'm|i am|my name is|this is|meet|that's))$");
  private static final Pattern MYSELF =
      Pattern.compile("(?:I'm|I am|and I'm|I'll be) (your [^,.;:!?()]{1,40}+)");
  private static final Pattern COMER =
      Pattern.compile(
          "((?i:an?) (?:[\\p{L}-]++,? ){0,3}?(\\p{L}++))(?: (?:with|in) [^,.]{1,30}?)? (\\p{Ll}+s) (?:in|up|out|over|into|onto)\\b");

  private static final Set<String> GIVEAWAYS = Words.table("giveaways").keySet();
  private static final int MOST_REMEMBERED = 4;

  private final Company company;
  private final Pronouns pronouns;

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
        .forEach(cue -> reader.title(cue.value()));
    play.elements().stream()
        .takeWhile(element -> !(element instanceof Speech))
        .filter(Screenplay.Note.class::isInstance)
        .forEach(note -> reader.preface(((Screenplay.Note) note).words()));
    reader.pronouns.settle();
  }

  /** Reads "Hazel Hedgehog" and "Benny the Brave Bear". */
  private void title(Span title) {
    hero(title);
    for (Naming mention : undescribed(title)) {
      Span after = title.from(mention.name().end());
      after
          .all(WORD)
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
        && mentions(title).stream().noneMatch(each -> each.who().equals(named.get(0)))) {
      title
          .all(WORD)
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

  /** Reads "She visits Dr. Alvarez, a kind man with a moustache" in the remarks above a script. */
  private void preface(Span note) {
    for (Naming mention : undescribed(note)) {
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

  private List<Naming> undescribed(Span words) {
    return mentions(words).stream()
        .filter(each -> company.description(each.who()).isEmpty())
        .toList();
  }

  /** In "A box with legs runs in", followed by a Parcelo who is new, the box is Parcelo. */
  private void arrives(Span direction, Persona who) {
    List<Span> sentences = direction.sentences();
    Span last = sentences.isEmpty() ? direction : sentences.get(sentences.size() - 1);
    Matcher comer = last.matcher(COMER);
    if (comer.lookingAt()
        && isStranger(who)
        && mentions(last).isEmpty()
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
        && !seen.contains(who)
        && !lately.contains(who)
        && !Epithets.isGivenName(name)
        && name.matches("\\p{L}{3,}")
        && WordNet.NOUNS.bases(name).isEmpty();
  }

  private void speech(Speech speech, Persona who) {
    if (above != null) {
      arrives(above, who);
      above = null;
    }
    Stream.concat(
            speech.brackets().stream(),
            Stream.of(speech.text()).filter(words -> Tells.words(words).size() <= 3))
        .forEach(words -> givesAway(words, who));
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

  /** One who meows is a cat. */
  private void givesAway(Span words, Persona who) {
    words
        .all(WORD)
        .filter(word -> GIVEAWAYS.contains(Words.key(word.typed())))
        .findFirst()
        .filter(word -> company.description(who).isEmpty() && !company.narrates(who))
        .ifPresent(word -> company.describe(who, word));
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
    for (Naming mention : mentions(sentence)) {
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
        givesAway(sentence, subject);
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
    List<Naming> mentions = mentions(sentence);
    mentions.forEach(
        each ->
            describe(
                each.who(),
                sentence.upTo(each.name().start()),
                each.name(),
                sentence.from(each.name().end())));
    return mentions.stream().map(Naming::who).distinct().toList();
  }

  private record Naming(Persona who, Span name) {}

  private List<Naming> mentions(Span sentence) {
    List<Span> words = sentence.all(WORD).limit(200).toList();
    List<Naming> mentions = new ArrayList<>();
    for (int first = 0; first < words.size(); first++) {
      for (int last = Math.min(words.size() - 1, first + 2); last >= first; last--) {
        Span name = words.get(first).through(words.get(last));
        Optional<Persona> who = company.find(name.typed());
        if (who.isPresent()) {
          mentions.add(new Naming(who.get(), name));
          first = last;
          break;
        }
      }
    }
    return mentions;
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
          .all(WORD)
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
