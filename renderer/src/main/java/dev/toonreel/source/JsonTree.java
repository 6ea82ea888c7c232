package dev.toonreel.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON, with the comments and trailing commas that hand-edited files collect. */
final class JsonTree {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  private final SourceText source;
  private final JsonParser parser;
  private final TreeParts parts;

  private JsonTree(SourceText source, JsonParser parser, Diagnostics diagnostics) {
    this.source = source;
    this.parser = parser;
    this.parts = new TreeParts(diagnostics);
  }

  static Node read(SourceText source, Diagnostics diagnostics) {
    try (JsonParser parser = FACTORY.createParser(source.text())) {
      if (parser.nextToken() == null) {
        throw InputException.of("syntax", source.at(1, 1), "the file is empty");
      }
      JsonTree tree = new JsonTree(source, parser, diagnostics);
      Node root = tree.value(0, "");
      if (parser.nextToken() != null) {
        throw InputException.of(
            "second-document", tree.here(), "a second document starts here", "keep one to a file");
      }
      return root;
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw InputException.of(
          "syntax",
          at == null ? source.at(1, 1) : source.at(at.getLineNr(), at.getColumnNr()),
          // The rest tells how to configure Jackson.
          "broken JSON: "
              + e.getOriginalMessage()
                  .replaceAll("(?s) \\((for |start marker).*|: enable `.*", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Node value(int depth, String under) throws IOException {
    Location at = here();
    parts.count(depth, at);
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      Map<String, Node.Entry> entries = new LinkedHashMap<>();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        Node.Scalar key = parts.scalar(parser.getText(), true, here());
        parser.nextToken();
        parts.addOnce(entries, new Node.Entry(key, value(depth + 1, key.value())));
      }
      return new Node.Mapping(List.copyOf(entries.values()), at);
    }
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        int stepsBefore = parts.steps();
        Node item = value(depth + 1, "");
        parts.countStep(under, stepsBefore, item.at());
        items.add(item);
      }
      return new Node.Sequence(List.copyOf(items), at);
    }
    String text = parser.hasToken(JsonToken.VALUE_NULL) ? "" : parser.getText();
    return parts.scalar(text, parser.hasToken(JsonToken.VALUE_STRING), at);
  }

  private Location here() {
    JsonLocation at = parser.currentTokenLocation();
    return source.at(at.getLineNr(), at.getColumnNr());
  }
}
