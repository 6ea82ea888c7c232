package dev.toonreel.stage;

import dev.toonreel.audio.mix.Cue;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.story.scene.Action;
import dev.toonreel.story.scene.Actor;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Carries out each step as the {@link Scheduler} calls it, and keeps the record of the rehearsal.
 */
final class Crew {
  private final Agenda agenda;
  private final Map<String, LiveActor> players = new LinkedHashMap<>();
  private final Props props;
  private final Travels blocking;
  private final Dialogue dialogue;
  private final CameraPlan camera;
  private final List<Cue> cues = new ArrayList<>();
  private final List<Line> titles = new ArrayList<>();
  private final List<Played> played = new ArrayList<>();

  /** Sets the stage; those with an entrance wait in the wings on that side. */
  Crew(Scene scene, Map<String, Facing> entrances, Agenda agenda, Diagnostics diagnostics) {
    this.agenda = agenda;
    for (Actor actor : scene.cast()) {
      players.put(
          actor.id(),
          new LiveActor(actor, scene.world(), entrances.get(actor.id()), agenda, diagnostics));
    }
    this.props = new Props(scene.props(), this::player, scene.world(), diagnostics);
    this.blocking = new Travels(this::player, props, agenda);
    this.dialogue = new Dialogue(List.copyOf(players.values()), agenda, cues);
    this.camera = new CameraPlan(scene.place());
  }

  void perform(Call call) {
    Action action = call.step().action();
    if (action instanceof Action.Travel travel) {
      blocking.travel(travel, call);
      return;
    }
    double seconds =
        action instanceof Action.Act act ? act(act, player(act.who()), call) : stage(action, call);
    agenda.at(call.start() + seconds, call.step().order(), call.done());
  }

  /** Does an actor's step, and returns how long it lasts. */
  private double act(Action.Act act, LiveActor player, Call call) {
    if (act instanceof Action.Does does) {
      player.play(does.layer(), does.take(), does.blend(), call.cut());
      played.add(new Played(player.actor(), does.take(), call.start(), call.at()));
      return does.take().endless() ? 0 : does.take().duration();
    } else if (act instanceof Action.Say say) {
      dialogue.say(player, say, call);
      return say.utterance().duration();
    } else if (act instanceof Action.Stop stop) {
      player.stop(stop.layer());
    } else if (act instanceof Action.Face face) {
      player.face(face.facing());
    } else if (act instanceof Action.FaceTowards face) {
      player.face(player.towards(blocking.whereIs(face.id())));
    } else if (act instanceof Action.Mood mood) {
      player.feel(mood.mood());
    } else if (act instanceof Action.Hold hold) {
      props.hold(hold.prop(), player, call);
    } else if (act instanceof Action.Drop drop) {
      props.drop(drop.prop(), player, call);
    }
    return 0;
  }

  /** Does a step that needs no actor, and returns how long it lasts. */
  private double stage(Action action, Call call) {
    if (action instanceof Action.Wait wait) {
      return wait.seconds();
    } else if (action instanceof Action.Caption caption) {
      dialogue.caption(caption, call);
      return caption.seconds();
    } else if (action instanceof Action.Title title) {
      double seconds = Wording.titleTime(title.text());
      if (!title.text().isBlank()) {
        titles.add(new Line(call.start(), call.endAfter(seconds), null, title.text(), call.at()));
      }
      return seconds;
    } else if (action instanceof Action.NewShot shot) {
      camera.cut(call.start(), shot.place(), call.endAfter(shot.fade()));
      return shot.fade();
    } else if (action instanceof Action.Camera aim) {
      camera.aim(call.start(), aim, call.step().length().orElse(0));
    } else if (action instanceof Action.Sound sound) {
      cues.add(new Cue(sound.clip(), call.start(), call.cut(), sound.volume(), false));
    } else if (action instanceof Action.Show show) {
      if (props.has(show.id())) {
        props.show(show, call.start());
      } else {
        player(show.id()).show(show);
      }
    } else if (action instanceof Action.Hide hide) {
      if (props.has(hide.id())) {
        props.hide(hide.id(), call.start());
      } else {
        player(hide.id()).setVisible(false);
      }
    }
    return 0;
  }

  private LiveActor player(String id) {
    return Objects.requireNonNull(players.get(id), id);
  }

  /** Returns the first travelling step of each actor that has had one. */
  Map<String, Action.Travel> firstSteps() {
    return blocking.firstSteps();
  }

  Performance finish(Scene scene, double duration) {
    Map<String, ActorTracks> roles = new LinkedHashMap<>();
    players.forEach((id, player) -> roles.put(id, player.finish(duration)));
    return new Performance(
        scene,
        duration,
        List.copyOf(roles.values()),
        props,
        camera.finish(scene.size(), roles, duration),
        dialogue.lines(),
        titles,
        cues,
        played);
  }
}
