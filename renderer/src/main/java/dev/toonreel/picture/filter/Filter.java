package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.LayerSheet;
import dev.toonreel.picture.drawing.Picture;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Renderings;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import dev.toonreel.source.Reclaimable;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Blurs, shadows and the like. Content that never changes is filtered once for each step of zoom.
 */
public final class Filter implements Effect, Digestible {
  private static final double MOST_PIXELS = 4e6;

  /** Of all the plates that are held at once, at 16 bytes each. */
  private static final double MOST_HELD_PIXELS = 20e6;

  private static final double LONGEST_SIDE = 16_000;

  /** A blur wider than this many pixels is worked out more coarsely, to bound time and memory. */
  private static final double WIDEST_BLUR = 100;

  private final FilterChain chain;
  private final AffineTransform space;
  private final @Nullable Rectangle2D region;
  private final boolean moves;
  private final Supplier<byte[]> hash;
  private final Map<Drawing, Renderings> kept = Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * Makes a filter whose user space lies so on the page.
   *
   * @param region what it covers in user space; if null, the content and as far as the steps reach
   */
  public Filter(List<FilterStep> steps, AffineTransform space, @Nullable Rectangle2D region) {
    this(new FilterChain(List.copyOf(steps)), space, region, false);
  }

  private Filter(
      FilterChain chain, AffineTransform space, @Nullable Rectangle2D region, boolean moves) {
    this.chain = chain;
    this.space = space;
    this.region = region;
    this.moves = moves;
    hash = new Reclaimable<>(() -> new Digest().addAll(chain, space, region, moves).bytes());
  }

  /** The stated region fits the body at rest, and would cut off a limb that reaches out of it. */
  @Override
  public Optional<Effect> moving(Rectangle2D page) {
    return Optional.of(new Filter(chain, space, null, true));
  }

  @Override
  public Rectangle2D bounds(Rectangle2D content) {
    return Boxes.around(region(content), space);
  }

  private Rectangle2D region(Rectangle2D content) {
    return region != null
        ? region
        : Boxes.grown(
            Boxes.around(content, Transforms.inverse(space)),
            chain.reach() + content.getWidth() / 100);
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
    AffineTransform toDevice = Transforms.product(g.getTransform(), space);
    double needed = Transforms.scale(toDevice);
    double coarse = WIDEST_BLUR / chain.softness();
    if (moves || chain.countsPixels() || Math.min(needed, coarse) > roomy(area)) {
      Lattice grid = inSight(area, toDevice, LayerSheet.visible(g));
      if (!grid.window().isEmpty()) {
        Picture.over(grid.window(), chain.run(source, grid), space, false).paint(g);
      }
      return;
    }
    double scale = Math.min(Renderings.fineEnough(needed), Math.min(roomy(area), coarse));
    Bitmap bitmap =
        kept.computeIfAbsent(layer.content().get(0).drawing(), key -> new Renderings())
            .at(scale, each -> chain.run(source, lattice(area, each, area)));
    Picture.over(area, bitmap, space, false).paint(g);
  }

  /** Returns pixels for what can be seen of an area: the picture's own, if they can serve. */
  private Lattice inSight(Rectangle2D area, AffineTransform toDevice, Rectangle visible) {
    AffineTransform back = Transforms.inverse(toDevice);
    Rectangle2D window =
        chain.needsWhole()
            ? area
            : Boxes.shared(area, Boxes.grown(Boxes.around(visible, back), chain.reach()));
    double needed = Transforms.scale(toDevice);
    double most = Math.min(roomy(window), WIDEST_BLUR / chain.softness());
    if (toDevice.getShearX() != 0 || toDevice.getShearY() != 0 || needed > most) {
      return lattice(window, Math.min(most, 1.25 * needed), area);
    }
    Rectangle pixels = Boxes.around(window, toDevice).getBounds();
    return new Lattice(Boxes.around(pixels, back), pixels.width, pixels.height, area);
  }

  /** Returns the most pixels a unit that there is room for. */
  private double roomy(Rectangle2D area) {
    double pixels = Math.min(MOST_PIXELS, MOST_HELD_PIXELS / chain.mostHeld());
    return Math.min(
        Math.sqrt(pixels / (area.getWidth() * area.getHeight())),
        LONGEST_SIDE / Math.max(area.getWidth(), area.getHeight()));
  }

  private static Lattice lattice(Rectangle2D window, double scale, Rectangle2D area) {
    return new Lattice(
        window,
        Math.max(1, (int) Math.ceil(window.getWidth() * scale)),
        Math.max(1, (int) Math.ceil(window.getHeight() * scale)),
        area);
  }

  @Override
  public void addTo(Digest digest) {
    digest.add(hash.get());
  }
}
