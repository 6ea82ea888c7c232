package dev.toonreel.story.step;

import static dev.toonreel.source.Key.choice;
import static dev.toonreel.source.Key.defined;
import static dev.toonreel.source.Key.mapping;
import static dev.toonreel.source.Key.number;
import static dev.toonreel.source.Key.seconds;
import static dev.toonreel.source.Key.text;
import static dev.toonreel.source.Key.word;

import dev.toonreel.source.Key;
import dev.toonreel.story.world.Moods;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The table of verbs. A row has the reader of its step type, the verb's own key, and the keys that
 * may stand beside it; {@code who} among them makes it an actor's verb.
 */
@SuppressWarnings("ImmutableEnumChecker") // The readers keep no state, and the lists are fixed.
public enum Verb {
  STEPS(StepList::read, defined("steps", "step", "Plays steps in order.").listed(), Options.REPEAT),
  TOGETHER(
      StepList::read,
      defined("together", "step", "Plays steps side by side, until the longest ends.").listed(),
      Options.REPEAT),
  WAIT(Wait::read, seconds("wait", "Lets time pass.")),

  SAY(
      Say::read,
      text("say", "Speaks a line, for as long as its sound lasts, or else its reading time."),
      Options.WHO,
      text("audio", "A recording of it."),
      text("cues", "A file that [times the mouth](voices.md#lips)."),
      number("pace", "Default: the actor's."),
      text("language", "Default: the actor's."),
      text("translation", "A second line of [subtitles](text.md#translations)."),
      word("mood", Options.MOODS, "The face until the actor's next line or `mood` step.")),
  MOOD(
      Feel::read,
      word("mood", Options.MOODS, "Changes the face. A body may have moods of its own."),
      Options.WHO),
  DOES(
      Does::read,
      text(
          "does",
          "Plays a [move](moves.md): an id, an alias or a file. An endless one takes no time and plays on."),
      Options.WHO,
      number("with", "The move's parameters.").named(),
      number("speed", "2 plays it twice as fast."),
      seconds("blend", "The change-over. Default 0.2."),
      text("layer", "Layers add up. Default `base`.")),
  STOP(Stop::read, word("stop", "all base", "Ends the move on a layer, or on `all`."), Options.WHO),

  WALK(
      Go::read,
      word(
          "walk", Options.MARKS, "Walks to a [target](acting.md#targets), until there or blocked."),
      Options.WHO,
      Options.GAIT),
  RUN(Go::read, word("run", Options.MARKS, "Runs there."), Options.WHO),
  ENTER(
      Enter::read,
      word(
          "enter",
          "left right door",
          "Walks in from that side, or by a door. An actor whose first travelling step this is starts off stage."),
      Options.WHO,
      number("x", "Where to. Default: its cast `x`."),
      Options.GAIT),
  EXIT(
      Exit::read,
      word("exit", "left right door", "Walks off that side, or out by a door."),
      Options.WHO,
      Options.GAIT),
  FACE(
      Face::read,
      word("face", "front left right", "Turns that way, or to an actor, prop or spot."),
      Options.WHO),
  VELOCITY(
      Velocity::read,
      number("velocity", "Sets the wanted horizontal speed until it is changed."),
      Options.WHO),
  JUMP(
      Takeoff::read,
      number(
          "jump",
          "[Takes off](physics.md) at once at this speed, until landed or out of sight. A refused jump takes no time."),
      Options.WHO),
  WALL_JUMP(
      Takeoff::readOffWall,
      number("wall_jump", "The same from a wall."),
      Options.WHO,
      number("push", "The speed away from it. Default 4.")),
  LEAP(
      LeapTo::read,
      word(
          "leap",
          Options.MARKS,
          "Crouches, jumps so as to land on a target, on a solid too, and recovers."),
      Options.WHO,
      number("y", "At what level.")),

  SIT(
      Settle::read,
      word(
          "sit",
          "seat ground",
          "Goes to a target and [sits](acting.md#posture); at a surface, on its seat."),
      Options.WHO),
  LIE(Settle::read, word("lie", "bed ground", "Goes there and lies down."), Options.WHO),
  STAND(Rise::read, choice("stand", "up", "Gets up. Travel does so too."), Options.WHO),
  LOOK(
      Regard::readLook,
      word(
          "look",
          "camera up down away none",
          "Looks at a target, eyes first, until the next look or travel."),
      Options.WHO),
  POINT(
      Regard::readPoint,
      word("point", "camera up down away", "Aims an arm at a target."),
      Options.WHO),
  TOUCH(
      Regard::readTouch,
      text("touch", "Goes within reach of a target, and puts a hand on it."),
      Options.WHO),
  TAKE(Handle::read, text("take", "Goes within reach of a prop, and picks it up."), Options.WHO),
  PUT(
      Handle::read,
      text("put", "Puts a prop down."),
      Options.WHO,
      text(
          "onto",
          "A surface, a prop or `ground`. Default: a surface that is near, else the ground.")),
  GIVE(
      Handle::readGift,
      text("give", "Hands a prop over."),
      Options.WHO,
      text("to", "Who gets it.")),
  THROW(
      Handle::read,
      text("throw", "Throws a prop."),
      Options.WHO,
      text("to", "Who catches it, or where it lands.")),
  USE(
      Handle::read,
      text(
          "use",
          "Does what a prop is for: drinks, eats, reads, phones, types or writes; else looks it over."),
      Options.WHO),
  GREET(
      Greet::read,
      text("greet", "Greets another actor, who takes part."),
      Options.WHO,
      choice("how", "hug handshake high_five", "Default `handshake`.")),
  EMOTE(
      Emote::read,
      word("emote", Emote.NAMES, "Shows a sign or any emoji by the head, and takes no time."),
      Options.WHO),
  HOLD(
      Hold::read,
      text(
          "hold",
          "Has a prop at once in the right hand, else the mouth, which lets go of any other."),
      Options.WHO),
  DROP(Drop::read, text("drop", "Has it at once at the actor's feet."), Options.WHO),
  WEAR(
      Wear::read,
      text(
          "wear",
          "Puts on a [wardrobe item](cast.md#the-wardrobe), in place of any other in its slot."),
      Options.WHO),
  TAKE_OFF(
      Wear::readOff,
      text("take_off", "Takes off what is in that item's slot. A slot's name will do."),
      Options.WHO),
  SHOW(
      Show::read,
      text("show", "Makes an actor or prop appear."),
      number("x", "Where."),
      number("y", "At what level."),
      choice("facing", "front left right", "Which way an actor faces."),
      text(
          "spot",
          "On which [spot](acting.md#targets); an actor sits on a seat, and a prop stands on a surface."),
      choice("posture", "sitting lying", "How an actor rests on that spot."),
      choice("how", Antic.COMING, "What a prop [does by itself](acting.md#props-that-move).")),
  HIDE(
      Hide::read,
      text("hide", "Makes it vanish."),
      choice("how", Antic.GOING, "How a prop [goes](acting.md#props-that-move).")),

  PLACE(
      NewPlace::read,
      text("place", "Goes to another place: the camera resets, and all else stays."),
      choice("time", "day dusk night dark", "In this place; default: the scene's."),
      choice("weather", "clear rain snow", "In this place; default: the scene's."),
      text("decor", "Up to three props, with commas, that dress this place."),
      choice(
          "transition",
          "cut fade black wipe iris",
          "All but a cut [take 0.5 s](camera.md#transitions).")),
  FADE(
      Blackout::read,
      choice("fade", "out in", "Closes the picture to black, or opens it, in 0.5 s.")),
  SHOT(
      Shoot::read,
      choice(
          "shot",
          Shoot.SIZES,
          "[Holds a shot](camera.md#choosing-a-shot-yourself) until `auto`, the next place or the end of its `for`."),
      text("of", "An actor, prop or spot, or a list of them. Default: whoever speaks.")
          .listed()
          .orText()),
  CAMERA(
      Aim::read,
      mapping(
          "camera",
          "Aims the camera, eased over `for`. What is left out stays, and the view stays inside the place.",
          Aim.KEYS)),

  CAPTION(
      Caption::read,
      text("caption", "Shows text at the foot of the picture."),
      seconds("stay", "For how long. Default: its reading time.")),
  TITLE(Title::read, text("title", "Shows a title card, for its reading time and a second.")),

  LABEL(
      Label::read,
      text("label", "Shows a [lower third](graphics.md#labels), and takes no time."),
      text("detail", "A smaller line under it."),
      seconds("stay", "For how long. Default 4.")),
  BANNER(
      Banner::read,
      text("banner", "Shows [large words](graphics.md#banners), and takes no time."),
      seconds("stay", "For how long. Default: its reading time and a second.")),
  SLIDE(
      NewSlide::read,
      mapping(
              "slide",
              "Shows a [slide](graphics.md#slides) until the next slide or place, and takes no time. A title or a file alone will do; `none` takes it away.",
              NewSlide.KEYS)
          .orText()),
  BULLET(Bullet::read, text("bullet", "Adds a point to the slide, and takes no time.")),
  SOUND(
      PlaySound::read,
      text("sound", "Starts a [sound](sound.md), by name or file, and takes no time."),
      number("volume", "1 leaves it as it is.")),
  MUSIC(
      PlayMusic::read,
      mapping(
              "music",
              "Changes the [music](sound.md#music), and takes no time. `none` ends it.",
              PlayMusic.KEYS)
          .orText(),
      number("volume", "Default 0.6."));

  /** What several rows share. */
  private static final class Options {
    static final Key WHO =
        text("who", "The actor's id. On `steps` or `together` it serves all the steps inside.");
    static final Key REPEAT = number("repeat", "How many times.");
    static final Key GAIT = choice("gait", "walk run sneak backwards", "Default `walk`.");
    static final String MARKS = "left center right";
    static final String MOODS = String.join(" ", Moods.STANDARD);
  }

  /** The keys that any step may have. */
  public static final List<Key> ON_ANY_STEP =
      List.of(
          Options.WHO,
          seconds("at", "Starts it this long after the start of its list."),
          seconds("for", "Starts the next step after this long."));

  private final Function<StepText, Action> reader;
  private final Key key;
  private final List<Key> options;
  private final boolean needsActor;

  Verb(Function<StepText, Action> reader, Key key, Key... beside) {
    this.reader = reader;
    this.key = key;
    this.options = Stream.of(beside).filter(each -> !each.name().equals("who")).toList();
    this.needsActor = options.size() < beside.length;
  }

  /** Returns every key that some step may have, the verbs first. */
  public static List<Key> allKeys() {
    return Stream.of(
            Stream.of(values()).map(Verb::key),
            ON_ANY_STEP.stream(),
            Stream.of(values()).flatMap(verb -> verb.options.stream()))
        .flatMap(each -> each)
        .toList();
  }

  public Key key() {
    return key;
  }

  public List<Key> options() {
    return options;
  }

  public boolean needsActor() {
    return needsActor;
  }

  Action read(StepText step) {
    Action action = reader.apply(step);
    step.mayPlay(action.brings());
    return action;
  }
}
