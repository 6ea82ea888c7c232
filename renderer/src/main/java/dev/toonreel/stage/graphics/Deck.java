package dev.toonreel.stage.graphics;

import dev.toonreel.source.Limits;
import dev.toonreel.story.step.NewSlide;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects a film's slides during the rehearsal. */
public final class Deck {
  /** Seconds between bullets that were given together. */
  private static final double STAGGER = 0.25;

  /** A bullet step past so many starts a new page. */
  private static final int FULL_PAGE = 8;

  /** Seconds. */
  private static final double GLIMPSE = 1.2;

  private final List<ShownSlide> done = new ArrayList<>();
  private @Nullable ShownSlide open;
  private double openedAt;

  /** Returns when the slide may give way; one that had to wait is first seen for a moment. */
  public double freeAt(double now) {
    return open == null || openedAt == now || open.start() <= openedAt
        ? now
        : Math.max(now, open.start() + GLIMPSE);
  }

  public boolean isShowing() {
    return open != null;
  }

  /**
   * Adds a picture or a chart to a slide that was given at this very instant, as a script's lines
   * do, and tells whether it could.
   */
  public boolean join(NewSlide more, double now) {
    ShownSlide slide = open;
    if (slide == null || openedAt != now || !more.title().isBlank() || more.isEmpty()) {
      return false;
    }
    NewSlide had = slide.content();
    if ((had.hasImage() && more.hasImage())
        || (!had.chart().isEmpty() && !more.chart().isEmpty())) {
      return false;
    }
    NewSlide both =
        new NewSlide(
            had.title(),
            List.of(),
            more.hasImage() ? more.image() : had.image(),
            more.chart().isEmpty() ? had.chart() : more.chart());
    open = changed(slide, slide.end(), both, slide.points());
    more.bullets().forEach(text -> append(text, now));
    return true;
  }

  /**
   * Starts a slide in place of the last. It may have to wait a moment, for those who are in its
   * way.
   */
  public void start(ShownSlide slide, double now) {
    end(slide.start());
    NewSlide content = slide.content();
    open =
        changed(
            slide,
            slide.end(),
            new NewSlide(content.title(), List.of(), content.image(), content.chart()),
            List.of());
    openedAt = now;
    content.bullets().forEach(text -> append(text, now));
  }

  public void add(String bullet, double now) {
    ShownSlide slide = Objects.requireNonNull(open);
    if (slide.points().size() >= FULL_PAGE && now > slide.start() + 1) {
      start(
          new ShownSlide(
              now,
              slide.end(),
              slide.content(),
              List.of(),
              slide.right(),
              slide.screen(),
              slide.at()),
          now);
    }
    append(bullet, now);
  }

  private void append(String bullet, double now) {
    ShownSlide slide = Objects.requireNonNull(open);
    List<ShownSlide.Point> points = new ArrayList<>(slide.points());
    double earliest = points.isEmpty() ? 0 : points.get(points.size() - 1).after() + STAGGER;
    // More than any slide could show are left to its warning, and cost nothing.
    if (points.size() <= 2 * Limits.SLIDE_ITEMS) {
      points.add(new ShownSlide.Point(bullet, Math.max(earliest, now - slide.start())));
      open = changed(slide, slide.end(), slide.content(), List.copyOf(points));
    }
  }

  /** Ends the slide as the place changes, unless it was given for the new one. */
  public void leavePlace(double now, Optional<ShownSlide.Screen> screen) {
    ShownSlide slide = open;
    if (slide != null && openedAt == now) {
      open =
          new ShownSlide(
              slide.start(),
              slide.end(),
              slide.content(),
              slide.points(),
              slide.right(),
              screen,
              slide.at());
    } else {
      end(now);
    }
  }

  public void end(double time) {
    ShownSlide slide = open;
    if (slide != null) {
      done.add(changed(slide, Math.max(slide.start(), time), slide.content(), slide.points()));
    }
    open = null;
  }

  private static ShownSlide changed(
      ShownSlide slide, double end, NewSlide content, List<ShownSlide.Point> points) {
    return new ShownSlide(
        slide.start(), end, content, points, slide.right(), slide.screen(), slide.at());
  }

  /** Returns all the slides in order. One that is never taken away stays past the film's end. */
  public List<ShownSlide> finish(double duration) {
    end(duration + 1);
    return List.copyOf(done);
  }
}
