package dev.toonreel.stage.graphics;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.source.Names;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Label;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Wording;
import dev.toonreel.time.Spans;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives cards their times, so that one label and one headline show at once. */
public final class Rota {
  /** A name stays at least so many seconds, even if another speaker takes over. */
  private static final double NAMING = 2.2;

  private Rota() {}

  /** Returns the cards that a script asked for, with the opening title and the speakers' labels. */
  public static List<Card> of(
      Scene scene,
      double duration,
      List<Card> asked,
      List<Line> lines,
      Map<String, ActorTracks> cast) {
    List<Card> titles = new ArrayList<>(opening(scene, duration).stream().toList());
    titles.addAll(only(Graphic.Kind.TITLE, asked));
    List<Card> labels = new ArrayList<>(only(Graphic.Kind.LABEL, asked));
    labels.replaceAll(
        label ->
            scene.cast().stream()
                .filter(actor -> names(label, actor))
                .findFirst()
                .map(actor -> label.naming(actor.id()))
                .orElse(label));
    if (scene.graphics().labels()) {
      labels.addAll(introductions(lines, labels, cast));
    }
    return Stream.of(
            inTurn(labels, List.of()), inTurn(only(Graphic.Kind.BANNER, asked), titles), titles)
        .flatMap(List::stream)
        .toList();
  }

  /**
   * It starts before the film does, so that the first frame, often the thumbnail, shows it whole.
   */
  private static Optional<Card> opening(Scene scene, double duration) {
    return Optional.ofNullable(scene.title())
        .map(
            title ->
                new Card(
                    Graphic.Kind.TITLE,
                    -1,
                    Math.min(duration, Wording.titleTime(title)),
                    title,
                    scene.at()));
  }

  private static List<Card> only(Graphic.Kind kind, List<Card> cards) {
    return cards.stream()
        .filter(card -> card.kind() == kind && !card.text().isBlank() && card.end() > card.start())
        .toList();
  }

  private static List<Card> introductions(
      List<Line> lines, List<Card> asked, Map<String, ActorTracks> cast) {
    List<Card> cards = new ArrayList<>();
    Set<String> met = new HashSet<>();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Actor speaker = line.speaker();
      if (speaker != null
          && !Words.key(speaker.name()).contains(Words.key(speaker.role()))
          && Objects.requireNonNull(cast.get(speaker.id())).visibleAt(line.start())
          && met.add(speaker.id())
          && asked.stream().noneMatch(label -> names(label, speaker))) {
        double end =
            lines.subList(i, lines.size()).stream()
                .takeWhile(later -> later.start() < line.start() + Label.USUAL_SECONDS)
                .filter(
                    later -> later.speaker() != null && !later.speaker().id().equals(speaker.id()))
                .mapToDouble(later -> Math.max(later.start(), line.start() + NAMING))
                .findFirst()
                .orElse(line.start() + Label.USUAL_SECONDS);
        cards.add(
            new Card(
                Graphic.Kind.LABEL,
                line.start(),
                end,
                capitalised(speaker.name()),
                capitalised(speaker.role()),
                speaker.id(),
                false,
                line.at()));
      }
    }
    return cards;
  }

  private static boolean names(Card label, Actor actor) {
    return !Collections.disjoint(wordsOf(label.text()), wordsOf(actor.name()));
  }

  /** Initials and short titles such as "Dr" tell nobody apart. */
  private static List<String> wordsOf(String name) {
    List<String> words = Word.in(name).stream().map(word -> Names.normal(word.group())).toList();
    return words.size() == 1
        ? words
        : words.stream().filter(word -> !word.matches("[a-z]|dr|mrs?|ms|prof|the")).toList();
  }

  private static String capitalised(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /**
   * Each card waits until the last has been read, and then takes its place. It waits for a title
   * too, and the next title ends it.
   */
  private static List<Card> inTurn(List<Card> cards, List<Card> titles) {
    Spans<Card> first = new Spans<>(titles, Card::start, Card::end);
    List<Card> shown = new ArrayList<>();
    double free = 0;
    for (Card card : cards.stream().sorted(Comparator.comparingDouble(Card::start)).toList()) {
      double start = Math.max(card.start(), free);
      while (!first.at(start).isEmpty()) {
        start = first.at(start).get(0).end();
      }
      double end = start + card.end() - card.start();
      end = first.during(start, end).stream().mapToDouble(Card::start).min().orElse(end);
      if (!shown.isEmpty()) {
        Card last = shown.remove(shown.size() - 1);
        shown.add(last.during(last.start(), Math.min(last.end(), start)));
      }
      shown.add(card.during(start, end));
      free = Math.min(end, start + Wording.readingTime(card.words()));
    }
    return shown;
  }
}
