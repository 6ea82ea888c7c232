package dev.toonreel.story.step;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Key;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Wording;
import java.util.List;

/**
 * Shows a slide in place of the last. Any part may be empty; with all of them empty, it takes the
 * last away.
 */
public record NewSlide(String title, List<String> bullets, Drawing image, List<Bar> chart)
    implements Action {
  public static final NewSlide NONE = new NewSlide("", List.of(), Drawing.EMPTY, List.of());

  static final List<Key> KEYS =
      List.of(
          Key.text("title", "Its heading."),
          Key.text("bullets", "Points, which come one after another.").listed().orText(),
          Key.text("image", "A picture, a video or a [thing](things.md)."),
          Key.text("chart", "Labels, and the numbers that their bars stand for.").named());

  public boolean isEmpty() {
    return title.isBlank() && bullets.isEmpty() && !hasImage() && chart.isEmpty();
  }

  public boolean hasImage() {
    return !image.marks().isEmpty();
  }

  static NewSlide read(StepText step) {
    Resolver scene = step.scene();
    Wording wording = scene.wording();
    if (step.value() instanceof Node.Scalar bare) {
      if (bare.isNone() || bare.isNull()) {
        return NONE;
      }
      return Illustrations.isFile(bare.value())
          ? new NewSlide("", List.of(), Illustrations.read(bare, scene.library()), List.of())
          : new NewSlide(wording.shown(bare), List.of(), Drawing.EMPTY, List.of());
    }
    Fields fields = new Fields(step.value(), Key.names(KEYS), scene.diagnostics());
    return new NewSlide(
        fields.get("title", wording::shown).orElse(""),
        fields.get("bullets", value -> bullets(value, wording)).orElse(List.of()),
        // A spreadsheet's row may have no picture.
        fields
            .get(
                "image",
                value ->
                    value.text().isBlank()
                        ? Drawing.EMPTY
                        : Illustrations.read(value, scene.library()))
            .orElse(Drawing.EMPTY),
        fields.get("chart", value -> chart(value, scene)).orElse(List.of()));
  }

  private static List<String> bullets(Node value, Wording wording) {
    List<Node> items = value instanceof Node.Scalar ? List.of(value) : value.items();
    refuseTooMany(items.size(), "bullets", value);
    return items.stream().map(wording::shown).filter(text -> !text.isBlank()).toList();
  }

  private static List<Bar> chart(Node value, Resolver scene) {
    refuseTooMany(value.entries().size(), "bars", value);
    return value.entries().stream()
        .flatMap(
            entry ->
                scene
                    .diagnostics()
                    .attempt(() -> Bar.read(scene.wording().shown(entry.key()), entry.value()))
                    .stream())
        .toList();
  }

  private static void refuseTooMany(int count, String what, Node value) {
    if (count > Limits.SLIDE_ITEMS) {
      throw InputException.of(
          "limit",
          value.at(),
          count + " " + what + " are past the limit of " + Limits.SLIDE_ITEMS + " on a slide",
          "share them between slides");
    }
  }
}
