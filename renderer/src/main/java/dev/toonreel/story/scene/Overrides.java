package dev.toonreel.story.scene;

import dev.toonreel.audio.speech.SpeechOptions;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import dev.toonreel.story.words.Layout;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a caller changes about a scene.
 *
 * @param values for {@code ${name}}; they beat a data row's, which beat the scene's {@code vars}
 * @param packs folders that are searched before the scene's own
 * @param style an id, or a path from the working folder
 */
public record Overrides(
    Map<String, String> values,
    Map<String, String> row,
    List<Path> packs,
    @Nullable Size size,
    @Nullable FrameRate rate,
    @Nullable String style,
    SpeechOptions speech,
    @Nullable Layout layout) {
  public static final Overrides NONE =
      new Overrides(Map.of(), Map.of(), List.of(), null, null, null, SpeechOptions.USUAL, null);

  public Overrides withValue(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(values);
    more.put(name, value);
    return new Overrides(more, row, packs, size, rate, style, speech, layout);
  }

  public Overrides withPacks(Path folder) {
    return new Overrides(
        values,
        row,
        Stream.concat(packs.stream(), Stream.of(folder)).toList(),
        size,
        rate,
        style,
        speech,
        layout);
  }

  public Overrides withSize(Size other) {
    return new Overrides(values, row, packs, other, rate, style, speech, layout);
  }

  public Overrides withRate(FrameRate other) {
    return new Overrides(values, row, packs, size, other, style, speech, layout);
  }

  public Overrides withRow(Map<String, String> other) {
    return new Overrides(values, other, packs, size, rate, style, speech, layout);
  }

  public Overrides withStyle(String other) {
    return new Overrides(values, row, packs, size, rate, other, speech, layout);
  }

  public Overrides withSpeech(UnaryOperator<SpeechOptions> change) {
    return new Overrides(values, row, packs, size, rate, style, change.apply(speech), layout);
  }

  /** Has a script read in this layout, whatever it looks like. */
  public Overrides withLayout(Layout other) {
    return new Overrides(values, row, packs, size, rate, style, speech, other);
  }
}
