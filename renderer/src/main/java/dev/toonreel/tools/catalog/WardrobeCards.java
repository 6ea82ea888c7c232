package dev.toonreel.tools.catalog;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.puppet.rig.WearSlot;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.tools.preview.Booth;
import dev.toonreel.tools.preview.Portrait;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A card for each item of the wardrobe, with someone wearing it. */
record WardrobeCards(Site site, Library library) {
  private static final Size SIZE = new Size(200, 200);
  private static final List<String> MODELS = List.of("woman", "man");
  private static final Set<WearSlot> ON_THE_HEAD = EnumSet.range(WearSlot.HAIR, WearSlot.HAT);

  /** The share of a model's height, from the feet up, that a close-up leaves out. */
  private static final double CUT_OFF = 0.58;

  Stream<Html> all() {
    List<WardrobeItem> items =
        library.wardrobe().items().stream()
            .sorted(Comparator.comparing(WardrobeItem::slot))
            .toList();
    return IntStream.range(0, items.size())
        .boxed()
        .flatMap(
            number ->
                library
                    .inputs()
                    .diagnostics()
                    .attempt(() -> card(items.get(number), number))
                    .stream());
  }

  private Html card(WardrobeItem item, int number) {
    String model =
        item.slot() == WearSlot.FACIAL_HAIR
            ? "man"
            : item.takes(WearSlot.TOP) && item.takes(WearSlot.BOTTOM)
                ? "woman"
                : MODELS.get(number % MODELS.size());
    Body body = library.wardrobe().dress(library.figure(model, Location.CALL), List.of(item));
    Portrait pose = Portrait.atRest(body, View.THREE_QUARTER);
    String path =
        site.files()
            .png(
                site.picture(Kind.WARDROBE, item.id(), "worn") + ".png",
                () -> booth(pose, item).picture(pose, Expression.NEUTRAL));
    return IndexPage.card(
        Listing.of(item),
        Html.of("{}<h3>{}</h3>", Site.image(path, "", SIZE), item.id()),
        Html.NONE);
  }

  private static Booth booth(Portrait pose, WardrobeItem item) {
    Rectangle2D reach = pose.reach();
    if (!ON_THE_HEAD.contains(item.slot())) {
      return Booth.framing(reach, SIZE, Booth.PAPER);
    }
    double scale = SIZE.height() / (reach.getHeight() - CUT_OFF * Body.STANDARD_HEIGHT);
    return Booth.cutOut(
        SIZE,
        new Point2D.Double(SIZE.width() / 2.0, 0.06 * SIZE.height() - scale * reach.getMinY()),
        scale * Body.STANDARD_HEIGHT);
  }
}
