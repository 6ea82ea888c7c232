package dev.toonreel.story.direction;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Wording;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the steps for what a script fixes to the screen: banners, labels and slides. */
public final class ScreenCues {
  private static final Pattern DETAIL = Pattern.compile(",| [-–—|] ");
  private static final Pattern THE_END = Pattern.compile("(?i)(?:the end|fin|fim|ende)[.!]?");
  private static final Pattern BARS = Pattern.compile(";|,(?!\\d{3})");
  private static final Pattern BAR =
      Pattern.compile(
          "(.+?)[ :=]++([-+]?\\p{Sc}?-?(?:\\d{1,3}(?:\\.\\d{3}){1,5},\\d++|\\d[\\d,]*+(?:\\.\\d++)?)"
              + "(?:\\h?(?:[%\\p{Sc}kKMBx]|bn|million|billion|km|kg|min|hours|days|USD|EUR|GBP))?)\\.?");

  private static final Set<Header> SHOWN =
      EnumSet.of(
          Header.BANNER, Header.END_CARD, Header.LABEL, Header.SLIDE, Header.BULLET, Header.CHART);

  private ScreenCues() {}

  /** Adds a cue to the beats. */
  static void add(Header header, Span value, List<Beat> beats, Diagnostics diagnostics) {
    String verb =
        header == Header.CHART
            ? "slide"
            : header == Header.END_CARD ? "banner" : Words.key(header.name());

    Location at = value.at();
    Keys step = new Keys(at);
    switch (header) {
      case LABEL -> {
        Span name = value.before(DETAIL);
        Span detail = value.from(name.end()).after(Pattern.compile("[-–—|,]"));
        step.text(verb, name.text());
        if (!detail.isEmpty()) {
          step.text("detail", detail.text());
        }
      }
      case SLIDE -> {
        if (Words.key(value.name()).equals("none")) {
          step.text(verb, "none");
        } else {
          step.keys(
              verb,
              Headings.isFile(value.name())
                  ? new Keys(at).text("image", value.name())
                  : new Keys(at).text("title", value.text()));
        }
      }
      case CHART -> {
        Keys bars = chart(value, diagnostics);
        if (bars.node().entries().isEmpty()) {
          return;
        }
        step.keys(verb, new Keys(at).keys("chart", bars));
      }
      default -> step.text(verb, value.text());
    }
    beats.add(
        new Beat.Cue(
            header == Header.BANNER && value.is(THE_END) ? Header.END_CARD : header, step, at));
  }

  private static Keys chart(Span figures, Diagnostics diagnostics) {
    Keys bars = new Keys(figures.at());
    Set<String> labels = new HashSet<>();
    for (Span figure : figures.split(BARS)) {
      Matcher bar = BAR.matcher(figure.bounded().text());
      if (bar.matches() && labels.add(Names.normal(bar.group(1)))) {
        String size = bar.group(2);
        if (size.matches("-?(?:0|[1-9]\\d{0,8})(?:\\.\\d{0,2}[1-9])?")) {
          bars.number(bar.group(1), Double.parseDouble(size));
        } else {
          // A bar shows its figure as typed: $1,200, 45% or 1.50.
          bars.text(bar.group(1), size);
        }
      } else {
        diagnostics.warning(
            "not-understood",
            figure.at(),
            Names.quoted(figure.text()) + " is no bar, and is left out",
            "give each a label of its own and a number: Chart: Jan 3, Feb 5");
      }
    }
    return bars;
  }

  /**
   * Returns the seconds that it takes to read what a script puts on the screen after its last line.
   */
  public static double timeAfter(List<Beat> beats) {
    double seconds = 0;
    for (Beat beat : beats) {
      if (beat instanceof Beat.Line) {
        seconds = 0;
      } else if (beat instanceof Beat.Cue cue && SHOWN.contains(cue.header())) {
        String words = words(cue.step().node());
        seconds +=
            words.equals("none")
                ? 0
                : Math.ceil(
                    cue.header() == Header.BULLET
                        ? Wording.readingTime(words)
                        : Wording.titleTime(words));
      }
    }
    return seconds;
  }

  private static String words(Node value) {
    return value instanceof Node.Scalar text
        ? text.value()
        : value.entries().stream()
            .map(entry -> words(entry.value()))
            .collect(Collectors.joining(" "));
  }
}
