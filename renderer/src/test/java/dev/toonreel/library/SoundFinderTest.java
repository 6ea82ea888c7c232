package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundFinderTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());
  private static final SoundFinder FINDER = new SoundFinder(LIBRARY);

  @ParameterizedTest
  @CsvSource({
    "a door slams, door_slam, true",
    "Doors SLAMMING, door_slam, true",
    "A phone BUZZES, vibrate, true",
    "the phone rings, phone, true",
    "a loud BOOOOM, boom, true",
    "¡Plaf!, thud, true",
    "An email dings, notification, true",
    "boings, boing, true",
    "fire alarm, alarm, true",
    "sad music, sad, true",
    "a wooden gate, door_open, false",
    "a poodle, bark, false"
  })
  void findsTheSoundThatIsDescribed(String description, String name, boolean exact) {
    assertThat(FINDER.sound(description)).contains(new SoundFinder.Match(name, exact));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "!", "the sound of", "blorptastic"})
  void findsNothingForWhatIsLikeNoSound(String description) {
    assertThat(FINDER.sound(description)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "upbeat ukulele; happy; true",
        "soft sad music; sad; true",
        "Mournful violin; sad; true",
        "a violin; sad; false",
        "Sad trombone; sad_trombone; true",
        "Music kicks in; calm; true",
        "Music fades out.; none; true",
        "the music stops abruptly; none; true",
        "jazz, fading out at the end; jazzy; true",
        "gleeful; happy; false",
        "gamelan; calm; false"
      })
  void findsTheMusicThatIsDescribed(String description, String name, boolean exact) {
    assertThat(FINDER.music(description)).contains(new SoundFinder.Match(name, exact));
  }

  @Test
  void aUsersFileIsFoundByTheWordsOfItsName(@TempDir Path folder) throws IOException {
    Files.createFile(folder.resolve("Office Door.mp3"));
    assertThat(new SoundFinder(LIBRARY.with(folder, Location.CALL)).sound("the office door slams"))
        .contains(new SoundFinder.Match("Office Door", true));
  }
}
