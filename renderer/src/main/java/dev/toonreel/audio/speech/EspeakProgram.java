package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.media.MonoStream;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Speaks through espeak-ng, which runs once for each different line. */
public final class EspeakProgram implements SpeechEngine<Voice.Espeak> {
  /** Control codes and doubled brackets would be commands and phonemes to espeak-ng. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\p{Cc}&&[^\\n]]|(?<=\\[)\\p{Cf}*(?=\\[)");

  private static final Pattern OTHER_LANGUAGE = Pattern.compile("\\(([\\w-]+) \\d+\\)");

  private static final int HEADER_BYTES = 44;
  private static final int RATE_OFFSET = 24;

  private record Line(String voice, String text) {}

  private final String program;
  private final Map<String, List<String>> listings = new HashMap<>();
  private final Map<Line, Clip> said = new HashMap<>();

  public EspeakProgram(String program) {
    this.program = program;
  }

  @Override
  public Utterance say(String text, Voice.Espeak voice, double readingTime, Location at) {
    Line line = new Line(installedName(voice), MARKUP.matcher(text).replaceAll(" "));
    Clip clip = said.computeIfAbsent(line, unused -> measure(line, voice, at));
    return clip.frames() > 0
        ? Utterance.heard(text, clip)
        : Utterance.spelt(text, readingTime, null);
  }

  private Clip measure(Line line, Voice.Espeak voice, Location at) {
    try {
      return Clip.measure("the espeak-ng line", run(line), at);
    } catch (IOException e) {
      throw InputException.of(
          "bad-voice",
          voice.at(),
          "cannot speak as " + Names.quoted(voice.name()) + ": " + e.getMessage(),
          "try espeak-ng -v " + line.voice() + " hello");
    }
  }

  /** The program reads all of its input, then writes a plain WAV header and mono samples. */
  private Clip.Source run(Line line) throws IOException {
    Process process = start("-v", line.voice(), "-b", "1", "--stdin", "--stdout");
    try (OutputStream in = process.getOutputStream()) {
      in.write((line.text() + " \n").getBytes(StandardCharsets.UTF_8));
    }
    byte[] wav = process.getInputStream().readAllBytes();
    if (process.onExit().join().exitValue() != 0 || wav.length < HEADER_BYTES) {
      throw new IOException("espeak-ng gave no sound, and exit code " + process.exitValue());
    }
    ByteBuffer bytes = ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN);
    short[] samples = new short[(wav.length - HEADER_BYTES) / Short.BYTES];
    bytes.position(HEADER_BYTES).asShortBuffer().get(samples);
    int rate = bytes.getInt(RATE_OFFSET);
    return () -> MonoStream.of(samples, rate);
  }

  /** Checks a name first, since espeak-ng quietly takes another voice for many wrong ones. */
  private String installedName(Voice.Espeak voice) {
    String[] parts = voice.name().split("\\+", 2);
    String language = find("espeak voice", parts[0], "--voices", voice.at());
    return parts.length == 1
        ? language
        : language + "+" + find("espeak variant", parts[1], "--voices=variant", voice.at());
  }

  private String find(String kind, String name, String option, Location at) {
    List<String> known = listings.computeIfAbsent(option, unused -> list(option, at));
    return Names.find(name, known).orElseThrow(() -> InputException.unknown(kind, name, known, at));
  }

  /** The columns are priority, language, gender, name, file and other languages. */
  private List<String> list(String option, Location at) {
    Set<String> names = new TreeSet<>();
    try (InputStream in = start(option).getInputStream()) {
      for (String row :
          new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().skip(1).toList()) {
        String[] columns = row.strip().split("\\s+", 6);
        if (columns.length >= 5 && columns[1].equals("variant")) {
          names.add(columns[4].substring(columns[4].lastIndexOf('/') + 1));
        } else if (columns.length >= 5) {
          names.add(columns[1]);
          OTHER_LANGUAGE.matcher(row).results().forEach(other -> names.add(other.group(1)));
        }
      }
    } catch (IOException e) {
      throw InputException.of(
          "missing-program",
          at,
          "this voice needs espeak-ng, which is not installed or not on the PATH",
          "install espeak-ng, or use voice: babble");
    }
    return List.copyOf(names);
  }

  private Process start(String... arguments) throws IOException {
    List<String> command = Stream.concat(Stream.of(program), Stream.of(arguments)).toList();
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }
}
