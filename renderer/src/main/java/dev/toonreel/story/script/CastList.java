package dev.toonreel.story.script;

import dev.toonreel.source.Location;
import java.util.Comparator;
import java.util.List;

/** Writes a scene's {@code cast}. */
final class CastList {
  private CastList() {}

  /** The tallest come first, and so paint at the back. */
  static Keys write(
      List<Part> parts, List<Standing> row, Arrivals arrivals, Floor floor, Location at) {
    Keys cast = new Keys(at);
    double middle = floor.present().stream().mapToDouble(floor::x).average().orElse(0);
    for (Standing standing :
        row.stream().sorted(Comparator.comparingDouble(Standing::height).reversed()).toList()) {
      Part part = standing.part();
      Keys actor =
          opening(part)
              .number("x", standing.x() / floor.width())
              .number("height", standing.height());
      if (floor.has(part.member()) && Math.abs(standing.x() - middle) > standing.room() / 2) {
        actor.text("facing", standing.x() < middle ? "right" : "left");
      }
      cast.keys(part.member().id(), closing(actor, part, arrivals));
    }
    parts.stream()
        .filter(part -> !arrivals.isEverSeen(part.member()))
        .forEach(part -> cast.keys(part.member().id(), closing(opening(part), part, arrivals)));
    return cast;
  }

  private static Keys opening(Part part) {
    Member member = part.member();
    Keys actor = new Keys(member.at).text("body", part.body(), part.bodyAt());
    return member.id().equals(member.name) ? actor : actor.text("name", member.name);
  }

  private static Keys closing(Keys actor, Part part, Arrivals arrivals) {
    actor.number("pitch", part.pitch());
    part.voice().ifPresent(voice -> actor.text("voice", voice));
    part.mood().ifPresent(mood -> actor.text("mood", mood));
    if (arrivals.isEverHeardOff(part.member())) {
      actor.yes("hidden");
    }
    Keys colors = new Keys(part.member().at);
    part.colors().forEach(colors::text);
    return actor.keys("colors", colors);
  }
}
