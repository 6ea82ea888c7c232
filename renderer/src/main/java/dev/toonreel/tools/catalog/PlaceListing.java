package dev.toonreel.tools.catalog;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.toonreel.library.Library;
import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.util.List;

/** A place's listing with its spots on a 16:9 stage, which only its artwork can tell. */
record PlaceListing(@JsonUnwrapped Listing listing, List<ListedSpot> spots) {
  record ListedSpot(String name, String kind) {}

  /** A place that cannot be read has no spots; {@code check} tells why. */
  static PlaceListing of(Listing listing, Library library) {
    List<Spot> spots =
        new Diagnostics()
            .attempt(() -> library.place(listing.id(), Location.CALL, Size.DEFAULT).spots())
            .orElse(List.of());
    return new PlaceListing(
        listing,
        spots.stream().map(spot -> new ListedSpot(spot.name(), spot.kind().word())).toList());
  }
}
