package dev.toonreel.stage.scenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.picture.raster.TestImages;
import dev.toonreel.source.Size;
import dev.toonreel.story.world.Solid;
import dev.toonreel.story.world.World;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PlatformsTest {
  @Property(seed = "3", tries = 90)
  void aSolidFillsItsBoxAndNothingElse(@ForAll long seed, @ForAll SolidLook look) {
    Random random = new Random(seed);
    int width = (int) Math.pow(700, random.nextDouble());
    int height = (int) Math.pow(700, random.nextDouble());
    Sketch sketch = new Sketch();
    Platforms.draw(sketch, new Rectangle2D.Double(20, 20, width, height), look);
    BufferedImage image =
        new BufferedImage(width + 40, height + 40, BufferedImage.TYPE_INT_ARGB_PRE);
    try (Surface surface = new Surface(image)) {
      surface.draw(sketch.drawing(), new AffineTransform());
    }
    Rectangle painted = new Rectangle(-1, -1);
    int[] pixels = TestImages.pixels(image);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] >>> 24 > 16) {
        painted.add(new Rectangle(i % image.getWidth(), i / image.getWidth(), 1, 1));
      }
    }
    assertThat(painted)
        .isEqualTo(
            look == SolidLook.NONE ? new Rectangle(-1, -1) : new Rectangle(20, 20, width, height));
  }

  @Test
  void aHugeSolidCostsNoMoreThanTheStageShows() {
    World world =
        new World(
            Size.DEFAULT,
            OptionalDouble.empty(),
            List.of(new Solid(new Rectangle2D.Double(-1e7, 900, 2e7, 1e7), null)),
            9.81,
            100);
    Drawing drawing = new Platforms(world).in(new Place("plain", Color.WHITE, SolidLook.STONE));
    assertThat(drawing.bounds().getWidth()).isBetween(1920.0, 2100.0);
    assertThat(drawing.bounds().getMinY()).isCloseTo(900, within(0.1));
  }
}
