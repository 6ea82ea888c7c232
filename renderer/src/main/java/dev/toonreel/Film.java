package dev.toonreel;

import dev.toonreel.render.studio.ContactSheets;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Storyboard;
import dev.toonreel.render.studio.Stretch;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.stage.trace.TraceFields;
import dev.toonreel.stage.trace.TraceWriter;
import dev.toonreel.tools.Rendering;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scene that has been read, checked and rehearsed. It is immutable and thread-safe. Times are in
 * seconds; frame {@code k} shows time {@code k / fps}.
 */
public final class Film {
  private final Production production;

  Film(Production production) {
    this.production = production;
  }

  public double duration() {
    return production.performance().duration();
  }

  public int frameCount() {
    return production.performance().frameCount();
  }

  public double fps() {
    return production.rate().perSecond();
  }

  public int width() {
    return production.size().width();
  }

  public int height() {
    return production.size().height();
  }

  /** Returns what loading found doubtful, such as a refused jump. */
  public List<Diagnostic> warnings() {
    return production.warnings();
  }

  /** Returns the files that it was made from, without the built-in packs. */
  public Set<Path> inputs() {
    return production.inputs().userFiles();
  }

  /** Renders the whole film at normal quality; see {@link #render(List, RenderOptions)}. */
  public RenderResult render(Path output) throws IOException {
    return render(List.of(output), new RenderOptions());
  }

  /**
   * Paints each frame once and writes it to every output. An output's ending names its format:
   * {@code .mp4}, {@code .gif}, {@code .webm}, {@code .mov}, {@code .srt}, {@code .vtt}, or {@code
   * dir/%04d.png}. Outputs appear whole or not at all; after a failure, older files are as they
   * were.
   *
   * @throws InputException if an output or the stretch is wrong
   * @throws CancellationException if the options' test said to stop
   */
  public RenderResult render(List<Path> outputs, RenderOptions options) throws IOException {
    return Rendering.of(production, options).render(outputs, options);
  }

  /**
   * Paints the picture at a time, which may lie between frames.
   *
   * @throws InputException if the time is outside the film
   */
  public BufferedImage still(double seconds, RenderOptions options) {
    production.checkTime(seconds);
    return production.footage(production.size(), options.overlay()).stills().apply(seconds);
  }

  /** Paints small pictures of the options' stretch, this many seconds apart, on one sheet. */
  public BufferedImage contactSheet(double every, RenderOptions options) {
    return ContactSheets.of(production, stretch(options), every, options.overlay());
  }

  /** Paints one picture for each shot of the options' stretch on one sheet, with its words. */
  public BufferedImage storyboard(RenderOptions options) {
    return new Storyboard(production, stretch(options)).sheet(options.overlay());
  }

  /**
   * Returns the frames of the options' stretch in order, each painted on a new image when reached.
   */
  public Stream<BufferedImage> frames(RenderOptions options) {
    Stretch stretch = stretch(options);
    DoubleFunction<BufferedImage> pass =
        production.footage(production.size(), options.overlay()).stills();
    Iterator<Integer> numbers =
        IntStream.range(stretch.firstFrame(), stretch.endFrame()).iterator();
    // A pass only goes forward, so even a parallel stream must paint as it takes each element.
    return Stream.iterate(
        pass.apply(production.rate().timeOf(numbers.next())),
        Objects::nonNull,
        last -> numbers.hasNext() ? pass.apply(production.rate().timeOf(numbers.next())) : null);
  }

  /** Writes the motion of the options' stretch as JSON Lines, one a frame, and leaves it open. */
  public void trace(Writer out, boolean joints, RenderOptions options) throws IOException {
    trace(out, new TraceFields(joints, false), options);
  }

  /** Writes that trace with the place, the camera, faces, hands, props and texts as well. */
  public void fullTrace(Writer out, boolean joints, RenderOptions options) throws IOException {
    trace(out, new TraceFields(joints, true), options);
  }

  private void trace(Writer out, TraceFields fields, RenderOptions options) throws IOException {
    Stretch stretch = stretch(options);
    TraceWriter.write(
        production.performance(), stretch.firstFrame(), stretch.endFrame(), fields, out);
  }

  private Stretch stretch(RenderOptions options) {
    return production.stretch(options.from(), options.to());
  }
}
