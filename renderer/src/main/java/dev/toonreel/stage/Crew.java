package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraPlan;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Aim;
import dev.toonreel.story.step.Caption;
import dev.toonreel.story.step.Does;
import dev.toonreel.story.step.Drop;
import dev.toonreel.story.step.Enter;
import dev.toonreel.story.step.Exit;
import dev.toonreel.story.step.Face;
import dev.toonreel.story.step.Feel;
import dev.toonreel.story.step.Go;
import dev.toonreel.story.step.Hide;
import dev.toonreel.story.step.Hold;
import dev.toonreel.story.step.LeapTo;
import dev.toonreel.story.step.NewPlace;
import dev.toonreel.story.step.PlayMusic;
import dev.toonreel.story.step.PlaySound;
import dev.toonreel.story.step.Say;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.step.Stop;
import dev.toonreel.story.step.Takeoff;
import dev.toonreel.story.step.Title;
import dev.toonreel.story.step.Velocity;
import dev.toonreel.story.step.Wait;
import dev.toonreel.story.world.Actor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Carries out each step as the {@link Scheduler} calls it, and keeps the record of the rehearsal.
 */
final class Crew {
  private final Agenda agenda;
  private final Map<String, LiveActor> actors = new LinkedHashMap<>();
  private final Props props;
  private final Travels travels;
  private final Dialogue dialogue;
  private final CameraPlan camera;
  private final FilmSound sound;

  private final List<Played> played = new ArrayList<>();

  /** Sets the stage; those with an entrance wait in the wings on that side. */
  Crew(Scene scene, Map<String, Facing> entrances, Agenda agenda, Diagnostics diagnostics) {
    this.agenda = agenda;
    this.sound = new FilmSound(scene);
    for (Actor actor : scene.cast()) {
      actors.put(
          actor.id(),
          new LiveActor(actor, scene.world(), entrances.get(actor.id()), agenda, diagnostics));
    }
    this.props = new Props(scene.props(), this::actor, scene.world(), diagnostics);
    this.travels = new Travels(this::actor, props, agenda);
    this.dialogue = new Dialogue(List.copyOf(actors.values()), agenda, sound);
    this.camera = new CameraPlan(scene.place());
  }

  /**
   * Starts a step, and has it say when it is done. Each verb has its one handler here, which
   * returns how long it takes, or nothing if it will end the call itself.
   */
  void perform(Call call) {
    Optional<Double> seconds =
        switch (call.step().verb()) {
          case STEPS, TOGETHER -> throw new IllegalArgumentException("lists are the scheduler's");
          case WAIT -> Optional.of(call.as(Wait.class).seconds());
          case SAY -> Optional.of(dialogue.say(subject(call), call.as(Say.class), call));
          case MOOD -> atOnce(() -> subject(call).feel(call.as(Feel.class).mood()));
          case DOES -> Optional.of(play(call.as(Does.class), call));
          case STOP -> atOnce(() -> subject(call).stop(call.as(Stop.class).layer()));
          case WALK, RUN -> travels.go(call.as(Go.class), call);
          case ENTER -> travels.enter(call.as(Enter.class), call);
          case EXIT -> travels.exit(call.as(Exit.class), call);
          case FACE -> atOnce(() -> travels.face(call.as(Face.class)));
          case VELOCITY -> travels.velocity(call.as(Velocity.class), call);
          case JUMP, WALL_JUMP -> travels.takeOff(call.as(Takeoff.class), call);
          case LEAP -> travels.leap(call.as(LeapTo.class), call);
          case HOLD -> atOnce(() -> props.hold(call.as(Hold.class).prop(), subject(call), call));
          case DROP -> atOnce(() -> drop(call.as(Drop.class).prop(), call));
          case SHOW -> atOnce(() -> show(call.as(Show.class)));
          case HIDE -> atOnce(() -> hide(call.as(Hide.class).id()));
          case PLACE -> Optional.of(enter(call.as(NewPlace.class), call));
          case CAMERA -> atOnce(() -> camera.aim(call.as(Aim.class), call));
          case CAPTION -> Optional.of(dialogue.caption(call.as(Caption.class), call));
          case TITLE -> Optional.of(dialogue.title(call.as(Title.class), call));
          case SOUND -> atOnce(() -> sound.play(call.as(PlaySound.class), call));
          case MUSIC -> atOnce(() -> sound.play(call.as(PlayMusic.class), call));
        };
    seconds.ifPresent(length -> agenda.at(call.start() + length, call.step().order(), call.done()));
  }

  private static Optional<Double> atOnce(Runnable handler) {
    handler.run();
    return Optional.of(0.0);
  }

  private double play(Does does, Call call) {
    LiveActor actor = subject(call);
    actor.play(does.layer(), does.take(), does.blend(), call.cut());
    played.add(new Played(actor.actor(), does.take(), call.start(), call.at()));
    return does.take().endless() ? 0 : does.take().duration();
  }

  private double enter(NewPlace next, Call call) {
    sound.enter(next.place(), call.start());
    return camera.cut(next, call);
  }

  private void drop(String prop, Call call) {
    boolean held = props.latest(prop).holder() != null;
    props.drop(prop, subject(call), call);
    if (held && props.latest(prop).holder() == null) {
      sound.effect(Foley.PUT, call.start());
    }
  }

  private void show(Show show) {
    if (props.has(show.id())) {
      if (!props.latest(show.id()).visible()) {
        sound.effect(Foley.APPEAR, agenda.now());
      }
      props.show(show, agenda.now());
    } else {
      actor(show.id()).show(show);
    }
  }

  private void hide(String id) {
    if (props.has(id)) {
      props.hide(id, agenda.now());
    } else {
      actor(id).setVisible(false);
    }
  }

  private LiveActor subject(Call call) {
    return actor(call.as(Action.Act.class).who());
  }

  private LiveActor actor(String id) {
    return Objects.requireNonNull(actors.get(id), id);
  }

  /** Returns the first travelling step of each actor that has had one. */
  Map<String, Action.Travel> firstSteps() {
    return travels.firstSteps();
  }

  Performance finish(Scene scene, double duration) {
    Map<String, ActorTracks> tracks = new LinkedHashMap<>();
    actors.forEach((id, actor) -> tracks.put(id, actor.finish(duration)));
    return new Performance(
        scene,
        duration,
        List.copyOf(tracks.values()),
        props,
        camera.finish(scene.size(), tracks, duration),
        dialogue.lines(),
        dialogue.titles(),
        sound.finish(tracks.values(), scene.size().stageWidth(), duration),
        played);
  }
}
