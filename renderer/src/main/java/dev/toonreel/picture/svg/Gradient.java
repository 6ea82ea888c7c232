package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Shader;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Digestible;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A paint that runs through colour stops. */
final class Gradient implements Shader, Digestible {
  /** A colour at an offset from 0 to 1. Offsets never go down; equal ones make a hard edge. */
  record Stop(double offset, Color color) {}

  private final GradientAxis ramp;
  private final List<Stop> stops;
  private final String spread;
  private final AffineTransform space;
  private final boolean opaque;

  /** Made when first painted. Two threads may both make it, just the same. */
  private volatile @Nullable Sampler sampler;

  Gradient(GradientAxis ramp, List<Stop> stops, String spread, AffineTransform space) {
    this.ramp = ramp;
    this.stops = stops;
    this.spread = spread;
    this.space = space;
    opaque = ramp.coversAll() && stops.stream().allMatch(stop -> stop.color().getAlpha() == 255);
  }

  @Override
  public AffineTransform space() {
    return space;
  }

  @Override
  public Sampler sampler(double scale) {
    Sampler made = sampler;
    if (made == null) {
      made = ramp.painting(new Shades(stops, spread));
      sampler = made;
    }
    return made;
  }

  @Override
  public boolean isOpaque() {
    return opaque;
  }

  @Override
  public Shader recolored(UnaryOperator<Color> exchange) {
    List<Stop> others =
        stops.stream().map(stop -> new Stop(stop.offset(), exchange.apply(stop.color()))).toList();
    return others.equals(stops) ? this : new Gradient(ramp, others, spread, space);
  }

  @Override
  public void addTo(Digest digest) {
    digest.addAll(ramp, stops, spread, space);
  }
}
