package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** One instant of a film, as tests look at it. */
public record Seen(Performance performance, double time) {
  public Tableau now() {
    return performance.play().at(time);
  }

  public Frame frame() {
    return performance.play().frame(time, false);
  }

  public Posed actor(int index) {
    return now().actors().get(index).pose().posed();
  }

  public double x(int index) {
    return now().actors().get(index).stance().position().x();
  }

  /** Returns the props that stand on the stage. */
  public List<Placed> props() {
    return now().props().stream()
        .filter(prop -> prop.visible() && prop.holder() == null)
        .map(PropState::picture)
        .toList();
  }

  public Placed held() {
    return now().props().stream()
        .filter(prop -> prop.holder() != null)
        .findFirst()
        .orElseThrow()
        .picture();
  }

  public Viewpoint camera() {
    return performance.camera().viewAt(time);
  }

  public List<Rectangle2D> texts(Graphic.Kind kind) {
    return frame().graphics().stream()
        .filter(each -> each.kind() == kind)
        .map(Graphic::box)
        .toList();
  }
}
