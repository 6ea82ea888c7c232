package dev.toonreel.tools.catalog;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.media.AudioSource;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import dev.toonreel.stage.Performance;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.tools.Studio;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * Cards that play a voice, a sound or music. Each is the sound of a tiny scene, and so is as a film
 * would have it.
 */
record AudioCards(Site site, Studio studio, Library library) {
  private static final AudioFormat MIXED = new AudioFormat(AudioSource.RATE, 16, 1, true, true);

  /** A sixth of the size of a film's sound, and enough to choose by. */
  private static final AudioFormat SMALL = new AudioFormat(16_000, 16, 1, true, false);

  private static final double LONGEST_SOUND = 3;
  private static final double LONGEST = 6;

  /** What is cut short fades over this many samples. */
  private static final double FADE = 0.1 * AudioSource.RATE;

  Html voice(Listing voice) {
    return card(
        voice,
        "voices/" + voice.id(),
        Map.of(
            "duration",
            LONGEST,
            "cast",
            Map.of("voice", Map.of("hidden", true, "voice", voice.id())),
            "script",
            List.of(Map.of("who", "voice", "say", "Hello! This is how I sound."))));
  }

  Html sound(Listing sound) {
    return card(
        sound,
        "sounds/" + site.slug(Kind.SOUND, sound.id()),
        Map.of(
            "duration",
            LONGEST_SOUND,
            "script",
            List.of(Map.of("sound", Variables.literal(sound.id())))));
  }

  Html music(Listing music) {
    return card(
        music,
        "music/" + site.slug(Kind.MUSIC, music.id()),
        Map.of("duration", LONGEST, "music", Variables.literal(music.id())));
  }

  /** A recording that cannot be played only loses its player, since a pack folder may hold any. */
  private Html card(Listing listing, String name, Map<String, Object> scene) {
    Library own = library.quiet();
    Optional<Production> film =
        own.inputs()
            .diagnostics()
            .attempt(
                () ->
                    studio.load(
                        SourceText.of(
                            "sample.json", new ObjectMapper().valueToTree(scene).toString()),
                        own));
    if (film.isEmpty()) {
      library
          .inputs()
          .diagnostics()
          .warning(
              "broken-pack",
              Location.CALL,
              listing.id() + " cannot be played",
              "name it in a scene, and toonreel check tells why");
    }
    return IndexPage.card(
        listing,
        Html.of("<h3>{}</h3>", listing.name()),
        Html.of(
            "{}",
            film.stream()
                .map(
                    each ->
                        Html.of(
                            "<audio controls preload=\"none\" src=\"{}\"></audio>",
                            site.files()
                                .add(
                                    "audio/" + name + ".wav",
                                    out -> write(each.performance(), out))))));
  }

  private static void write(Performance film, OutputStream out) throws IOException {
    float[] stereo = new float[2 * (int) (film.duration() * AudioSource.RATE)];
    film.mix().open().read(0, stereo);
    int frames = stereo.length / 2;
    int heard = 0;
    ByteBuffer mono = ByteBuffer.allocate(2 * frames);
    for (int i = 0; i < frames; i++) {
      short sample =
          (short)
              ((stereo[2 * i] + stereo[2 * i + 1])
                  / 2
                  * Math.min(1, (frames - i) / FADE)
                  * Short.MAX_VALUE);
      mono.putShort(sample);
      heard = sample == 0 ? heard : i + 1;
    }
    // The writer must be told the length, which the converter does not know.
    byte[] small =
        AudioSystem.getAudioInputStream(
                SMALL, new AudioInputStream(new ByteArrayInputStream(mono.array()), MIXED, heard))
            .readAllBytes();
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(small), SMALL, small.length / 2),
        AudioFileFormat.Type.WAVE,
        out);
  }
}
