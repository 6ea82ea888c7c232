package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Sight;
import dev.toonreel.stage.camera.CameraPlan;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.graphics.Card;
import dev.toonreel.stage.graphics.Deck;
import dev.toonreel.stage.graphics.HouseStyle;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.stage.graphics.Panels;
import dev.toonreel.stage.graphics.Rota;
import dev.toonreel.stage.graphics.Rundown;
import dev.toonreel.stage.graphics.ShownSlide;
import dev.toonreel.stage.graphics.Slides;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Banner;
import dev.toonreel.story.step.Bullet;
import dev.toonreel.story.step.Label;
import dev.toonreel.story.step.NewSlide;
import dev.toonreel.story.step.Stride;
import dev.toonreel.story.step.Title;
import dev.toonreel.story.world.Wording;
import dev.toonreel.time.Track;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Titles, labels, banners and slides during the rehearsal, and what a presenter does about a slide.
 */
final class Presenting {

  /** The longest that a slide waits for people to step aside. */
  private static final double STEPPING = 1.6;

  /** Stage pixels a second. */
  private static final double STEPPING_SPEED = 320;

  private static final double POINTING = 1.1;
  private static final double GLANCING = 0.7;

  /** Whoever stands nearer than this would seem to be pointed at. */
  private static final double ARM = 380;

  private final Troupe troupe;
  private final Travels travels;
  private final Pointing pointing;
  private final Attention attention;
  private final HouseStyle house;
  private final Deck deck = new Deck();
  private final List<Card> cards = new ArrayList<>();
  private Point2D slideAt = new Point2D.Double();

  Presenting(Troupe troupe, Travels travels, Pointing pointing, Attention attention) {
    this.troupe = troupe;
    this.travels = travels;
    this.pointing = pointing;
    this.attention = attention;
    this.house = HouseStyle.of(troupe.scene());
  }

  double title(Title title, Call call) {
    double seconds = Wording.titleTime(title.text());
    cards.add(
        new Card(
            Graphic.Kind.TITLE, call.start(), call.endAfter(seconds), title.text(), call.at()));
    return seconds;
  }

  void label(Label label, Call call) {
    double start = earliest(call);
    cards.add(
        new Card(
            Graphic.Kind.LABEL,
            start,
            start + label.seconds(),
            label.text(),
            label.detail(),
            "",
            true,
            call.at()));
  }

  void banner(Banner banner, Call call) {
    cards.add(
        new Card(
            Graphic.Kind.BANNER,
            call.start(),
            call.start() + banner.seconds(),
            banner.text(),
            call.at()));
  }

  /** What goes with a line waits for the opening title, as the line does. */
  private double earliest(Call call) {
    return call.step().start().isPresent()
        ? call.start()
        : Math.max(call.start(), Dialogue.opening(troupe.scene()));
  }

  /** A slide needs the room that the opening title has, at any pacing. */
  private double afterTitle(Call call) {
    String title = troupe.scene().title();
    return title == null || call.step().start().isPresent()
        ? call.start()
        : Math.max(call.start(), Wording.titleTime(title));
  }

  void slide(NewSlide slide, Call call) {
    if (slide.isEmpty()) {
      deck.end(onCut(deck.freeAt(call.start())));
    } else if (!deck.join(slide, call.start())) {
      start(slide, call);
    }
  }

  void bullet(Bullet bullet, Call call) {
    if (bullet.text().isBlank()) {
      return;
    }
    if (deck.isShowing()) {
      later(earliest(call), this::glance);
    } else {
      start(NewSlide.NONE, call);
    }
    deck.add(bullet.text(), call.start());
  }

  /** Called once the furniture has changed. */
  void leavePlace(double now) {
    deck.leavePlace(now, screen());
  }

  private void start(NewSlide slide, Call call) {
    List<LiveActor> cast = onStage();
    double middle = cast.stream().mapToDouble(LiveActor::x).average().orElse(0);
    Sidestep sidestep = new Sidestep(troupe, cast);
    Optional<ShownSlide.Screen> screen = screen();
    Optional<Map<LiveActor, Double>> fromScreen =
        screen.flatMap(each -> sidestep.round(each.box()));
    boolean right =
        middle
            <= screen
                    .filter(each -> fromScreen.isPresent())
                    .map(each -> each.box().getCenterX())
                    .orElse(troupe.stageWidth() / 2)
                + 1;
    Panels panels = new Panels(house);
    boolean crowd = isDirected() && !panels.leavesRoomFor(cast.size());
    Rectangle2D panel = crowd ? panels.top() : panels.usual(right);

    Map<LiveActor, Double> moves =
        fromScreen
            .or(() -> crowd ? Optional.empty() : sidestep.past(panel, right ? -1 : 1))
            .orElse(Map.of());
    double seconds =
        Math.min(
            STEPPING,
            moves.entrySet().stream()
                    .mapToDouble(move -> Math.abs(move.getValue() - move.getKey().x()))
                    .max()
                    .orElse(0)
                / STEPPING_SPEED);
    boolean unseen = call.start() == 0;
    moves.forEach(
        (actor, x) -> {
          troupe.furniture().claim(actor.id(), null);
          if (unseen) {
            actor.place(x, actor.depth(), actor.mover().facing());
          } else {
            travels
                .walk(
                    actor,
                    x,
                    actor.depth(),
                    Stride.WALK,
                    OptionalDouble.of(Math.max(0.4, seconds)),
                    call)
                .play(() -> {});
          }
        });
    double start =
        onCut(
            Math.max(
                Math.max(afterTitle(call), deck.freeAt(call.start())),
                call.start() + (unseen || moves.isEmpty() ? 0 : Math.max(0.4, seconds))));
    deck.start(
        new ShownSlide(start, Double.POSITIVE_INFINITY, slide, List.of(), right, screen, call.at()),
        call.start());
    Rectangle2D shown =
        screen.filter(each -> fromScreen.isPresent()).map(ShownSlide.Screen::box).orElse(panel);
    slideAt = new Point2D.Double(shown.getCenterX(), shown.getCenterY());
    later(start + 0.2, presenter -> point(presenter, call));
  }

  /** A director cuts on the grid that lines start on, so a slide comes and goes there. */
  private double onCut(double time) {
    return isDirected() ? Dialogue.onGrid(time) : time;
  }

  private boolean isDirected() {
    return troupe.scene().camera().director().isPresent();
  }

  private List<LiveActor> onStage() {
    return troupe.actors().values().stream().filter(LiveActor::isOnStage).toList();
  }

  /**
   * Only a director can bring a screen near enough to read, and only in a wide picture is there
   * room beside it.
   */
  private Optional<ShownSlide.Screen> screen() {

    return troupe
        .furniture()
        .all(Spot.Kind.SCREEN)
        .filter(
            spot ->
                isDirected()
                    && !troupe.scene().camera().social()
                    && house.isWide()
                    && spot.takesSlides())
        .map(spot -> new ShownSlide.Screen(spot.box(troupe.furniture().ground()), spot.depth()))
        .filter(screen -> house.picture().contains(screen.box()))
        .findFirst();
  }

  /** Has the presenter do something at a time, if it is free by then. */
  private void later(double time, Consumer<LiveActor> deed) {
    if (troupe.full()) {
      troupe
          .agenda()
          .at(
              time + Track.INSTANT,
              Agenda.LAST,
              () ->
                  attention
                      .lastSpeaker()
                      .filter(LiveActor::isOnStage)
                      .or(() -> onStage().stream().findFirst())
                      .filter(
                          actor ->
                              deck.isShowing() && actor.isFree() && !actor.mover().travelling())
                      .ifPresent(deed));
    }
  }

  /**
   * A panel is beside or over the presenter in the picture, wherever the camera has put that on the
   * stage.
   */
  private Point2D aim(LiveActor presenter) {
    double across = slideAt.getX() - presenter.x();
    return new Point2D.Double(
        presenter.x() + Math.copySign(Math.max(300, Math.abs(across)), across), slideAt.getY());
  }

  private void point(LiveActor presenter, Call call) {
    Point2D aim = aim(presenter);
    double way = Math.signum(aim.getX() - presenter.x());
    if (onStage().stream()
        .mapToDouble(other -> way * (other.x() - presenter.x()))
        .anyMatch(ahead -> ahead > 0 && ahead < ARM)) {
      glance(presenter);
      return;
    }
    presenter.turn(presenter.towards(aim.getX()));
    pointing
        .point(presenter, Sight.of("slide", time -> aim), aim, POINTING, call)
        .play(
            () -> {
              if (onStage().size() == 1) {
                presenter.attendToCamera();
              }
            });
  }

  private void glance(LiveActor presenter) {
    Point2D aim = aim(presenter);
    // The line that starts with the bullet would take the gaze straight back.
    troupe
        .agenda()
        .at(
            troupe.now() + 0.05,
            Agenda.LAST,
            () -> presenter.mind().watch(Sight.of("slide", time -> aim)));
    troupe
        .agenda()
        .at(
            troupe.now() + GLANCING,
            Agenda.FIRST,
            () -> {
              if (presenter.isFree()) {
                presenter.mind().stopWatching();
              }
            });
  }

  /** Settles what shows when, and has the director leave room for it. */
  Rundown finish(
      Map<String, ActorTracks> cast, List<Line> lines, CameraPlan camera, double duration) {
    Rundown rundown =
        new Rundown(
            house,
            Rota.of(troupe.scene(), duration, cards, lines, cast),
            new Slides(
                house, deck.finish(duration), List.copyOf(cast.values()), isDirected(), duration));
    rundown.reserve(camera);
    return rundown;
  }
}
