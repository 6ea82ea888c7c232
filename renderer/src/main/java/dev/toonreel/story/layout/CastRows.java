package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a script's cast list, and makes a row of each member. */
final class CastRows {
  private static final Pattern ENTRY =
      Pattern.compile("(?:\\([^()]*+\\)?|(?! (?:and|y|et|und|e|&) )[^,;(·•|]){1,2000}+");
  private static final Pattern LEGEND =
      Pattern.compile("\\(?(?:\\p{Lu}[\\p{L}\\d ]{0,12}?= ?[^=,;]{2,60}+(?:[,;] *+|$)){2,6}+");

  private static final Pattern LEAD_IN =
      Pattern.compile(
          "[\\p{So}\\x{fe0f}\\x{200d}]++ ++(?=\\p{L})|(?:and|y|et|und|e|&) ++|\\[(?=[^\\]]*+$)");

  private static final Pattern SEPARATOR =
      Pattern.compile("[(:,–—=*\\[]| -|- |\\.{3,}+|\\.$|(?<=\\S) {5}");

  private static final Pattern FILLER = Pattern.compile("(?:(?!\\.\\.?/)[:,–—=. -]){1,200}+");

  private static final Pattern EPITHET = Pattern.compile(" (?=the )");

  private static final Pattern DESCRIBES =
      Pattern.compile("(?i:an?|the|his|her|their|our|un|une?a?|eine?|uma?) |\\d|\\S++'s ");

  /** "Shepherds 1 & 2" are cast one by one, as they speak. */
  private static final Pattern NUMBERS = Pattern.compile("\\d ?(?:&|and|-|to) ?\\d$");

  private static final Pattern FILE = Pattern.compile("(?i).*\\.(?:ya?ml|json)\"?");

  /** A script's headers stand within so many rows of its top. */
  private static final int OPENING_ROWS = 8;

  private final Set<String> listed = new HashSet<>();

  private final Set<String> labelled = new HashSet<>();

  private final List<ScriptRow> rows;
  private final List<ScriptRow> read = new ArrayList<>();
  private int next;

  CastRows(List<ScriptRow> rows) {
    this.rows = rows;
  }

  /** What a cast list was read as, and the index of the row after it. */
  record Found(List<ScriptRow> rows, int end) {}

  /** Reads the cast list that starts at a row, if one does. */
  Optional<Found> at(int index, Optional<Prefix> label, boolean heads) {
    ScriptRow row = rows.get(index);
    read.clear();
    next = index + 1;
    boolean early = next < OPENING_ROWS;
    if (label
        .filter(
            each ->
                isCast(each, heads)
                    || (early && ((listed.isEmpty() && isWho(each)) || introduces(each))))
        .isPresent()) {
      cast(row, label.get().rest());
    } else if (early && listed.isEmpty() && isLegend(row)) {
      cast(row, row.text());
    } else {
      return Optional.empty();
    }
    return Optional.of(new Found(read.isEmpty() ? List.of(row) : List.copyOf(read), next));
  }

  static boolean isFile(Span cast) {
    return cast.is(FILE);
  }

  private static boolean isCast(Prefix label, boolean heads) {
    Optional<Header> header =
        heads || label.isMarked() || Tells.isCapitals(label.name())
            ? HeaderWords.like(label.name())
            : HeaderWords.exact(label.name());
    return header.equals(Optional.of(Header.CAST))
        && !label.name().endsWithAny("0123456789")
        && !isFile(label.rest())
        && !label.rest().endsWithAny("!?");
  }

  /**
   * Tells whether a label of rough notes, such as "who:" or "need:", has several speakers after it.
   */
  private boolean isWho(Prefix label) {
    Span names = label.rest();
    if (!(label.isMarked() || label.key().equals("who"))
        || names.startsWithAny("(")
        || Tells.endsSentence(names)
        || HeaderWords.exact(label.name()).filter(header -> header != Header.NOTE).isPresent()) {
      return false;
    }
    findLabels();
    return (label.key().equals("who") && names.shape().contains("("))
        || (!Tells.talks(names)
            && !Epithets.isGivenName(label.key())
            && names.shape().contains(",")
            && names
                    .all(ENTRY)
                    .filter(
                        entry ->
                            labelled.contains(
                                Namesakes.key(entry.after(LEAD_IN).before(SEPARATOR))))
                    .count()
                > 1);
  }

  /** Tells whether a row says who two labels stand for: "A = patient, B = doctor". */
  private static boolean isLegend(ScriptRow row) {
    return row.is(Sort.TEXT) && row.text().is(LEGEND);
  }

  /** Tells whether a credit describes a speaker: "Presenter: Dolores (head of housekeeping)". */
  private boolean introduces(Prefix label) {
    if (!label.isMarked() || !ColonScore.isCredit(label) || !label.rest().endsWithAny(")")) {
      return false;
    }
    findLabels();
    return labelled.contains(Namesakes.key(label.rest().before(Tells.BRACKETED)));
  }

  private void findLabels() {
    if (labelled.isEmpty()) {
      rows.stream()
          .filter(row -> !row.is(Sort.ITEM) || !row.text().endsWithAny(")"))
          .forEach(row -> Prefix.likeliest(row).ifPresent(label -> labelled.add(label.key())));
    }
  }

  private void cast(ScriptRow header, Span inline) {
    findLabels();
    Span value =
        inline.startsWithAny("*") && inline.is(Tells.BRACKETED) ? Tells.inside(inline) : inline;
    while (!value.isEmpty()
        && next < rows.size()
        && !rows.get(next).opens()
        && rows.get(next).is(Sort.TEXT)
        && (Tells.hangs(value) || rows.get(next).indent() > header.indent() + 1)) {
      value = value.through(rows.get(next++).text());
    }
    if (value.isEmpty()) {
      list();
    } else {
      inline(header, value);
    }
  }

  /** Reads "Mara (a barista), Dev, her customer, and a dog". */
  private void inline(ScriptRow row, Span value) {
    int first = read.size();
    for (Span each : value.all(ENTRY).toList()) {
      Span entry =
          each.after(LEAD_IN).endsWithAny("]") && !each.after(LEAD_IN).shape().contains("[")
              ? each.after(LEAD_IN).upTo(each.end() - 1)
              : each.after(LEAD_IN);
      Optional<ScriptRow> member = member(row, entry);
      ScriptRow above = read.size() > first ? read.get(read.size() - 1) : null;
      boolean speaks =
          member.filter(found -> labelled.contains(Namesakes.key(found.name()))).isPresent();
      boolean joined =
          above != null
              && value
                  .between(Math.max(above.name().end(), above.text().end()), each.start())
                  .shape()
                  .matches("\\)?,");
      if (above != null
          && joined
          && !speaks
          && Character.isUpperCase(above.name().first())
          && !above
              .text()
              .page()
              .shape()
              .subSequence(above.name().end(), each.start())
              .toString()
              .contains("(")
          && (entry.opensWith(DESCRIBES) || Character.isLowerCase(entry.first()))) {
        read.set(
            read.size() - 1,
            above.as(Sort.CAST, above.text().isEmpty() ? entry : above.text().through(entry)));
      } else {
        read.add(member.orElse(row.as(Sort.NOTE, entry)));
      }
    }
  }

  /** Reads an entry from each row, for as long as they are laid out alike. */
  private void list() {
    ScriptRow first = null;
    boolean spaced = false;
    for (int count = 0; next < rows.size() && rows.get(next).is(Sort.TEXT, Sort.ITEM); count++) {
      ScriptRow row = rows.get(next);
      Optional<ScriptRow> member = member(row, row.text());
      if (first != null
          && row.indent() > first.indent() + 1
          && !row.opens()
          && read.get(read.size() - 1).is(Sort.CAST)) {
        read.add(read.get(read.size() - 1).as(Sort.CAST, row.text()));
      } else if (member.isEmpty()
          || !isEntry(row, member.get())
          || (first != null && !isAlike(row, first, count == 1 || spaced))) {
        return;
      } else if (Namesakes.parts(row.text()).stream()
              .skip(1)
              .anyMatch(
                  part ->
                      part.length() < Prefix.LONGEST_NAME && labelled.contains(Namesakes.key(part)))
          && separator(row).equals(",")) {
        inline(row, row.text());
      } else {
        read.add(member.get());
      }
      spaced |= count == 1 && row.opens();
      first = first == null ? row : first;
      member.ifPresent(each -> listed.add(Namesakes.key(each.name())));
      next++;
    }
  }

  private boolean isEntry(ScriptRow row, ScriptRow member) {
    return !listed.contains(Namesakes.key(member.name()))
        && HeaderWords.scene(row.text()).isEmpty()
        && !Tells.isCue(row.text())
        && (row.is(Sort.ITEM)
            || (HeaderWords.exact(member.name()).isEmpty()
                && !Tells.talks(member.text())
                && !Tells.isQuoted(member.text())
                && Tells.words(member.name()).stream().skip(1).noneMatch(Tells::isDoing)));
  }

  private static boolean isAlike(ScriptRow row, ScriptRow first, boolean mayOpen) {
    boolean same = separator(row).equals(separator(first));
    return row.sort() == first.sort()
        && (!row.opens()
            || (mayOpen
                && (row.is(Sort.ITEM)
                    || !separator(row).equals(":")
                    || (same
                        && Tells.endsSentence(row.text()) == Tells.endsSentence(first.text())))))
        && (row.is(Sort.ITEM)
            || !separator(row).equals(":")
            || (same && (!Tells.endsSentence(row.text()) || Tells.endsSentence(first.text()))));
  }

  private static String separator(ScriptRow row) {
    Matcher found = row.text().matcher(SEPARATOR);
    return !found.find()
        ? ""
        : Prefix.read(Form.COLON, row.text()).isPresent() ? ":" : found.group().strip();
  }

  private Optional<ScriptRow> member(ScriptRow row, Span entry) {
    Span name = entry.before(SEPARATOR);
    Span first = name.before(EPITHET);
    if (Prefix.read(Form.ALONE, name).isEmpty()) {
      return Optional.empty();
    }
    Span called =
        first.isEmpty()
                || (labelled.contains(Namesakes.key(name))
                    && !labelled.contains(Namesakes.key(first)))
            ? name
            : first;
    Span words = entry.from(called.end()).after(FILLER);
    words = words.endsWithAny(".") ? words.upTo(words.end() - 1) : words;
    words = words.is(Tells.BRACKETED) ? Tells.inside(words) : words;
    // In "Customer (Mrs. Lowell)" the name is the one that the lines have.
    boolean reversed =
        !words.isEmpty()
            && words.length() < Prefix.LONGEST_NAME
            && labelled.contains(Namesakes.key(words))
            && !labelled.contains(Namesakes.key(called))
            && !Namesakes.isNarrator(Namesakes.key(words))
            && !listed.contains(Namesakes.key(words));
    if (called.has(NUMBERS)) {
      return Optional.of(row.as(Sort.NOTE, entry));
    }
    return Optional.of(
        reversed ? row.under(Sort.CAST, words, called) : row.under(Sort.CAST, called, words));
  }
}
