package dev.toonreel.picture.svg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Reads XML into {@link Element}s. Prefixes are resolved here and not by the parser, as people
 * leave out {@code xmlns} and {@code xmlns:xlink}.
 */
final class Xml extends DefaultHandler2 {
  private static final String SVG = "http://www.w3.org/2000/svg";
  private static final Set<String> HOLD_TEXT =
      Set.of("style", "text", "tspan", "textPath", "a", "flowPara", "flowSpan", "flowDiv");
  private static final Map<String, String> USUAL_PREFIXES =
      Map.of(
          SVG,
          "",
          "http://www.w3.org/1999/xlink",
          "xlink:",
          "http://www.serif.com/",
          "serif:",
          "http://www.inkscape.org/namespaces/inkscape",
          "inkscape:");

  private final SourceText source;
  private final Diagnostics diagnostics;
  private final Deque<Element> open = new ArrayDeque<>();
  private final Deque<String> namespaces = new ArrayDeque<>();
  private final Map<String, String> prefixes = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private Locator locator = new LocatorImpl();
  private Location outsideEntities;
  private int entityDepth;
  private int elements;
  private int entities;
  private @Nullable Element root;

  private Xml(SourceText source, Diagnostics diagnostics) {
    this.source = source;
    this.diagnostics = diagnostics;
    this.outsideEntities = source.at(1, 1);
  }

  static Element read(SourceText source, Diagnostics diagnostics) {
    Xml handler = new Xml(source, diagnostics);
    try {
      handler.parser().parse(new InputSource(new StringReader(declarationFirst(source.text()))));
    } catch (SAXParseException e) {
      throw handler.explain(e);
    } catch (SAXException | IOException e) {
      throw InputException.of("syntax", handler.here(), "this is not well-formed XML");
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return Objects.requireNonNull(handler.root);
  }

  /** Returns the encoding that a file declares, unless it is Unicode, which its bytes tell. */
  static Optional<Charset> declaredEncoding(byte[] bytes) {
    try {
      Reader head = new InputStreamReader(new ByteArrayInputStream(bytes), ISO_8859_1);
      return Optional.ofNullable(
              XMLInputFactory.newDefaultFactory()
                  .createXMLStreamReader(head)
                  .getCharacterEncodingScheme())
          .map(Charset::forName)
          .filter(encoding -> !encoding.name().startsWith("UTF"));
    } catch (XMLStreamException | IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** Blanks an XML declaration that a pasted blank line precedes, as the parser would refuse it. */
  private static String declarationFirst(String text) {
    Matcher late = Pattern.compile("\\s+<\\?xml\\s[^>]*>").matcher(text);
    return late.lookingAt()
        ? late.group().replaceAll("\\S", " ") + text.substring(late.end())
        : text;
  }

  private XMLReader parser() throws SAXException, ParserConfigurationException {
    XMLReader reader = SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();
    reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
    reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
    reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    reader.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
    reader.setProperty("http://xml.org/sax/properties/lexical-handler", this);
    reader.setProperty("http://xml.org/sax/properties/declaration-handler", this);
    // Every limit is stated, as the defaults differ between Java releases.
    String limits = "http://www.oracle.com/xml/jaxp/properties/";
    reader.setProperty(limits + "entityExpansionLimit", Integer.toString(Limits.SVG_ELEMENTS));
    for (String size : List.of("totalEntitySizeLimit", "maxGeneralEntitySizeLimit")) {
      reader.setProperty(limits + size, Integer.toString(Limits.SVG_ENTITY_CHARACTERS));
    }
    reader.setProperty(limits + "entityReplacementLimit", "0");
    reader.setProperty(limits + "elementAttributeLimit", "1000");
    reader.setContentHandler(this);
    reader.setErrorHandler(this);
    return reader;
  }

  private InputException explain(SAXParseException fault) {
    String message = String.valueOf(fault.getMessage());
    if (message.startsWith("JAXP0001")) {
      return InputException.of(
          "limit",
          outsideEntities,
          message.contains("entit")
              ? "entities expand past the limit of 200,000 uses and 8,000,000 characters"
              : "this is past the limit of 1,000 attributes an element and characters a name");
    }
    return InputException.of(
        "syntax",
        entityDepth > 0 || fault.getLineNumber() < 1
            ? outsideEntities
            : source.at(fault.getLineNumber(), Math.max(1, fault.getColumnNumber())),
        "broken XML: " + message.replaceFirst("\\.$", ""),
        message.contains("entity")
            ? "write &amp; for a plain &, and other signs as they are"
            : null);
  }

  private Location here() {
    if (entityDepth == 0 && locator.getLineNumber() > 0) {
      outsideEntities = source.at(locator.getLineNumber(), locator.getColumnNumber());
    }
    return outsideEntities;
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes given) {
    endText();
    if (open.size() > Limits.NESTING) {
      throw InputException.of("limit", here(), "this is past the limit of nesting 64 deep");
    }
    for (int i = 0; i < given.getLength(); i++) {
      String usual = USUAL_PREFIXES.get(given.getValue(i).length() < 99 ? given.getValue(i) : "");
      if (usual != null && given.getQName(i).startsWith("xmlns:")) {
        prefixes.put(given.getQName(i).substring("xmlns:".length()) + ":", usual);
      }
    }
    Map<String, String> attributes = new LinkedHashMap<>(2 * given.getLength());
    for (int i = 0; i < given.getLength(); i++) {
      String key = usualName(given.getQName(i));
      if (key.equals("xlink:href")) {
        attributes.putIfAbsent("href", given.getValue(i));
      } else {
        attributes.put(key, given.getValue(i));
      }
    }
    String namespace = open.isEmpty() ? "" : attributes.getOrDefault("xmlns", namespaces.element());
    namespaces.push(namespace);
    boolean foreign = !name.contains(":") && !namespace.isEmpty() && !namespace.equals(SVG);
    open.push(add(foreign ? "other:" + name : usualName(name), attributes));
  }

  private String usualName(String name) {
    int colon = name.indexOf(':') + 1;
    String usual = colon == 0 ? null : prefixes.get(name.substring(0, colon));
    return usual == null ? name : usual + name.substring(colon);
  }

  private Element add(String tag, Map<String, String> attributes) {
    if (++elements > Limits.SVG_ELEMENTS) {
      throw InputException.of("limit", here(), "this is past the limit of 200,000 elements");
    }
    return new Element(tag, attributes, open.peek(), here());
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    endText();
    namespaces.pop();
    root = open.pop();
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    if (HOLD_TEXT.contains(open.element().tag())) {
      text.append(characters, start, length);
    }
  }

  private void endText() {
    if (!text.isEmpty()) {
      add(Element.TEXT, Map.of(Element.TEXT, text.toString()));
      text.setLength(0);
    }
  }

  @Override
  public void startEntity(String name) {
    if (++entityDepth > Limits.NESTING) {
      throw InputException.of("limit", here(), "entities go past the limit of nesting 64 deep");
    }
  }

  @Override
  public void endEntity(String name) {
    entityDepth--;
  }

  @Override
  public void internalEntityDecl(String name, String value) {
    // The parser's own check for circles takes time by the square of a chain's length.
    if (++entities > Limits.SVG_ENTITIES) {
      throw InputException.of("limit", here(), "this is past the limit of 2,000 entities");
    }
  }

  @Override
  public void skippedEntity(String name) {
    diagnostics.warning(
        "svg-outside",
        here(),
        "&" + name + "; is defined outside this file, so it is left out",
        "write its text in its place");
  }

  @Override
  public void processingInstruction(String target, String data) {
    if (target.equals("xml-stylesheet")) {
      diagnostics.warning(
          "svg-outside", here(), "a linked style sheet is not read", "copy it into a <style>");
    }
  }
}
