package dev.toonreel.picture.svg;

import dev.toonreel.picture.bitmap.BitmapFiles;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Picture;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code <image>}: data in the file, or a file under the SVG's own folder. */
final class Images {
  private static final Pattern SCHEME = Pattern.compile("(?i)(?!file:)[a-z][a-z0-9+.-]+:|//");

  /** A picture in its own units: a bitmap, or the drawing of an SVG with so many elements. */
  private record Source(Rectangle2D box, @Nullable Imagery bitmap, Drawing drawing, int elements) {}

  private final Map<String, Optional<Source>> read = new HashMap<>();

  Group draw(Context c) {
    return draw(
        c,
        own -> {
          double aspect = own.getWidth() / own.getHeight();
          double width = c.length("width", c.length("height", own.getHeight()) * aspect);
          return new Rectangle2D.Double(
              c.length("x", 0), c.length("y", 0), width, c.length("height", width / aspect));
        });
  }

  /** Draws the picture that an element names, in a port that may follow from its own box. */
  Group draw(Context c, UnaryOperator<Rectangle2D> portFor) {
    Optional<Source> found =
        c.mode() == Context.Mode.PAINT && !c.style().isInvisible()
            ? read.computeIfAbsent(c.element().get("href"), address -> load(address, c))
            : Optional.empty();
    if (found.isEmpty()) {
      return Group.of(c, List.of());
    }
    Source source = found.get();
    Rectangle2D port = portFor.apply(source.box());
    if (port.isEmpty()) {
      return Group.of(c, List.of());
    }
    AffineTransform space =
        c.transformed(ViewBox.fit(source.box(), port, c.element().get("preserveAspectRatio")))
            .space();
    Shape outline = c.space().createTransformedShape(port);
    boolean blocky =
        c.style().get("image-rendering").matches("pixelated|crisp-edges|optimizespeed");
    c.svg().budget().elements(source.elements(), c.element());
    Mark mark =
        source.bitmap() == null
            ? new Composite(List.of(new Placed(source.drawing(), space)), new Opacity(1))
            : Picture.over(source.box(), source.bitmap(), space, blocky);
    return Group.of(c, outline, Mask.clip(outline).on(List.of(mark)));
  }

  private static Optional<Source> load(String address, Context c) {
    Element image = c.element();
    Path folder = c.svg().folder();
    try {
      if (address.regionMatches(true, 0, "data:", 0, 5)) {
        return Optional.of(source(embedded(address), null, c));
      }
      Optional<Path> file = beside(address, folder);
      if (file.isEmpty()) {
        String fault = "is not drawn: " + Names.quoted(address) + " is outside this SVG's folder";
        c.svg().warn("svg-outside", image, fault, "embed the picture, or keep it beside the SVG");
        return Optional.empty();
      }
      byte[] bytes = c.svg().inputs().bytes(file.get(), image.at());
      return Optional.of(source(bytes, file.get(), c));
    } catch (InputException e) {
      Diagnostic fault = e.diagnostics().get(0);
      if (fault.code().equals("limit")) {
        throw e;
      }
      c.svg().warn("svg-image", image, "is not drawn: " + fault.message(), fault.fix());
      return Optional.empty();
    }
  }

  private static byte[] embedded(String address) {
    int comma = address.indexOf(',') + 1;
    String data = address.substring(comma);
    String plain = data.contains("%") ? Svg.unescaped(data) : data;
    try {
      return address.substring(0, comma).contains("base64")
          ? Base64.getMimeDecoder().decode(plain)
          : plain.getBytes(StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw InputException.of("bad-image", Location.CALL, "its base64 data is damaged");
    }
  }

  /** Returns the file at an address, if it really lies under the folder, links followed. */
  private static Optional<Path> beside(String address, Path folder) {
    if (SCHEME.matcher(address).lookingAt()) {
      return Optional.empty();
    }
    try {
      Path file = folder.resolve(Svg.unescaped(address.replaceFirst("(?i)^file:(//(?=/))?", "")));
      return Inputs.real(file).startsWith(Inputs.real(folder))
          ? Optional.of(file)
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static Source source(byte[] bytes, @Nullable Path file, Context c) {
    Budget budget = c.svg().budget();
    Element image = c.element();
    if (!BitmapFiles.holds(bytes)) {
      budget.styleWork(bytes.length / 16, image);
      int before = budget.elements();
      String name = file == null ? c.svg().name() + " (an image in it)" : file.toString();
      Path folder = file == null ? c.svg().folder() : file.resolveSibling("");
      Svg inner = new Svg(Svg.decode(name, bytes, folder), c.svg().inputs(), budget);
      Artwork artwork = SvgReader.read(inner, each -> false);
      Rectangle2D page = artwork.page();
      Drawing drawing = new Drawing(Mask.clip(page).on(artwork.root().flattened()));
      return new Source(page, null, drawing, budget.elements() - before);
    }
    Imagery imagery =
        BitmapFiles.read(
            bytes,
            file,
            image.at(),
            c.svg().inputs().diagnostics(),
            pixels -> budget.pixels(pixels, image));
    return new Source(imagery.box(), imagery, Drawing.EMPTY, 0);
  }
}
