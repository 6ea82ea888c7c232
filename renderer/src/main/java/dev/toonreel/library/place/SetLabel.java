package dev.toonreel.library.place;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.source.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a layer's name asks for. Words that hide or move a layer count only as a whole name, so that
 * a picture's {@code front lawn} or {@code night sky} stays as it is drawn.
 *
 * @param words its normal form
 */
record SetLabel(String words) {
  private static final Pattern NUMBERED = Pattern.compile("( ?\\d+| copy)+$");

  /** Returns the first of a group's names that means something, else the empty name. */
  static SetLabel of(Group group, Map<String, Notes> notes) {
    return group.names().stream()
        .map(name -> new SetLabel(Labels.words(name)))
        .filter(name -> notes.containsKey(name.words) || name.isKnown())
        .findFirst()
        .orElse(new SetLabel(""));
  }

  private boolean isKnown() {
    return spot().isPresent()
        || tone().isPresent()
        || motion().isPresent()
        || is("front", "foreground", "distance", "doorway", "by day", "by night");
  }

  /** Tells whether it is one of these, but for a number or "copy" at its end. */
  boolean is(String... names) {
    return List.of(names).contains(plain());
  }

  private String plain() {
    return NUMBERED.matcher(words).replaceFirst("");
  }

  Optional<Spot.Kind> spot() {
    return Stream.of(Spot.Kind.values())
        .filter(kind -> is(kind.word()) || words.startsWith(kind.word() + " "))
        .findFirst();
  }

  /** Returns {@code chair_2} for {@code seat chair 2}, and {@code door_2} for {@code door 2}. */
  String spotName() {
    return (plain().contains(" ") ? words.substring(words.indexOf(' ') + 1) : words)
        .replace(' ', '_');
  }

  /** Returns {@code chair} for {@code seat office chair 2}. */
  String noun() {
    return plain().substring(plain().lastIndexOf(' ') + 1);
  }

  Optional<Tone> tone() {
    return Optional.ofNullable(
        switch (plain()) {
          case "sky" -> Tone.SKY;
          case "cloud", "clouds" -> Tone.CLOUD;
          case "outside" -> Tone.OUTSIDE;
          case "glow", "lamplight", "sun", "by night" -> Tone.GLOW;
          case "accent" -> Tone.ACCENT;
          default -> null;
        });
  }

  Optional<Ambient.Kind> motion() {
    return Stream.of(Ambient.Kind.values())
        .filter(kind -> is("ambient " + Names.normal(kind.name())))
        .findFirst();
  }

  boolean showsIn(Light light) {
    boolean clear = light.weather() == Weather.CLEAR;
    return switch (plain()) {
      case "sun", "by day" -> clear && !light.time().isNight();
      case "by night" -> clear && light.time().isNight();
      case "lamplight" -> light.time() != TimeOfDay.DAY;
      default -> true;
    };
  }
}
