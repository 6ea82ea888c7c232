package dev.toonreel.tools.catalog;

import dev.toonreel.RenderOptions;
import dev.toonreel.render.Delivery;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Stills;
import dev.toonreel.render.WholeFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The files of a site, first listed and then made side by side. */
final class SiteFiles {
  private final Map<String, WholeFile.Content> contents = new LinkedHashMap<>();

  /**
   * Lists a file, which may be made on any thread, unless it is listed already. Returns its path in
   * the site.
   */
  String add(String path, WholeFile.Content content) {
    contents.putIfAbsent(path, content);
    return path;
  }

  String text(String path, Supplier<String> text) {
    return add(path, out -> out.write(text.get().getBytes(StandardCharsets.UTF_8)));
  }

  String png(String path, Supplier<BufferedImage> picture) {
    return add(path, out -> Stills.content(picture.get()).writeTo(out));
  }

  /** Delivers all files together, so that a failure leaves an older site as it was. */
  void write(Path folder, Set<Path> inputs, RenderOptions options) throws IOException {
    Map<Path, WholeFile.Content> files = new LinkedHashMap<>();
    contents.forEach((path, content) -> files.put(folder.resolve(path), content));
    files.keySet().forEach(file -> Outputs.checkFile(file, inputs));
    try (Delivery delivery = new Delivery()) {
      delivery.writeAll(files, options);
      delivery.commit();
    }
  }
}
