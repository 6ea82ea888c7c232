package dev.toonreel.audio.speech;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives each member of one cast its voice, and keeps the built-in ones apart. */
public final class VoiceCasting {
  /** What may stand under {@code voice}, besides the voices of engines. */
  public static final List<String> NAMES =
      Stream.of(List.of("auto"), StockVoice.ids(), List.of("babble", "none", "espeak:en"))
          .flatMap(List::stream)
          .toList();

  /**
   * In steps of 0.3 semitones: how far apart voices are kept, and how far one may move for that.
   */
  private static final int APART = 6;

  private static final int MOST_DOWN = 21;
  private static final int MOST_UP = 15;
  private static final double STEP = Math.log(2) / 12 * 0.3;

  /**
   * Pitches of babble, in Hz, from which a body that names no voice is a child or a small creature.
   */
  private static final double CHILD = 215;

  private static final double CREATURE = 330;

  private final EngineList engines;
  private final List<Voice.Stock> cast = new ArrayList<>();

  VoiceCasting(EngineList engines) {
    this.engines = engines;
  }

  /**
   * Reads the next actor's voice.
   *
   * @param pitch the actor's own, if it gives one
   * @param babble how it babbles
   * @param suited the built-in voices that its body asks for
   */
  public Voice read(Node named, OptionalDouble pitch, Voice.Babble babble, List<String> suited) {
    String[] parts = named.name().split(":", 2);
    String kind = Names.normal(parts[0]);
    if (kind.equals("espeak") || kind.equals("espeak ng")) {
      return new Voice.Espeak(parts.length == 2 ? parts[1].strip() : "en", named.at());
    } else if (parts.length == 2) {
      return kind.equals("auto")
          ? stock(known(parts[1].strip(), named.at()), true, pitch, babble)
          : engines.voice(parts[0], parts[1], named.at());
    }
    return switch (kind) {
      case "babble" -> babble;
      case "none" -> new Voice.None();
      case "auto" -> stock(suiting(suited, pitch, babble, named.at()), true, pitch, babble);
      default -> stock(known(parts[0], named.at()), false, pitch, babble);
    };
  }

  private static StockVoice known(String name, Location at) {
    return StockVoice.named(name)
        .orElseThrow(() -> InputException.unknown("voice", name, NAMES, at));
  }

  /** Of several that suit, it takes the nearest to a given pitch, or else the one least used. */
  private StockVoice suiting(
      List<String> suited, OptionalDouble pitch, Voice.Babble babble, Location at) {
    List<StockVoice> choices =
        new ArrayList<>(
            !suited.isEmpty()
                ? suited.stream().map(name -> known(name, at)).toList()
                : babble.pitch() >= CREATURE
                    ? List.of(StockVoice.CRITTER)
                    : babble.pitch() >= CHILD
                        ? List.of(StockVoice.GIRL, StockVoice.BOY)
                        : List.of(StockVoice.WOMAN, StockVoice.MAN));
    Collections.rotate(choices, (int) babble.seed());
    return Collections.min(
        choices,
        Comparator.comparingDouble(
            kind ->
                pitch.isPresent()
                    ? Math.abs(Math.log(kind.colour.pitch() / pitch.getAsDouble()))
                    : count(kind)));
  }

  private int count(StockVoice kind) {
    return (int) cast.stream().filter(voice -> voice.kind() == kind).count();
  }

  private Voice stock(StockVoice kind, boolean auto, OptionalDouble pitch, Voice.Babble babble) {
    // An actor's id tunes its voice a little, so that it is the same in every film of a series.
    int own = auto ? new SplittableRandom(babble.seed()).nextInt(-APART / 2, APART / 2 + 1) : 0;
    Voice.Stock voice =
        new Voice.Stock(
            kind,
            auto,
            pitch.orElseGet(() -> freePitch(kind.colour.pitch(), own)),
            count(kind),
            babble);
    cast.add(voice);
    return voice;
  }

  /** Returns the nearest pitch that is unlike every other voice's, or else the least alike. */
  private double freePitch(double base, int wanted) {
    return IntStream.rangeClosed(-MOST_DOWN, MOST_UP)
        .boxed()
        .sorted(Comparator.comparingInt(step -> Math.abs(step - wanted)))
        .map(step -> base * Math.exp(step * STEP))
        .max(Comparator.comparingLong(this::room))
        .orElse(base);
  }

  private long room(double pitch) {
    return Math.round(
        cast.stream()
            .mapToDouble(other -> Math.abs(Math.log(pitch / other.pitch())) / STEP)
            .reduce(APART, Math::min));
  }
}
