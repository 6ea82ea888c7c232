package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Takes the marks of bold and italic type off a page. Italics stay in its shape as stars, for they
 * may hold a direction. CommonMark's own rule would not do: people write {@code **Ada: **Hi}.
 */
final class Italics {
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\([*_\\[\\]().#!-])|\\\\$", Pattern.MULTILINE);
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)</?(?:[biuspc]|em|strong|center|font|span|div|sub|sup|small)(?:[ .][^<>\\n]{0,200}+)?>|\\{\\\\[^{}\\n]{1,40}+}");
  private static final Pattern RULE = Pattern.compile("(?m)^ *+(?:[*_] *+){3,200}+$");
  private static final Pattern BOLD =
      Pattern.compile(
          "(?<!\\w)__(?=[^_\\s])|(?<=[^_\\s])__(?!\\w)|\\*\\*(?<![\\p{L}*]\\*\\*(?=\\*{0,9}+\\p{Ll}))");
  private static final Pattern BOLD_ITALIC_NAME =
      Pattern.compile("(?m)^ {0,12}\\*{3}([^*\\n]{1,60}+)\\*{3}(?= *+[^ \\n])");
  private static final Pattern ITALIC =
      Pattern.compile(
          "(?<![\\p{L}\\p{N}*\\\\])\\*(?!(?<=^ {0,12}\\*) (?![^*\\n]*+\\* *+$)|(?<=\\d \\*) \\d)(?:[^*\\n]++|\\n(?! *+[\\n*])){1,12}+\\*(?![\\p{L}\\p{N}*])"
              + "|(?<![\\p{L}\\p{N}_\\\\])_(?:[^_\\n]++|\\n(?! *+\\n)){1,12}+_(?![\\p{L}\\p{N}_])",
          Pattern.MULTILINE);

  /** Italics that say no more than the brackets or the colon beside them. */
  private static final Pattern IDLE =
      Pattern.compile(
          "\\* *+[(\\[][^*]*[)\\]][.:]? *+\\*|(?<=[(\\[])\\*[^*]*+\\*|\\*[^*]{1,40}: ?\\*|(?<=^ {0,12})\\*[^*]{1,40}+\\*(?=:)"
              + "|\\*(?:Re-e|E)(?:nter|xit|xeunt)\\b[^*]*+\\*(?= *+\\p{L})",
          Pattern.MULTILINE);

  private static final Pattern PRINTED_NAME =
      Pattern.compile("(?m)(?<=^ {0,12})_\\p{Lu}[^_\\n]{1,20}(?:\\._|_(?=\\.))(?=\\.? +\\S)");

  private Italics() {}

  static void strip(Page page) {
    erase(page, TAG);
    for (MatchResult rule : found(page, RULE)) {
      IntStream.range(rule.start(), rule.end()).forEach(i -> page.mark(i, '-'));
    }
    for (MatchResult name : found(page, BOLD_ITALIC_NAME)) {
      page.erase(name.start(1) - 3, name.start(1));
      page.erase(name.end(1), name.end(1) + 3);
    }
    erase(page, BOLD);
    found(page, PRINTED_NAME).forEach(name -> eraseEnds(page, name));
    for (MatchResult italic : found(page, ITALIC)) {
      page.mark(italic.start(), '*');
      page.mark(italic.end() - 1, '*');
      Matcher idle = new Span(page, italic.start(), italic.end()).matcher(IDLE);
      if (idle.useTransparentBounds(true).useAnchoringBounds(false).matches()) {
        eraseEnds(page, italic);
      }
    }
    found(page, ESCAPE).forEach(escape -> page.erase(escape.start(), escape.start() + 1));
  }

  private static void eraseEnds(Page page, MatchResult span) {
    page.erase(span.start(), span.start() + 1);
    page.erase(span.end() - 1, span.end());
  }

  static void erase(Page page, Pattern markup) {
    found(page, markup).forEach(each -> page.erase(each.start(), each.end()));
  }

  /** Matches are gathered on a copy of the shape, since the page changes under them. */
  static List<MatchResult> found(Page page, Pattern pattern) {
    return pattern.matcher(page.shape().toString()).results().toList();
  }
}
