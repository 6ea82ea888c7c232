package dev.toonreel.tools.mcp;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.RenderResult;
import dev.toonreel.library.Library;
import dev.toonreel.render.Stills;
import dev.toonreel.render.studio.ContactSheets;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Storyboard;
import dev.toonreel.render.studio.Stretch;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import dev.toonreel.tools.JsonText;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.catalog.Catalog;
import dev.toonreel.tools.catalog.Listing;
import dev.toonreel.tools.check.CheckReport;
import dev.toonreel.tools.check.Checker;
import dev.toonreel.tools.check.Findings;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each tool does. Their names, descriptions and schemas are in {@code tools.json}. */
final class McpTools {
  /** As many as an assistant can make out on one sheet. */
  private static final int STORYBOARD_PICTURES = 12;

  private static final int STORYBOARD_SHOTS = 24;

  /** An assistant pays for every line that it is given. */
  private static final int MOST_FAULTS = 50;

  private static final int MOST_LISTED = 300;

  private McpTools() {}

  /** Runs a tool; the options carry the client's cancellation and progress. */
  static CallToolResult call(String tool, ToolArguments arguments, RenderOptions options)
      throws IOException {
    return switch (tool) {
      case "guide" -> answer(guide(arguments.text("page").orElse("scripts"))).build();
      case "library" -> answer(library(arguments)).build();
      case "check" -> check(arguments);
      case "storyboard" -> storyboard(arguments);
      case "render" -> render(arguments, options);
      default ->
          throw new IllegalArgumentException(
              "tools.json has a tool " + tool + " that nothing does");
    };
  }

  private static String guide(String link) throws IOException {
    String page = link.replaceFirst("(\\.md)?(#.*)?$", "");
    try (InputStream text =
        page.matches("[a-z-]+")
            ? McpTools.class.getResourceAsStream("/dev/toonreel/manual/" + page + ".md")
            : null) {
      if (text == null) {
        throw InputException.of(
            "unknown-page",
            Location.CALL,
            "the manual has no page " + Names.quoted(page),
            "name one that the guide links to");
      }
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static String library(ToolArguments arguments) {
    Catalog catalog = new Catalog(arguments.server());
    List<String> words =
        Stream.of(arguments.text("words").orElse("").split("\\s+", -1))
            .filter(word -> !word.isEmpty())
            .toList();
    List<Listing> found = catalog.list(words);
    List<String> lines = new ArrayList<>();
    if (found.size() > MOST_LISTED) {
      lines.add("Too many for their summaries; add a kind or a word to see those.");
      found.stream()
          .collect(
              Collectors.groupingBy(
                  Listing::kind,
                  LinkedHashMap::new,
                  Collectors.mapping(Listing::id, Collectors.joining(", "))))
          .forEach((kind, ids) -> lines.add(kind + ": " + ids));
    } else {
      found.forEach(
          each ->
              lines.add(
                  each.kind()
                      + " "
                      + each.id()
                      + (each.summary().isEmpty() ? "" : ": " + each.summary())));
    }
    return text(catalog.warnings(), found.isEmpty() ? List.of("nothing matches") : lines);
  }

  private static CallToolResult check(ToolArguments arguments) throws IOException {
    Studio studio = arguments.studio();
    SourceText script = arguments.script(studio.inputs());
    Findings findings = Checker.check(studio, script);
    return answer(text(findings.diagnostics(), findings.lines(script.name(), true)))
        .structuredContent(JsonText.tree(CheckReport.of(List.of(findings), false, true)))
        .build();
  }

  private static CallToolResult storyboard(ToolArguments arguments) throws IOException {
    Production film = load(arguments);
    Stretch stretch =
        film.stretch(arguments.number("from", 0), arguments.number("to", Double.POSITIVE_INFINITY));
    double every = Math.ceil(10 * stretch.seconds() / STORYBOARD_PICTURES) / 10;
    Storyboard board = new Storyboard(film, stretch);
    // One picture would say little of a film that has no cuts.
    BufferedImage sheet =
        board.shots() > 1
            ? board.sheet(STORYBOARD_SHOTS, false)
            : ContactSheets.of(film, stretch, every, false);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    Stills.content(sheet).writeTo(png);
    String length =
        "The film lasts "
            + Numbers.text(film.performance().duration())
            + " s."
            + (board.shots() > STORYBOARD_SHOTS
                ? " These are the first "
                    + STORYBOARD_SHOTS
                    + " of "
                    + board.shots()
                    + " shots; for the next, ask from "
                    + Numbers.text(board.endOf(STORYBOARD_SHOTS))
                    + "."
                : "");
    return answer(text(film.warnings(), List.of(length)))
        .addContent(
            ImageContent.builder(Base64.getEncoder().encodeToString(png.toByteArray()), "image/png")
                .build())
        .build();
  }

  private static CallToolResult render(ToolArguments arguments, RenderOptions call)
      throws IOException {
    Path output = output(arguments);
    RenderOptions options =
        call.withStretch(
                arguments.number("from", 0), arguments.number("to", Double.POSITIVE_INFINITY))
            .withQuality(
                Quality.valueOf(
                    arguments.text("quality").orElse("normal").toUpperCase(Locale.ROOT)));
    Rendering.prepare(List.of(output), options);
    Rendering rendering = Rendering.of(load(arguments), options);
    RenderResult result = rendering.render(List.of(output), options);
    List<Diagnostic> warnings =
        Stream.concat(rendering.warnings().stream(), result.warnings().stream()).toList();
    return answer(
            text(
                warnings,
                List.of(
                    "wrote "
                        + output.toAbsolutePath().normalize()
                        + ", "
                        + Numbers.text(result.seconds())
                        + " s")))
        .structuredContent(JsonText.tree(rendering.summary(result)))
        .build();
  }

  private static Path output(ToolArguments arguments) throws IOException {
    Optional<String> named = arguments.text("output");
    return named.isPresent()
        ? arguments.path(named.get())
        : Rendering.defaultOutput(
            arguments.path(arguments.text("file").orElse("film")), arguments::path);
  }

  private static Production load(ToolArguments arguments) {
    Studio studio = arguments.studio();
    Library library = studio.library();
    return studio.load(arguments.script(library.inputs()), library);
  }

  private static CallToolResult.Builder answer(String text) {
    return CallToolResult.builder().addTextContent(text);
  }

  /** Returns faults, the errors first, and then some lines. */
  static String text(List<Diagnostic> faults, List<String> lines) {
    List<String> all = new ArrayList<>();
    faults.stream()
        .sorted(Comparator.comparing(Diagnostic::severity))
        .limit(MOST_FAULTS)
        .forEach(fault -> all.add(fault.toString()));
    if (faults.size() > MOST_FAULTS) {
      all.add("and " + (faults.size() - MOST_FAULTS) + " more");
    }
    all.addAll(lines);
    return String.join("\n", all);
  }
}
