package dev.toonreel.story.step;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Recordings;
import dev.toonreel.audio.speech.Speakers;
import dev.toonreel.audio.synth.Recipe;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.SoundFinder;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Ids;
import dev.toonreel.story.world.Measures;
import dev.toonreel.story.world.Wording;
import java.nio.file.Path;

/**
 * What turns the names and numbers in one scene's steps into things.
 *
 * @param wording for all text that is drawn
 * @param showsSpeech whether spoken lines are drawn, and so need their letters in a font
 */
public record Resolver(
    Ids ids,
    Measures measures,
    Library library,
    Recordings recordings,
    Speakers speakers,
    Wording wording,
    boolean showsSpeech,
    Locations places) {
  private static final double LOUDEST = 10;

  public Diagnostics diagnostics() {
    return library.inputs().diagnostics();
  }

  /** Reads a sound or music, by its name or its file. */
  public Audible audible(Kind kind, Node value) {
    return audible(new SoundFinder(library).file(kind, value.name(), value.at()), value.at());
  }

  public Audible audible(Path file, Location at) {
    return Recipe.isOne(file)
        ? library.recipe(file, at)
        : new Audible(recordings.clip(file, at), false, null);
  }

  public Clip clip(Node file) {
    return recordings.clip(Inputs.resolve(file.name(), file.at()), file.at());
  }

  public static double volume(Node value) {
    return value.number(0, LOUDEST);
  }
}
