package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.puppet.cutout.Cutout;
import dev.toonreel.puppet.cutout.Guesswork;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rigs each view of one body. */
final class BodyBuilder {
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
  BodyBuilder(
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

  /** Returns the body of a drawing that has no pack. */
  Body lone() {
    return body(joints -> {});
  }

  /** Returns the body, having held what its pack names against its artwork. */
  Body checked() {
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
            .filter(joint -> views.values().stream().anyMatch(v -> v.isDriven(joint)))
            .toList();
    if (!views.isEmpty() && views.size() == pack.views().size()) {
      check.accept(joints);
    }
    diagnostics.throwIfErrors();
    if (settled != null && JointNames.setOf(joints) == JointSet.TWOS) {
      for (View view : List.of(View.THREE_QUARTER, View.SIDE)) {
        ViewParts turned = new ViewParts(settled.artwork(), knownJoints, pack.faces(), diagnostics);
        new Fitter(turned, settled, true).fit().chatter();
        TurnedView turnedView = new TurnedView(turned, settled.facesLeft());
        if (view == View.THREE_QUARTER && turnedView.isProfile()) {
          continue;
        }
        turnedView.turn(view);
        views.put(view, turned);
        skeletons.put(
            view,
            new Rigger(turned, pack, diagnostics)
                .skeleton(View.FRONT, pack.sheet(View.FRONT), List.of()));
      }
    }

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
        settled != null && settled.isFoldedBack() ? pack.with(Map.of("folded", 1.0)) : pack,
        rigs,
        new ColorSlots(pack.colors(), Map.of()).with(pack.dressing().colors()),
        pack.dressing().dresses()
            ? new Outfit(figures, List.of(), pack.dressing().colors())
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
      Fitter fitter = new Fitter(parts, guesswork, settled != null).fit();
      if (settled != null) {
        fitter.chatter();
      }
    }
    views.put(view, parts);
    return new Rigger(parts, pack, diagnostics)
        .skeleton(view, sheet, guesswork == null ? List.of() : guesswork.notes());
  }
}
