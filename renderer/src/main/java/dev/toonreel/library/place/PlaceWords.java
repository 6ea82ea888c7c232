package dev.toonreel.library.place;

import dev.toonreel.source.Fields;
import java.util.List;
import java.util.function.Function;

/**
 * What scripts call a place.
 *
 * @param keywords names for this very place
 * @param broad names for something that holds it and others, as {@code house} does; any keyword
 *     beats them
 * @param near names of places that it only stands in for
 */
public record PlaceWords(List<String> keywords, List<String> broad, List<String> near) {
  public static PlaceWords read(Fields pack) {
    Function<String, List<String>> list = key -> pack.get(key, Notes::words).orElse(List.of());
    return new PlaceWords(list.apply("keywords"), list.apply("broad"), list.apply("near"));
  }
}
