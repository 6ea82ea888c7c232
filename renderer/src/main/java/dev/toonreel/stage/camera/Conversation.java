package dev.toonreel.stage.camera;

import dev.toonreel.source.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who is talking with whom in a passage, and what they are called. */
record Conversation(Material material, Rushes rushes) {
  /** Seconds for which a speaker stays part of the talk. */
  private static final double MEMORY = 12;

  /** Returns the actors who have spoken in the last while before a time, the latest first. */
  Stream<String> lastSpeakers(double time) {
    List<Material.Spoken> before = material.lines(Math.max(rushes.time(0), time - MEMORY), time);
    return IntStream.range(0, before.size())
        .mapToObj(i -> before.get(before.size() - 1 - i).who())
        .filter(id -> rushes.figure(id, rushes.slotAt(time)).isPresent())
        .distinct();
  }

  /**
   * Returns whom an actor has to do with: the one that it looks at, else the last to speak, else
   * the nearest.
   */
  Optional<String> partner(String id, int slot) {
    List<String> others =
        material.actors().keySet().stream()
            .filter(other -> !other.equals(id) && rushes.figure(other, slot).isPresent())
            .toList();
    double time = rushes.time(slot) + 2 * Sixths.STEP;
    double x = material.actor(id).positionAt(time).x();
    return material
        .actor(id)
        .conduct()
        .gaze()
        .at(time)
        .filter(others::contains)
        .or(() -> lastSpeakers(time).filter(others::contains).findFirst())
        .or(
            () ->
                others.stream()
                    .min(
                        Comparator.comparingDouble(
                            other -> Math.abs(material.actor(other).positionAt(time).x() - x))));
  }

  /** Returns the actors and props by the words that a narrator would use for them. */
  Map<String, String> names() {
    Map<String, String> names = new HashMap<>();
    material.scene().props().forEach(prop -> names.put(lastWord(prop.id()), prop.id()));
    material
        .scene()
        .cast()
        .forEach(
            actor ->
                Stream.of(Names.normal(actor.name()).split(" ", -1))
                    .filter(word -> word.length() > 2 && !word.equals("the"))
                    .forEach(word -> names.put(word, actor.id())));
    return names;
  }

  private static String lastWord(String id) {
    return Names.normal(id).replaceAll(".* ", "");
  }
}
