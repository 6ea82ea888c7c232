package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.puppet.cutout.Cutout;
import dev.toonreel.puppet.cutout.FaceLayers;
import dev.toonreel.puppet.cutout.Guesswork;
import dev.toonreel.puppet.cutout.LayerFolder;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Trees;
import java.awt.geom.Rectangle2D;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reads bodies: a JSON body pack, a lone drawing, or a folder of layers. */
public final class BodyFiles {
  private BodyFiles() {}

  /**
   * Reads a {@code .json} file as a pack, and any other, or a folder of layers, as the artwork of a
   * body with one view.
   *
   * @throws InputException with all the errors of its files
   */
  public static Body read(Path file, Location namedAt, Inputs inputs) {
    return read(file, namedAt, inputs, Cutout.AS_DRAWN);
  }

  /** Reads a body, with what a scene says of its picture. */
  public static Body read(Path file, Location namedAt, Inputs inputs, Cutout cutout) {
    // A fork keeps this body's errors apart from those that the scene already has.
    Inputs own = inputs.fork();
    try {
      if (Names.ending(file).equals("json")) {
        BodyPack pack = pack(file, namedAt, own);
        return new BodyBuilder(
                pack,
                view -> art(pack.sheet(view), pack.faces().elements().keySet(), own),
                null,
                own)
            .checked();
      }
      BodyPack.Sheet sheet = new BodyPack.Sheet(file, namedAt, Optional.empty(), Optional.empty());
      Artwork art = own.diagnostics().orFail(() -> art(sheet, Faces.BARE, own));
      return lone(
          art,
          () -> guessed(sheet, art, cutout, own),
          cutout,
          own,
          faces -> BodyPack.bare(file, namedAt, faces));
    } finally {
      inputs.absorb(own);
    }
  }

  /** Makes a body of a drawing in stage pixels, as if a file held it alone. */
  public static Body drawn(String id, Artwork art) {
    double height = art.drawing().solidBounds().getHeight();
    return lone(
        art,
        () -> new Guesswork(art, List.of(), Cutout.AS_DRAWN),
        Cutout.AS_DRAWN,
        new Inputs(),
        faces -> BodyPack.bare(Path.of(id), Location.CALL, faces).as(id, height));
  }

  /**
   * Makes a body of a built-in pack and other artwork than it names, in stage pixels.
   *
   * @param artist draws a view, and is told which hidden elements to keep
   */
  public static Body drawn(
      String id, Path file, BiFunction<View, Predicate<String>, Artwork> artist) {
    Inputs inputs = new Inputs();
    BodyPack pack = pack(file, Location.CALL, inputs);
    Map<View, Artwork> art = new EnumMap<>(View.class);
    pack.views()
        .keySet()
        .forEach(
            view ->
                art.put(
                    view,
                    artist.apply(
                        view, name -> ViewParts.wanted(name, pack.faces().elements().keySet()))));
    double height = art.values().iterator().next().root().drawing().solidBounds().getHeight();
    return new BodyBuilder(
            pack.as(id, height), view -> Objects.requireNonNull(art.get(view)), null, inputs)
        .checked();
  }

  private static BodyPack pack(Path file, Location namedAt, Inputs inputs) {
    return new BodyPackReader(inputs.diagnostics())
        .read(Trees.read(inputs.text(file, namedAt), inputs.diagnostics()), file);
  }

  private static Artwork art(BodyPack.Sheet sheet, Set<String> switchable, Inputs inputs) {
    return Files.isDirectory(sheet.file())
        ? LayerFolder.read(sheet.file(), sheet.at(), inputs)
        : ArtFiles.read(
            sheet.file(), sheet.at(), inputs, name -> ViewParts.wanted(name, switchable));
  }

  /**
   * The rules leave hidden mouths out, so an SVG is read again for them; its warnings are known.
   */
  private static Guesswork guessed(
      BodyPack.Sheet sheet, Artwork art, Cutout cutout, Inputs inputs) {
    return Guesswork.ofExport(
        Names.ending(sheet.file()).equals("svg") && !Files.isDirectory(sheet.file())
            ? ArtFiles.read(
                sheet.file(),
                sheet.at(),
                inputs.fork(),
                name -> ViewParts.wanted(name, Faces.BARE) || FaceLayers.wanted(name))
            : art,
        cutout);
  }

  private static Body lone(
      Artwork art,
      Supplier<Guesswork> guesser,
      Cutout cutout,
      Inputs inputs,
      Function<Faces, BodyPack> packs) {
    Faces faces = Faces.named(art.root(), Location.CALL);
    Diagnostics warnings = new Diagnostics();
    ViewParts byTheRules = new ViewParts(art, Channels.STANDARD_JOINTS, faces, warnings);
    boolean lifeless = byTheRules.parts().isEmpty() && faces.elements().isEmpty();
    if (!lifeless
        && cutout.equals(Cutout.AS_DRAWN)
        && !Fitter.isNeeded(art, byTheRules, warnings)) {
      return new BodyBuilder(packs.apply(faces), view -> art, null, inputs).lone();
    }
    Guesswork guesswork = guesser.get().enlivened();
    Artwork named = guesswork.artwork();
    BodyPack pack = packs.apply(Faces.named(named.root(), Location.CALL));
    Rectangle2D box = named.root().drawing().solidBounds();
    if (guesswork.isOnFours()
        && box.getWidth() > box.getHeight()
        && JointNames.setOf(List.copyOf(byTheRules.parts().keySet())) != JointSet.FOURS) {
      // As tall as a person, a dog would fill the stage.
      pack = pack.as(pack.id(), Math.rint(pack.height() * box.getHeight() / box.getWidth()));
      // It is seen from the side, where a paw that went outwards would go under its belly.
      pack = pack.with(Map.of("profile", 1.0));
    }
    return new BodyBuilder(pack, view -> named, guesswork, inputs).lone();
  }
}
