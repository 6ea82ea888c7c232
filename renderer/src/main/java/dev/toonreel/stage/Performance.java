package dev.toonreel.stage;

import dev.toonreel.audio.mix.Mix;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.stage.graphics.Rundown;
import dev.toonreel.stage.graphics.Typesetter;
import dev.toonreel.stage.scenery.Platforms;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Scheduler;
import dev.toonreel.story.scene.Scene;
import java.util.List;
import java.util.Map;

/**
 * A scene that has been rehearsed: its length, its sound and all its motion are known, and any
 * frame can be had without painting those before it. Its size follows the steps, not the time.
 */
public final class Performance {
  /** The length of a scene whose script takes no time. */
  private static final double IDLE_SECONDS = 4;

  private final Scene scene;
  private final double duration;
  private final List<ActorTracks> actors;
  private final Props props;
  private final Furniture furniture;
  private final CameraTrack camera;
  private final List<Line> lines;
  private final List<Played> played;
  private final Platforms platforms;
  private final Mix mix;
  private final Typesetter typesetter;

  Performance(
      Scene scene,
      double duration,
      List<ActorTracks> actors,
      Props props,
      Furniture furniture,
      CameraTrack camera,
      List<Line> lines,
      Rundown rundown,
      Mix mix,
      List<Played> played) {
    this.scene = scene;
    this.duration = duration;
    this.actors = actors;
    this.props = props;
    this.furniture = furniture;
    this.camera = camera;
    this.lines = lines;
    this.played = List.copyOf(played);
    this.platforms = new Platforms(scene.world());
    this.mix = mix;
    this.typesetter = new Typesetter(scene, duration, actors, camera, lines, rundown);
  }

  /** Plays a scene through. What goes wrong on the way, such as a refused jump, is a warning. */
  public static Performance rehearse(Scene scene, Diagnostics diagnostics) {
    Map<String, Facing> entrances = Entrances.of(scene.script(), Map.of());
    for (int attempt = 1; ; attempt++) {
      Diagnostics found = new Diagnostics();
      Agenda agenda = new Agenda();
      Crew crew = new Crew(scene, entrances, agenda, found);
      double end =
          new Scheduler(agenda, crew::perform, scene.at()).play(scene.script(), scene.duration());
      Map<String, Facing> seen = Entrances.of(scene.script(), crew.firstSteps());
      // An "at" can make another step the first in time than is the first in the file.
      if (attempt == 2 || seen.equals(entrances)) {
        Performance performance =
            crew.finish(scene, scene.duration().orElse(end < 1e-6 ? IDLE_SECONDS : end));
        diagnostics.addAll(found.list());
        return performance;
      }
      entrances = seen;
    }
  }

  public Scene scene() {
    return scene;
  }

  public double duration() {
    return duration;
  }

  public int frameCount() {
    return Math.max(1, scene.rate().framesIn(duration));
  }

  public List<ActorTracks> actors() {
    return actors;
  }

  /** Returns every spoken line and caption, in order of their starts. */
  public List<Line> lines() {
    return lines;
  }

  /** Returns every move that the script started, in order. */
  public List<Played> played() {
    return played;
  }

  public Mix mix() {
    return mix;
  }

  public Typesetter typesetter() {
    return typesetter;
  }

  public CameraTrack camera() {
    return camera;
  }

  /** Tells whether any of its places lets the background through. */
  public boolean transparent() {
    return camera.everTransparent();
  }

  /** Starts a pass through the performance. */
  public Playhead play() {
    return new Playhead(this, props, furniture, platforms);
  }
}
