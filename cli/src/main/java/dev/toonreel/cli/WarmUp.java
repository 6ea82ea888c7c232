package dev.toonreel.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the common commands once, so that the launcher can save the classes that they load; see
 * docs/performance.md. Its argument is an empty folder to work in.
 */
public final class WarmUp {
  private static final String SCENE =
      """
      title: Hello
      size: 320x180
      vars: {name: Rex}
      cast:
        ada: {body: person, colors: {skin: "#c68642"}}
        rex: {body: dog, facing: left}
      script:
        - {who: ada, does: sway}
        - together:
            - {who: ada, say: "Hello, ${name}!", mood: happy}
            - {who: rex, walk: 0.8}
            - {camera: {zoom: 1.1}, for: 1}
            - {caption: Later}
        - {who: rex, jump: 3}
      """;

  private static final String SCRIPT =
      """
      Title: Lunch
      Place: Park
      Cast: Ada (kid), Rex (dog)

      [Ada holds a cake]
      Ada: (happy, nods) It's 12:30, Rex.
      [Rex runs in from the right]
      Rex (surprised, jumps): Cake?
      [Ada gives the cake to Rex]
      [Ada laughs and Rex walks left]
      Caption: Later
      """;

  private static final String STORY =
      """
      # The Key

      **Characters:**
      - Mara, a tired barista
      - Fox

      ## Scene 1: a busy office at night

      *Mara sits at the desk. Fox enters, holding a mug.*

      **Mara** (worried): It's 9:30, Fox. Where is my key?

      **Fox:** Here! (gives her the mug and nods)

      Slide: Keys

      SFX: a door bell
      """;

  private WarmUp() {}

  public static void main(String[] args) throws IOException {
    Main.setUpJava();
    Path folder = Path.of(args[0]);
    Files.writeString(folder.resolve("a.yaml"), SCENE);
    Files.writeString(folder.resolve("b.txt"), SCRIPT);
    Files.writeString(folder.resolve("c.md"), STORY);
    int worst = 0;
    for (String call :
        List.of(
            "--help",
            "check @a.yaml @b.txt --json",
            "trace @a.yaml --to 0.1",
            "render @b.txt --size 160x90 --fps 2 --quality draft -o @b.mp4",
            "render @c.md --size 160x90 --fps 2 --cache @cache -o @c.mp4",
            "still @a.yaml --at 1 -o @a.png",
            "render @a.yaml --from 1 --to 1.2 -o @a.mp4 -o @a.gif -o @a.srt")) {
      String[] words =
          Arrays.stream(call.split(" ", -1))
              .map(
                  word ->
                      word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
              .toArray(String[]::new);
      Terminal quiet =
          new Terminal(
              InputStream.nullInputStream(),
              OutputStream.nullOutputStream(),
              new PrintWriter(System.err, true, StandardCharsets.UTF_8),
              false);
      worst = Math.max(worst, Main.run(quiet, words));
    }
    if (worst != 0) {
      System.err.println("a command failed, so fewer classes are saved");
    }
  }
}
