package dev.toonreel.stage;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.mix.Cue;
import dev.toonreel.audio.mix.Mix;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.audio.mix.MusicCue;
import dev.toonreel.audio.mix.Stem;
import dev.toonreel.library.Place;
import dev.toonreel.puppet.motion.Contact;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.SceneSound;
import dev.toonreel.story.step.PlayMusic;
import dev.toonreel.story.step.PlaySound;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers all that is heard during the rehearsal, and makes the mix of it. */
final class FilmSound {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  /** Seconds. Sounds of one kind that are closer than this are heard as one, only louder. */
  private static final double APART = 0.08;

  /** An ambience that is asked for is a sound to notice, so it plays this much louder. */
  private static final double FOREGROUND = 3;

  private static final double AMBIENCE_FADE = 0.4;

  /** Birds sing where consonants are, but steady noise that dips any further is heard to pump. */
  private static final double AMBIENCE_DUCK = 0.7;

  /** A user's file is taken to be as loud as speech, where the recipe that it replaces is not. */
  private static final double RECORDED_AMBIENCE = 0.1;

  private static final double RECORDED_FOLEY = 0.3;

  private record Effect(Foley action, double time, double volume) {}

  private final SceneSound settings;
  private final List<Cue> cues = new ArrayList<>();
  private final List<MusicCue> music = new ArrayList<>();
  private final List<MusicCue> loops = new ArrayList<>();
  private final List<MusicCue> ambience = new ArrayList<>();
  private final List<Effect> effects = new ArrayList<>();
  private final NavigableSet<Double> placeChanges = new TreeSet<>();

  FilmSound(Scene scene) {
    this.settings = scene.sound();
    change(music, settings.music(), 0, NEVER);
    enter(scene.place(), 0);
  }

  void speak(Clip line, Call call) {
    cues.add(new Cue(line, call.start(), call.cut(), 1, true));
  }

  /** What is made to go round plays once, or for as long as its step says. */
  void play(PlaySound step, Call call) {
    Audible sound = step.sound();
    if (sound.loops()) {
      boolean tune = sound.cadence() != null;
      Music looped =
          new Music(
              sound.clip(),
              step.volume() * (tune ? 1 : FOREGROUND),
              call.step().length().isPresent(),
              AMBIENCE_FADE,
              tune ? 0.3 : AMBIENCE_DUCK,
              sound.cadence());
      loops.add(new MusicCue(looped, call.start(), call.cut()));
    } else {
      cues.add(new Cue(sound.clip(), call.start(), call.cut(), step.volume(), step.speech()));
    }
  }

  void play(PlayMusic step, Call call) {
    change(music, step.music(), call.start(), call.cut());
  }

  /** Ends the last of a row of cues, and starts the next if there is one. */
  private static void change(List<MusicCue> row, @Nullable Music next, double time, double end) {
    if (!row.isEmpty()) {
      MusicCue last = row.remove(row.size() - 1);
      boolean goesOn = last.music().equals(next) && last.music().loop() && last.end() > time;
      row.add(new MusicCue(last.music(), last.start(), goesOn ? end : Math.min(last.end(), time)));
      if (goesOn) {
        return;
      }
    }
    if (next != null) {
      row.add(new MusicCue(next, time, end));
    }
  }

  void enter(Place place, double time) {
    placeChanges.add(time);
    Music heard =
        place
            .ambience()
            .map(settings.ambience()::get)
            .map(
                clip ->
                    new Music(
                        clip,
                        clip.isRecorded() ? RECORDED_AMBIENCE : 1,
                        true,
                        AMBIENCE_FADE,
                        AMBIENCE_DUCK,
                        null))
            .orElse(null);
    change(ambience, heard, time, NEVER);
  }

  /** Sounds an action, if the scene has {@code effects}. */
  void effect(Foley action, double time) {
    effects.add(new Effect(action, time, 1));
  }

  /** Adds the sounds of the actors' feet, and returns the whole. */
  Mix finish(Collection<ActorTracks> actors, double stageWidth, double duration) {
    if (!settings.foley().isEmpty()) {
      actors.forEach(actor -> addFeet(actor, stageWidth, duration));
    }
    Stem story = new Stem(cues, Stream.concat(music.stream(), loops.stream()).toList());
    return new Mix(story, new Stem(foley(), ambience), duration, settings.loudness());
  }

  private void addFeet(ActorTracks actor, double stageWidth, double duration) {
    double weight = Math.min(1.2, actor.actor().height() / Body.STANDARD_HEIGHT);
    int count = 0;
    for (Contact contact : actor.contacts(duration)) {
      double x = actor.positionAt(contact.time()).x();
      Foley action =
          switch (contact.kind()) {
            case STEP -> Foley.STEP;
            case TAKE_OFF -> Foley.JUMP;
            case LANDING -> Foley.LAND;
          };
      if (actor.visibleAt(contact.time()) && x >= 0 && x <= stageWidth) {
        // No two feet fall alike.
        effects.add(new Effect(action, contact.time(), weight * (count++ % 2 == 0 ? 1 : 0.8)));
      }
    }
  }

  /** Setting the stage for a new place makes no sound. */
  private List<Cue> foley() {
    List<Cue> heard = new ArrayList<>();
    Map<Foley, Double> latest = new EnumMap<>(Foley.class);
    effects.sort(Comparator.comparingDouble(Effect::time));
    for (Effect effect : effects) {
      Clip clip = settings.foley().get(effect.action());
      double time = effect.time();
      if (clip != null
          && placeChanges.subSet(time - APART, time + APART).isEmpty()
          && time - latest.getOrDefault(effect.action(), -NEVER) > APART) {
        latest.put(effect.action(), time);
        double volume = effect.action().volume() * effect.volume();
        heard.add(
            new Cue(
                clip, time, NEVER, clip.isRecorded() ? RECORDED_FOLEY * volume : volume, false));
      }
    }
    return heard;
  }
}
