package dev.toonreel.story.scene;

import dev.toonreel.library.Place;
import dev.toonreel.picture.lettering.Fonts;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.story.step.Step;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Prop;
import dev.toonreel.story.world.World;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A scene with every name resolved and every value checked. Positions are in stage pixels.
 *
 * @param duration empty if the script decides
 * @param cast from back to front
 */
public record Scene(
    Location at,
    @Nullable String title,
    Size size,
    FrameRate rate,
    OptionalDouble duration,
    Place place,
    World world,
    List<Actor> cast,
    List<Prop> props,
    List<Step> script,
    SceneActing acting,
    SceneCamera camera,
    SceneSound sound,
    Fonts fonts,
    SceneGraphics graphics,
    SpeechStyle speech) {

  /** How spoken lines are shown. */
  public enum SpeechStyle {
    BUBBLES,
    SUBTITLES,
    WORDS,
    NONE
  }
}
