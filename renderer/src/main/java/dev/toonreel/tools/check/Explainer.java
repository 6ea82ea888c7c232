package dev.toonreel.tools.check;

import dev.toonreel.audio.speech.Voice;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.script.Adaptation;
import dev.toonreel.story.world.Actor;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets a scene's steps beside the script's words: each step and warning points at the words behind
 * it.
 */
final class Explainer {
  private static final Comparator<Location> IN_ORDER =
      Comparator.comparingInt(Location::line).thenComparingInt(Location::column);

  private final Adaptation script;
  private final NavigableMap<Location, List<Object>> steps = new TreeMap<>(IN_ORDER);
  private final TreeSet<Location> warnings = new TreeSet<>(IN_ORDER);

  private Explainer(Adaptation script) {
    this.script = script;
  }

  /** Explains a script, with the cast of its scene if that loaded. */
  static ScriptReading explain(
      Adaptation script, List<Actor> actors, List<Diagnostic> diagnostics) {
    Explainer explainer = new Explainer(script);
    SourceText source = script.scene().at().source();
    get(script.scene(), "place")
        .ifPresent(place -> explainer.add(place.at(), Map.of("place", place.name())));
    get(script.scene(), "script").ifPresent(list -> list.items().forEach(explainer::gather));
    diagnostics.stream()
        .filter(each -> each.file().equals(source.name()) && !each.code().equals("missing-glyph"))
        .forEach(each -> explainer.warnings.add(source.at(each.line(), each.column())));
    Stream<Span> notes =
        Stream.concat(
            script.play().all(Screenplay.Note.class).map(Screenplay.Note::words),
            script.ledger().notes().stream());
    return new ScriptReading(
        source.name(),
        script.play().layout().id(),
        script.style(),
        get(script.scene(), "title").map(Node::text).orElse(null),
        explainer.cast(actors),
        script.ledger().places().stream()
            .map(
                each ->
                    new ScriptReading.Setting(
                        line(each.words()), each.words().text(), each.place(), name(each.fit())))
            .toList(),
        explainer.lines(),
        explainer.directions(),
        notes
            .sorted(Comparator.comparingInt(Span::start))
            .map(
                words ->
                    new ScriptReading.Remark(
                        line(words), words.typed().isBlank() ? words.raw() : words.typed()))
            .toList());
  }

  private static Optional<Node> get(Node keys, String key) {
    return keys.entries().stream()
        .filter(entry -> entry.name().equals(key))
        .map(Node.Entry::value)
        .findFirst();
  }

  private static int line(Span words) {
    return words.at().line();
  }

  private static String name(Fit fit) {
    return fit.name().toLowerCase(Locale.ROOT);
  }

  private void gather(Node step) {
    Optional<Node> inner =
        get(step, "together")
            .or(() -> get(step, "steps").filter(list -> get(step, "repeat").isEmpty()));
    if (inner.isPresent()) {
      inner.get().items().forEach(this::gather);
    } else if (get(step, "show").flatMap(id -> script.play().cast().find(id.name())).isPresent()
        && get(step, "x").isPresent()) {
      Map<String, Object> start =
          new LinkedHashMap<>(Map.of("who", value(get(step, "show").orElseThrow())));
      start.put("spot", value(get(step, "spot").or(() -> get(step, "x")).orElseThrow()));
      add(step.at(), start);
    } else if (get(step, "say").isEmpty()) {
      get(step, "transition")
          .filter(kind -> !kind.at().equals(step.at()))
          .ifPresent(kind -> add(kind.at(), Map.of("transition", kind.name())));
      add(step.at(), value(step));
    } else {
      get(step, "mood")
          .ifPresent(
              mood ->
                  add(
                      mood.at(),
                      value(
                          new Node.Mapping(
                              step.entries().stream()
                                  .filter(entry -> entry.name().matches("who|mood"))
                                  .toList(),
                              mood.at()))));
    }
  }

  private void add(Location at, Object step) {
    steps.computeIfAbsent(at, each -> new ArrayList<>()).add(step);
  }

  private static Object value(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return scalar.quoted()
          ? scalar.value()
          : Numbers.isNumber(scalar.value())
              ? new BigDecimal(scalar.value())
              : (Object) scalar.truth();
    } else if (node instanceof Node.Sequence) {
      return node.items().stream().map(Explainer::value).toList();
    }
    Map<String, Object> keys = new LinkedHashMap<>();
    node.entries().forEach(entry -> keys.put(entry.name(), value(entry.value())));
    return keys;
  }

  private List<ScriptReading.Member> cast(List<Actor> actors) {
    Set<Persona> speakers =
        script
            .play()
            .all(Speech.class)
            .filter(speech -> !speech.text().isEmpty())
            .flatMap(speech -> speech.who().stream())
            .collect(Collectors.toSet());
    Map<String, Actor> byId = actors.stream().collect(Collectors.toMap(Actor::id, actor -> actor));
    List<ScriptReading.Member> cast = new ArrayList<>();
    script
        .cast()
        .forEach(
            (who, guise) -> {
              Node keys = guise.keys().node();
              String voice =
                  Optional.ofNullable(byId.get(who.id()))
                      .map(actor -> actor.diction().voice())
                      .filter(Voice.Stock.class::isInstance)
                      .map(stock -> ((Voice.Stock) stock).kind().id())
                      .or(() -> get(keys, "voice").map(Node::text))
                      .orElse("babble");
              List<String> wears =
                  get(keys, "wears").map(Node::items).orElse(List.of()).stream()
                      .map(Node::text)
                      .toList();
              cast.add(
                  new ScriptReading.Member(
                      who.name(),
                      guise.repertoire().body().id(),
                      get(keys, "role").map(Node::text).orElse(null),
                      wears,
                      voice,
                      speakers.contains(who),
                      guise.note()));
            });
    return cast;
  }

  private List<ScriptReading.Said> lines() {
    List<ScriptReading.Said> lines = new ArrayList<>();
    for (Speech speech :
        script.play().all(Speech.class).filter(each -> !each.text().isEmpty()).toList()) {
      ScriptReading.Said start =
          speech.join() == Screenplay.Join.REST && !lines.isEmpty()
              ? lines.remove(lines.size() - 1)
              : null;
      lines.add(
          start != null
              ? new ScriptReading.Said(
                  start.line(), start.who(), start.text() + " " + speech.text().text())
              : new ScriptReading.Said(
                  line(speech.text()),
                  speech.who().stream().map(Persona::name).toList(),
                  speech.text().text()));
    }
    return lines;
  }

  private List<ScriptReading.Asked> directions() {
    NavigableMap<Integer, ScriptReading.Asked> asked = new TreeMap<>();
    script
        .ledger()
        .directions()
        .forEach(each -> asked.put(each.words().start(), asked(each.words(), each.fit())));
    Set<Integer> others = new HashSet<>();
    script.ledger().notes().forEach(note -> others.add(note.end()));
    script.ledger().places().forEach(place -> others.add(place.words().end()));
    for (Screenplay.Element element : script.play().elements()) {
      List<Span> spans =
          element instanceof Screenplay.Direction direction
              ? direction.words().sentences()
              : element instanceof Speech speech
                  ? speech.brackets()
                  : element instanceof Screenplay.Cue cue ? List.of(cue.value()) : List.of();
      for (Span words : spans) {
        if (!words.isEmpty() && asked.subMap(words.start(), words.end()).isEmpty()) {
          ScriptReading.Asked each = asked(words, null);
          if (!others.contains(words.end())
              || (element instanceof Screenplay.Direction && !each.steps().isEmpty())) {
            asked.put(words.start(), each);
          }
        }
      }
    }
    return List.copyOf(asked.values());
  }

  private ScriptReading.Asked asked(Span words, @Nullable Fit entered) {
    Location from = words.at();
    Location to = words.none().at();
    List<Object> became = steps.subMap(from, to).values().stream().flatMap(List::stream).toList();
    boolean warned = !warnings.subSet(from, to).isEmpty();
    Fit fit =
        entered != null && (entered != Fit.STAGED || !warned)
            ? entered
            : !warned ? Fit.STAGED : became.isEmpty() ? Fit.SKIPPED : Fit.NEAR;
    return new ScriptReading.Asked(from.line(), words.text(), name(fit), became);
  }
}
