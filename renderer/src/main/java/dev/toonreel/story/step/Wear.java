package dev.toonreel.story.step;

import dev.toonreel.library.Wardrobe;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Garment;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.puppet.rig.WearSlot;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Puts something on, or takes it off.
 *
 * @param change from the body as it is dressed until then
 */
public record Wear(String who, WearSlot slot, UnaryOperator<Body> change) implements Action.Act {
  static Wear read(StepText step) {
    Wardrobe wardrobe = step.scene().library().wardrobe();
    WardrobeItem item = wardrobe.item(step.value().name(), step.value().at());
    if (!fits(step.actor().body(), item, step.value().at(), step.scene().diagnostics())) {
      return new Wear(step.who(), item.slot(), body -> body);
    }
    Garment garment = wardrobe.garment(item);
    List<Garment> usual = usual(step);
    return new Wear(
        step.who(), item.slot(), body -> body.dressed(garment.over(body.worn()), usual));
  }

  /** Whatever is in the item's place comes off, so that "hat" or "glasses" will do for any. */
  static Wear readOff(StepText step) {
    WearSlot slot =
        Stream.of(WearSlot.values())
            .filter(each -> Names.normal(each.id()).equals(Names.normal(step.value().name())))
            .findFirst()
            .orElseGet(
                () ->
                    step.scene()
                        .library()
                        .wardrobe()
                        .item(step.value().name(), step.value().at())
                        .slot());
    List<Garment> usual = usual(step);
    return new Wear(
        step.who(),
        slot,
        body ->
            body.dressed(
                body.worn().stream().filter(each -> !each.item().takes(slot)).toList(), usual));
  }

  /** These are read now, as the rehearsal opens no file. */
  private static List<Garment> usual(StepText step) {
    Wardrobe wardrobe = step.scene().library().wardrobe();
    return wardrobe.usual(step.actor().body()).stream().map(wardrobe::garment).toList();
  }

  /** Tells whether a body can wear an item, and warns if it cannot. */
  public static boolean fits(Body body, WardrobeItem item, Location at, Diagnostics diagnostics) {
    if (!body.fits(item)) {
      diagnostics.warning(
          "does-not-fit",
          at,
          Names.quoted(body.id())
              + " cannot wear "
              + Names.quoted(item.id())
              + ", so it is left out",
          "woman, man, girl, boy, robot and the storybook animals can wear anything, other bodies a hat and glasses, and things a cape too");
    }
    return body.fits(item);
  }
}
