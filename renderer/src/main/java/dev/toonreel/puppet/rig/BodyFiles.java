package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads bodies: a JSON body pack, or a bare SVG. */
public final class BodyFiles {
  private final BodyPack pack;
  private final @Nullable Artwork bare;
  private final Inputs inputs;
  private final Diagnostics diagnostics;
  private final List<String> knownJoints;
  private final Map<View, Artwork> figures = new EnumMap<>(View.class);
  private final List<Skin> skins = new ArrayList<>();
  private final Map<View, ViewParts> views = new EnumMap<>(View.class);

  private BodyFiles(BodyPack pack, @Nullable Artwork bare, Inputs inputs) {
    this.bare = bare;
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
   * Reads a {@code .json} file as a pack, and any other as the artwork of a body with one view.
   *
   * @throws InputException with all the errors of its files
   */
  public static Body read(Path file, Location namedAt, Inputs inputs) {
    // A fork keeps this body's errors apart from those that the scene already has.
    Inputs own = inputs.fork();
    try {
      Diagnostics diagnostics = own.diagnostics();
      if (Names.ending(file).equals("json")) {
        BodyPack pack =
            new BodyPackReader(diagnostics)
                .read(Trees.read(own.text(file, namedAt), diagnostics), file);
        return new BodyFiles(pack, null, own).body();
      }
      Optional<Artwork> art =
          diagnostics.attempt(
              () -> ArtFiles.read(file, namedAt, own, name -> ViewParts.wanted(name, Faces.BARE)));
      diagnostics.throwIfErrors();
      BodyPack pack = BodyPack.bare(file, namedAt, Faces.named(art.orElseThrow().root(), namedAt));
      return new BodyFiles(pack, art.orElseThrow(), own).body();
    } finally {
      inputs.absorb(own);
    }
  }

  private Body body() {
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
    if (bare == null && !views.isEmpty() && views.size() == pack.views().size()) {
      new PackCheck(pack, views.values(), diagnostics).run(joints);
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
    Set<String> switchable = pack.faces().elements().keySet();
    Artwork artwork =
        bare != null
            ? bare
            : ArtFiles.read(
                sheet.file(), sheet.at(), inputs, name -> ViewParts.wanted(name, switchable));
    Artwork figure =
        Tailor.dress(artwork, view, skins, new ColorSlots(pack.colors(), Map.of()).slots());
    figures.put(view, figure);
    ViewParts parts = new ViewParts(figure, knownJoints, pack.faces(), diagnostics);
    views.put(view, parts);
    return new Rigger(parts, pack, diagnostics).skeleton(view, sheet);
  }
}
