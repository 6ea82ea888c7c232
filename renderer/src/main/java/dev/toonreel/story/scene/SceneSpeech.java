package dev.toonreel.story.scene;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.speech.Languages;
import dev.toonreel.audio.speech.SceneLanguage;
import dev.toonreel.audio.speech.Speakers;
import dev.toonreel.audio.speech.SpeechOptions;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.step.Dubbing;
import dev.toonreel.story.step.Resolver;
import dev.toonreel.story.step.Step;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a scene's keys and its caller say about speech. */
final class SceneSpeech {
  private SceneSpeech() {}

  static Speakers speakers(Fields scene, SpeechOptions options, Inputs inputs) {
    Map<String, String> spellings = new LinkedHashMap<>();
    for (Node.Entry entry : scene.get("pronounce", Node::entries).orElse(List.of())) {
      inputs
          .diagnostics()
          .attempt(() -> Map.entry(entry.key().name().replace('’', '\''), entry.value().name()))
          .ifPresent(word -> spellings.put(word.getKey(), word.getValue()));
    }
    SceneLanguage language =
        new SceneLanguage(scene.get("language", Languages::read).orElse(""), spellings);
    boolean followsSounds =
        scene.get("acting", value -> Names.normal(value.name()).equals("full")).orElse(false);
    return new Speakers(inputs, options, language, followsSounds);
  }

  /** Makes the speech of a script that has no faults, or fits the script to a recording of it. */
  static List<Step> voiced(List<Step> script, Optional<Clip> recording, Resolver scene) {
    if (scene.diagnostics().hasErrors()) {
      return script;
    }
    scene.speakers().finish();
    return recording.map(clip -> Dubbing.of(script, clip, scene.speakers())).orElse(script);
  }
}
