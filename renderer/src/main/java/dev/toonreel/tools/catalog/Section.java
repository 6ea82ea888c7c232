package dev.toonreel.tools.catalog;

import dev.toonreel.audio.speech.StockVoice;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.thing.Things;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The kinds of thing that a library lists, in the order shown. A constant's name is the word that
 * asks for it.
 */
enum Section {
  MOVES(packs(Kind.MOVE)),
  BODIES(packs(Kind.BODY)),
  PLACES(packs(Kind.PLACE)),
  PROPS(packs(Kind.PROP)),
  THINGS(
      library ->
          Things.all().entrySet().stream()
              .map(each -> Listing.builtIn("thing", each.getKey(), "", each.getValue()))),
  STYLES(packs(Kind.STYLE)),
  WARDROBE(library -> library.wardrobe().items().stream().map(Listing::of)),
  VOICES(
      library ->
          Stream.of(StockVoice.values())
              .map(voice -> Listing.builtIn("voice", voice.id(), voice.summary(), List.of()))),
  ROLES(
      library ->
          library.wardrobe().roles().stream()
              .map(
                  role ->
                      Listing.builtIn(
                          "role",
                          role.id(),
                          role.wears().stream().map(Node::name).collect(Collectors.joining(", ")),
                          role.words()))),
  SOUNDS(packs(Kind.SOUND)),
  MUSIC(packs(Kind.MUSIC)),
  ;

  @SuppressWarnings("ImmutableEnumChecker") // None has any state.
  private final Function<Library, Stream<Listing>> source;

  Section(Function<Library, Stream<Listing>> source) {
    this.source = source;
  }

  private static Function<Library, Stream<Listing>> packs(Kind kind) {
    return library -> library.packs(kind).stream().map(pack -> Listing.of(pack, library.inputs()));
  }

  Stream<Listing> listings(Library library) {
    return source.apply(library);
  }

  boolean isNamed(String word) {
    return name().equalsIgnoreCase(word);
  }
}
