package dev.toonreel.stage;

import dev.toonreel.library.Place;
import dev.toonreel.source.Size;
import dev.toonreel.story.scene.Action;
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

  void aim(double time, Action.Camera aim, double seconds) {
    steps.add(track -> track.aim(time, aim, seconds));
  }

  void cut(double time, Place place, double fadeEnd) {
    steps.add(track -> track.cut(time, place, fadeEnd));
  }

  CameraTrack finish(Size size, Map<String, ActorTracks> roles, double duration) {
    CameraTrack track = new CameraTrack(firstPlace, size, roles, duration);
    steps.forEach(step -> step.accept(track));
    return track;
  }
}
