package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Drawing;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Answers what hangs from what in a view, and what each part shows. */
record PartTree(ViewParts parts) {
  boolean has(String joint) {
    return parts.parts().containsKey(joint);
  }

  String parentOf(String joint) {
    ViewParts.Part part = parts.parts().get(joint);
    return part == null ? BodyPack.WHOLE_BODY : part.parent();
  }

  boolean hangsFrom(String joint, String upper) {
    return Stream.iterate(joint, this::parentOf)
        .limit(parts.parts().size() + 1L)
        .anyMatch(upper::equals);
  }

  Drawing art(Predicate<String> owners) {
    return new Drawing(
        PaintStep.arts(parts.steps())
            .filter(art -> owners.test(art.joint()))
            .flatMap(art -> art.drawing().marks().stream())
            .toList());
  }
}
