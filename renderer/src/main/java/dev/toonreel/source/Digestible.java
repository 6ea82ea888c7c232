package dev.toonreel.source;

/** Something that can tell a {@link Digest} all that it stands for, where it is no plain record. */
public interface Digestible {
  void addTo(Digest digest);
}
