package dev.toonreel.story.layout;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Vocabulary;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a script's layout from its whole text, and reads it. Real files mix the layouts' marks.
 */
public final class Layouts {
  private static final Pattern MARKDOWN =
      Pattern.compile(
          "(?m)^ *+#{2,6} ++\\S|\\*\\*[^*\\s][^*\\n]{0,200}+\\*\\*|__[^_\\s][^_\\n]{0,200}+__|^ *+\\|? *+:?--++:? *+\\|");
  private static final Pattern CHAT_MARKS = Pattern.compile("(?m)\\A\\s*+(?:# |---\\n)|^ *+```");
  private static final Pattern SLUG =
      Pattern.compile("(?im)^[ *]*+(?:\\d{1,3}\\.? ++)?(?:int|ext|i/e)[./]");

  private final Page page;
  private final Page draft;
  private final String ending;
  private final List<Note> remarks = new ArrayList<>();
  private final List<ScriptRow> rows;
  private final Evidence evidence;
  private final boolean marked;

  private Layouts(Page page, @Nullable Layout asked) {
    this.page = page;
    this.draft = page.afresh();
    this.ending = page.source().name().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "");
    boolean strict = asked == Layout.SCREENPLAY || (asked == null && ending.equals("fountain"));
    marked = !strict && draft.whole().has(MARKDOWN);
    boolean markdown =
        !strict
            && (marked
                || asked == Layout.MARKDOWN
                || ending.matches("md|markdown")
                || (!ending.matches("txt|toon") && draft.whole().has(CHAT_MARKS)));
    boolean fountain = strict || (asked == null && !marked && draft.whole().has(SLUG));
    remarks.addAll(fountain ? FountainLayout.remarks(draft) : Rows.remarks(draft, "<!--", "-->"));
    Italics.strip(draft);
    List<ScriptRow> cut =
        SubtitleLayout.fits(draft)
            ? SubtitleLayout.rows(draft)
            : markdown ? MarkdownLayout.rows(draft) : Rows.of(draft);
    cut = Rows.withoutLicence(fountain ? FountainLayout.read(cut) : cut, draft);
    cut = Exhibits.read(Rows.unmarked(TabbedTables.read(cut)));
    rows = Translations.labelled(Sections.read(Rows.unwrapped(Stamps.read(cut))));
    evidence = new Evidence(rows, strict);
  }

  /**
   * Reads a script.
   *
   * @param asked the layout to take it for, in place of a guess
   */
  public static Screenplay read(
      Page page, @Nullable Layout asked, Vocabulary vocabulary, Diagnostics diagnostics) {
    if (asked == Layout.PLAIN) {
      return PlainLayout.read(page, vocabulary, name -> Optional.empty(), diagnostics).play();
    }
    Layouts script = new Layouts(page, asked);
    Layout layout = asked != null ? asked : script.guess();
    Personas speakers = new Personas(script.rows, script.evidence, layout != Layout.PROSE);
    if (asked == null
        && (layout != Layout.TRANSCRIPT
            || script.rows.stream().allMatch(row -> row.time().isEmpty()))) {
      Diagnostics faults = new Diagnostics();
      Optional<PlainLayout.Attempt> plain =
          faults.attempt(() -> PlainLayout.read(page, vocabulary, speakers::fullName, faults));
      if (plain.map(attempt -> script.fits(attempt, speakers)).orElse(layout == Layout.LOOSE)) {
        diagnostics.addAll(faults.list());
        if (plain.isEmpty()) {
          diagnostics.throwIfErrors();
        }
        return plain.orElseThrow().play();
      }
    }
    List<Element> elements =
        new ArrayList<>(new RowReader(script.rows, layout, script.evidence, speakers).elements());
    elements.addAll(script.remarks);
    return new Screenplay(layout, speakers.company, elements);
  }

  /**
   * Sorts out what a layout leaves inside speeches and directions.
   *
   * @param fully whether a bracket after a plain line's first words may be a direction
   */
  public static Screenplay refine(Screenplay play, boolean fully) {
    boolean plain = play.layout() == Layout.PLAIN;
    Screenplay refined =
        Cues.read(fully || !plain ? Asides.read(Translations.bracketed(play)) : play);
    if (fully || !plain) {
      Introductions.read(refined);
    }
    return refined;
  }

  /** Returns a script with the headers that stand in its directions, before its style is known. */
  public static Screenplay headers(Screenplay play) {
    return Cues.read(play);
  }

  private Layout guess() {
    Map<Form, Integer> forms = new EnumMap<>(Form.class);
    int timed = 0;
    int capitals = 0;
    for (int i = 0; i < rows.size(); i++) {
      Optional<Prefix> label = evidence.speaker(i).filter(each -> each.form() != Form.QUOTE);
      label.ifPresent(each -> forms.merge(each.form(), 1, Integer::sum));
      capitals += label.filter(each -> Tells.isCapitals(each.name())).isPresent() ? 1 : 0;
      timed += isTimed(rows.get(i)) ? 1 : 0;
    }
    int speeches = forms.values().stream().mapToInt(count -> count).sum();
    Form usual =
        forms.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(Form.COLON);
    boolean slugs = rows.stream().anyMatch(row -> HeaderWords.isSlugLine(row.text()));
    boolean headed =
        marked
            || rows.stream().anyMatch(row -> row.is(Sort.CELL))
            || (rows.stream().anyMatch(row -> row.is(Sort.HEADING)) && !ending.matches("txt|toon"));
    if (ending.equals("fountain") || (slugs && !marked && (usual == Form.ALONE || speeches == 0))) {
      return Layout.SCREENPLAY;
    } else if (SubtitleLayout.fits(page)
        || (timed > 1 && 2 * timed >= speeches && !marked)
        || (timed > 1 && timed >= speeches)) {
      return Layout.TRANSCRIPT;
    } else if (speeches == 0
        && rows.stream().noneMatch(row -> row.is(Sort.CELL))
        && IntStream.range(0, rows.size()).anyMatch(this::isTold)) {
      return Layout.PROSE;
    } else if (headed) {
      return Layout.MARKDOWN;
    }
    return switch (usual) {
      case DOT, RUN -> Layout.PLAY;
      case ALONE -> 2 * capitals > speeches ? Layout.SCREENPLAY : Layout.TRANSCRIPT;
      default -> Layout.LOOSE;
    };
  }

  /** The times of scenes, chapters and directions make no transcript. */
  private static boolean isTimed(ScriptRow row) {
    return row.time().isPresent()
        && !row.is(Sort.NOTE)
        && !row.text().is(Tells.BRACKETS)
        && HeaderWords.scene(row.text()).isEmpty();
  }

  private boolean isTold(int index) {
    ScriptRow row = rows.get(index);
    return row.is(Sort.TEXT, Sort.ITEM)
        && !row.text().startsWithAny("([*")
        && evidence.labels(index).stream()
            .filter(label -> label.isMarked() && !HeaderRows.isStoryText(label))
            .allMatch(
                label ->
                    HeaderWords.exact(label.name())
                        .filter(header -> header != Header.PART)
                        .isEmpty());
  }

  /** Tells whether the plain reading has nothing in it that is plainly meant otherwise. */
  private boolean fits(PlainLayout.Attempt plain, Personas speakers) {
    Map<Integer, Integer> byLine = new HashMap<>();
    IntStream.range(0, rows.size()).forEach(i -> byLine.put(rows.get(i).text().at().line(), i));
    Wrapping wrapping = new Wrapping(Layout.LOOSE, evidence.isPunctuated(), speakers::isName);
    for (Span name : plain.speakers()) {
      Integer index = byLine.get(name.at().line());
      if (index != null
          && (rows.get(index).is(Sort.ITEM, Sort.BULLET, Sort.CAST, Sort.TRANSLATION)
              || evidence
                  .speaker(index)
                  .filter(label -> label.form() == Form.DOT && Tells.isCapitals(label.name()))
                  .isPresent()
              || HeaderWords.scene(rows.get(index).text()).isPresent()
              || (name.opensWith(Tells.CAMERA) && Tells.isCapitals(name))
              || (rows.get(index).is(Sort.NOTE) && HeaderWords.like(name).isPresent())
              || (rows.get(index).text().start() > name.start()
                  && HeaderWords.exact(name).isPresent())
              || evidence.labels(index).stream()
                  .anyMatch(label -> label.isMarked() && evidence.rulesOut(label)))) {
        return false;
      }
    }
    for (Span line : plain.wrapped()) {
      Integer index = byLine.get(line.at().line());
      if (index != null
          && index > 0
          && !rows.get(index).is(Sort.CAST)
          && startsSomething(index, wrapping)) {
        return false;
      }
    }
    return !plain.strays();
  }

  private boolean startsSomething(int index, Wrapping wrapping) {
    ScriptRow row = rows.get(index);
    ScriptRow above = rows.get(index - 1);
    return evidence
            .speaker(index)
            .filter(
                label ->
                    !label.rest().isEmpty()
                        && !Tells.hangs(above.text())
                        && label.form() != Form.DOT
                        && label.form() != Form.RUN)
            .isPresent()
        || (HeaderWords.scene(row.text()).isPresent() && !Tells.hangs(above.text()))
        || evidence.labels(index).stream()
            .anyMatch(
                label ->
                    !Tells.hangs(above.text())
                        && label.form() != Form.ALONE
                        && label.form() != Form.DOT
                        && HeaderWords.exact(label.name()).filter(Header::isCue).isPresent())
        || wrapping.breaks(above, row);
  }

  /** Gathers what the directions tell of those who have joined the cast since it was refined. */
  public static void introduce(Screenplay play) {
    Introductions.read(play);
  }
}
