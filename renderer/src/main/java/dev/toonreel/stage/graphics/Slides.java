package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Recent;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraPlan;
import dev.toonreel.stage.camera.Reserve;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gives each slide its place, on a screen or a panel, and shows it there. Not thread-safe. */
public final class Slides {
  private final HouseStyle house;
  private final Panels panels;
  private final Mounting mounting;
  private final List<ShownSlide> slides;
  private final Spans<Integer> times;
  private final double duration;
  private final List<Mount> planned = new ArrayList<>();
  private final Map<Integer, Mount> settled = new HashMap<>();
  private final Recent<Integer, SlideArt> art = new Recent<>(3);

  /**
   * Plans the slides' places from the stage as the wide shot shows it, so that the director can
   * allow for them.
   */
  public Slides(
      HouseStyle house,
      List<ShownSlide> slides,
      List<ActorTracks> cast,
      boolean directed,
      double duration) {
    this.house = house;
    this.panels = new Panels(house);
    this.mounting = new Mounting(house, panels);
    this.slides = slides;
    this.duration = duration;
    this.times =
        new Spans<>(
            IntStream.range(0, slides.size()).boxed().toList(),
            i -> slides.get(i).start(),
            i -> slides.get(i).end());
    FaceWatch wide = new FaceWatch(cast, time -> new AffineTransform());
    // Slides that follow each other go on the screen only if they all can.
    List<Mount> screens = new ArrayList<>();
    for (int i = 0, first = 0; i < slides.size(); i++) {
      ShownSlide slide = slides.get(i);
      double end = Math.min(duration, slide.end());
      List<Rectangle2D> faces = slide.start() < end ? wide.during(slide.start(), end) : List.of();
      long company =
          cast.stream()
              .filter(
                  actor ->
                      DoubleStream.of(slide.start(), (slide.start() + end) / 2, end)
                          .anyMatch(
                              time ->
                                  actor.visibleAt(time)
                                      && actor.steadyFaceAt(time).intersects(house.picture())))
              .count();
      planned.add(mounting.panel(slide, faces, directed ? company : 1));
      mounting.screen(slide, faces).ifPresent(screens::add);
      if (i + 1 == slides.size() || slides.get(i + 1).start() > slide.end()) {
        if (screens.size() == i + 1 - first) {
          planned.subList(first, i + 1).clear();
          planned.addAll(screens);
        }
        screens.clear();
        first = i + 1;
      }
    }
  }

  /** Has the director leave the room that each slide needs. */
  void reserve(CameraPlan camera) {

    for (int i = 0; i < slides.size(); i++) {
      ShownSlide slide = slides.get(i);
      Mount mount = planned.get(i);
      if (slide.start() < slide.end()) {
        Reserve room =
            mount.onScreen() ? Reserve.ofStage(mount.room()) : house.reserve(mount.box());
        camera.reserve(slide.start(), room);
        slide.points().stream()
            .map(point -> slide.start() + point.after())
            .filter(time -> time < slide.end())
            .forEach(time -> camera.reserve(time, room));
        camera.reserve(slide.end(), Reserve.NONE);
      }
    }
  }

  boolean showsDuring(double from, double to) {
    return !times.during(from, to).isEmpty();
  }

  List<ShownSlide> all() {
    return slides;
  }

  boolean fits(int index) {
    return planned.get(index).art(house, slides.get(index)).fits();
  }

  /** Where the camera does not keep the faces clear of it, a panel must find room itself. */
  private Mount mount(int index, Lens lens) {
    return settled.computeIfAbsent(
        index,
        key -> {
          ShownSlide slide = slides.get(index);
          Mount plan = planned.get(index);
          double end = Math.min(duration, slide.end());
          if (slide.start() >= end || (plan.onScreen() && lens.camera().directs(slide.start()))) {
            return plan;
          }
          List<Rectangle2D> faces = lens.faces().during(slide.start(), end);
          Mount usual = plan.onScreen() ? mounting.panel(slide, panels.usual(slide.right())) : plan;
          return faces.stream().noneMatch(usual.box()::intersects)
              ? usual
              : panels
                  .clearOf(faces, slide.right())
                  .map(room -> mounting.panel(slide, room))
                  .orElse(usual);
        });
  }

  /** Returns the boxes that slides take in the picture from one time up to another. */
  List<Rectangle2D> during(double from, double to, Lens lens) {
    List<Rectangle2D> boxes = new ArrayList<>();
    for (int index : times.during(from, to)) {
      Mount mount = mount(index, lens);
      double first = Math.max(from, slides.get(index).start());
      double last = Math.min(to, slides.get(index).end());
      boxes.addAll(mount.onScreen() ? lens.seen(mount.box(), first, last) : List.of(mount.box()));
    }
    return boxes;
  }

  /**
   * Returns the slide at a time. One on a screen is painted with the stage, so its graphic is
   * empty.
   */
  Optional<Graphic> at(double time, Lens lens) {
    return times.at(time).stream()
        .findFirst()
        .flatMap(
            index -> {
              Mount mount = mount(index, lens);
              String words = slides.get(index).words(time);
              if (mount.onScreen()) {
                return Optional.of(Boxes.shared(lens.inPicture(mount.box(), time), house.picture()))
                    .filter(box -> !box.isEmpty())
                    .map(box -> new Sign(Graphic.Kind.SLIDE, words, box, List::of));
              }
              Supplier<List<Placed>> pieces = pieces(index, time, lens);
              AffineTransform corner =
                  AffineTransform.getTranslateInstance(mount.box().getX(), mount.box().getY());
              return Optional.of(
                  new Sign(
                      Graphic.Kind.SLIDE,
                      words,
                      mount.box(),
                      () -> Motions.moved(pieces.get(), corner)));
            });
  }

  /** Returns the slide that is on a screen at a time, just in front of that. */
  Optional<Layer> onStage(double time, Lens lens) {
    return times.at(time).stream()
        .findFirst()
        .filter(index -> mount(index, lens).onScreen())
        .map(
            index -> {
              ShownSlide.Screen screen = slides.get(index).screen().orElseThrow();
              double scale = 1 / Mount.FRAMED;
              return new Layer(
                  Layer.Kind.MOVING,
                  screen.depth() - 0.5,
                  lens.view(time),
                  Motions.moved(
                      pieces(index, time, lens).get(),
                      new AffineTransform(
                          scale, 0, 0, scale, screen.box().getX(), screen.box().getY())));
            });
  }

  private Supplier<List<Placed>> pieces(int index, double time, Lens lens) {
    ShownSlide slide = slides.get(index);
    SlideArt laidOut = art.get(index, key -> mount(index, lens).art(house, slide));
    // From one slide to the next, the plate stays.
    boolean follows = index > 0 && meet(index - 1, lens);
    boolean followed = index + 1 < slides.size() && meet(index, lens);
    return () ->
        laidOut.at(
            Track.elapsed(slide.start(), time),
            Track.elapsed(time, slide.end()),
            follows,
            followed);
  }

  private boolean meet(int earlier, Lens lens) {
    return slides.get(earlier).end() == slides.get(earlier + 1).start()
        && mount(earlier, lens).plate().equals(mount(earlier + 1, lens).plate());
  }
}
