package dev.toonreel.render.studio;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.render.paint.ContactSheet;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.camera.CameraTrack;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** A film's shots on one sheet: a picture of each, with its time, kind and words. */
public final class Storyboard {
  private static final int NOTE_LINES = 4;

  /** Seconds that a card must be in a shot for, to have fully come in their middle. */
  private static final double LEGIBLE = 0.8;

  /** The part of a shot that lies in the stretch. */
  private record Showing(double start, double end) {
    double seconds() {
      return end - start;
    }

    Showing during(double from, double to) {
      return new Showing(Math.max(start, from), Math.min(end, to));
    }
  }

  private final Production production;
  private final List<Showing> panels = new ArrayList<>();

  public Storyboard(Production production, Stretch stretch) {
    this.production = production;
    double from = production.rate().timeOf(stretch.firstFrame());
    double to = from + stretch.seconds();
    for (double cut : production.performance().camera().cutsDuring(from, to)) {
      panels.add(new Showing(from, cut));
      from = cut;
    }
    panels.add(new Showing(from, to));
  }

  public int shots() {
    return panels.size();
  }

  /** Returns when the shot after the first so many starts, or else when the stretch ends. */
  public double endOf(int shots) {
    return panels.get(Math.min(shots, shots()) - 1).end();
  }

  /** Paints every shot. */
  public BufferedImage sheet(boolean overlay) {
    if (shots() > Limits.SHEET_PICTURES) {
      throw InputException.of(
          "limit",
          Location.CALL,
          shots() + " shots are past the limit of " + Limits.SHEET_PICTURES + " on a storyboard",
          "take a stretch of the film, with --from and --to");
    }
    return sheet(shots(), overlay);
  }

  /** Paints the first so many. */
  public BufferedImage sheet(int most, boolean overlay) {
    CameraTrack camera = production.performance().camera();
    List<Showing> shown = panels.subList(0, Math.min(most, shots()));
    ContactSheet sheet = new ContactSheet(shown.size(), production.size(), NOTE_LINES);
    DoubleFunction<BufferedImage> pass = production.footage(sheet.cell(), overlay).stills();
    for (Showing panel : shown) {
      double middle = telling(panel);
      sheet.add(
          pass.apply(middle),
          Numbers.text(panel.start(), 1)
              + " s"
              + camera.describe(middle).map(kind -> ": " + kind).orElse(""));
      String words = words(panel);
      if (!words.isBlank()) {
        sheet.note(words, production.performance().scene().fonts());
      }
    }
    return sheet.image();
  }

  /**
   * Returns the time that shows a shot best: the middle of its main line, else its own, within the
   * time of any card.
   */
  private double telling(Showing whole) {
    Showing panel =
        production.performance().typesetter().showings().stream()
            .map(card -> whole.during(card.start(), card.end()))
            .filter(part -> part.seconds() > LEGIBLE)
            .max(Comparator.comparingDouble(Showing::seconds))
            .orElse(whole);
    Showing main =
        production.performance().lines().stream()
            .map(line -> panel.during(line.start(), line.end()))
            .filter(part -> part.seconds() > panel.seconds() / 3)
            .max(Comparator.comparingDouble(Showing::seconds))
            .orElse(panel);
    return main.start() + main.seconds() / 2;
  }

  /** Returns the words that start in a shot, each speaker's after its name. */
  private String words(Showing panel) {
    List<Map.Entry<Double, String>> said = new ArrayList<>();
    for (ActorTracks actor : production.performance().actors()) {
      actor.conduct().face().speech().during(panel.start(), panel.end()).stream()
          .flatMap(Optional::stream)
          .forEach(
              line -> {
                String part =
                    line.text()
                        .substring(offset(line, panel.start()), offset(line, panel.end()))
                        .strip();
                if (!part.isEmpty()) {
                  said.add(
                      Map.entry(
                          line.start(), actor.actor().name() + ": " + part.replace('\n', ' ')));
                }
              });
    }
    return said.stream()
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .collect(Collectors.joining("\n"));
  }

  /** Returns how much of a line's text has been said by a time. */
  private static int offset(Speaking line, double time) {
    List<Word> words = line.utterance().words();
    int said =
        (int)
            words.stream()
                .filter(word -> line.start() + (word.start() + word.end()) / 2 < time)
                .count();
    return said == 0 ? 0 : said == words.size() ? line.text().length() : words.get(said).offset();
  }
}
