package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The espeak-ng program and the voices that it has. For one load. */
final class EspeakProgram {
  /** Control codes and doubled brackets would be commands and phonemes to espeak-ng. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\p{Cc}&&[^\\n]]|(?<=\\[)\\p{Cf}*(?=\\[)");

  private static final Pattern OTHER_LANGUAGE = Pattern.compile("\\(([\\w-]+) (\\d+)\\)");
  private static final int HEADER_BYTES = 44;
  private static final int RATE_OFFSET = 24;
  private static final int WORDS_A_MINUTE = 175;
  private static final double MOST_SECONDS = 120;

  /** One way to name a voice's file; a lower priority wins. */
  private record Name(String name, int priority, String file) {}

  private final String program;
  private final DiskCache cache;
  private final Map<String, Optional<List<Name>>> listings = new HashMap<>();

  EspeakProgram(String program, DiskCache cache) {
    this.program = program;
    this.cache = cache;
  }

  /** Checks a name first, since espeak-ng quietly takes another voice for many wrong ones. */
  List<String> options(Voice.Espeak voice, double pace) {
    String[] parts = voice.name().split("\\+", 2);
    Name language = known("espeak voice", parts[0], "--voices", voice.at());
    // A variant counts only after the name of a file, and not after every name of its language.
    return options(
        parts.length == 1
            ? language.name()
            : language.file()
                + "+"
                + known("espeak variant", parts[1], "--voices=variant", voice.at()).name(),
        pace);
  }

  /**
   * Returns the nearest that it has to a built-in voice, if it is installed and has the language.
   */
  Optional<List<String>> options(Voice.Stock voice, String language, double pace) {
    // Its pitch runs from 0 to 99, by about four to a semitone.
    long pitch =
        Math.max(
            0,
            Math.min(
                99, 50 + Math.round(70 * Math.log(voice.pitch() / voice.kind().colour.pitch()))));
    return listing("--voices")
        .flatMap(names -> find(language, names).or(() -> find(Languages.base(language), names)))
        .map(
            name ->
                options(
                    name.file() + "+" + voice.kind().espeakVariant,
                    pace * voice.kind().colour.pace()))
        .map(
            options ->
                Stream.concat(options.stream(), Stream.of("-p", Long.toString(pitch))).toList());
  }

  private static List<String> options(String voice, double pace) {
    return pace == 1
        ? List.of("-v", voice)
        : List.of("-v", voice, "-s", Long.toString(Math.round(WORDS_A_MINUTE * pace)));
  }

  /**
   * Speaks a line. Thread-safe.
   *
   * @param tidy whether to cut its dead air and level it
   */
  Clip speak(String text, List<String> options, boolean tidy, Location at) {
    List<String> command =
        Stream.of(List.of(program), options, List.of("-b", "1", "--stdin", "--stdout"))
            .flatMap(List::stream)
            .toList();
    byte[] wav =
        cache.get(
            Pcm.KIND,
            List.of("espeak", edition(), command.toString(), text),
            () -> run(command, text));
    int rate = ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN).getInt(RATE_OFFSET);
    short[] samples = Pcm.samples(wav, HEADER_BYTES);
    if (tidy) {
      float[] sound = new float[samples.length];
      for (int i = 0; i < sound.length; i++) {
        sound[i] = samples[i] / (float) Short.MAX_VALUE;
      }
      samples = Pcm.tidied(sound, rate);
    }
    return Pcm.clip(samples, rate, at);
  }

  /** Tells one installation from another, which may speak otherwise. */
  private String edition() {
    return Stream.concat(
            Stream.of(new File(program)),
            Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program)))
        .filter(File::isFile)
        .map(file -> file + " " + file.length() + " " + file.lastModified())
        .findFirst()
        .orElse("");
  }

  /** The program writes a plain WAV header and mono samples. */
  private static byte[] run(List<String> command, String text) {
    try (ProgramRun run = new ProgramRun(MARKUP.matcher(text).replaceAll(" ") + " \n")) {
      run.run(command, Path.of(""), MOST_SECONDS);
      byte[] wav = Files.readAllBytes(run.standardOutput);
      if (wav.length < HEADER_BYTES || wav[0] != 'R') {
        throw run.failure("gave no sound");
      }
      return wav;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "espeak-ng, saying " + Names.quoted(text) + ", " + e.getMessage(), e);
    }
  }

  private Name known(String kind, String name, String option, Location at) {
    List<Name> names =
        listing(option)
            .orElseThrow(
                () ->
                    InputException.of(
                        "missing-program",
                        at,
                        "this voice needs espeak-ng, which is not installed or not on the PATH",
                        "install espeak-ng, or use voice: auto"));
    return find(name, names)
        .orElseThrow(
            () ->
                InputException.unknown(
                    kind, name, new TreeSet<>(names.stream().map(Name::name).toList()), at));
  }

  private static Optional<Name> find(String typed, List<Name> names) {
    return Names.find(typed, names.stream().map(Name::name).toList())
        .flatMap(
            name ->
                names.stream()
                    .filter(each -> each.name().equals(name))
                    .min(Comparator.comparingInt(Name::priority)));
  }

  /** Returns nothing if the program is not installed. */
  private Optional<List<Name>> listing(String option) {
    return listings.computeIfAbsent(
        option,
        unused -> {
          try (ProgramRun run = new ProgramRun("")) {
            run.run(List.of(program, option), Path.of(""), MOST_SECONDS);
            return Optional.of(
                new String(Files.readAllBytes(run.standardOutput), StandardCharsets.UTF_8)
                    .lines()
                    .flatMap(EspeakProgram::names)
                    .toList());
          } catch (ProgramRun.NotStarted e) {
            return Optional.empty();
          } catch (IOException e) {
            throw new UncheckedIOException("espeak-ng " + option + " " + e.getMessage(), e);
          }
        });
  }

  /** The columns are priority, language, gender, name, file and other languages. */
  private static Stream<Name> names(String row) {
    String[] columns = row.strip().split("\\s+", 6);
    if (columns.length < 5 || !columns[0].matches("\\d{1,3}")) {
      return Stream.empty();
    }
    String file = columns[4];
    return Stream.concat(
        Stream.of(
            new Name(
                columns[1].equals("variant")
                    ? file.substring(file.lastIndexOf('/') + 1)
                    : columns[1],
                0,
                file)),
        OTHER_LANGUAGE
            .matcher(row)
            .results()
            .map(other -> new Name(other.group(1), Integer.parseInt(other.group(2)), file)));
  }
}
