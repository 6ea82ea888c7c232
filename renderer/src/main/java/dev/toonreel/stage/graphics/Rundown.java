package dev.toonreel.stage.graphics;

import dev.toonreel.stage.camera.CameraPlan;
import dev.toonreel.stage.camera.Reserve;
import dev.toonreel.stage.camera.Sixths;
import dev.toonreel.stage.frame.Graphic;
import java.util.Comparator;
import java.util.List;

/** A film's cards and slides, with their times. */
public record Rundown(HouseStyle house, List<Card> cards, Slides slides) {
  /**
   * Has the director leave room for slides, and over the heads for titles and banners while there
   * is no slide.
   */
  public void reserve(CameraPlan camera) {
    // In a tall picture a corner is right over the heads, and a logo there would keep giving way.
    house
        .logo()
        .filter(box -> house.isTall() && box.getY() < house.room().getCenterY())
        .ifPresent(
            box ->
                camera.keepBelow((box.getMaxY() + HouseStyle.GAP) / house.picture().getHeight()));
    List<Card> headlines =
        cards.stream()
            .filter(
                card ->
                    card.kind() != Graphic.Kind.LABEL
                        && !slides.showsDuring(card.start(), card.end()))
            .sorted(Comparator.comparingDouble(Card::start))
            .toList();
    for (int i = 0; i < headlines.size(); i++) {
      Card card = headlines.get(i);
      camera.reserve(
          Math.max(0, card.start()), house.overHeads(new CardSettings(house).heightOf(card)));
      // The cut that ends the room must not come before the card has gone.
      double end = Sixths.after(card.end() - 1e-3);
      if ((i + 1 == headlines.size() || headlines.get(i + 1).start() > end)
          && !slides.showsDuring(card.end(), end)) {
        camera.reserve(end, Reserve.NONE);
      }
    }
    slides.reserve(camera);
  }
}
