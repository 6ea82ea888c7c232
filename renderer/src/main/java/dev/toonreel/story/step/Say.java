package dev.toonreel.story.step;

import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Moods;
import dev.toonreel.story.world.Wording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Speaks a line; its mood lasts until the actor's next line or mood. */
public record Say(String who, String text, Utterance utterance, @Nullable String mood)
    implements Action.Act {

  @Override
  public List<String> brings() {
    return List.of("talk");
  }

  static Say read(StepText step) {
    Resolver scene = step.scene();
    Node words = step.value();
    String text = scene.showsSpeech() ? scene.wording().shown(words) : Wording.text(words);
    Optional<Utterance> recorded =
        step.option("audio", audio -> scene.sounds().recorded(text, scene.clip(audio), audio.at()));
    Actor actor = step.actor();
    String mood = step.option("mood", each -> Moods.read(each, actor.body())).orElse(null);
    Utterance spoken =
        recorded.orElseGet(
            () -> scene.sounds().speak(text, actor.voice(), Wording.readingTime(text), words.at()));
    Utterance utterance =
        step.option(
                "cues",
                cues ->
                    spoken.withCues(
                        Inputs.resolve(cues.name(), cues.at()),
                        cues.at(),
                        scene.library().inputs()))
            .orElse(spoken);
    return new Say(actor.id(), text, utterance, mood);
  }
}
