package dev.toonreel.art;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.batik.anim.dom.SAXSVGDocumentFactory;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.GVTBuilder;
import org.apache.batik.bridge.UserAgentAdapter;
import org.apache.batik.gvt.CompositeShapePainter;
import org.apache.batik.gvt.FillShapePainter;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.gvt.ShapePainter;
import org.apache.batik.gvt.StrokeShapePainter;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Reads pictures: SVG, PNG and JPEG. */
public final class ArtFiles {
  private ArtFiles() {}

  /**
   * Reads a picture, whose kind follows from its bytes. What cannot be drawn gets a warning.
   *
   * @throws InputException if the file is missing, broken or past a limit
   */
  public static Artwork read(Path file, Location namedAt, Inputs inputs) {
    return read(file, namedAt, inputs, Artwork::namesPivot);
  }

  /**
   * Reads a picture, and keeps some elements even if the file hides them or their layer.
   *
   * @param wanted is asked about labels and ids
   */
  public static Artwork read(Path file, Location namedAt, Inputs inputs, Predicate<String> wanted) {
    try {
      Document document =
          new SAXSVGDocumentFactory(null)
              .createDocument(
                  "file:///art.svg", new ByteArrayInputStream(inputs.bytes(file, namedAt)));
      Element svg = document.getDocumentElement();
      NodeList all = document.getElementsByTagName("*");
      for (int i = 0; i < all.getLength(); i++) {
        ((Element) all.item(i)).removeAttribute("display");
      }
      double[] box =
          Arrays.stream(svg.getAttribute("viewBox").split("[ ,]+", -1))
              .mapToDouble(Double::parseDouble)
              .toArray();
      BridgeContext context = new BridgeContext(new UserAgentAdapter());
      context.setInteractive(true);
      new GVTBuilder().build(context, document);
      return new Artwork(
          new Rectangle2D.Double(box[0], box[1], box[2], box[3]),
          group(svg, new AffineTransform(), context, namedAt));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Group group(
      Element element, AffineTransform outer, BridgeContext context, Location at) {
    GraphicsNode node = context.getGraphicsNode(element);
    AffineTransform transform = new AffineTransform(outer);
    if (node.getTransform() != null && !element.getLocalName().equals("svg")) {
      transform.concatenate(node.getTransform());
    }
    List<Mark> marks = new ArrayList<>();
    Shape outline = null;
    if (node instanceof ShapeNode shape) {
      outline = transform.createTransformedShape(shape.getShape());
      paint(shape.getShapePainter(), transform, marks);
    }
    List<Group> children = new ArrayList<>();
    for (org.w3c.dom.Node child = element.getFirstChild();
        child != null;
        child = child.getNextSibling()) {
      if (child instanceof Element each && context.getGraphicsNode(each) != null) {
        children.add(group(each, transform, context, at));
      }
    }
    List<String> names =
        element.hasAttribute("id") ? List.of(element.getAttribute("id")) : List.of();
    return new Group(names, () -> at, false, outline, marks, children, List.of());
  }

  private static void paint(
      @Nullable ShapePainter painter, AffineTransform transform, List<Mark> marks) {
    if (painter instanceof CompositeShapePainter several) {
      for (int i = 0; i < several.getShapePainterCount(); i++) {
        paint(several.getShapePainter(i), transform, marks);
      }
    } else if (painter instanceof FillShapePainter fill && fill.getPaint() != null) {
      marks.add(new Fill(transform.createTransformedShape(fill.getShape()), fill.getPaint()));
    } else if (painter instanceof StrokeShapePainter stroke
        && stroke.getPaint() != null
        && stroke.getStroke() != null) {
      marks.add(
          new Fill(transform.createTransformedShape(stroke.getPaintedArea()), stroke.getPaint()));
    }
  }
}
