package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.puppet.cutout.Cutout;
import dev.toonreel.puppet.cutout.Guesswork;
import dev.toonreel.puppet.cutout.LayerFolder;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads bodies: a JSON body pack, or a bare SVG. */
public final class BodyFiles {
  private final BodyPack pack;
  private final Function<View, Artwork> artist;
  private final @Nullable Guesswork settled;

  private final Inputs inputs;
  private final Diagnostics diagnostics;
  private final List<String> knownJoints;
  private final Map<View, Artwork> figures = new EnumMap<>(View.class);
  private final List<Skin> skins = new ArrayList<>();
  private final Map<View, ViewParts> views = new EnumMap<>(View.class);

  /** A lone drawing is guessed at before it has a pack, whose faces follow from the guesses. */
  private BodyFiles(
      BodyPack pack, Function<View, Artwork> artist, @Nullable Guesswork settled, Inputs inputs) {
    this.artist = artist;
    this.settled = settled;
    this.pack = pack;
    this.inputs = inputs;
    this.diagnostics = inputs.diagnostics();
    this.knownJoints =
        Stream.concat(
                Channels.STANDARD_JOINTS.stream(), pack.joints().stream().map(BodyPack.Named::name))
            .distinct()
            .toList();
  }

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
        return new BodyFiles(
                pack,
                view -> art(pack.sheet(view), pack.faces().elements().keySet(), own),
                null,
                own)
            .checked();
      }
      BodyPack.Sheet sheet = new BodyPack.Sheet(file, namedAt, Optional.empty(), Optional.empty());
      Artwork art = own.diagnostics().orFail(() -> art(sheet, Faces.BARE, own));
      return lone(art, cutout, own, faces -> BodyPack.bare(file, namedAt, faces));
    } finally {
      inputs.absorb(own);
    }
  }

  /** Makes a body of a drawing in stage pixels, as if a file held it alone. */
  public static Body drawn(String id, Artwork art) {
    double height = art.drawing().solidBounds().getHeight();
    return lone(
        art,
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
    return new BodyFiles(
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

  private static Body lone(
      Artwork art, Cutout cutout, Inputs inputs, Function<Faces, BodyPack> packs) {
    Faces faces = Faces.named(art.root(), Location.CALL);
    Diagnostics warnings = new Diagnostics();
    ViewParts byTheRules = new ViewParts(art, Channels.STANDARD_JOINTS, faces, warnings);
    boolean lifeless = byTheRules.parts().isEmpty() && faces.elements().isEmpty();
    if (!lifeless
        && cutout.equals(Cutout.AS_DRAWN)
        && !Fitter.isNeeded(art, byTheRules, warnings)) {
      return new BodyFiles(packs.apply(faces), view -> art, null, inputs).body(joints -> {});
    }
    Guesswork guesswork = new Guesswork(art, List.of(), cutout).enlivened();
    Artwork named = guesswork.artwork();
    return new BodyFiles(
            packs.apply(Faces.named(named.root(), Location.CALL)), view -> named, guesswork, inputs)
        .body(joints -> {});
  }

  private Body checked() {
    return body(joints -> new PackCheck(pack, views.values(), diagnostics).run(joints));
  }

  private Body body(Consumer<List<String>> check) {
    for (Skin.Sheet skin : pack.dressing().skins()) {
      diagnostics
          .attempt(
              () ->
                  ArtFiles.read(
                      skin.file(),
                      skin.at(),
                      inputs,
                      name -> ViewParts.wanted(name, pack.faces().elements().keySet())))
          .ifPresent(art -> skins.add(new Skin(skin, art.root(), "")));
    }
    Map<View, Skeleton> skeletons = new EnumMap<>(View.class);
    pack.views()
        .forEach(
            (view, sheet) ->
                diagnostics
                    .attempt(() -> skeleton(view, sheet))
                    .ifPresent(skeleton -> skeletons.put(view, skeleton)));
    List<String> joints =
        knownJoints.stream()
            .filter(joint -> views.values().stream().anyMatch(v -> v.parts().containsKey(joint)))
            .toList();
    if (!views.isEmpty() && views.size() == pack.views().size()) {
      check.accept(joints);
    }
    diagnostics.throwIfErrors();

    Channels channels = new Channels(joints);
    Map<View, Rig> rigs = new EnumMap<>(View.class);
    views.forEach(
        (view, parts) ->
            rigs.put(
                view,
                new Rig(
                    Objects.requireNonNull(skeletons.get(view)),
                    channels,
                    new Rig.Looks(parts.steps(), parts.steps(), pack.faces(), parts.features()))));
    return new Body(
        pack,
        rigs,
        new ColorSlots(pack.colors(), Map.of()).with(pack.dressing().colors()),
        pack.dressing().dresses()
            ? new Outfit(figures, Map.of(), pack.dressing().colors())
            : Outfit.NONE);
  }

  private Skeleton skeleton(View view, BodyPack.Sheet sheet) {
    Artwork artwork = artist.apply(view);
    Artwork figure =
        Tailor.dress(artwork, view, skins, new ColorSlots(pack.colors(), Map.of()).slots());
    figures.put(view, figure);
    Diagnostics warnings = new Diagnostics();
    ViewParts parts = new ViewParts(figure, knownJoints, pack.faces(), warnings);
    Guesswork guesswork = settled;
    if (guesswork == null && Fitter.isNeeded(figure, parts, warnings)) {
      List<String> own =
          Stream.concat(
                  pack.joints().stream().map(joint -> Labels.key(joint.name())),
                  pack.faces().elements().keySet().stream())
              .toList();
      guesswork = new Guesswork(figure, own, Cutout.AS_DRAWN);
      parts = new ViewParts(guesswork.artwork(), knownJoints, pack.faces(), diagnostics);
    } else {
      diagnostics.addAll(warnings.list());
    }
    if (guesswork != null) {
      new Fitter(parts, guesswork).fit(settled != null);
    }
    views.put(view, parts);
    return new Rigger(parts, pack, diagnostics)
        .skeleton(view, sheet, guesswork == null ? List.of() : guesswork.notes());
  }
}
