package dev.toonreel.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordCuesTest {
  @TempDir Path folder;

  private Utterance cued(String text, String cues) throws IOException {
    return new Sounds(new Inputs())
        .cued(
            text,
            3,
            Files.writeString(folder.resolve("cues.json"), cues.replace('\'', '"')),
            Audio.AT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'text': ' Né, map.', 'segments': [{'start': 0, 'end': 2, 'text': ' Né, map.', 'words': [{'word': ' Né,', 'start': 0.2, 'end': 0.5}, {'word': ' map.', 'start': 1, 'end': 1.5}]}]}",
        "{'words': [{'word': 'Né', 'start': 0.2, 'end': 0.5}, {'word': 'map', 'start': 1, 'end': 1.5}], 'segments': null}",
        "{'transcription': [{'offsets': {'from': 200, 'to': 500}, 'text': ' Né'}, {'offsets': {'from': 1000, 'to': 1500}, 'text': ' map'}]}",
        "{'words': [{'text': 'Né,', 'start': 0.2, 'end': 0.5, 'type': 'word'}, {'text': '(laughs)', 'start': 0.5, 'end': 1, 'type': 'audio_event'}, {'text': 'map', 'start': 1, 'end': 1.5, 'type': 'word'}]}",
        "{'alignment': {'characters': ['N', 'é', ' ', 'm', 'a', 'p'], 'character_start_times_seconds': [0.2, 0.3, 0.5, 1, 1.1, 1.4], 'character_end_times_seconds': [0.3, 0.5, 1, 1.1, 1.4, 1.5]}}",
        "{'time':0,'type':'sentence','start':0,'end':9,'value':'Né, map.'}\r\n{'time':200,'type':'word','start':0,'end':3,'value':'Né'}\r\n{'time':200,'type':'viseme','value':'t'}\r\n{'time':1000,'type':'word','start':5,'end':8,'value':'map'}\r\n",
        "[{'Text': 'Né', 'AudioOffset': 200, 'Duration': 300}, {'Text': ',', 'AudioOffset': 500, 'Duration': 100}, {'Text': 'map', 'AudioOffset': 1000, 'Duration': 500}]",
        "{'Offset': 0, 'Duration': 15000000, 'NBest': [{'Words': [{'Word': 'né', 'Offset': 2000000, 'Duration': 3000000}, {'Word': 'map', 'Offset': 10000000, 'Duration': 5000000}]}, {'Words': [{'Word': 'nay', 'Offset': 0, 'Duration': 1}]}]}",
      })
  void everyMakersFormatGivesTheSameTimes(String cues) throws IOException {
    Utterance line = cued("Né, map.", cues);
    assertThat(line.words().stream().mapToDouble(Word::start).toArray())
        .containsExactly(new double[] {0.2, 1}, within(1e-9));
    assertThat(line.words().get(1).end()).isCloseTo(1.5, within(0.1));
    assertThat(Stream.of(0.1, 0.8, 1.05, 1.25, 1.48, 2.0).map(line::mouthAt))
        .containsExactly(Mouth.X, Mouth.X, Mouth.A, Mouth.D, Mouth.A, Mouth.X);
  }

  @Test
  void wordsSpelledOtherwiseTakeTheTimeBetweenTheirNeighbours() throws IOException {
    String cues =
        "[{'word': 'um', 'start': 0, 'end': 0.2}, {'word': 'pay', 'start': 0.3, 'end': 0.5}, {'word': 'five', 'start': 0.6, 'end': 1}, {'word': 'dollars', 'start': 1, 'end': 1.5}, {'word': 'now', 'start': 2, 'end': 2.4}]";
    assertThat(cued("Pay $5 right now", cues).words())
        .satisfies(
            words -> {
              assertThat(words).extracting(Word::text).containsExactly("Pay", "$5", "right", "now");
              assertThat(
                      new double[] {
                        words.get(0).start(),
                        words.get(1).start(),
                        words.get(2).end(),
                        words.get(3).start()
                      })
                  .containsExactly(new double[] {0.3, 0.6, 1.5, 2}, within(1e-9));
            });
  }

  @Test
  void aWordThatEndsBeforeItStartsIsRefusedAtItsLine() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("cues.json"), "[\n{\"word\": \"a\", \"start\": 1, \"end\": 0}]");
    assertThat(Audio.refusal(() -> new Sounds(new Inputs()).cued("a", 3, file, Audio.AT)).line())
        .isEqualTo(2);
  }
}
