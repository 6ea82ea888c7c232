package dev.toonreel.source;

/**
 * A place in a file.
 *
 * @param line from 1; 0 stands for the file as a whole
 * @param column from 1, in code points
 */
public record Location(SourceText source, int line, int column) {
  /** For a value that was typed on the command line or passed by a program. */
  public static final Location CALL = SourceText.of("", "").whole();

  /** Returns the place some columns to the right. */
  public Location shifted(int columns) {
    return new Location(source, line, column + columns);
  }
}
