package dev.toonreel.media;

import dev.toonreel.source.Blocks;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Converts RGB to an encoder's pixel format. Holds scratch rows, so it is for one thread. */
interface PixelConverter {
  /** Returns what converts areas of these pixels into that frame. */
  Blocks.Area between(int[] pixels, AVFrame frame);
}
