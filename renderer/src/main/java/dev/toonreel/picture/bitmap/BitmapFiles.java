package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads PNG, JPEG, GIF and WebP, still or animated. */
public final class BitmapFiles {
  /** The endings that mark a name as a bitmap's. */
  public static final Set<String> ENDINGS = Set.of("png", "apng", "jpg", "jpeg", "gif", "webp");

  /** A larger file is read anew when its pixels are needed, and not held in memory. */
  private static final int HELD_BYTES = 1 << 20;

  private static final Pattern KNOWN =
      Pattern.compile("(?s)\\x89PNG|\\xff\\xd8\\xff|GIF8|RIFF|BM|II\\*|MM\\x00\\*|....ftyp");

  private BitmapFiles() {}

  /** Tells whether bytes open as some kind of bitmap does, though perhaps not one that is read. */
  public static boolean holds(byte[] bytes) {
    return KNOWN.matcher(Filmstrip.text(bytes, 0, 12)).lookingAt();
  }

  /**
   * Checks a bitmap, and returns it upright and in sRGB.
   *
   * @param file where the bytes can be read again; null if they are embedded in another
   * @param allow hears how many pixels are decoded at a time, before they take up memory
   */
  public static Imagery read(
      byte[] bytes, @Nullable Path file, Location at, Diagnostics diagnostics, LongConsumer allow) {
    try {
      Filmstrip strip = Filmstrip.of(bytes);
      refuseHuge(strip.width(), strip.height(), at);
      refuseHuge(strip.patches().get(0).box().width, strip.patches().get(0).box().height, at);
      Gauge gauge = Gauge.of(bytes, strip);
      allow.accept(gauge.decodedPixels());
      Filmstrip played =
          strip.upTo(strip.patches().size() == 1 ? 1 : playable(strip, at, diagnostics));
      if (played.patches().size() > 1) {
        return new Animation(played, bytes, gauge);
      }
      return new Photo(
          played,
          file != null && bytes.length > HELD_BYTES && Files.isRegularFile(file)
              ? again(file, Arrays.hashCode(bytes), at)
              : () -> bytes,
          gauge);
    } catch (InputException e) {
      throw e;
    } catch (Decoding.Fault e) {
      throw InputException.of("bad-image", at, String.valueOf(e.getMessage()), e.fix);
    } catch (IOException | RuntimeException e) {
      // ImageIO's decoders meet damaged data with all manner of unchecked exceptions.
      throw InputException.of(
          "bad-image", at, "the picture is damaged or of an unusual kind", "save it anew, in RGB");
    }
  }

  private static void refuseHuge(int width, int height, Location at) {
    if (Math.max(width, height) > Limits.BITMAP_SIDE
        || (long) width * height > Limits.BITMAP_PIXELS) {
      throw InputException.of(
          "limit",
          at,
          "a picture of "
              + width
              + "x"
              + height
              + " is past the limit of 32,768 pixels a side and 250,000,000 in all");
    }
  }

  /** Returns how many frames can be played, and warns if that is not all. */
  private static int playable(Filmstrip strip, Location at, Diagnostics diagnostics) {
    Rectangle screen = new Rectangle(strip.width(), strip.height());
    long most =
        Math.min(Limits.ANIMATION_FRAMES, Limits.ANIMATION_PIXELS / screen.width / screen.height);
    int count = 0;
    for (Patch patch : strip.patches()) {
      boolean past = count == most;
      if (past || !decodes(patch, screen)) {
        String cause =
            past
                ? "the animation is past the limit of 10,000 frames and 1,000,000,000 pixels"
                : "frame " + (count + 1) + " of the animation is damaged";
        diagnostics.warning(
            past ? "limit" : "bad-image",
            at,
            cause + ", so it plays up to frame " + Math.max(1, count));
        break;
      }
      count++;
    }
    return Math.max(1, count);
  }

  private static boolean decodes(Patch patch, Rectangle screen) {
    if (patch.box().width > screen.width || patch.box().height > screen.height) {
      return false;
    }
    try {
      var unused = Decoding.pixels(patch, Gauge.every(screen.width, screen.height));
      return true;
    } catch (IOException | RuntimeException damaged) {
      return false;
    }
  }

  private static Supplier<byte[]> again(Path file, int hash, Location at) {
    return () -> {
      byte[] bytes = new Inputs().bytes(file, at);
      if (Arrays.hashCode(bytes) != hash) {
        throw InputException.of(
            "bad-image", at, file + " has changed since the scene was loaded", "render again");
      }
      return bytes;
    };
  }
}
