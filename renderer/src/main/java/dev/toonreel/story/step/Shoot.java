package dev.toonreel.story.step;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a shot, or hands the camera back.
 *
 * @param size null for {@code auto}
 * @param of actors, props and spots; none means whoever speaks
 */
public record Shoot(@Nullable ShotSize size, List<Goal> of) implements Action {
  static final String SIZES = "wide two medium close auto";

  static Shoot read(StepText step) {
    String size = step.value().oneOf("shot", List.of(SIZES.split(" ", -1)));
    List<Goal> of = step.option("of", names -> subjects(names, step.scene())).orElse(List.of());
    if (!size.equals("auto")) {
      return new Shoot(ShotSize.valueOf(size.toUpperCase(Locale.ROOT)), of);
    }
    if (!of.isEmpty()) {
      throw InputException.of(
          "bad-shot",
          step.fields().at("of"),
          "with auto the director chooses whom to show",
          "name a size, such as shot: close");
    }
    return new Shoot(null, of);
  }

  private static List<Goal> subjects(Node names, Resolver scene) {
    return (names instanceof Node.Scalar ? List.of(names) : names.items())
        .stream()
            .<Goal>map(
                name ->
                    !scene.ids().has(name) && scene.places().hasSpot(name.name())
                        ? new Goal.Spotted(name.name())
                        : new Goal.Named(
                            scene
                                .ids()
                                .any(
                                    name,
                                    "subject",
                                    scene.places().spotNames().toArray(String[]::new))))
            .distinct()
            .toList();
  }
}
