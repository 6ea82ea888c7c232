package dev.toonreel.story.script;

import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The everyday words of a plain script. A word may be added, but never given another meaning. */
final class Words {
  static final Map<String, String> MOODS =
      table(
          "neutral: calm, calmly, serious, normal",
          "happy: happily, glad, excited, excitedly, cheerful, cheerfully, delighted, pleased, proud, proudly, relieved, joyful, smile, smiles, smiling, grin, grins, grinning",
          "sad: sadly, unhappy, upset, sorry, gloomy, disappointed, lonely, ashamed, guilty",
          "angry: angrily, cross, crossly, mad, furious, annoyed, grumpy, stern, frown, frowns, frowning",
          "surprised: shocked, amazed, astonished, startled, gasp, gasps, gasping",
          "worried: scared, afraid, frightened, terrified, nervous, nervously, anxious, anxiously, shy, shyly, embarrassed",
          "laughing: amused, giggling",
          "crying: tearful, sobbing",
          "asleep: sleepy, tired",
          "thinking: thoughtful, thoughtfully, puzzled, confused, curious, suspicious");

  /** Beyond the aliases that the moves state themselves. */
  static final Map<String, String> MOVES =
      table(
          "wave hello: wave hi, wave bye, wave hand",
          "bow: take bow, curtsy",
          "slump: droop",
          "cower: shiver",
          "nod: nod head",
          "shrug: shrug shoulders",
          "clap: clap hands",
          "cheer: jump for joy",
          "look around: look round, look about",
          "sleep: fall asleep, go to sleep",
          "still: stand still",
          "wag: wag tail");

  static final Map<String, String> BODIES =
      table(
          "person: man, woman, adult, human, lady",
          "kid: child, boy, girl, baby",
          "dog: puppy, pup, doggy, hound",
          "cat: kitten, kitty",
          "bird: birdie, parrot, chick, owl, crow, pigeon, duck",
          "monster: alien, ogre, troll, beast");

  static final Map<String, String> PLACES =
      table(
          "meadow: field, countryside, farm, hills, outside, outdoors",
          "park: garden, playground",
          "beach: sea, seaside, island, shore",
          "city: town, street",
          "room: home, house, living room, bedroom, kitchen, classroom, office, inside, indoors",
          "space: outer space, moon");

  /** These make no difference inside a move's name: "shakes her head". */
  static final Set<String> ARTICLES = Set.of("a", "an", "the", "his", "her", "its", "their", "my");

  private Words() {}

  /** Reads rows of {@code meaning: word, word}, and returns each word's meaning. */
  static Map<String, String> table(String... rows) {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (String row : rows) {
      int colon = row.indexOf(':');
      for (String word : row.substring(colon + 1).split(",", -1)) {
        meanings.put(word.strip(), row.substring(0, colon));
      }
    }
    return Collections.unmodifiableMap(meanings);
  }

  /** Returns what two spellings of a name or word have in common. */
  static String key(String text) {
    return Names.normal(text.replace('’', '\'').replace('‘', '\'').replace('.', ' '));
  }

  /** Returns a phrase, then what it may be without the ending of its first word: hops, hopping. */
  static List<String> stems(String phrase) {
    int space = phrase.indexOf(' ');
    String word = space < 0 ? phrase : phrase.substring(0, space);
    String rest = phrase.substring(word.length());
    List<String> stems = new ArrayList<>(List.of(phrase));
    for (String ending : List.of("s", "es", "ies", "ing", "ed", "ied")) {
      if (word.length() > ending.length() + 1 && word.endsWith(ending)) {
        String stem = word.substring(0, word.length() - ending.length());
        stems.add(stem + (ending.startsWith("ie") ? "y" : "") + rest);
        if (ending.equals("ing") || ending.equals("ed")) {
          stems.add(stem + "e" + rest);
          if (stem.charAt(stem.length() - 1) == stem.charAt(stem.length() - 2)) {
            stems.add(stem.substring(0, stem.length() - 1) + rest);
          }
        }
      }
    }
    return stems;
  }
}
