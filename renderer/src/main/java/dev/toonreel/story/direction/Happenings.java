package dev.toonreel.story.direction;

import dev.toonreel.library.thing.Things;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Likenesses.Picture;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a clause about a thing, or a fragment: what is heard, and what comes, goes or moves by
 * itself.
 */
record Happenings(Knowledge known, Noises noises, FilmHeaders headers) {
  private static final double PASSING = 1.3;

  void read(Gloss gloss, @Nullable Nominal subject) {
    if (gloss.clause.is(Mode.UNREAL)) {
      gloss.skip("tells of something that does not happen", "");
    } else if (subject != null && subject.is(WordList.LOGOS)) {
      logo(gloss, subject);
    } else if (noises.music(gloss, subject)) {
      return;
    } else if (subject != null
        && noises.isNoise(subject)
        && (gloss.clause.verb().equals("stop")
            || event(gloss.clause).filter(event -> event.is(Sense.VANISH)).isPresent())) {
      gloss.pause(OptionalDouble.empty());
      gloss.near(true);
    } else if (noises.sound(gloss, subject)) {
      // What pops is gone, and what rings is seen to if it is there.
      Optional.ofNullable(subject)
          .filter(
              thing ->
                  !gloss.clause.verb().isEmpty()
                      && !gloss.clause.mentions(WordList.FAR)
                      && known
                          .nouns()
                          .site(thing)
                          .filter(site -> !site.image().isEmpty())
                          .isPresent())
          .ifPresent(
              thing ->
                  Optional.of(Meaning.of(Sense.APPEAR, "roll"))
                      .filter(
                          rolls ->
                              thing.opensWith(Part.INDEFINITE)
                                  && gloss.clause.hasParticle("up", "in", "past", "by", "along"))
                      .or(() -> event(gloss.clause).flatMap(Meaning::rest))
                      .ifPresent(seen -> thing(gloss, thing, seen)));
      gloss.deeds.replaceAll(deed -> deed.is(Act.STIR) ? deed.done(How.ANY) : deed);
    } else if (subject == null || !thing(gloss, subject)) {
      gloss.skip("cannot be shown", "");
    }
    noises.alongside(gloss);
  }

  /** With no file to show, the name before the word stands in for it, or else the film's title. */
  private void logo(Gloss gloss, Nominal subject) {
    List<Lexeme> name =
        subject.words().stream()
            .skip(1)
            .filter(
                word -> !word.isIn(WordList.LOGOS) && Character.isUpperCase(word.span().first()))
            .toList();
    Optional<Span> words =
        name.isEmpty()
            ? headers.title()
            : Optional.of(name.get(0).span().through(name.get(name.size() - 1).span()));
    Keys step = new Keys(gloss.at);
    gloss.near(headers.logo().isEmpty());
    headers
        .logo()
        .map(
            file ->
                new Beat.Cue(
                    Header.SLIDE,
                    step.keys("slide", new Keys(gloss.at).text("image", file)),
                    gloss.at))
        .or(
            () ->
                words.map(
                    text ->
                        new Beat.Cue(
                            Header.SLIDE,
                            step.keys("slide", new Keys(gloss.at).text("title", text.text())),
                            gloss.at)))
        .ifPresentOrElse(
            gloss.beats::add, () -> gloss.skip("needs a line such as Logo: logo.png", ""));
  }

  private Optional<Meaning> event(Clause clause) {
    Set<String> beside = clause.stems();
    if (clause
        .objects()
        .anyMatch(
            part ->
                part.link().isEmpty()
                    && known.nouns().site(part).filter(Feature::portable).isPresent())) {
      beside.add("something");
    } else {
      beside.remove("something");
    }
    return clause.verb().isEmpty()
        ? Optional.of(Meaning.of(Sense.BE, ""))
        : known.book().event(clause.verb(), beside);
  }

  private boolean thing(Gloss gloss, Nominal subject) {
    Clause clause = gloss.clause;
    Optional<Meaning> event =
        event(clause).map(each -> each.is(Sense.NOISE) ? each.rest().orElse(each) : each);
    if (known.nouns().isHere(subject)
        && event.filter(each -> each.value().equals("shake")).isPresent()
        && !subject.opensWith(Part.INDEFINITE)) {
      gloss.add(Act.SOUND, "rumble");
      gloss.near(true);
      return true;
    }
    // Whatever a new thing is said to do, it is at least seen.
    boolean guessed =
        event.filter(each -> !each.is(Sense.NOISE)).isEmpty()
            && (subject.opensWith(Part.INDEFINITE)
                || (subject.opensWith(Part.OPEN) && subject.head().isPlural()))
            && known.nouns().hasOwnPicture(subject)
            && !clause.mentions(WordList.FAR);
    Meaning meaning =
        guessed ? Meaning.of(Sense.APPEAR, "") : event.orElse(Meaning.of(Sense.SKIP, ""));
    gloss.near(guessed);
    // In "the pan bursts into flames" it is the flames that appear, and in "the wind blows her hat
    // away" the hat that goes.
    return thing(
        gloss,
        Stream.concat(
                clause.linked("into").filter(part -> clause.verb().equals("burst")),
                clause.objects().filter(part -> meaning.needs().contains("something")))
            .findFirst()
            .orElse(subject),
        meaning);
  }

  private boolean thing(Gloss gloss, Nominal shown, Meaning event) {
    Clause clause = gloss.clause;
    Nouns nouns = known.nouns();
    String swarm = swarm(shown, event, clause);
    Optional<String> image =
        nouns
            .site(shown)
            .map(Feature::image)
            .filter(each -> !each.isEmpty() && swarm.isEmpty())
            .or(
                () ->
                    nouns
                        .picture(shown)
                        .map(Picture::image)
                        .filter(
                            near ->
                                !swarm.isEmpty()
                                    || shown.is(WordList.AIRBORNE)
                                    || (!event.is(Sense.BE)
                                        && shown
                                            .names()
                                            .anyMatch(name -> Things.named(name).isPresent()))));
    boolean stays = event.is(Sense.BE) && swarm.isEmpty();
    if (!(event.is(Sense.APPEAR, Sense.VANISH, Sense.STIR, Sense.BE) || !swarm.isEmpty())
        || image.isEmpty()
        || shown.is(WordList.VAGUE)
        || (shown.is(WordList.FIXTURES)
            && shown.opensWith(Part.ARTICLE)
            && !shown.head().isPlural()
            && !event.is(Sense.STIR))
        || (stays && shown.is(Part.IT, Part.THEY))
        || (nouns.isHere(shown)
            && swarm.isEmpty()
            && !(shown.opensWith(Part.INDEFINITE) && event.value().matches("roll|fly")))
        || (stays && !clause.is(Mode.INVERTED) && clause.objects().findAny().isPresent())) {
      return false;
    }
    Feature where =
        Stream.concat(
                clause.linked(WordList.PUT_ON),
                clause.subjects().stream()
                    .filter(
                        part -> !clause.objects().anyMatch(shown::equals) && part.is(Part.OPEN)))
            .filter(part -> !part.equals(shown))
            .flatMap(part -> nouns.site(part).stream())
            .findFirst()
            .orElse(null);
    Act act =
        event.is(Sense.VANISH) && swarm.isEmpty()
            ? Act.REMOVE
            : event.is(Sense.STIR) && swarm.isEmpty() ? Act.STIR : Act.APPEAR;
    boolean aloft =
        (shown.is(WordList.AIRBORNE) || shown.is(WordList.LIKENESSES))
            && !clause.linked(WordList.UPON).findAny().isPresent();
    gloss.deeds.add(
        Deed.of(act, image.orElseThrow(), null, gloss.at)
            .toward(null, where)
            .done(stays ? How.ALREADY : aloft ? How.FLOATING : How.USUAL)
            .playing(swarm.isEmpty() ? event.value().replace("rain", "fall") : swarm));
    if (act == Act.APPEAR
        && swarm.isEmpty()
        && event.value().matches("roll|fly|float")
        && (clause.hasParticle("past", "by")
            || clause.linked("past").findAny().isPresent()
            || (aloft && clause.hasParticle("out")))) {
      // What goes past is gone.
      gloss.pause(OptionalDouble.of(PASSING));
      gloss.deeds.add(
          Deed.of(Act.REMOVE, image.orElseThrow(), null, gloss.at).playing(event.value()));
    }
    nouns.site(shown).filter(site -> swarm.isEmpty()).ifPresent(nouns::remember);
    return true;
  }

  /** Returns how a thing that comes in numbers moves; nothing, if it is one thing or lies still. */
  private static String swarm(Nominal thing, Meaning event, Clause clause) {
    if (event.is(Sense.VANISH) && !event.value().equals("float")) {
      return "";
    } else if (event.is(Sense.BE)
        && !clause.verb().isEmpty()
        && !clause.hasParticle(WordList.PARTICLES)
        && !clause.verb().equals("fill")) {
      return "";
    } else if (thing.mentions(WordList.RAINING)
        || (thing.head().isPlural() && event.value().equals("rain"))) {
      return "rain";
    }
    return thing.mentions(WordList.RISING) ? (event.value().equals("fall") ? "rain" : "plume") : "";
  }

  /** Reads a thing that shows over someone's head as a sign of theirs. */
  boolean sign(Gloss gloss, Nominal subject) {
    Optional<Picture> sign =
        known
            .nouns()
            .picture(subject)
            .filter(picture -> Things.named(picture.image()).isPresent())
            .filter(picture -> !gloss.clause.is(Mode.UNREAL));
    sign.ifPresent(picture -> gloss.add(Act.EMOTE, picture.image()));
    return sign.isPresent();
  }
}
