package dev.toonreel.puppet.motion;

/** An errand from the inside. */
abstract class Task implements Errand {
  private boolean done;

  /** Acts on what has just happened. Anything due by now must be dealt with. */
  abstract void review();

  /** Returns when it next needs a review, besides at the controller's own events. */
  abstract double due();

  /** Ends it because nothing more is ever going to happen. */
  void strand() {
    end();
  }

  final void end() {
    done = true;
  }

  @Override
  public final boolean done() {
    return done;
  }
}
