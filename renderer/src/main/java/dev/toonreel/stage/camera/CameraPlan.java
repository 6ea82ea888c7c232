package dev.toonreel.stage.camera;

import dev.toonreel.library.Place;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Aim;
import dev.toonreel.story.step.NewPlace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The camera and place steps of a rehearsal. They can be worked out only once all have moved. */
public final class CameraPlan {
  private final Place firstPlace;
  private final List<Consumer<CameraTrack>> steps = new ArrayList<>();

  public CameraPlan(Place firstPlace) {
    this.firstPlace = firstPlace;
  }

  public void aim(Aim aim, Call call) {
    steps.add(track -> track.aim(call.start(), aim, call.step().length().orElse(0)));
  }

  public double cut(NewPlace next, Call call) {
    steps.add(track -> track.cut(call.start(), next.place(), call.endAfter(next.fade())));
    return next.fade();
  }

  public CameraTrack finish(Size size, Map<String, ActorTracks> actors, double duration) {
    CameraTrack track = new CameraTrack(firstPlace, size, actors, duration);
    steps.forEach(step -> step.accept(track));
    return track;
  }
}
