package dev.toonreel.stage;

import java.util.function.Supplier;

/**
 * A piece of stage business, which starts now and says when it is over. Longer ones are strung from
 * shorter.
 */
@FunctionalInterface
interface Bit {
  Bit NOTHING = Runnable::run;

  void play(Runnable whenDone);

  default Bit then(Bit next) {
    return whenDone -> play(() -> next.play(whenDone));
  }

  /** Returns a bit that is chosen only as it starts, from the stage as it is by then. */
  static Bit later(Supplier<Bit> choice) {
    return whenDone -> choice.get().play(whenDone);
  }

  static Bit now(Runnable deed) {
    return whenDone -> {
      deed.run();
      whenDone.run();
    };
  }
}
