package example;

import dev.toonreel.Film;
import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.RenderResult;
import dev.toonreel.Toonreel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Renders a small preview: {@code RenderClip SCENE OUT}. */
public final class RenderClip {
  private RenderClip() {}

  public static void main(String[] args) throws IOException {
    Film film = new Toonreel().withSize("360p").load(Path.of(args[0]));
    film.warnings().forEach(System.err::println);
    RenderResult result =
        film.render(List.of(Path.of(args[1])), new RenderOptions().withQuality(Quality.DRAFT));
    System.out.println(result.frames() + " frames");
  }
}
