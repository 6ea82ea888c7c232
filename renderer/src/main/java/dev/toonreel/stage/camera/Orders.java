package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Carries out a {@code shot} step. */
record Orders(Material material, Rushes rushes, Interests interests, Framer framer) {
  List<Framed> carryOut(Charge.Ordered order) {
    if (order.size() == ShotSize.WIDE) {
      return List.of(framer.wide(framer.beats(0, rushes.count())));
    }
    List<String> named =
        order.of().stream()
            .flatMap(goal -> rushes.subject(goal, rushes.stage().getCenterX()).stream())
            .toList();
    NavigableMap<Integer, Angle> angles = new TreeMap<>();
    if (named.isEmpty()) {
      onSpeakers(order.size(), angles);
    } else {
      angles.put(0, angle(order.size(), named, 0));
    }
    return angles.entrySet().stream()
        .map(
            each ->
                shot(
                    each.getValue(),
                    framer.beats(
                        each.getKey(),
                        Objects.requireNonNullElse(
                            angles.higherKey(each.getKey()), rushes.count()))))
        .toList();
  }

  /** Cuts to each speaker in turn. Where there is none, it shows whatever matters most. */
  private void onSpeakers(ShotSize size, NavigableMap<Integer, Angle> angles) {
    for (Interest speech : interests.all().stream().filter(Interest::speaks).toList()) {
      Angle angle = angle(size, List.of(speech.subject()), speech.from());
      Map.Entry<Integer, Angle> last = angles.lastEntry();
      if (last == null) {
        angles.put(0, angle);
      } else if (!last.getValue().equals(angle)
          && rushes.time(rushes.count()) - rushes.time(speech.from()) >= Director.SHORTEST) {
        int earliest = rushes.slotAt(Sixths.after(rushes.time(last.getKey()) + 1));
        if (earliest < speech.to() && earliest < rushes.count()) {
          angles.put(Math.max(earliest, speech.from()), angle);
        }
      }
    }
    if (angles.isEmpty()) {
      Stream<String> byWeight =
          interests.all().stream()
              .sorted(Comparator.comparingDouble(each -> -each.weight()))
              .map(Interest::subject);
      angles.put(
          0,
          angle(
              size,
              Stream.concat(byWeight, material.actors().keySet().stream())
                  .filter(rushes.over(0, rushes.count())::containsKey)
                  .limit(1)
                  .toList(),
              0));
    }
  }

  private Angle angle(ShotSize size, List<String> subjects, int slot) {
    List<String> all = new ArrayList<>(subjects);
    if (size == ShotSize.TWO && all.size() == 1 && material.actors().containsKey(all.get(0))) {
      interests.conversation().partner(all.get(0), slot).ifPresent(all::add);
    }
    return Angle.of(
        all.stream().noneMatch(material.actors()::containsKey) ? ShotSize.INSERT : size, all);
  }

  private Framed shot(Angle asked, Framer.Beats beats) {
    Angle angle =
        Angle.of(
            asked.size(), asked.subjects().stream().filter(beats.figures()::containsKey).toList());
    if (angle.subjects().isEmpty()) {
      return framer.wide(beats);
    }
    // The size that was asked for comes before the hands.
    Framer.Beats faces =
        new Framer.Beats(
            beats.from(),
            beats.to(),
            beats.figures(),
            beats.interests().stream().filter(Interest::speaks).toList(),
            beats.finder());
    return framer
        .still(angle, faces)
        .filter(shot -> shot.flaws() < Flaws.LOST)
        .orElseGet(
            () ->
                angle.subjects().size() == 1
                    ? framer.follow(angle, faces)
                    : framer.still(Angle.of(ShotSize.TWO, angle.subjects()), faces).orElseThrow());
  }
}
