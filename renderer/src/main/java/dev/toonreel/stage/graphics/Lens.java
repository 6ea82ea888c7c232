package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraTrack;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The stage as the camera shows it. Not thread-safe. */
record Lens(CameraTrack camera, Size size, FaceWatch faces) {
  private static final double JUST_BEFORE = 1e-3;

  static Lens of(CameraTrack camera, Size size, List<ActorTracks> cast) {
    return new Lens(
        camera,
        size,
        new FaceWatch(
            cast, time -> camera.viewAt(time).transform(size.stageWidth(), size.stageHeight())));
  }

  AffineTransform view(double time) {
    return camera.viewAt(time).transform(size.stageWidth(), size.stageHeight());
  }

  Rectangle2D inPicture(Rectangle2D onStage, double time) {
    return Boxes.around(onStage, view(time));
  }

  /** Returns where a box of the stage is seen in each shot from one time up to another. */
  List<Rectangle2D> seen(Rectangle2D onStage, double from, double to) {
    List<Rectangle2D> boxes = new ArrayList<>();
    double start = from;
    for (double end : Stream.concat(camera.cutsDuring(from, to).stream(), Stream.of(to)).toList()) {
      boxes.add(
          inPicture(onStage, start)
              .createUnion(inPicture(onStage, Math.max(start, end - JUST_BEFORE))));
      start = end;
    }
    return boxes;
  }
}
