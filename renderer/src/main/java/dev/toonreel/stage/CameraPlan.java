package dev.toonreel.stage;

import dev.toonreel.library.Place;
import dev.toonreel.source.Size;
import dev.toonreel.story.step.Aim;
import dev.toonreel.story.step.NewPlace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The camera and place steps of a rehearsal. They can be worked out only once all have moved. */
final class CameraPlan {
  private final Place firstPlace;
  private final List<Consumer<CameraTrack>> steps = new ArrayList<>();

  CameraPlan(Place firstPlace) {
    this.firstPlace = firstPlace;
  }

  void aim(Aim aim, Call call) {
    steps.add(track -> track.aim(call.start(), aim, call.step().length().orElse(0)));
  }

  double cut(NewPlace next, Call call) {
    steps.add(track -> track.cut(call.start(), next.place(), call.endAfter(next.fade())));
    return next.fade();
  }

  CameraTrack finish(Size size, Map<String, ActorTracks> roles, double duration) {
    CameraTrack track = new CameraTrack(firstPlace, size, roles, duration);
    steps.forEach(step -> step.accept(track));
    return track;
  }
}
