package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.bitmap.BitmapFiles;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.picture.svg.Margins;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a folder with a picture for each layer as one drawing. */
public final class LayerFolder {
  private static final int MOST_LAYERS = 100;

  /** From back to front. A layer that names no part goes over the torso, as clothes do. */
  private static final List<String> ORDER =
      List.of(
          "tail",
          "shin",
          "leg",
          "foot",
          "torso",
          "",
          "forearm",
          "arm",
          "hand",
          "claw",
          "ear",
          "head",
          "face",
          LayerName.FEATURE);

  private LayerFolder() {}

  /**
   * Reads the layers, which keep their places if they are all of one size.
   *
   * @throws InputException if none is named after a part
   */
  public static Artwork read(Path folder, Location namedAt, Inputs inputs) {
    List<Artwork> layers = new ArrayList<>();
    for (Path file : files(folder, namedAt, inputs)) {
      String name = Names.stem(file);
      if (!LayerName.of(name).part().equals(LayerName.BACKDROP)) {
        Artwork art = ArtFiles.read(file, namedAt, inputs);
        layers.add(new Artwork(art.page(), art.root().around(art.root()).named(ownName(name))));
      }
    }
    boolean armed =
        layers.stream()
            .map(Artwork::root)
            .anyMatch(
                layer -> LayerName.of(layer).part().equals("arm") && !LayerName.isWing(layer));
    List<Group> groups =
        layers.stream()
            .map(Artwork::root)
            .sorted(
                Comparator.comparingInt(
                    layer -> armed && LayerName.isWing(layer) ? -1 : depth(layer)))
            .toList();
    if (groups.stream().noneMatch(group -> LayerName.of(group).isJoint())) {
      throw InputException.of(
          "empty-body",
          namedAt,
          "no picture in the folder " + folder + " is named after a part",
          "name them head.png, body.png, left-arm.png and so on, or name one picture");
    }
    boolean wholeCanvas = layers.stream().map(Artwork::page).distinct().count() == 1;
    Group root =
        groups
            .get(0)
            .around()
            .withChildren(wholeCanvas ? withEarsShowing(groups) : Assembly.of(groups));
    // Pieces have no page; one larger than them all keeps any from being taken for a backdrop.
    Rectangle2D all = root.drawing().bounds();
    return new Artwork(
        wholeCanvas ? layers.get(0).page() : Boxes.grown(all, all.getHeight() / 10), root);
  }

  /** Tells whether a folder has a picture that is named after a part. */
  public static boolean holdsLayers(Path folder) {
    return files(folder, Location.CALL, new Inputs()).stream()
        .anyMatch(file -> LayerName.of(Names.stem(file)).isJoint());
  }

  /** Editors put the document's name or a number before a layer's, and some names must be exact. */
  private static String ownName(String name) {
    String words = String.join(" ", Labels.wordsOf(name));
    return Stream.of("mouth open", "eyes shut", "mouth", "eyes")
        .filter(words::endsWith)
        .findFirst()
        .orElse(name);
  }

  /** Brings an ear that would be lost behind the head, as in a side view, to the front. */
  private static List<Group> withEarsShowing(List<Group> layers) {
    Drawing head =
        new Drawing(
            layers.stream()
                .filter(layer -> LayerName.of(layer).part().equals("head"))
                .flatMap(layer -> layer.drawing().marks().stream())
                .toList());
    Map<Boolean, List<Group>> lost =
        layers.stream()
            .collect(
                Collectors.partitioningBy(
                    layer ->
                        LayerName.of(layer).part().equals("ear")
                            && liesOn(layer, new Silhouette(head))));
    return Stream.of(false, true)
        .flatMap(each -> lost.getOrDefault(each, List.of()).stream())
        .toList();
  }

  private static boolean liesOn(Group layer, Silhouette under) {
    List<Point2D> points = new Silhouette(Margins.cut(layer).drawing()).points();
    return points.stream().filter(under::contains).count() > 0.75 * points.size();
  }

  private static int depth(Group layer) {
    LayerName name = LayerName.of(layer);
    boolean behind =
        name.end().equals("back") || Labels.wordsOf(layer.names().get(0)).contains("far");
    String part =
        name.part().equals(LayerName.FEATURE)
                && Labels.wordsOf(layer.names().get(0)).contains("face")
            ? "face"
            : name.part();
    int place = ORDER.indexOf(ORDER.contains(part) ? part : "");
    return behind ? place - ORDER.size() : place;
  }

  private static List<Path> files(Path folder, Location namedAt, Inputs inputs) {
    inputs.confine(folder, namedAt);
    inputs.searched(folder);
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files =
          entries
              .filter(
                  file ->
                      (Names.ending(file).equals("svg")
                              || BitmapFiles.ENDINGS.contains(Names.ending(file)))
                          && !Names.stem(file).startsWith("."))
              .sorted()
              .toList();
      if (files.size() > MOST_LAYERS) {
        throw InputException.of("limit", namedAt, folder + " is past the limit of 100 layers");
      }
      return files;
    } catch (IOException e) {
      throw InputException.of("unreadable-file", namedAt, "cannot read " + folder);
    }
  }
}
