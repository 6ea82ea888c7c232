package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Conduct;
import dev.toonreel.stage.acting.Pulses;
import dev.toonreel.stage.camera.CameraPlan;
import dev.toonreel.stage.graphics.Rundown;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.SceneActing;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Aim;
import dev.toonreel.story.step.Banner;
import dev.toonreel.story.step.Blackout;
import dev.toonreel.story.step.Bullet;
import dev.toonreel.story.step.Caption;
import dev.toonreel.story.step.Does;
import dev.toonreel.story.step.Drop;
import dev.toonreel.story.step.Emote;
import dev.toonreel.story.step.Enter;
import dev.toonreel.story.step.Exit;
import dev.toonreel.story.step.Face;
import dev.toonreel.story.step.Feel;
import dev.toonreel.story.step.Go;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Greet;
import dev.toonreel.story.step.Handle;
import dev.toonreel.story.step.Hide;
import dev.toonreel.story.step.Hold;
import dev.toonreel.story.step.Label;
import dev.toonreel.story.step.LeapTo;
import dev.toonreel.story.step.NewPlace;
import dev.toonreel.story.step.NewSlide;
import dev.toonreel.story.step.PlayMusic;
import dev.toonreel.story.step.PlaySound;
import dev.toonreel.story.step.Regard;
import dev.toonreel.story.step.Say;
import dev.toonreel.story.step.Settle;
import dev.toonreel.story.step.Shoot;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.step.Step;
import dev.toonreel.story.step.Stop;
import dev.toonreel.story.step.Takeoff;
import dev.toonreel.story.step.Title;
import dev.toonreel.story.step.Velocity;
import dev.toonreel.story.step.Verb;
import dev.toonreel.story.step.Wait;
import dev.toonreel.story.step.Wear;
import dev.toonreel.story.world.Actor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;

/**
 * Carries out each step as the {@link Scheduler} calls it, and keeps the record of the rehearsal.
 */
final class Crew {
  private static final double EMOTING = 1.6;

  private final Troupe troupe;
  private final Attention attention;
  private final Travels travels;
  private final Seating seating;
  private final Meetings meetings;
  private final Handling handling;
  private final Throwing throwing;
  private final Using using;
  private final Changing changing;
  private final Pointing pointing;
  private final Dialogue dialogue;
  private final Presenting presenting;
  private final CameraPlan camera;
  private final Pulses pulses = new Pulses();
  private final List<Played> played = new ArrayList<>();
  private final Map<String, Action.Travel> firstSteps = new HashMap<>();

  /** Sets the stage; those with an entrance wait in the wings on that side. */
  Crew(Scene scene, Map<String, Facing> entrances, Agenda agenda, Diagnostics diagnostics) {
    Map<String, LiveActor> actors = new LinkedHashMap<>();
    for (Actor actor : scene.cast()) {
      actors.put(
          actor.id(),
          new LiveActor(actor, scene, entrances.get(actor.id()), agenda, pulses, diagnostics));
    }
    Props props =
        new Props(scene.props(), id -> Objects.requireNonNull(actors.get(id), id), agenda);
    this.troupe =
        new Troupe(
            scene,
            agenda,
            actors,
            props,
            new Furniture(scene.place(), scene.world(), props),
            new FilmSound(scene),
            diagnostics);
    this.attention = new Attention(troupe);
    this.travels = new Travels(troupe, attention);
    this.seating = new Seating(troupe, travels);
    Approach approach = new Approach(troupe, travels, attention);
    this.meetings = new Meetings(troupe, approach, attention);
    this.handling = new Handling(troupe, approach, meetings, new PropTable(troupe));
    this.throwing = new Throwing(troupe, approach, handling);
    this.using = new Using(troupe, approach, handling);
    this.changing = new Changing(troupe, approach);
    this.pointing = new Pointing(troupe, approach, attention);
    this.dialogue = new Dialogue(troupe, attention, pulses);
    this.presenting = new Presenting(troupe, travels, pointing, attention);
    this.camera = new CameraPlan(scene);
    scene
        .acting()
        .spots()
        .forEach(
            (id, start) -> {
              if (!entrances.containsKey(id)) {
                setOut(id, start);
              }
            });
  }

  private void setOut(String id, SceneActing.Start start) {
    Show show =
        new Show(id, OptionalDouble.empty(), OptionalDouble.empty(), null, start.spot(), null);
    Call call =
        new Call(
            new Step(
                Verb.SHOW,
                show,
                Agenda.FIRST,
                OptionalDouble.empty(),
                OptionalDouble.empty(),
                start.at()),
            0,
            0,
            0,
            () -> {});
    if (troupe.props().has(id)) {
      handling.table().place(id, start.spot(), OptionalDouble.empty(), call);
    } else {
      seating.place(troupe.actor(id), start.spot(), null, call);
    }
  }

  /** Starts a step, and has it say when it is done. */
  void perform(Call call) {
    if (call.step().action() instanceof Action.Travel travel) {
      firstSteps.putIfAbsent(travel.who(), travel);
    }
    DoubleConsumer ends = camera.watch(call);
    handler(call).then(Bit.now(() -> ends.accept(troupe.now()))).play(call.done());
  }

  /** Each verb has its one handler here. */
  private Bit handler(Call call) {
    return switch (call.step().verb()) {
      case STEPS, TOGETHER -> throw new IllegalArgumentException("lists are the scheduler's");
      case WAIT -> troupe.pause(call.as(Wait.class).seconds(), call);
      case SAY -> dialogue.say(call.as(Say.class), call);
      case MOOD -> atOnce(call, () -> troupe.subject(call).mind().feel(call.as(Feel.class).mood()));
      case WEAR, TAKE_OFF -> changing.wear(call.as(Wear.class), call);
      case DOES -> troupe.pause(play(call.as(Does.class), call), call);
      case STOP -> atOnce(call, () -> troupe.subject(call).stop(call.as(Stop.class).layer()));
      case WALK, RUN -> travels.go(call.as(Go.class), call);
      case ENTER -> travels.enter(call.as(Enter.class), call);
      case EXIT -> travels.exit(call.as(Exit.class), call);
      case FACE -> atOnce(call, () -> travels.face(call.as(Face.class), call));
      case VELOCITY -> travels.velocity(call.as(Velocity.class), call);
      case JUMP, WALL_JUMP -> travels.takeOff(call.as(Takeoff.class), call);
      case LEAP -> travels.leap(call.as(LeapTo.class), call);
      case SIT, LIE -> seating.settle(call.as(Settle.class), call);
      case STAND -> travels.rise(troupe.subject(call), call);
      case LOOK -> troupe.pause(attention.look(call.as(Regard.class), call), call);
      case POINT -> pointing.point(call.as(Regard.class), call);
      case TOUCH -> pointing.touch(call.as(Regard.class), call);
      case TAKE -> handling.take(call.as(Handle.class).prop(), troupe.subject(call), call);
      case PUT ->
          handling.put(
              call.as(Handle.class).prop(), call.as(Handle.class).to(), troupe.subject(call), call);
      case GIVE -> handling.give(call.as(Handle.class), call);
      case THROW -> throwing.hurl(call.as(Handle.class), call);
      case USE -> using.use(call.as(Handle.class), call);
      case GREET -> meetings.greet(call.as(Greet.class), call);
      case EMOTE -> atOnce(call, () -> emote(call.as(Emote.class), call));
      case HOLD ->
          atOnce(
              call,
              () -> handling.table().hold(call.as(Hold.class).prop(), troupe.subject(call), call));
      case DROP ->
          atOnce(
              call,
              () -> handling.table().drop(call.as(Drop.class).prop(), troupe.subject(call), call));
      case SHOW -> atOnce(call, () -> show(call.as(Show.class), call));
      case HIDE -> atOnce(call, () -> hide(call.as(Hide.class)));
      case PLACE -> changePlace(call.as(NewPlace.class), call);
      case FADE -> troupe.pause(camera.fade(call.as(Blackout.class), call), call);
      case SHOT -> atOnce(call, () -> camera.shoot(call.as(Shoot.class), call));
      case CAMERA -> atOnce(call, () -> camera.aim(call.as(Aim.class), call));
      case CAPTION -> troupe.pause(dialogue.caption(call.as(Caption.class), call), call);
      case TITLE -> troupe.pause(presenting.title(call.as(Title.class), call), call);
      case LABEL -> atOnce(call, () -> presenting.label(call.as(Label.class), call));
      case BANNER -> atOnce(call, () -> presenting.banner(call.as(Banner.class), call));
      case SLIDE -> atOnce(call, () -> presenting.slide(call.as(NewSlide.class), call));
      case BULLET -> atOnce(call, () -> presenting.bullet(call.as(Bullet.class), call));
      case SOUND -> atOnce(call, () -> troupe.sound().play(call.as(PlaySound.class), call));
      case MUSIC -> atOnce(call, () -> troupe.sound().play(call.as(PlayMusic.class), call));
    };
  }

  /**
   * Even what takes no time ends through the agenda, so that steps of one instant keep the file's
   * order.
   */
  private Bit atOnce(Call call, Runnable deed) {
    return Bit.now(deed).then(troupe.pause(0, call));
  }

  private double play(Does does, Call call) {
    LiveActor actor = troupe.subject(call);
    actor.play(does.layer(), does.take(), does.blend(), call.cut());
    played.add(new Played(actor.actor(), does.take(), call.start(), call.at()));
    return does.take().endless() ? 0 : does.take().duration();
  }

  private void emote(Emote emote, Call call) {
    double end = call.step().length().isPresent() ? call.cut() : call.endAfter(EMOTING);
    troupe
        .subject(call)
        .conduct()
        .emotes()
        .set(call.start(), Optional.of(new Conduct.Sign(emote.sign(), call.start(), end)));
    troupe.sound().effect(emote.name().equals("idea") ? Foley.IDEA : Foley.EMOTE, call.start());
  }

  /**
   * A transition through black closes on the old place first, so that the stage is reset unseen.
   */
  private Bit changePlace(NewPlace next, Call call) {
    double closing = camera.close(next, call);
    Bit change = Bit.later(() -> troupe.pause(goTo(next, call.from(troupe.now())), call));
    return closing == 0 ? change : troupe.pause(closing, call).then(change);
  }

  /**
   * The furniture goes with its place, so those who used it are on their feet, and what stood on it
   * goes too.
   */
  private double goTo(NewPlace next, Call call) {
    Set<String> gone = troupe.furniture().change(next.place(), call.start());
    for (LiveActor actor : troupe.actors().values()) {
      if ((actor.depth() != 0 && !gone.isEmpty())
          || actor.seat().posture().filter(posture -> gone.contains(posture.on())).isPresent()) {
        actor.place(actor.x(), 0, actor.mover().facing());
      }
      actor.mind().setOff();
    }
    troupe
        .props()
        .latest()
        .toList()
        .forEach(
            state -> {
              if (state.where() instanceof Props.Resting rest
                  && ((rest.depth() > 0 && !gone.isEmpty()) || gone.contains(rest.on()))) {
                troupe
                    .props()
                    .move(
                        state.prop().id(),
                        new Props.Resting(rest.x(), troupe.furniture().ground(), 0, null),
                        state.visible() && !gone.contains(rest.on()),
                        0);
              }
            });
    if (troupe.full()) {
      pulses.restart(call.start(), next.place().id());
    }
    presenting.leavePlace(call.start());
    troupe.sound().enter(next.place(), call.start());
    return camera.cut(next, call);
  }

  private void show(Show show, Call call) {
    if (troupe.props().has(show.id())) {
      handling.table().show(show, call);
      return;
    }
    LiveActor actor = troupe.actor(show.id());
    if (show.x().isPresent() || show.y().isPresent()) {
      troupe.furniture().claim(actor.id(), null);
    }
    Goal spot = show.spot();
    actor.show(
        spot == null ? show : new Show(show.id(), show.x(), show.y(), show.facing(), null, null));
    if (spot != null) {
      seating.place(actor, spot, show.posture(), call);
      Optional.ofNullable(show.facing()).ifPresent(actor::turn);
    }
  }

  private void hide(Hide hide) {
    if (troupe.props().has(hide.id())) {
      handling.table().hide(hide);
    } else {
      troupe.furniture().claim(hide.id(), null);
      troupe.actor(hide.id()).setVisible(false);
    }
  }

  /** Returns the first travelling step of each actor that has had one. */
  Map<String, Action.Travel> firstSteps() {
    return firstSteps;
  }

  Performance finish(Scene scene, double duration) {
    Map<String, ActorTracks> tracks = new LinkedHashMap<>();
    troupe.actors().forEach((id, actor) -> tracks.put(id, actor.finish(duration)));
    Rundown rundown = presenting.finish(tracks, dialogue.lines(), camera, duration);
    return new Performance(
        scene,
        duration,
        List.copyOf(tracks.values()),
        troupe.props(),
        troupe.furniture(),
        camera.finish(tracks, troupe.props()::boxesAt, duration),
        dialogue.lines(),
        rundown,
        troupe.sound().finish(tracks.values(), scene.size().stageWidth(), duration),
        played);
  }
}
