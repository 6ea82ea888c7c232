package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.LayerSheet;
import dev.toonreel.picture.drawing.Units;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.batik.anim.dom.SVGDOMImplementation;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.GVTBuilder;
import org.apache.batik.bridge.UserAgentAdapter;
import org.apache.batik.ext.awt.image.GraphicsUtil;
import org.apache.batik.gvt.AbstractGraphicsNode;
import org.w3c.dom.Document;

/**
 * The steps of a filter, which Batik carries out. Batik's trees are not safe to share, so each
 * rendering builds its own, from a document that holds nothing but these steps.
 *
 * @param box the geometry of the filtered element, in its user space
 * @param inBox whether the steps' lengths are shares of that box
 */
record FilterChain(List<Primitive> steps, Rectangle2D box, boolean inBox) {
  private static final String SVG = "http://www.w3.org/2000/svg";

  /** Returns the widest blur or thickening, in user units. */
  double softness() {
    return lengths("stdDeviation", "radius").max().orElse(0);
  }

  /** Returns how far the steps may carry paint. */
  double reach() {
    return 3 * lengths("stdDeviation").sum() + lengths("dx", "dy", "radius").sum();
  }

  private DoubleStream lengths(String... names) {
    double unit = inBox ? Math.max(box.getWidth(), box.getHeight()) : 1;
    return steps.stream()
        .flatMap(step -> Stream.of(names).map(name -> step.attributes().getOrDefault(name, "")))
        .flatMap(value -> Units.list(value).stream())
        .mapToDouble(value -> Math.abs(Units.number(value)) * unit)
        .filter(Double::isFinite);
  }

  /** Paints a region of the filtered source on a Graphics that is set up for user space. */
  void paint(Consumer<Graphics2D> source, Rectangle2D region, Graphics2D g) {
    Document document =
        SVGDOMImplementation.getDOMImplementation().createDocument(SVG, "svg", null);
    Primitive filter =
        Primitive.of("filter", "id", "f", "filterUnits", "userSpaceOnUse")
            .with("primitiveUnits", inBox ? "objectBoundingBox" : "userSpaceOnUse")
            .with("x", Double.toString(region.getX()))
            .with("y", Double.toString(region.getY()))
            .with("width", Double.toString(region.getWidth()))
            .with("height", Double.toString(region.getHeight()))
            .holding(steps.stream().flatMap(step -> step.mended().stream()).toList());
    append(filter, document.getDocumentElement());
    BridgeContext bridge = new BridgeContext(new UserAgentAdapter());
    new GVTBuilder().build(bridge, document);
    org.w3c.dom.Element user =
        append(Primitive.of("g", "filter", "url(#f)"), document.getDocumentElement());
    var built = CSSUtilities.convertFilter(user, new Source(source, box, region), bridge);
    if (built != null) {
      g.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      GraphicsUtil.drawImage(g, built);
    }
    bridge.dispose();
  }

  private static org.w3c.dom.Element append(Primitive step, org.w3c.dom.Element parent) {
    org.w3c.dom.Element element = parent.getOwnerDocument().createElementNS(SVG, step.tag());
    step.attributes().forEach((name, value) -> element.setAttributeNS(null, name, value));
    parent.appendChild(element);
    step.children().forEach(child -> append(child, element));
    return element;
  }

  /** Our own painting, as the source graphic of Batik's filter. */
  private static final class Source extends AbstractGraphicsNode {
    private final Consumer<Graphics2D> painter;
    private final Rectangle2D box;
    private final Rectangle2D region;

    Source(Consumer<Graphics2D> painter, Rectangle2D box, Rectangle2D region) {
      this.painter = painter;
      this.box = box;
      this.region = region;
    }

    @Override
    public void primitivePaint(Graphics2D g) {
      LayerSheet.over(g, region).ifPresent(cel -> cel.paint(painter).layOn(g));
    }

    @Override
    public Rectangle2D getPrimitiveBounds() {
      return region.getBounds2D();
    }

    @Override
    public Rectangle2D getGeometryBounds() {
      return box.getBounds2D();
    }

    @Override
    public Rectangle2D getSensitiveBounds() {
      return getGeometryBounds();
    }

    @Override
    public Shape getOutline() {
      return getGeometryBounds();
    }
  }
}
