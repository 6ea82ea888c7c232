package dev.toonreel.picture.filter;

import java.awt.Color;
import java.util.List;

/** Lays its input on a blurred, moved copy of its shape; it is an sRGB step. */
public record DropShadow(Blur blur, Shifts.Offset offset, Color color) implements Operation {
  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    Plate top = inputs.get(0);
    Plate shape = new Plate(channel -> top.plane(Plate.ALPHA));
    float[] shade =
        offset.apply(grid, List.of(blur.apply(grid, List.of(shape)))).plane(Plate.ALPHA);
    float[] cover = top.plane(Plate.ALPHA);
    float[] levels = color.getRGBComponents(null);
    return new Plate(
        channel -> {
          float level = levels[Plate.ALPHA] * (channel == Plate.ALPHA ? 1 : levels[channel]);
          float[] out = top.plane(channel).clone();
          for (int i = 0; i < out.length; i++) {
            out[i] += level * shade[i] * (1 - cover[i]);
          }
          return out;
        });
  }

  @Override
  public double reach() {
    return blur.reach() + offset.reach();
  }

  @Override
  public double softness() {
    return blur.softness();
  }
}
