package dev.toonreel.scene;

import dev.toonreel.source.FrameRate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import dev.toonreel.source.Size;

/**
 * What a caller changes about a scene.
 *
 * @param values for {@code ${name}}; they beat a data row's, which beat the scene's {@code vars}
 * @param packs folders that are searched before the scene's own
 */
public record Overrides(
    Map<String, String> values,
    Map<String, String> row,
    List<Path> packs,
    @Nullable Size size,
    @Nullable FrameRate rate) {
  public static final Overrides NONE = new Overrides(Map.of(), Map.of(), List.of(), null, null);

  public Overrides withRow(Map<String, String> other) {
    return new Overrides(values, other, packs, size, rate);
  }
}
