package dev.toonreel.source;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One row of a table of keys. The same table tells the reader what may stand in a mapping, and
 * gives the JSON Schema and the manual's reference.
 *
 * @param about a sentence or two in Markdown, with the default
 * @param schema its value's JSON Schema, in maps and lists
 * @param inner the keys that its value may have
 * @param words those that it takes, or that an editor offers
 */
public record Key(
    String name, String about, Map<String, Object> schema, List<Key> inner, List<String> words) {
  /** Any value may be a {@code ${name}}, which is checked once it is filled. */
  private static final Map<String, Object> FILLED = Map.of("$ref", "#/$defs/filled");

  private static final Map<String, Object> TEXT =
      Map.of("type", List.of("string", "number", "boolean"));

  public static Key text(String name, String about) {
    return new Key(name, about, TEXT, List.of(), List.of());
  }

  public static Key number(String name, String about) {
    return anyOf(name, about, Map.of("type", "number"), FILLED);
  }

  public static Key seconds(String name, String about) {
    return anyOf(name, about, Map.of("$ref", "#/$defs/seconds"), FILLED);
  }

  public static Key truth(String name, String about) {
    return anyOf(name, about, Map.of("type", "boolean"), FILLED);
  }

  /** Makes a key that takes one of some words, which are given with spaces between them. */
  public static Key choice(String name, String words, String about) {
    return worded(name, words, about, FILLED);
  }

  /** Makes a key that takes any text, for which an editor offers some words. */
  public static Key word(String name, String offered, String about) {
    return worded(name, offered, about, TEXT);
  }

  public static Key mapping(String name, String about, List<Key> keys) {
    return new Key(name, about, schemaOf(keys), keys, List.of());
  }

  /** Makes a key whose value has a schema under {@code $defs}. */
  public static Key defined(String name, String definition, String about) {
    return new Key(name, about, Map.of("$ref", "#/$defs/" + definition), List.of(), List.of());
  }

  /** Returns this key with a list of such values. */
  public Key listed() {
    return new Key(
        name, about, Map.of("type", List.of("array", "null"), "items", schema), inner, words);
  }

  /** Returns this key with such values under names of the user's choosing. */
  public Key named() {
    return new Key(
        name,
        about,
        Map.of("type", List.of("object", "null"), "additionalProperties", schema),
        inner,
        words);
  }

  /** Returns this key with plain text, or nothing, as a short form of its value. */
  public Key orText() {
    return new Key(
        name, about, Map.of("anyOf", List.of(schema, TEXT, Map.of("type", "null"))), inner, words);
  }

  /** Returns this key with a mapping of some keys as a long form of its value. */
  public Key or(List<Key> keys) {
    return new Key(name, about, Map.of("anyOf", List.of(schema, schemaOf(keys))), keys, words);
  }

  public static List<String> names(List<Key> keys) {
    return keys.stream().map(Key::name).toList();
  }

  /** Returns the schema of a mapping with these keys; of two with one name, the first counts. */
  public static Map<String, Object> schemaOf(List<Key> keys) {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (Key key : keys) {
      Map<String, Object> described = new HashMap<>(key.schema);
      described.put("description", key.about);
      properties.putIfAbsent(key.name, described);
    }
    return Map.of("type", "object", "properties", properties, "additionalProperties", false);
  }

  private static Key worded(String name, String spaced, String about, Object other) {
    List<String> words = List.of(spaced.split(" ", -1));
    return new Key(
        name, about, Map.of("anyOf", List.of(Map.of("enum", words), other)), List.of(), words);
  }

  private static Key anyOf(String name, String about, Object one, Object other) {
    return new Key(name, about, Map.of("anyOf", List.of(one, other)), List.of(), List.of());
  }
}
