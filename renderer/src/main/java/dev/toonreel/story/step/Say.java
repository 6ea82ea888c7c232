package dev.toonreel.story.step;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.speech.Languages;
import dev.toonreel.audio.speech.LipSync;
import dev.toonreel.audio.speech.Prompt;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.audio.speech.Voice;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Diction;
import dev.toonreel.story.world.Moods;
import dev.toonreel.story.world.Wording;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Speaks a line; its mood lasts until the actor's next line or mood. Its translation may be empty.
 */
public record Say(
    String who, Prompt prompt, Utterance utterance, @Nullable String mood, String translation)
    implements Action.Act {

  @Override
  public List<String> brings() {
    return List.of("talk");
  }

  static Say read(StepText step) {
    Resolver scene = step.scene();
    Node words = step.value();
    String text = scene.showsSpeech() ? scene.wording().shown(words) : Wording.text(words);
    String translation = step.option("translation", scene.wording()::shown).orElse("");
    Optional<Clip> recording = step.option("audio", scene::clip);
    Optional<Double> pace = step.option("pace", Diction::pace);
    Optional<String> language = step.option("language", Languages::read);
    Actor actor = step.actor();
    String mood = step.option("mood", each -> Moods.read(each, actor.body())).orElse(null);
    Diction usual = actor.diction();
    Prompt line =
        new Prompt(
            text,
            Wording.readingTime(text),
            pace.orElse(usual.pace()),
            Objects.requireNonNullElse(mood, ""),
            language.orElse(usual.language()),
            recording.flatMap(clip -> step.fields().node("audio")).orElse(words).at());
    LipSync lips = scene.speakers().lips();
    Utterance spoken =
        recording
            .map(clip -> lips.recorded(line, clip))
            .orElseGet(() -> scene.speakers().say(line, usual.voice()));
    if (recording.isEmpty() && usual.voice() instanceof Voice.Stock && step.fields().has("cues")) {
      scene
          .diagnostics()
          .warning(
              "unused-cues",
              step.fields().at("cues"),
              "this voice times the mouth itself, so the cues are not used",
              "name the recording that they were made from under audio:");
      return new Say(actor.id(), line, spoken, mood, translation);
    }
    return new Say(
        actor.id(),
        line,
        step.option(
                "cues",
                cues -> lips.cued(line, spoken, Inputs.resolve(cues.name(), cues.at()), cues.at()))
            .orElse(spoken),
        mood,
        translation);
  }

  public String text() {
    return prompt.text();
  }

  Say as(Utterance other) {
    return new Say(who, prompt, other, mood, translation);
  }
}
