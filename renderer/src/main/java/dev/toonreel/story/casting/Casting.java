package dev.toonreel.story.casting;

import dev.toonreel.library.Library;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.looks.Designer;
import dev.toonreel.story.scene.Dresser;
import dev.toonreel.story.scene.SceneStyle;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Repertoire;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gives each persona a guise: from a shared cast, the keys and words of its description, and its
 * name.
 */
public final class Casting {

  private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"|[^\\s,;()]++");

  /** Where someone stands, and how tall, is the blocking's to write. */
  private static final Set<String> STAGED = Set.of("x", "y", "height", "facing", "hidden", "spot");

  private final Library library;
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;
  private final boolean full;
  private final boolean speaks;
  private final PlainCasting plain;
  private final Dresser dresser;

  /**
   * Narrators are designed apart, lest someone on stage be varied to differ from one who is never
   * seen.
   */
  private final Dresser offStage;

  private final Map<Body, Repertoire> repertoires = new HashMap<>();

  public Casting(Library library, Vocabulary vocabulary, SceneStyle style) {
    this.library = library;
    this.diagnostics = library.inputs().diagnostics();
    this.full = style.isFull("casting");
    Node voice = style.get("voice").orElseThrow();
    this.speaks = Names.normal(voice.name()).equals("auto");
    this.plain = new PlainCasting(library, vocabulary, speaks);
    this.dresser = new Dresser(library, voice);
    this.offStage = new Dresser(library, voice);
    this.vocabulary = vocabulary;
  }

  /**
   * Tells whether the value of a {@code Cast:} header names a shared cast rather than its members.
   */
  public static boolean isFile(Span value) {
    return Dresser.isCastFile(value.name());
  }

  public Map<Persona, Guise> cast(Screenplay play) {
    Company company = play.cast();
    Map<Persona, Node> pinned = new HashMap<>();
    play.all(Screenplay.Cue.class)
        .filter(cue -> cue.header() == Header.CAST && isFile(cue.value()))
        .forEach(cue -> diagnostics.attempt(() -> pin(cue.value(), company, pinned)));
    Milieu milieu = Milieu.of(play);
    Map<Persona, Guise> cast = new LinkedHashMap<>();
    for (Persona who : company.all()) {
      Stated stated = Stated.in(company.description(who));
      Node keys =
          new Keys(who.at())
              .all(pinned.containsKey(who) ? pinned.get(who).entries() : List.of())
              .all(stated.keys())
              .node();
      boolean drawn =
          Stream.of("body", "looks", "wears", "build")
              .anyMatch(key -> Dresser.value(keys, key).isPresent());
      // One whose body cannot be read is reported; the rest of the script is still worth checking.
      Optional<Guise> designed =
          full || drawn
              ? diagnostics.attempt(
                  () ->
                      designed(who, company, milieu, stated.words(), keys, pinned.containsKey(who)))
              : Optional.empty();
      Guise guise =
          designed.orElseGet(
              () ->
                  plain.cast(
                      who, full || drawn ? List.of() : stated.words(), company.narrates(who)));
      if (!full && !drawn) {
        guise.keys().all(unstaged(keys));
      }
      cast.put(who, guise);
    }
    return cast;
  }

  private Map<Persona, Node> pin(Span file, Company company, Map<Persona, Node> pinned) {
    for (Node.Entry member :
        Dresser.members(new Node.Scalar(file.name(), true, file.at()), library)) {
      company
          .find(member.name())
          .or(() -> Dresser.value(member.value(), "name").map(Node::text).flatMap(company::find))
          .ifPresent(who -> pinned.putIfAbsent(who, member.value()));
    }
    return pinned;
  }

  private static List<Node.Entry> unstaged(Node keys) {
    return keys.entries().stream()
        .filter(entry -> !STAGED.contains(Names.normal(entry.name())))
        .toList();
  }

  /** A member of a shared cast looks as it would in a scene, whatever this script says of it. */
  private Guise designed(
      Persona who,
      Company company,
      Milieu milieu,
      List<Span> description,
      Node given,
      boolean pinned) {
    Keys own = new Keys(who.at());
    description.stream()
        .flatMap(span -> span.all(WORD))
        .filter(word -> !pinned && isBodyFile(word.name()))
        .findFirst()
        .ifPresent(file -> own.text("body", file.name(), file.at()));
    Node keys = own.all(given.entries()).node();
    Optional<Node> body = Dresser.value(keys, "body");
    boolean settled =
        body.isPresent()
            && (body.get() instanceof Node.Mapping
                || (pinned && Dresser.value(keys, "looks").isEmpty()));
    Optional<Designer.Design> design =
        settled
            ? Optional.empty()
            : Optional.of(
                (company.narrates(who) ? offStage : dresser)
                    .design(
                        Dresser.value(keys, "name").map(Node::text).orElse(who.name()),
                        pinned && Dresser.value(keys, "looks").isPresent()
                            ? ""
                            : milieu.describe(
                                pinned ? "" : who.name(),
                                description.stream()
                                    .map(Span::text)
                                    .collect(Collectors.joining(", "))),
                        company
                            .pronoun(who)
                            .filter(each -> !pinned)
                            .map(each -> Words.key(each.name()))
                            .orElse(""),
                        keys));
    Node complete = design.<Node>map(each -> dresser.complete(keys, each.look())).orElse(keys);
    Body figure =
        dresser.figure(
            Dresser.value(complete, "body").orElseThrow(), Dresser.value(complete, "build"));
    vocabulary.learn(figure);
    boolean narrates =
        body.isEmpty()
            && design
                .filter(each -> each.unseen() || (company.narrates(who) && !each.embodied()))
                .isPresent();
    Keys written = new Keys(who.at());
    if (!who.id().equals(who.name())) {
      written.text("name", who.name());
    }
    written.all(unstaged(complete));
    if (Dresser.value(keys, "voice").isEmpty()
        && (design.filter(Designer.Design::silent).isPresent() || (narrates && speaks))) {
      written.all(
          new Keys(who.at()).text("voice", narrates ? "auto:narrator" : "none").node().entries());
    }
    double height =
        Dresser.value(keys, "height")
            .filter(each -> Numbers.isNumber(each.name()))
            .map(Node::number)
            .filter(pixels -> pixels > 2)
            .orElse(figure.height() * design.map(each -> each.look().scale()).orElse(1.0));
    return new Guise(
        written,
        repertoires.computeIfAbsent(figure, each -> new Repertoire(each, library)),
        height,
        narrates,
        design.map(each -> each.look().note()).orElse(""));
  }

  /** Free words may have a slash or a dot too, as in "he/him". */
  private static boolean isBodyFile(String word) {
    return word.matches("(?i)\\.{1,2}[/\\\\].+|.+\\.(svg|json|png|jpe?g|webp|gif)");
  }
}
