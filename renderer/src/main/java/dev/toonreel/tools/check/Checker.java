package dev.toonreel.tools.check;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.PlacePack;
import dev.toonreel.library.Wardrobe;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.puppet.cutout.LayerFolder;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.BodyFiles;
import dev.toonreel.puppet.rig.BodyReport;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import dev.toonreel.stage.Performance;
import dev.toonreel.story.scene.Dresser;
import dev.toonreel.story.scene.Variables;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.world.Actor;
import dev.toonreel.tools.Studio;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks a scene, plain script, move, body or picture. */
public final class Checker {
  private final Studio studio;
  private final Library library;
  private final Diagnostics diagnostics;
  private @Nullable BodyReport body;
  private @Nullable Supplier<ScriptReading> explanation;
  private List<Actor> cast = List.of();
  private final List<String> assumed = new ArrayList<>();

  private Checker(Studio studio) {
    this.studio = studio.estimating();
    this.library = studio.library();
    this.diagnostics = library.inputs().diagnostics();
  }

  /** Checks a file as what its ending, and for JSON its keys, show it to be. */
  public static Findings check(Studio studio, Path file) {
    Checker checker = new Checker(studio);
    return checker.findings(() -> checker.file(file));
  }

  /** Checks a scene or plain script that came from no file. */
  public static Findings check(Studio studio, String name, InputStream scene) {
    Checker checker = new Checker(studio);
    return checker.findings(() -> checker.scene(Inputs.text(name, scene)));
  }

  /** Checks a scene or script that has been read already. */
  public static Findings check(Studio studio, SourceText scene) {
    Checker checker = new Checker(studio);
    return checker.findings(() -> checker.scene(scene));
  }

  private Findings findings(Supplier<String> check) {
    String summary = diagnostics.attempt(check).orElse("");
    return new Findings(diagnostics.list(), summary, body, List.copyOf(assumed), explanation);
  }

  private String file(Path file) {
    if (Files.isDirectory(file) && LayerFolder.holdsLayers(file)) {
      return body(file);
    }
    if (Kind.STYLE.takes(file)) {
      return style(file);
    }
    if (Kind.WARDROBE.takes(file) || Kind.ROLE.takes(file)) {
      return wardrobe(file);
    }
    if (Kind.PHRASES.takes(file)) {
      library.inputs().text(file, Location.CALL);
      return "a phrase book, with which "
          + new PhraseBook(library.with(file.toAbsolutePath().resolveSibling(""), Location.CALL))
              .verbs()
              .size()
          + " verbs are known";
    }
    if (Dresser.isCastFile(file.toString())) {
      return cast(file);
    }
    Inputs inputs = library.inputs();
    return switch (Names.ending(file)) {
      case "move" -> move(file);
      case "svg" -> body(file);
      case "png", "apng", "jpg", "jpeg", "gif", "webp" -> bitmap(file);
      case "json" -> json(file, inputs.text(file, Location.CALL));
      default -> scene(inputs.text(file, Location.CALL));
    };
  }

  private String json(Path file, SourceText source) {
    return Kind.of(Trees.read(source, diagnostics))
        .map(kind -> kind == Kind.MOVE ? move(file) : kind == Kind.BODY ? body(file) : place(file))
        .orElseGet(() -> scene(source));
  }

  private String scene(SourceText source) {
    Performance performance =
        studio
            .load(
                source,
                library,
                script -> explanation = () -> Explainer.explain(script, cast, diagnostics.list()))
            .performance();
    cast = performance.scene().cast();
    cast.forEach(actor -> assume("of " + actor.id(), actor.body()));
    Lint.run(performance, diagnostics);
    return "a scene of "
        + Numbers.text(performance.duration())
        + " s, "
        + performance.frameCount()
        + " frames";
  }

  /** A style is tried on a scene of one actor, which shows the faults in its values. */
  private String style(Path file) {
    studio
        .with(studio.overrides().withStyle(file.toString()))
        .load(SourceText.of("scene.yaml", "cast: {actor: person}"), library);
    return "a style";
  }

  /** Its folder is read as a pack folder, since its roles may wear the items beside it. */
  private String wardrobe(Path file) {
    library.inputs().text(file, Location.CALL);
    Wardrobe wardrobe =
        library.with(file.toAbsolutePath().resolveSibling(""), Location.CALL).wardrobe();
    wardrobe.items().stream()
        .filter(item -> !BuiltIns.holds(item.file()))
        .forEach(item -> diagnostics.attempt(() -> wardrobe.garment(item)));
    wardrobe.roles().stream()
        .flatMap(role -> role.wears().stream())
        .forEach(name -> diagnostics.attempt(() -> wardrobe.item(name.name(), name.at())));
    return Kind.ROLE.takes(file) ? "a list of roles" : "a list of wardrobe items";
  }

  private String cast(Path file) {
    String quoted = "'" + Variables.literal(file.toString()).replace("'", "''") + "'";
    return "a cast of "
        + studio
            .load(SourceText.of("scene.yaml", "cast: " + quoted), library)
            .performance()
            .actors()
            .size();
  }

  /** A move is bound to a body with every standard joint, which shows the faults in its values. */
  private String move(Path file) {
    Move move = MoveFiles.read(file, Location.CALL, library.inputs());
    Take take = Take.of(move, Channels.STANDARD, Map.of(), Map.of(), 1, diagnostics);
    return take.endless() ? "an endless move" : "a move of " + Numbers.text(take.duration()) + " s";
  }

  private String body(Path file) {
    BodyReport report = BodyFiles.read(file, Location.CALL, library.inputs()).describe();
    body = report;
    return "a body of the set " + report.set();
  }

  /** It may be meant as a prop or a place, so its faults as a body are not reported. */
  private String bitmap(Path file) {
    String summary = picture(ArtFiles.read(file, Location.CALL, library.inputs()));
    Inputs trial = library.inputs().fork();
    trial
        .diagnostics()
        .attempt(() -> BodyFiles.read(file, Location.CALL, trial))
        .ifPresent(figure -> assume("as a body", figure));
    return summary;
  }

  private void assume(String of, Body figure) {
    if (!figure.assumed().isEmpty()) {
      assumed.add("  assumed " + of + ": " + String.join("; ", figure.assumed()));
    }
  }

  private String place(Path file) {
    PlacePack pack = library.placePack(file, Location.CALL);
    return picture(ArtFiles.read(pack.svg(), pack.svgAt(), library.inputs()));
  }

  private static String picture(Artwork art) {
    return "a picture of "
        + Numbers.text(art.page().getWidth())
        + "x"
        + Numbers.text(art.page().getHeight());
  }
}
