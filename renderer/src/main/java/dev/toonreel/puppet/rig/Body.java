package dev.toonreel.puppet.rig;

import dev.toonreel.source.BuiltIns;
import java.awt.Color;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/**
 * A character's artwork, joints and faces. It is immutable, and shared by every actor that uses it.
 */
public final class Body {
  /** The height in which {@code dx} and {@code dy} are measured, and the default one on stage. */
  public static final double STANDARD_HEIGHT = 540;

  private final BodyPack pack;
  private final Map<View, Rig> rigs;
  private final ColorSlots palette;

  Body(BodyPack pack, Map<View, Rig> rigs, ColorSlots palette) {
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
    return rig(View.FRONT).channels();
  }

  /** Returns its values for the parameters of moves. */
  public Map<String, Double> settings() {
    return pack.settings();
  }

  /** Returns each colour slot with its present colour, in the pack's order. */
  public Map<String, Color> slots() {
    return palette.slots();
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
    return colors.isEmpty() ? this : new Body(pack, rigs, palette.with(colors)).painted();
  }

  private Body painted() {
    UnaryOperator<Color> exchange = palette.exchange();
    Map<View, Rig> painted = new EnumMap<>(View.class);
    rigs.forEach((view, rig) -> painted.put(view, rig.recolored(exchange)));
    return new Body(pack, painted, palette);
  }

  /** Tells whether it is really drawn in a view. */
  public boolean has(View view) {
    return rigs.containsKey(view);
  }

  /**
   * Returns a view. Where it is missing the nearest serves; for three-quarter, that is the side.
   */
  public Rig rig(View view) {
    Rig rig = rigs.getOrDefault(view, rigs.get(View.THREE_QUARTER));
    return Objects.requireNonNull(
        rig != null ? rig : rigs.getOrDefault(View.SIDE, rigs.get(View.FRONT)));
  }

  /** Returns what was made of its files, for {@code check}. */
  public BodyReport describe() {
    List<BodyReport.ViewReport> views =
        pack.views().keySet().stream().map(view -> rig(view).describe(view)).toList();
    return new BodyReport(
        id(), set().id(), height(), views, List.copyOf(slots().keySet()), moods());
  }
}
