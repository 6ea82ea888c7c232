package dev.toonreel.audio.speech;

import dev.toonreel.media.AudioFiles;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program that speaks, as the file of engines describes it.
 *
 * @param voices what fills {@code ${voice}}, by the key that scenes use
 * @param seconds the most that it may take for a line
 * @param at where its command stands; it runs in that file's folder
 */
public record OutsideEngine(
    String name, List<String> command, Map<String, String> voices, double seconds, Location at) {
  static final Pattern BLANK = Pattern.compile("\\$\\{([^{}]*)}");
  static final List<String> BLANKS = List.of("voice", "output", "text_file", "pace");
  private static final int MOST_SECONDS_OF_SOUND = 1200;

  /** Returns a line's samples at the mix's rate. */
  short[] speak(String text, String key, double pace, DiskCache cache) {
    String voice = Objects.requireNonNull(voices.get(key));
    List<String> name = new ArrayList<>(List.of("engine", voice, Double.toString(pace), text));
    // A model or a script that is saved anew speaks otherwise.
    Stream.concat(command.stream(), Stream.of(voice))
        .forEach(word -> name.add(word + " " + edition(word)));
    return Pcm.kept(cache, name, () -> run(text, voice, pace));
  }

  private String edition(String word) {
    File file =
        new File(word).isAbsolute()
            ? new File(word)
            : new File(at.source().folder().toAbsolutePath().toFile(), word);
    return file.isFile() ? file.length() + " " + file.lastModified() : "";
  }

  private short[] run(String text, String voice, double pace) {
    try (ProgramRun run = new ProgramRun(text.replaceAll("\\s+", " ") + "\n")) {
      Map<String, String> values =
          Map.of(
              "voice",
              voice,
              "output",
              run.sound.toString(),
              "text_file",
              run.input.toString(),
              "pace",
              Numbers.text(pace));
      run.run(
          command.stream()
              .map(
                  word ->
                      BLANK
                          .matcher(word)
                          .replaceAll(
                              blank ->
                                  Matcher.quoteReplacement(
                                      values.getOrDefault(blank.group(1), ""))))
              .toList(),
          at.source().folder(),
          seconds);
      boolean toFile = command.stream().anyMatch(word -> word.contains("${output}"));
      try {
        return Pcm.tidied(decode(toFile ? run.sound : run.standardOutput), AudioSource.RATE);
      } catch (IOException e) {
        throw run.failure("gave no sound that can be played (" + e.getMessage() + ")");
      }
    } catch (ProgramRun.NotStarted e) {
      throw InputException.of(
          "missing-program",
          at,
          "cannot start " + Names.quoted(command.get(0)) + " for the engine " + name,
          "install it, or give its path");
    } catch (IOException e) {
      throw new UncheckedIOException(
          "the engine " + name + ", saying " + Names.quoted(text) + ", " + e.getMessage(), e);
    }
  }

  private static float[] decode(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException("it wrote no file");
    }
    float[] mono = new float[AudioSource.RATE];
    float[] stereo = new float[2 * AudioSource.RATE];
    int length = 0;
    try (SampleStream stream = AudioFiles.open(file, () -> {})) {
      for (int count = stream.read(stereo); count > 0; count = stream.read(stereo)) {
        if (length > MOST_SECONDS_OF_SOUND * AudioSource.RATE) {
          throw new IOException("it is past the limit of 20 minutes a line");
        }
        mono = length + count > mono.length ? Arrays.copyOf(mono, 2 * mono.length) : mono;
        for (int i = 0; i < count; i++) {
          mono[length++] = (stereo[2 * i] + stereo[2 * i + 1]) / 2;
        }
      }
    }
    return Arrays.copyOf(mono, length);
  }

  /** Returns the key of the voice nearest to a built-in one in a language, if it has any. */
  Optional<String> keyFor(Voice.Stock voice, String language) {
    List<String> prefixes =
        new ArrayList<>(List.of(language + "-", Languages.base(language) + "-"));
    if (Languages.isEnglish(language)) {
      prefixes.add("");
    }
    return voice.kind().kin().stream()
        .flatMap(kind -> Stream.of(kind.id() + "-" + (voice.rank() + 1), kind.id()))
        .flatMap(
            key ->
                prefixes.stream()
                    .flatMap(prefix -> Names.find(prefix + key, voices.keySet()).stream()))
        .findFirst();
  }
}
