package dev.toonreel.story.layout;

import dev.toonreel.source.Limits;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Heading;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the headers, scenes and camera cues that stand inside directions. */
final class Cues {
  private static final Pattern UNLABELLED =
      Pattern.compile("(?i)(sfx|bgm|fx|super|on[ -]screen text|text on screen) ++(?=[\\p{L}\"“])");
  private static final Pattern MUSIC =
      Pattern.compile(
          "(?i)\\b(?:music|song|jingle|tune|theme|melody|soundtrack|track|piano|ukulele|synth)\\b|[♪♫]");
  private static final Pattern QUOTED = Pattern.compile("[\"“][^\"“”]*+[\"”]");
  private static final Pattern OPENING = Pattern.compile("[(\\[*]");
  private static final Pattern INSERT = Pattern.compile("INSERT[^:\"“]{0,40}+:");
  private static final int MOST_NESTED = 3;

  private final Company company;
  private final List<Element> read = new ArrayList<>();

  private Cues(Company company) {
    this.company = company;
  }

  static Screenplay read(Screenplay play) {
    Cues cues = new Cues(play.cast());
    boolean plain = play.layout() == Layout.PLAIN;
    for (Element element : play.elements()) {
      if (element instanceof Direction direction && (!plain || cues.isTyped(direction.words()))) {
        cues.direction(direction.words(), 0);
      } else if (element instanceof Heading heading && !plain) {
        cues.heading(heading);
      } else {
        cues.read.add(element);
      }
    }
    return play.with(cues.read);
  }

  static boolean isOfMusic(Span words) {
    return words.has(MUSIC) && !Tells.talks(words);
  }

  /** Finds the header that words start with. */
  static Optional<Prefix> header(Span words) {
    Matcher bare = words.matcher(UNLABELLED);
    return Prefix.read(Form.COLON, words)
        .filter(
            label ->
                HeaderWords.like(label.name()).isPresent() && Tells.words(label.name()).size() <= 4)
        .or(
            () ->
                Prefix.read(Form.DASH, words)
                    .filter(
                        label -> HeaderWords.exact(label.name()).filter(Header::isCue).isPresent()))
        .or(
            () ->
                bare.lookingAt() && !Tells.words(words).get(0).equals("super")
                    ? Optional.of(
                        new Prefix(
                            Form.RUN, words.group(bare, 1), List.of(), words.from(bare.end())))
                    : Optional.empty())
        .filter(label -> !label.rest().isEmpty());
  }

  private boolean isTyped(Span words) {
    return HeaderWords.scene(words).isPresent()
        || words.sentences().stream()
            .anyMatch(
                sentence ->
                    (sentence.opensWith(Tells.CAMERA) && !startsWithName(sentence))
                        || header(sentence)
                            .filter(label -> company.find(label.key()).isEmpty())
                            .isPresent());
  }

  private boolean startsWithName(Span sentence) {
    return Tells.name(Tells.words(sentence), 0, name -> company.find(name).isPresent()) > 0;
  }

  /** A heading is one sentence. What follows it, or tells what someone does, is a direction. */
  private void heading(Heading heading) {
    Span words =
        heading.words().is(Tells.BRACKETED) ? Tells.inside(heading.words()) : heading.words();
    Span first =
        HeaderWords.isSlugLine(words)
            ? words
            : words.sentences().stream().findFirst().orElse(words);
    boolean acts =
        Tells.action(first, name -> company.find(name).isPresent()) == Likeness.STRONG
            && !Tells.isTitled(first)
            && !Tells.isCue(first);
    read.add(new Heading(acts ? first.upTo(first.start()) : first, heading.isPlace() && !acts));
    direction(acts ? words : words.from(first.end()), 1);
  }

  private void direction(Span words, int depth) {
    if (depth < MOST_NESTED && words.is(Tells.BRACKETS)) {
      words.all(Tells.BRACKETED).forEach(bracket -> direction(Tells.inside(bracket), depth + 1));
      return;
    }
    Span rest = words.opensWith(Tells.BRACKETED) ? words : words.after(OPENING);
    Optional<Heading> scene =
        depth < MOST_NESTED && read.size() < Limits.STEPS
            ? HeaderWords.scene(rest)
            : Optional.empty();
    if (scene.isPresent()
        && !(depth == 1
            && !read.isEmpty()
            && read.get(read.size() - 1) instanceof Heading above
            && above.words().end() + 2 >= rest.start())) {
      heading(scene.get());
      return;
    }
    int from = rest.start();
    for (Span sentence : rest.sentences()) {
      if (sentence.start() < from) {
        continue;
      }
      Optional<Prefix> label =
          header(rest.from(sentence.start())).filter(each -> company.find(each.key()).isEmpty());
      boolean camera = sentence.opensWith(Tells.CAMERA) && !startsWithName(sentence);
      if (label.isPresent()
          || camera
          || sentence.opensWith(INSERT)
          || sentence.end() - from > Limits.DIRECTION_CHARACTERS) {
        plain(rest.between(from, sentence.start()));
        from = sentence.start();
      }
      if (sentence.opensWith(INSERT)) {
        from =
            cue(
                Header.BANNER,
                sentence.upTo(sentence.start() + "INSERT".length()),
                rest.from(sentence.start()).after(INSERT));
      } else if (label.isPresent()) {
        from =
            cue(
                HeaderWords.like(label.get().name()).orElseThrow(),
                label.get().name(),
                label.get().rest());
      } else if (camera) {
        read.add(new Cue(Header.CAMERA, sentence, sentence));
        from = sentence.end();
      }
    }
    plain(rest.from(from));
  }

  /** Adds a cue, whose value ends with its quotes, or before the next header. Returns that end. */
  private int cue(Header header, Span label, Span rest) {
    Matcher quoted = rest.matcher(QUOTED);
    Span value =
        quoted.lookingAt()
            ? rest.upTo(quoted.end())
            : rest.sentences().stream()
                .skip(1)
                .limit(20)
                .filter(
                    sentence ->
                        header(sentence).isPresent()
                            || header == Header.SOUND
                            || header == Header.MUSIC)
                .findFirst()
                .map(sentence -> rest.upTo(sentence.start()))
                .orElse(rest);
    switch (header) {
      case PLACE -> read.addAll(placed(value));
      case ACTION -> plain(value);
      case AUDIO -> read.add(new Cue(isOfMusic(value) ? Header.MUSIC : Header.SOUND, label, value));
      case PART, NOTE, CAST -> read.add(new Note(label.through(value)));
      case TITLE ->
          read.add(
              new Cue(
                  read.stream()
                          .limit(20)
                          .allMatch(
                              each ->
                                  each instanceof Note
                                      || (each instanceof Cue cue && cue.header() != Header.TITLE))
                      ? header
                      : Header.BANNER,
                  label,
                  value));
      default -> read.add(new Cue(header, label, value));
    }
    return value.end();
  }

  private static List<Element> placed(Span value) {
    Span first = value.sentences().stream().findFirst().orElse(value);
    Span rest = value.from(first.end());
    return rest.isEmpty()
        ? List.of(new Heading(first, true))
        : List.of(new Heading(first, true), new Direction(rest));
  }

  /** A sentence past the limit for one direction is read in pieces. */
  private void plain(Span words) {
    for (int from = words.start(); from < words.end(); from += Limits.DIRECTION_CHARACTERS) {
      Span piece = words.between(from, Math.min(words.end(), from + Limits.DIRECTION_CHARACTERS));
      if (!Tells.words(piece).isEmpty()) {
        read.add(new Direction(piece));
      }
    }
  }
}
