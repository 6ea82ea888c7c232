package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Join;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Screenplay.Voicing;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes the directions out of speeches, so that none is spoken, and the quotes off them. */
final class Asides {
  /** Printed plays leave the last bracket of a line open, or set an exit at its right. */
  private static final Pattern SPAN =
      Pattern.compile(
          Tells.BRACKET + "|\\[[^\\[\\]\\n]*+(?=\\n|$)|(?<= {3})(?:Exit|Exeunt)\\b[^\\n]*+");

  private static final Pattern CONTINUED =
      Pattern.compile("(?i)cont(?:'d|d|inued|inuing)?\\.?|more|then|filtered|[\\d:.–-]*+");
  private static final Pattern OVER =
      Pattern.compile(
          "(?i)v[./]? ?o\\.?|voice[ -]?over|narrat(?:ing|ion)|(?:voz )?en off|voix off|(?:on|over|through) (?:the )?(?:radio|intercom|tannoy|pa|speaker(?:phone)?)");
  private static final Pattern OFF =
      Pattern.compile(
          "(?i)o[./]? ?[sc]\\.?|off(?:[ -]?(?:stage|screen|camera|mic))?\\.?|within\\.?|voice");
  private static final Pattern AGE =
      Pattern.compile("(?i)aged?:? \\d{1,2}|\\d{1,2}[ -]?(?:y/?o|years?[ -]old)|[2-9]0s, .++");
  private static final Pattern KIND =
      Pattern.compile("(?i)(?:an?|our|the(?=.* mascot$)) (?:[\\p{L}-]++ ){0,3}\\p{L}++");
  private static final Pattern COMMA = Pattern.compile("[,;]");
  private static final Pattern STAND_IN =
      Pattern.compile(
          "(?i)sic|\\d++|.*\\b(?:name|company|product|brand|link|url|website|date)\\b.*");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"?|[“„][^“”]*+[”“]?|«[^»]*+»?");
  private static final Pattern LEFT_OVER = Pattern.compile("[.,;:–—-]++(?= |$)(?<!\\.\\.)");

  private static final Set<Header> SHOWN = EnumSet.of(Header.BANNER, Header.LABEL, Header.BULLET);

  private final Company company;
  private final boolean plain;
  private final boolean quoting;
  private final List<Element> read = new ArrayList<>();

  private Asides(Screenplay play) {
    this.company = play.cast();
    this.plain = play.layout() == Layout.PLAIN;
    this.quoting =
        !plain
            && play.layout() != Layout.PROSE
            && 2 * play.all(Speech.class).filter(speech -> Tells.isQuoted(speech.text())).count()
                > play.all(Speech.class).count();
  }

  static Screenplay read(Screenplay play) {
    Asides asides = new Asides(play);
    for (Element element : play.elements()) {
      if (element instanceof Speech speech) {
        asides.speech(speech);
      } else {
        asides.read.add(element);
      }
    }
    return play.with(asides.read);
  }

  private void speech(Speech speech) {
    Span text = speech.text();
    List<Span> brackets = new ArrayList<>();
    Voicing voicing = Voicing.SEEN;
    for (Span bracket : speech.brackets()) {
      if (speech.who().size() == 1 && describes(bracket, speech)) {
        company.describe(speech.who().get(0), bracket);
      } else {
        voicing = sort(bracket, brackets, voicing);
      }
    }
    // In the plain layout, an empty bracket says that the words start with one.
    boolean literal = plain && speech.brackets().stream().anyMatch(Span::isEmpty);
    int first = read.size();
    int from = text.start();
    for (Span span : text.all(SPAN).toList()) {
      Span before = text.between(from, span.start());
      Span inside =
          span.is(Tells.BRACKETED)
              ? Tells.inside(span)
              : span.startsWithAny("[") ? span.from(span.start() + 1) : span;
      if ((literal && span.start() == text.start())
          || !isDirection(span, inside, before, text.from(span.end()))) {
        continue;
      }
      if (!Tells.words(before).isEmpty()) {
        say(speech, brackets, before, voicing, first);
      }
      if (Cues.header(inside)
          .flatMap(label -> HeaderWords.like(label.name()))
          .filter(SHOWN::contains)
          .isPresent()) {
        // Words to be shown belong with the sentence that they follow.
        read.add(
            Tells.words(before).isEmpty() ? read.size() : read.size() - 1, new Direction(inside));
      } else {
        voicing = sort(inside, brackets, voicing);
      }
      from = span.end();
    }
    Span rest = from == text.start() ? text : text.from(from).after(LEFT_OVER);
    boolean spoke = read.subList(first, read.size()).stream().anyMatch(Speech.class::isInstance);
    if (!spoke || !Tells.words(rest).isEmpty()) {
      say(speech, brackets, rest, voicing, first);
    }
    brackets.forEach(after -> read.add(new Direction(after)));
  }

  /** A bracket before the colon may give pronouns or a job, as a meeting's or a role play's do. */
  private boolean describes(Span bracket, Speech speech) {
    return bracket.is(Epithets.PRONOUNS)
        || (!company.narrates(speech.who().get(0))
            && !isName(bracket.typed())
            && !bracket.is(OVER)
            && !bracket.is(OFF)
            && (bracket.is(AGE)
                || Epithets.isJob(bracket)
                || (bracket.is(KIND)
                    && (Epithets.isSomeone(bracket) || bracket.shape().endsWith("mascot")))));
  }

  /** Files a bracket: how the voice is heard, a direction of its own, or one for the speaker. */
  private Voicing sort(Span bracket, List<Span> brackets, Voicing before) {
    Voicing voicing = before;
    List<Span> parts = bracket.split(COMMA);
    if (Cues.header(bracket).isPresent()
        || bracket.opensWith(Tells.CAMERA)
        || (!plain
            && Tells.name(Tells.words(bracket), 0, this::isName) > 0
            && Tells.action(bracket, this::isName) != Likeness.NONE)) {
      read.add(new Direction(bracket));
    } else if (parts.stream()
        .anyMatch(part -> part.is(CONTINUED) || part.is(OVER) || part.is(OFF))) {
      for (Span part : parts) {
        voicing = part.is(OVER) ? Voicing.OVER : part.is(OFF) ? Voicing.OFF : voicing;
        if (!part.is(CONTINUED) && !part.is(OVER) && !part.is(OFF)) {
          brackets.add(part);
        }
      }
    } else if (!bracket.isEmpty()) {
      brackets.add(bracket);
    }
    return voicing;
  }

  private boolean isName(String words) {
    return company.find(words).isPresent();
  }

  private boolean isDirection(Span span, Span inside, Span before, Span after) {
    boolean opens =
        Tells.words(before).isEmpty()
            || Tells.endsSentence(before)
            || before.endsWithAny(Tells.CLOSING_QUOTES + "—–-");
    boolean closes = Tells.words(after).isEmpty();
    boolean reads =
        Tells.isAside(inside)
            || Cues.header(inside).isPresent()
            || Tells.action(inside, this::isName) != Likeness.NONE;
    boolean runsOn = Character.isLowerCase(after.first()) || after.startsWithAny(",.!?");
    if (span.startsWithAny("*")) {
      boolean stressed =
          Tells.talks(inside)
              || Tells.hangs(before)
              || (!opens && runsOn && Tells.words(inside).size() < 2 && !inside.endsWithAny("s"))
              || (!opens && after.startsWithAny(".!?"));
      // Only one who types no capitals opens a line with a small letter, so what follows tells
      // nothing.
      boolean gesture =
          !plain
              && before.isEmpty()
              && Character.isLowerCase(inside.first())
              && (Tells.words(inside).size() > 1 || Tells.isMood(inside));
      return reads
          ? !stressed || Cues.header(inside).isPresent()
          : opens
              && !stressed
              && (!runsOn || gesture)
              && (Character.isLowerCase(inside.first()) || Tells.isQuoted(after))
              && (!(closes && before.isEmpty()) || (gesture && !Tells.endsSentence(inside)));
    } else if (span.startsWithAny("(")) {
      boolean alone =
          span.page().line(span.at().line()).start() == span.start()
              && (closes || after.at().line() > span.at().line())
              && opens;
      return alone
          || (!plain && Tells.words(before).isEmpty() && !inside.is(STAND_IN))
          || (reads && (opens || closes || !plain))
          || (opens
              && !Tells.talks(inside)
              && !inside.is(STAND_IN)
              && Tells.words(inside).size() <= (plain ? 3 : 30)
              && !(plain && Character.isUpperCase(inside.first())));
    }
    return reads
        ? opens || closes || !plain
        : (opens || (closes && !after.startsWithAny(".!?,") && !Tells.hangs(before)))
            && !inside.is(STAND_IN);
  }

  private void say(Speech speech, List<Span> brackets, Span words, Voicing voicing, int first) {
    List<Span> quotes =
        plain || !words.startsWithAny(Tells.OPENING_QUOTES)
            ? List.of()
            : words.all(QUOTED).toList();
    Span said = words;
    Span rest = words.none();
    if (quotes.size() == 1 && (quoting || quotes.get(0).end() >= words.end() - 1)) {
      said = unquoted(quotes.get(0));
      rest = words.from(quotes.get(0).end()).after(LEFT_OVER);
    } else if (quoting || (!plain && Tells.isQuoted(speech.text()) && quotes.isEmpty())) {
      said = unquoted(words);
    }
    boolean more = read.subList(first, read.size()).stream().anyMatch(Speech.class::isInstance);
    read.add(
        new Speech(
            speech.who(),
            List.copyOf(brackets),
            said,
            voicing,
            more ? Join.REST : speech.join(),
            more ? Optional.empty() : speech.time()));
    brackets.clear();
    if (!Tells.words(rest).isEmpty()) {
      read.add(new Direction(rest));
    }
  }

  private static Span unquoted(Span words) {
    Span rest = words.startsWithAny(Tells.OPENING_QUOTES) ? words.from(words.start() + 1) : words;
    boolean closed =
        rest.endsWithAny(Tells.CLOSING_QUOTES)
            && (rest.start() > words.start()
                || rest.all(QUOTED)
                    .noneMatch(quote -> quote.length() > 1 && quote.end() == rest.end()));
    return closed ? rest.upTo(rest.end() - 1) : rest;
  }
}
