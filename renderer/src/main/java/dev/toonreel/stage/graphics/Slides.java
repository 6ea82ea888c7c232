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
import java.util.stream.Stream;

/** Gives each slide its place, on a screen or a panel, and shows it there. Not thread-safe. */
public final class Slides {
  /**
   * A screen is laid out as if it were this much larger, as it is once the director has framed it.
   */
  private static final double FRAMED = 1.2;

  /** The least size of type on it then. */
  private static final double LEGIBLE = 33;

  /** The least that is worth keeping a panel low for. */
  private static final double COMFORTABLE = 42;

  /**
   * Where a slide is.
   *
   * @param box on the stage if it is on a screen, else in the picture
   * @param room what it is laid out in, of which it may not need all
   */
  private record Mount(Rectangle2D box, Rectangle2D room, SlideArt.Backing backing) {
    Rectangle2D plate() {
      return onScreen() ? room : box;
    }

    boolean onScreen() {
      return backing == SlideArt.Backing.SCREEN;
    }
  }

  private final HouseStyle house;
  private final Panels panels;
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
      planned.add(
          panel(
              slide,
              company <= 1 || !directed
                  ? panels.usual(slide.right())
                  : panels.leavesRoomFor(company) ? beside(slide, faces) : above(slide, faces)));
      slide
          .screen()
          .map(screen -> overHeads(screen.box(), faces))
          .filter(screen -> suits(screen, slide))
          .ifPresent(screens::add);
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

  /** A panel over the heads takes no more from them than it needs. */
  private Mount panel(ShownSlide slide, Rectangle2D room) {
    return panels.isOverhead(room)
        ? new Mount(
            new SlideArt(house, slide, room.getWidth(), room.getHeight(), SlideArt.Backing.SNUG)
                .within(room),
            room,
            SlideArt.Backing.SNUG)
        : new Mount(room, room, SlideArt.Backing.PANEL);
  }

  /** The words keep to the part of a screen that no face comes in front of. */
  private static Mount overHeads(Rectangle2D screen, List<Rectangle2D> faces) {
    double foot =
        faces.stream()
            .filter(screen::intersects)
            .mapToDouble(face -> face.getMinY() - HouseStyle.GAP)
            .min()
            .orElse(screen.getMaxY());
    return new Mount(
        new Rectangle2D.Double(
            screen.getX(), screen.getY(), screen.getWidth(), foot - screen.getY()),
        screen,
        SlideArt.Backing.SCREEN);
  }

  /** A picture that shares a screen would be too small. */
  private boolean suits(Mount screen, ShownSlide slide) {
    boolean shared =
        slide.content().hasImage()
            && !(slide.points().isEmpty()
                && slide.content().chart().isEmpty()
                && slide.content().title().isBlank());
    return !shared
        && screen.box().getHeight()
            >= (slide.content().hasImage() || !slide.content().chart().isEmpty() ? 0.85 : 0.5)
                * screen.room().getHeight()
        && onScreen(slide, screen).isLegible(LEGIBLE);
  }

  /** A director can always put faces under a panel, but beside one only if they stand so. */
  private Rectangle2D beside(ShownSlide slide, List<Rectangle2D> faces) {
    return Stream.of(panels.usual(slide.right()), panels.usual(!slide.right()))
        .filter(box -> faces.stream().noneMatch(box::intersects))
        .findFirst()
        .orElseGet(() -> above(slide, faces));
  }

  /**
   * A panel that clears the heads in the wide shot leaves the director free, so it is taken if its
   * type is large enough.
   */
  private Rectangle2D above(ShownSlide slide, List<Rectangle2D> faces) {
    Rectangle2D low = panels.over(faces);
    return low.getHeight() >= Panels.LOWEST
            && !slide.content().hasImage()
            && new SlideArt(house, slide, low.getWidth(), low.getHeight(), SlideArt.Backing.SNUG)
                .isLegible(COMFORTABLE)
        ? low
        : panels.top();
  }

  private SlideArt onScreen(ShownSlide slide, Mount screen) {
    Rectangle2D box = screen.box();
    return new SlideArt(
        house,
        slide,
        FRAMED * box.getWidth(),
        FRAMED * box.getHeight(),
        FRAMED * (screen.room().getHeight() - box.getHeight()),
        SlideArt.Backing.SCREEN);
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
    return art(index, planned.get(index)).fits();
  }

  private SlideArt art(int index, Mount mount) {
    return mount.onScreen()
        ? onScreen(slides.get(index), mount)
        : new SlideArt(
            house,
            slides.get(index),
            mount.room().getWidth(),
            mount.room().getHeight(),
            mount.backing());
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
          Mount usual = plan.onScreen() ? panel(slide, panels.usual(slide.right())) : plan;
          return faces.stream().noneMatch(usual.box()::intersects)
              ? usual
              : panels.clearOf(faces, slide.right()).map(room -> panel(slide, room)).orElse(usual);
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
              double scale = 1 / FRAMED;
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
    SlideArt laidOut = art.get(index, key -> art(index, mount(index, lens)));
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
