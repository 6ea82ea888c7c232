package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.LayerSheet;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Blurs, shadows and the like. Content that never changes is filtered once for each step of zoom.
 */
final class Filter implements Effect {
  private static final double MOST_PIXELS = 4e6;

  /** A blur wider than this many pixels is worked out more coarsely, to bound time and memory. */
  private static final double WIDEST_BLUR = 100;

  private final FilterChain chain;
  private final AffineTransform space;
  private final @Nullable Rectangle2D region;
  private final double margin;
  private final boolean moves;
  private final Map<Drawing, Renderings> kept = Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * Makes a filter whose user space lies so on the page.
   *
   * @param region what it covers in user space; if null, the content and a margin around it
   */
  Filter(FilterChain chain, AffineTransform space, @Nullable Rectangle2D region, double margin) {
    this(chain, space, region, margin, false);
  }

  private Filter(
      FilterChain chain,
      AffineTransform space,
      @Nullable Rectangle2D region,
      double margin,
      boolean moves) {
    this.chain = chain;
    this.space = space;
    this.region = region;
    this.margin = margin;
    this.moves = moves;
  }

  /**
   * Tries the steps out on a few pixels, so that a fault shows now and not in the middle of a film.
   */
  Optional<String> fault() {
    Rectangle2D area = region == null ? Boxes.grown(chain.box(), 1) : region;
    double size = Math.max(chain.softness(), Math.max(area.getWidth(), area.getHeight()));
    try {
      var unused = render(g -> {}, area, 8 / size);
      return Optional.empty();
    } catch (RuntimeException e) {
      List<String> lines = String.valueOf(e.getMessage()).lines().toList();
      return Optional.of(lines.isEmpty() ? "it is faulty" : lines.get(lines.size() - 1));
    }
  }

  /** The stated region fits the body at rest, and would cut off a limb that reaches out of it. */
  @Override
  public Optional<Effect> moving(Rectangle2D page) {
    return Optional.of(new Filter(chain, space, null, chain.reach(), true));
  }

  @Override
  public Rectangle2D bounds(Rectangle2D content) {
    return Boxes.around(region(content), space);
  }

  private Rectangle2D region(Rectangle2D content) {
    return region != null
        ? region
        : Boxes.grown(
            Boxes.around(content, Transforms.inverse(space)), margin + content.getWidth() / 100);
  }

  @Override
  public void paint(Composite layer, Graphics2D g) {
    Rectangle2D area = region(Boxes.union(layer.content(), Placed::bounds));
    if (area.isEmpty() || !LayerSheet.hits(g, layer.bounds())) {
      return;
    }
    Consumer<Graphics2D> source =
        target -> {
          target.transform(Transforms.inverse(space));
          layer.paintContent(target);
        };
    double needed = Transforms.scale(Transforms.product(g.getTransform(), space));
    double side = Math.max(area.getWidth(), area.getHeight());
    double roomy =
        Math.min(Math.sqrt(MOST_PIXELS / (area.getWidth() * area.getHeight())), 16_000 / side);
    double coarse = WIDEST_BLUR / chain.softness();
    if (needed <= coarse && (moves || needed > roomy)) {
      LayerSheet.over(g, layer.bounds())
          .ifPresent(
              cel ->
                  cel.paint(
                          target -> {
                            target.transform(space);
                            chain.paint(source, area, target);
                          })
                      .layOn(g));
      return;
    }
    double scale = Math.min(Renderings.fineEnough(needed), Math.min(roomy, coarse));
    Renderings renderings =
        moves
            ? new Renderings()
            : kept.computeIfAbsent(layer.content().get(0).drawing(), key -> new Renderings());
    Bitmap bitmap = renderings.at(scale, each -> render(source, area, each));
    Picture.over(area, bitmap, space, false).paint(g);
  }

  private Bitmap render(Consumer<Graphics2D> source, Rectangle2D area, double scale) {
    return Bitmap.render(area, scale, g -> chain.paint(source, area, g));
  }
}
