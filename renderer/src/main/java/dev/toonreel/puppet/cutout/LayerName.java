package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a layer's name says of it. Anything that it does not say is empty.
 *
 * @param part a joint without its side, such as {@code forearm}; or one of the constants here
 * @param side {@code left} or {@code right}
 * @param end {@code front} or {@code back}: an end of four legs, or how near one of two is
 * @param plural whether it names a pair, as {@code Arms} does
 */
record LayerName(String part, String side, String end, boolean plural) {
  static final LayerName NOTHING = new LayerName("", "", "", false);

  /** Something on the head. */
  static final String FEATURE = "feature";

  /** Something that is no part of the character. */
  static final String BACKDROP = "backdrop";

  /** A name that gives a side and nothing else. */
  static final String SIDE_ALONE = "side";

  private static final Map<String, String> PARTS =
      table(
          "torso: torso body chest abdomen pelvis hips hip cuerpo corpo corps torse tronco körper koerper rumpf",
          "head: head skull cabeza cabeça cabeca tête tete kopf",
          "arm: arm upperarm wing flipper bicep shoulder sleeve brazo braço braco bras oberarm",
          "forearm: forearm lowerarm elbow antebrazo antebraço unterarm",
          "hand: hand glove fist palm paw mano mão",
          "leg: leg upperleg thigh foreleg hindleg pierna perna jambe bein",
          "shin: shin lowerleg calf knee",
          "foot: foot feet shoe sneaker boot hoof talon pied pé fuß fuss",
          "ear: ear oreja orelha oreille ohr",
          "tail: tail cola cauda schwanz",
          "claw: claw",
          FEATURE
              + ": face eye eyelid pupil brow eyebrow lash nose mouth lip jaw beak bill snout muzzle teeth tongue cheek blush smile eyeball iris freckle"
              + " hair fringe bang ponytail pigtail beard moustache mustache whisker horn antenna antennae hat cap helmet crown glasses",
          BACKDROP + ": background bg backdrop sketch guide reference ground floor");
  private static final Map<String, String> SIDES =
      table(
          "left: left l lf lft lt fl bl rl hl lb lh far izq izquierdo izquierda esquerdo esquerda gauche links linker linkes linke",
          "right: right r rt rgt fr br rr hr rf rb rh near der derecho derecha direito direita droit droite rechts rechter rechtes rechte");
  private static final Map<String, String> ENDS =
      table(
          "front: front fore foreleg fl fr lf rf",
          "back: back rear hind hindleg bl br rl rr hl hr lb rb lh rh");

  /** Words that people part or join as they please. */
  private static final Pattern PARTED =
      Pattern.compile("\\b(upper|lower|pony(?= tail)|pig(?= tails)|fore(?= arm)) (arm|leg|tail)");

  private static final Pattern REVERSED =
      Pattern.compile("\\b(arm|leg)((?: \\w+)?) (upper|lower)\\b");
  private static final Pattern JOINED =
      Pattern.compile(
          "\\b(?:left|right)(?=\\w)|(?<=\\w)(?:left|right)\\b|\\b[lr](?=(?:arm|forearm|hand|leg|thigh|shin|foot|wing)\\b)|(?<=\\b(?:arm|hand|leg|foot))[lr]\\b");

  private static Map<String, String> table(String... rows) {
    Map<String, String> table = new HashMap<>();
    for (String row : rows) {
      String[] words = row.split(":? ", -1);
      Stream.of(words).skip(1).forEach(word -> table.put(word, words[0]));
    }
    return Map.copyOf(table);
  }

  /** Reads a layer's label, else its id. Pivots and anchors say nothing. */
  static LayerName of(Group layer) {
    if (layer.names().stream().anyMatch(name -> Labels.key(name).matches("(pivot|anchor).*"))) {
      return NOTHING;
    }
    return layer.names().stream()
        .map(LayerName::of)
        .filter(name -> !name.part.isEmpty())
        .findFirst()
        .orElse(NOTHING);
  }

  static LayerName of(String name) {
    String text = JOINED.matcher(String.join(" ", Labels.wordsOf(name))).replaceAll(" $0 ");
    text = PARTED.matcher(REVERSED.matcher(text).replaceAll("$3 $1$2")).replaceAll("$1$2");
    String part = "";
    String side = "";
    String end = "";
    boolean plural = false;
    boolean other = false;
    for (String word : text.split(" +", -1)) {
      String single = PARTS.containsKey(word) ? word : word.replaceFirst("s$", "");
      // The last part named is the one meant: "dog body", "ear hair". A limb's sketch is no limb.
      boolean underFace = part.equals(FEATURE) && single.equals("background");
      if (PARTS.containsKey(single) && !part.equals(BACKDROP) && !underFace) {
        part = PARTS.get(single);
        plural = !single.equals(word) || word.equals("feet");
      }
      side = SIDES.getOrDefault(word, side);
      end = ENDS.getOrDefault(word, end);
      other |= !word.isEmpty() && !SIDES.containsKey(word);
    }
    return new LayerName(other || side.isEmpty() ? part : SIDE_ALONE, side, end, plural);
  }

  LayerName as(String other) {
    return new LayerName(other, side, end, plural);
  }

  /** Tells whether it names a joint. */
  boolean isJoint() {
    return !List.of("", FEATURE, BACKDROP, SIDE_ALONE).contains(part);
  }

  /**
   * Returns what it takes after the layer around it, as {@code forearm} does in {@code Left Arm}.
   */
  LayerName inside(LayerName outer) {
    if (part.equals(SIDE_ALONE)) {
      return outer.plural ? new LayerName(outer.part, side, outer.end, false) : this;
    }
    String own = part.equals("hand") && Chain.of(outer.part) == Chain.LEG ? "foot" : part;
    return new LayerName(
        own, side.isEmpty() ? outer.side : side, end.isEmpty() ? outer.end : end, plural);
  }

  /** Tells whether a layer is an arm by being a wing. */
  static boolean isWing(Group layer) {
    return of(layer).part.equals("arm")
        && layer.names().stream()
            .anyMatch(name -> Labels.key(name).matches("(?!.*(drawing|swing)).*wing.*"));
  }
}
