package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.library.SoundFinder;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Names;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Span;
import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the sound or the music that a header names.
 *
 * @param opening takes a plain script's music file, which covers the whole film, and tells whether
 *     it is the first
 */
record SoundCues(boolean plain, Library library, Ledger ledger, Predicate<Span> opening) {
  Optional<String> name(Cue cue, Span value) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    String name = value.name();
    boolean music = cue.header() == Header.MUSIC;
    boolean file =
        Headings.isFile(name)
            || (plain
                && new Diagnostics()
                    .attempt(() -> Files.isRegularFile(Inputs.resolve(name, value.at())))
                    .orElse(false));
    if (file && music && plain) {
      ledger.note(cue.label().through(value));
      if (!opening.test(value)) {
        diagnostics.warning(
            "header-twice",
            cue.label().at(),
            "a script has one " + cue.label().text() + ", so this one is left out");
      }
      return Optional.empty();
    } else if (file) {
      return Optional.of(name);
    }
    SoundFinder finder = new SoundFinder(library);
    Optional<SoundFinder.Match> match =
        music
            ? finder.music(name)
            : finder
                .sound(name)
                .or(
                    () ->
                        finder
                            .music(name)
                            .filter(
                                piece -> piece.exact() && !piece.name().equals(SoundFinder.NONE)));
    if (match.filter(SoundFinder.Match::exact).isEmpty()) {
      String kind = music ? "music" : "sound";
      String so = match.map(near -> "it is taken as " + near.name()).orElse("it is left out");
      diagnostics.warning(
          "unknown-" + kind,
          value.at(),
          "unknown " + kind + " " + Names.quoted(name) + ", so " + so,
          "toonreel pack list " + (music ? "music" : "sounds") + " shows the names");
    }
    return match.map(SoundFinder.Match::name);
  }
}
