package dev.toonreel.story.blocking;

import dev.toonreel.library.Library;
import dev.toonreel.library.place.Dressed;
import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.words.WordList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The props of a film. Each is set before its scene opens, wherever a later step will need it. */
final class PropStore {
  /** No prop is higher, or it would hide the place. */
  private static final double TALLEST = 680;

  /** A thing no higher than this belongs on a surface. */
  private static final double SMALL = 230;

  /** Anything higher, such as a suitcase, is put on a surface only when the script says so. */
  private static final double LIGHT = 175;

  private static final double HANDY = 330;

  private final Library library;
  private final Set<String> taken;
  private final List<Article> all = new ArrayList<>();
  private final Map<String, Integer> copies = new HashMap<>();
  private SetFloor floor = new SetFloor(0, List.of(), false, List.of());

  /** Makes a table whose props have none of these ids, which actors and spots have. */
  PropStore(Library library, Set<String> taken) {
    this.library = library;
    this.taken = taken;
  }

  /** Clears the last scene's props away in the setting of the next. */
  void change(SetFloor next, Location at) {
    for (Article thing : floor.articles) {
      if (thing.holder != null) {
        next.setting.add(new Keys(at).text("show", thing.id).number("x", 0.5).node());
      }
      next.setting.add(new Keys(at).text("hide", thing.id).node());
      pass(thing, null);
      thing.inScene = false;
      thing.visible = false;
      thing.grounded = false;
    }
    floor = next;
  }

  Keys keys(Location at) {
    Keys props = new Keys(at);
    for (Article thing : all) {
      Keys keys = new Keys(thing.at).text("image", thing.image);
      props.keys(
          thing.id,
          (thing.height == thing.size.getHeight()
                  ? keys
                  : keys.number("height", Math.rint(thing.height)))
              .yes("hidden"));
    }
    return props;
  }

  /** Returns the latest prop with a picture that is in sight. */
  Optional<Article> find(String image) {
    return floor.articles.stream()
        .filter(thing -> thing.visible && (image.isEmpty() || thing.image.equals(image)))
        .reduce((earlier, later) -> later);
  }

  /** Returns a prop that is new to this scene, and not yet anywhere. */
  Article fresh(String image, Location at) {
    Article thing =
        all.stream()
            .filter(each -> !each.inScene && each.image.equals(image))
            .findFirst()
            .orElseGet(() -> make(image, at));
    thing.inScene = true;
    thing.visible = true;
    floor.articles.add(thing);
    return thing;
  }

  private Article make(String image, Location at) {
    int copy = copies.merge(image, 1, Integer::sum);
    String id =
        image
            + (copy > 1
                ? " (" + copy + ")"
                : taken.contains(Names.normal(image)) || Spot.Kind.called(image).isPresent()
                    ? " (prop)"
                    : "");
    Article thing = new Article(id, image, at, library.prop(image, at).drawing().solidBounds());
    thing.height = Math.min(thing.height, TALLEST);
    all.add(thing);
    return thing;
  }

  boolean isFurniture(Article thing) {
    return !Dressed.spotsOf(library.prop(thing.image, thing.at)).isEmpty();
  }

  void pass(Article thing, @Nullable Player holder) {
    Optional.ofNullable(thing.holder).ifPresent(before -> before.held.remove(thing));
    thing.holder = holder;
    thing.surface = null;
    if (holder != null) {
      holder.held.add(thing);
      holder.handled = true;
      thing.grounded = false;
    }
  }

  /**
   * Returns the prop that a direction speaks of as being there, which it then has been all along.
   */
  Article scenery(Feature site, double near, Location at) {
    return find(site.image())
        .orElseGet(
            () -> {
              Article thing = fresh(site.image(), at);
              floor.setting.add(
                  show(
                      thing,
                      site.portable() && !site.is(WordList.UPON) && !site.is(WordList.UNDERFOOT)
                          ? floor.surfaceBy(near, 2 * HANDY).orElse(null)
                          : null,
                      near,
                      at));
              return thing;
            });
  }

  /** Returns a surface that a small thing can be within reach on. */
  Optional<Spot> handy(Article thing, Player who) {
    return floor.surfaceBy(who.x, HANDY).filter(surface -> thing.height <= LIGHT);
  }

  /** Returns the step that has a prop on a surface, or else on the ground, near an x. */
  Node show(Article thing, @Nullable Spot surface, double near, Location at) {
    Keys show = new Keys(at).text("show", thing.id);
    if (surface != null && thing.height <= SMALL) {
      lay(thing, surface, near);
      return show.number("x", floor.share(thing.x)).text("spot", surface.name()).node();
    }
    thing.x = floor.roomFor(thing, near);
    thing.grounded = true;
    show.number("x", floor.share(thing.x));
    // A prop keeps its level from scene to scene.
    return (thing.hasHung ? show.text("spot", Feature.GROUND) : show).node();
  }

  /** Has a thing on a surface, as near an x as it can be without hiding another. */
  void lay(Article thing, Spot surface, double near) {
    List<Article> others =
        floor.articles.stream()
            .filter(other -> other != thing && other.visible && surface.equals(other.surface))
            .toList();
    double half = surface.width() / 2;
    thing.surface = surface;
    thing.x =
        Stream.concat(
                Stream.of(near),
                others.stream()
                    .flatMap(
                        other ->
                            Stream.of(-1, 1)
                                .map(side -> other.x + side * (other.room() + thing.room()))))
            .map(x -> Math.max(surface.x() - half, Math.min(surface.x() + half, x)))
            .min(
                Comparator.comparingDouble(
                    x ->
                        Math.abs(x - near)
                            + 10
                                * others.stream()
                                    .mapToDouble(
                                        other ->
                                            Math.max(
                                                0,
                                                other.room()
                                                    + thing.room()
                                                    - Math.abs(x - other.x)))
                                    .sum()))
            .orElse(near);
  }

  /**
   * Returns the prop that something is said to go on or into, if it is there and in nobody's hand.
   */
  Optional<Article> host(@Nullable Feature site) {
    return Optional.ofNullable(site)
        .map(Feature::image)
        .filter(image -> !image.isEmpty())
        .flatMap(this::find)
        .filter(thing -> thing.holder == null);
  }

  /** Starts the step that takes a prop out of sight. */
  Keys hide(Article thing, Location at) {
    pass(thing, null);
    thing.visible = false;
    return new Keys(at).text("hide", thing.id);
  }
}
