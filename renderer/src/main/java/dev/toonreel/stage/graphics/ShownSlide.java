package dev.toonreel.stage.graphics;

import dev.toonreel.source.Location;
import dev.toonreel.story.step.NewSlide;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A slide as it came to be in the rehearsal, with all its bullets.
 *
 * @param content its bullets are left out, as they have times
 * @param right whether there is more room for it to the presenter's right in the picture
 * @param screen the place's screen, if it could take the slide
 */
public record ShownSlide(
    double start,
    double end,
    NewSlide content,
    List<Point> points,
    boolean right,
    Optional<Screen> screen,
    Location at) {
  /** A bullet, which comes so many seconds after its slide. */
  public record Point(String text, double after) {}

  /** A screen's face on the stage. */
  public record Screen(Rectangle2D box, double depth) {}

  /** Returns the words that show at a time, a line to each part. */
  String words(double time) {
    return Stream.of(
            Stream.of(content.title()),
            points.stream()
                .filter(point -> start + point.after() <= time + Track.INSTANT)
                .map(Point::text),
            content.chart().stream().map(bar -> bar.label() + " " + bar.figure()))
        .flatMap(each -> each)
        .filter(text -> !text.isBlank())
        .collect(Collectors.joining("\n"));
  }
}
