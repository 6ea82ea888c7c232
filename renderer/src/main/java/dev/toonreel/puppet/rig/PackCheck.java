package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import java.awt.Color;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Holds what a pack names against what its artwork has. */
record PackCheck(BodyPack pack, Collection<ViewParts> views, Diagnostics diagnostics) {
  /** Reports each name and colour that is in no view, given the joints that were found. */
  void run(List<String> joints) {
    for (BodyPack.Named joint : pack.joints()) {
      if (!joints.contains(joint.name())) {
        missing(joint);
      }
    }
    pack.faces()
        .elements()
        .forEach(
            (key, element) -> {
              if (views.stream().noneMatch(view -> view.features().contains(key))) {
                missing(element);
              }
            });
    List<String> parents = Stream.concat(joints.stream(), Stream.of(BodyPack.WHOLE_BODY)).toList();
    for (BodyPack.Link link : pack.parents()) {
      require(link.joint(), joints);
      require(link.parent(), parents);
    }
    checkColors();
  }

  private void missing(BodyPack.Named element) {
    List<String> names = views.stream().flatMap(view -> view.names().stream()).distinct().toList();
    diagnostics.error(
        "unknown-element",
        element.at(),
        "no view has an element named " + Names.quoted(element.name()),
        Diagnostics.suggest(element.name(), names));
  }

  private void require(BodyPack.Named joint, List<String> known) {
    if (!known.contains(joint.name())) {
      diagnostics.unknown("joint", joint.name(), known, joint.at());
    }
  }

  private void checkColors() {
    Set<Color> used = new HashSet<>();
    for (ViewParts view : views) {
      // Recolouring is the one walk that meets exactly the colours that a slot can reach.
      var unused =
          PaintStep.recolored(
              view.steps(),
              color -> {
                used.add(new Color(color.getRGB()));
                return color;
              });
    }
    for (List<BodyPack.Swatch> slot : pack.colors().values()) {
      for (BodyPack.Swatch swatch : slot) {
        if (!used.contains(swatch.color())) {
          diagnostics.warning(
              "unused-color",
              swatch.at(),
              "no view uses " + Colors.text(swatch.color()) + ", so it recolours nothing",
              "copy the exact colour from the SVG");
        }
      }
    }
  }
}
