package dev.toonreel.library;

import dev.toonreel.audio.synth.Recipe;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Trees;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Words that ask for a sound or for music: its name, or one of its recipe's.
 *
 * @param exact false if it is only the nearest thing to them
 */
record SoundPhrase(Pack pack, String text, List<String> stems, boolean exact) {
  private static final Pattern LONG_LETTER = Pattern.compile("(\\p{L})\\1{2,}");
  private static final Pattern PLURAL = Pattern.compile("(?<=\\p{L}{2}[^s])s$");
  private static final Pattern TENSE =
      Pattern.compile("^(?=.{5})(.*[aeiouy].*?)(?:(?<=([^lsfz]))\\2)?(?:ing|(?<!e)ed|ly)$");

  /** Stems that say nothing of which sound or music is meant. */
  static final Set<String> FILLERS =
      Set.copyOf(
          stems(
              "a an the of in on up is are and some to from music sound sfx noise plays starts begins resumes continues swells fades kicks cue song tune track"));

  /** The built-in packs never change, so they are read once. */
  private static final Map<Pack, List<SoundPhrase>> BUILT_IN = new ConcurrentHashMap<>();

  static List<SoundPhrase> of(Pack pack, Inputs inputs) {
    return pack.builtIn()
        ? BUILT_IN.computeIfAbsent(pack, each -> read(each, inputs))
        : read(pack, inputs);
  }

  private static List<SoundPhrase> read(Pack pack, Inputs inputs) {
    List<SoundPhrase> phrases = new ArrayList<>(List.of(of(pack, pack.id(), true)));
    if (Recipe.isOne(pack.file())) {
      inputs.diagnostics().attempt(() -> listed(pack, inputs)).ifPresent(phrases::addAll);
    }
    return phrases;
  }

  private static List<SoundPhrase> listed(Pack pack, Inputs inputs) {
    return Trees.read(inputs.text(pack.file(), Location.CALL), inputs.diagnostics())
        .entries()
        .stream()
        .filter(entry -> entry.name().equals("words") || entry.name().equals("near"))
        .flatMap(
            entry ->
                entry.value().items().stream()
                    .map(item -> of(pack, item.name(), entry.name().equals("words"))))
        .toList();
  }

  private static SoundPhrase of(Pack pack, String text, boolean exact) {
    return new SoundPhrase(pack, Names.normal(text), stems(text), exact);
  }

  static Stream<String> words(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT);
    return Stream.of(plain.split("[^\\p{L}\\p{N}]+", -1)).filter(word -> !word.isEmpty());
  }

  /** Cuts endings by rule, since no dictionary has "boings" or "booooom". */
  static List<String> stems(String text) {
    return words(text)
        .map(word -> LONG_LETTER.matcher(word).replaceAll("$1$1"))
        .map(word -> PLURAL.matcher(word).replaceFirst(""))
        .map(word -> TENSE.matcher(word).replaceFirst("$1"))
        .map(
            word ->
                word.length() > 3 && word.endsWith("e")
                    ? word.substring(0, word.length() - 1)
                    : word)
        .toList();
  }

  boolean isIn(List<String> description) {
    return !stems.isEmpty() && description.containsAll(stems);
  }

  /** A sting may be asked for as music, but no "light" or "slow" sound means a whole piece. */
  boolean serves(Kind wanted) {
    return pack.kind() == wanted || (exact && wanted == Kind.MUSIC);
  }

  /** Longer phrases are surer, and so are names, a user's own, and those of the wanted kind. */
  double weight(Kind wanted) {
    double words = stems.size() + (text.equals(Names.normal(pack.id())) ? 0.25 : 0);
    return words
        * (exact ? 1 : 0.4)
        * (pack.kind() == wanted ? 1 : 0.7)
        * (pack.builtIn() ? 1 : 1.5);
  }
}
