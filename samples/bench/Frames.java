import dev.toonreel.Film;
import dev.toonreel.RenderOptions;
import dev.toonreel.Toonreel;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Iterator;

/** Writes a film's frames to standard output as FFmpeg's {@code 0rgb}, for the floor to encode. */
public final class Frames {
  public static void main(String[] args) throws IOException {
    Film film = new Toonreel().load(Path.of(args[0]));
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * film.width() * film.height());
    try (OutputStream out = new FileOutputStream(FileDescriptor.out)) {
      for (Iterator<BufferedImage> frames = film.frames(new RenderOptions()).iterator();
          frames.hasNext(); ) {
        bytes
            .asIntBuffer()
            .put(((DataBufferInt) frames.next().getRaster().getDataBuffer()).getData());
        out.write(bytes.array());
      }
    }
  }
}
