package dev.toonreel.story.step;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Key;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Aims the camera; what is left out stays as it was. */
public record Aim(OptionalDouble x, OptionalDouble y, OptionalDouble zoom, @Nullable String follow)
    implements Action {
  /** As {@code follow}, stops following. */
  public static final String NOBODY = "";

  static final List<Key> KEYS =
      List.of(
          Key.number("x", "The view's centre, as a share of the stage."),
          Key.number("y", "Likewise."),
          Key.number("zoom", "1 shows the whole stage."),
          Key.text("follow", "An actor to centre on. `x`, `y` or `none` ends it."));

  private static final double CLOSEST = 100;

  static Aim read(StepText step) {
    Resolver scene = step.scene();
    Fields fields = new Fields(step.value(), Key.names(KEYS), scene.diagnostics());
    return new Aim(
        fields.number("x", scene.measures()::x),
        fields.number("y", scene.measures()::y),
        fields.number("zoom", value -> zoom(value, scene.diagnostics())),
        fields
            .get("follow", each -> each.isNone() ? NOBODY : scene.ids().actor(each))
            .orElse(null));
  }

  private static double zoom(Node value, Diagnostics diagnostics) {
    double zoom = value.number(0.001, CLOSEST);
    if (zoom < 1) {
      diagnostics.warning(
          "zoom-below-one",
          value.at(),
          "the view stays inside the place, so a zoom below 1 counts as 1");
    }
    return Math.max(1, zoom);
  }
}
