package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Moods;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the cast, as the staging follows it through a scene. Lengths are in stage pixels. */
final class Player {
  /** How it rests. */
  enum Rest {
    STANDING,
    SITTING,
    LYING
  }

  /** Hair and gestures need this much beyond the body at rest. */
  private static final double ELBOW = 30;

  final Persona persona;
  final Guise guise;
  final List<Article> held = new ArrayList<>();

  /** How far it needs to each side of its feet. */
  double room;

  double height;
  double x;

  /** Where it stands or is going to, as {@link Homes} has it, and its spot there. */
  double home;

  @Nullable Spot post;

  boolean present;
  Rest rest = Rest.STANDING;
  @Nullable Spot spot;

  /**
   * Whether its hands have held anything in this scene, so that nothing more can have been in them
   * all along.
   */
  boolean handled;

  /** A mood that a direction gave it, and the lines that it has spoken since. */
  String mood = "";

  int linesInMood;
  boolean looking;

  Player(Persona persona, Guise guise) {
    this.persona = persona;
    this.guise = guise;
    this.room = Lineup.room(new Whereabouts(persona, guise)) + ELBOW;
    this.height = guise.height();
  }

  Keys step(Location at) {
    return new Keys(at).text("who", persona.id());
  }

  Body body() {
    return guise.repertoire().body();
  }

  void moveTo(double there, @Nullable Spot on, Rest how) {
    x = there;
    spot = on;
    rest = how;
  }

  /** Tells whether its role or its name is one of those that belong at a spot. */
  boolean belongsAt(Spot place) {
    return Stream.concat(guise.role().stream(), Stream.of(persona.name()))
        .flatMap(words -> Stream.of(Words.key(words).split(" ", -1)))
        .anyMatch(place.roles()::contains);
  }

  /** The garments that directions have had it put on or take off. */
  final Set<String> dressed = new HashSet<>();

  /** Returns the step that ends a direction's mood, and brings back its own. */
  Node calm(Location at) {
    mood = "";
    return step(at).text("mood", guise.key("mood").orElse(Moods.NEUTRAL)).node();
  }

  /** The spot or prop that it last sat or lay on. */
  String on = Feature.GROUND;

  void settle(Berths.Berth berth, Rest how) {
    moveTo(berth.x(), berth.spot(), how);
    on = berth.name();
  }

  /**
   * Whether it has a line in this scene, and whether the acting has moved it since it was last sent
   * somewhere.
   */
  boolean speaks;

  boolean drifted;

  /** Whether it has gone to reach for something, which leaves it only the acting knows where. */
  boolean strayed;

  /** The seat or post that some business may have drawn it from, and that it goes back to. */
  @Nullable Spot base;

  /** Notes that it is now where it was told to be. */
  void directed() {
    drifted = false;
    strayed = false;
    base = null;
  }

  /** Returns the room that it takes up to each side, as it rests. */
  double spread() {
    return rest != Rest.LYING ? room : spot == null ? 2 * room : 0.45 * height;
  }

  /**
   * Returns how far the middle of that room is from its x. In a bed it is the head end that nobody
   * must hide.
   */
  double offset() {
    return rest != Rest.LYING || spot == null
        ? 0
        : (spot.facing() == Spot.Facing.LEFT ? 0.25 : -0.25) * height;
  }

  /** Makes its home where it is. One who has stopped by its seat is about to take it. */
  void settleHere() {
    home = x;
    post = spot != null || post == null || Math.abs(post.x() - x) > 2 * room ? spot : post;
  }

  /**
   * Returns how far from the stage's edge it must be, to have its head in the picture when it rests
   * in some way.
   */
  double clearance(Rest how) {
    return SetFloor.MARGIN + (how == Rest.LYING ? Math.max(2 * room, 0.8 * height) : room);
  }
}
