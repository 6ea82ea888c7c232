package dev.toonreel.puppet.rig;

import dev.toonreel.source.BuiltIns;
import java.awt.Color;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A character's artwork, joints and faces. It is immutable, and shared by every actor that uses it.
 */
public final class Body {
  /** The height in which {@code dx} and {@code dy} are measured, and the default one on stage. */
  public static final double STANDARD_HEIGHT = 540;

  private final BodyPack pack;
  private final Map<View, Rig> rigs;
  private final ColorSlots palette;
  private final Outfit outfit;

  /**
   * Each view dressed and coloured. That is done when it is first needed, as a film may use only
   * one.
   */
  private final Map<View, Rig> finished = new ConcurrentHashMap<>();

  Body(BodyPack pack, Map<View, Rig> rigs, ColorSlots palette, Outfit outfit) {
    this.outfit = outfit;
    this.pack = pack;
    this.rigs = rigs;
    this.palette = palette;
  }

  public String id() {
    return pack.id();
  }

  public String name() {
    return pack.name();
  }

  /** Tells whether it ships with toonreel. */
  public boolean builtIn() {
    return pack.views().values().stream().allMatch(sheet -> BuiltIns.holds(sheet.file()));
  }

  /** Returns a sentence about it; empty if there is none. */
  public String about() {
    return pack.about();
  }

  /** Returns the set that its pack states, else the one that follows from its joints. */
  public JointSet set() {
    return pack.set().orElseGet(() -> JointNames.setOf(channels().names()));
  }

  /** Returns its default height in stage pixels. */
  public double height() {
    return pack.height();
  }

  /** Returns the whole-body channels and each joint that it has in any view. */
  public Channels channels() {
    return rigs.values().iterator().next().channels();
  }

  /** Returns its values for the parameters of moves. */
  public Map<String, Double> settings() {
    return pack.settings();
  }

  /** Returns each colour slot with its present colour, in the pack's order. */
  public Map<String, Color> slots() {
    Map<String, Color> slots = palette.slots();
    outfit.slots().forEach(slots::putIfAbsent);
    return slots;
  }

  /** Returns the moods that it has faces for; {@code neutral} is always the first. */
  public List<String> moods() {
    return pack.faces().moods();
  }

  /** Returns the base pitch of its babble in Hz, if the pack states one. */
  public OptionalDouble voicePitch() {
    return pack.pitch();
  }

  /**
   * Returns this body with other colours in some slots; their shades follow. Unknown slots are
   * skipped.
   */
  public Body recolored(Map<String, Color> colors) {
    return colors.isEmpty()
        ? this
        : new Body(pack, rigs, palette.with(colors), outfit.dyed(colors));
  }

  /** Returns the built-in voices that suit it; empty if its pack does not say. */
  public List<String> suitedVoices() {
    return pack.voices();
  }

  /** Returns the pack of each of its other builds, by name. */
  public Map<String, Path> builds() {
    return pack.dressing().builds();
  }

  /** Tells whether it takes wardrobe items. */
  public boolean dresses() {
    return pack.dressing().dresses();
  }

  /** Returns the ids of the items that it has on where a scene gives it none. */
  public List<String> usualWear() {
    return pack.dressing().wears();
  }

  /** Returns what it has on, the innermost first. */
  public List<Garment> worn() {
    return outfit.worn();
  }

  /**
   * Tells whether it can wear an item. Any body with eyes or a head can wear a hat or glasses, and
   * a thing a cape.
   */
  public boolean fits(WardrobeItem item) {
    return dresses() || Trimmings.fits(rigs.values().iterator().next(), item);
  }

  /**
   * Returns this body in other clothes. Its joints stay the same.
   *
   * @param spare each is worn only if its place is empty
   */
  public Body dressed(List<Garment> garments, List<Garment> spare) {
    List<Garment> all = new ArrayList<>(garments);
    spare.stream()
        .filter(each -> garments.stream().noneMatch(other -> other.item().clashes(each.item())))
        .forEach(all::add);
    all.sort(Comparator.comparing(each -> each.item().slot()));
    return new Body(pack, rigs, palette, outfit.wearing(all));
  }

  /** Tells whether it is really drawn in a view. */
  public boolean has(View view) {
    return rigs.containsKey(view);
  }

  /**
   * Returns a view. Where it is missing the nearest serves; for three-quarter, that is the side.
   */
  public Rig rig(View view) {
    Rig rig = finished.get(view);
    return rig != null
        ? rig
        : finished.computeIfAbsent(
            Stream.of(view, View.THREE_QUARTER, View.SIDE, View.FRONT)
                .filter(this::has)
                .findFirst()
                .orElseThrow(),
            this::finish);
  }

  private Rig finish(View view) {
    Rig rig = outfit.on(Objects.requireNonNull(rigs.get(view)), view, palette.slots());
    return palette.chosen().isEmpty() ? rig : rig.recolored(palette.exchange());
  }

  /** Returns what was assumed of a user's drawing, as phrases for a person. */
  public List<String> assumed() {
    return builtIn()
            || !pack.views().values().stream().allMatch(sheet -> Files.exists(sheet.file()))
        ? List.of()
        : rigs.values().stream()
            .flatMap(rig -> rig.skeleton().assumed().stream())
            .distinct()
            .toList();
  }

  /** Returns what was made of its files, for {@code check}. */
  public BodyReport describe() {
    List<BodyReport.ViewReport> views =
        pack.views().keySet().stream().map(view -> rig(view).describe()).toList();
    return new BodyReport(
        id(), set().id(), height(), views, List.copyOf(slots().keySet()), moods());
  }
}
