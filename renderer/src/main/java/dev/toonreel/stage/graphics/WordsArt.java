package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A few large words, outlined to read on any ground, with the spoken one on the accent. */
final class WordsArt implements Poster {
  private static final double SIZE = 96;
  private static final double SMALLEST = 40;

  /** In ems: the gap between words, and the lit word's patch past its letters. */
  private static final double SPACE = 0.4;

  private static final double PATCH = 0.2;

  /** One word, plain and lit. */
  private record Type(
      double start, double x, Once<Drawing> outline, Once<Drawing> plain, Once<Drawing> lit) {}

  private final List<Type> words = new ArrayList<>();
  private final double width;
  private final double height;

  /** Sets words whose times count from so many seconds before they show. */
  WordsArt(HouseStyle house, List<WordGroups.Token> tokens, double since) {
    List<Galley> galleys =
        tokens.stream().map(token -> house.text(WordGroups.text(List.of(token)))).toList();
    double gap =
        tokens.stream().limit(tokens.size() - 1L).anyMatch(WordGroups.Token::isSpaced)
            ? SPACE
            : 0.06;
    double ems =
        galleys.stream().mapToDouble(Galley::widestLine).sum()
            + gap * (tokens.size() - 1)
            + 2 * PATCH;
    Rectangle2D room = house.room();
    double size = Math.max(SMALLEST, Math.min(SIZE, room.getWidth() / (ems + 0.02)));
    List<TextBlock> blocks =
        galleys.stream()
            .map(
                galley ->
                    galley.set(size, room.getWidth() - 2 * PATCH * size, room.getHeight() / 3))
            .toList();
    height = blocks.stream().mapToDouble(TextBlock::height).max().orElseThrow() + 0.1 * size;
    double[] middles = new double[tokens.size()];
    double x = PATCH * size;
    for (int i : leftToRight(tokens)) {
      middles[i] = x + blocks.get(i).width() / 2;
      x += blocks.get(i).width() + gap * size;
    }
    width = x + (PATCH - gap) * size;
    for (int i = 0; i < tokens.size(); i++) {
      words.add(
          type(
              blocks.get(i),
              house.inks(),
              tokens.get(i).start() - since,
              middles[i],
              Math.min(PATCH, gap)));
    }
  }

  private static List<Integer> leftToRight(List<WordGroups.Token> tokens) {
    Bidi bidi =
        new Bidi(
            tokens.stream().map(WordGroups.Token::typed).collect(Collectors.joining()),
            Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    Integer[] order = new Integer[tokens.size()];
    byte[] levels = new byte[tokens.size()];
    for (int i = 0, offset = 0; i < order.length; offset += tokens.get(i++).typed().length()) {
      order[i] = i;
      levels[i] = (byte) bidi.getLevelAt(offset);
    }
    Bidi.reorderVisually(levels, 0, order, 0, order.length);
    return List.of(order);
  }

  private Type type(TextBlock block, Inks inks, double start, double x, double patch) {
    double across = block.width() + 2 * patch * block.size();
    return new Type(
        start,
        x,
        new Once<>(
            () -> new Sketch().line(block.outline(), 0.2 * block.size(), inks.plate()).drawing()),
        new Once<>(() -> block.drawing(inks.text())),
        new Once<>(
            () ->
                new Sketch()
                    .fill(
                        Sketch.rounded(-across / 2, -height / 2, across, height, HouseStyle.RADIUS),
                        inks.accent())
                    .add(block.drawing(inks.onAccent()))
                    .drawing()));
  }

  @Override
  public double width() {
    return width;
  }

  @Override
  public double height() {
    return height;
  }

  @Override
  public List<Placed> at(double age, double left) {
    int spoken =
        Math.max(
            0,
            (int) words.stream().filter(word -> word.start() <= age + Track.INSTANT).count() - 1);
    List<Placed> pieces = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (i != spoken) {
        pieces.add(0, piece(i, Type::outline));
        pieces.add(piece(i, Type::plain));
      }
    }
    pieces.add(piece(spoken, Type::lit));
    return Motions.scaled(pieces, this, 0.88 + 0.12 * Motions.arrival(age, 0.12));
  }

  private Placed piece(int word, Function<Type, Once<Drawing>> part) {
    return Motions.at(part.apply(words.get(word)).get(), words.get(word).x(), height / 2);
  }
}
