package dev.toonreel.cli;

import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import picocli.CommandLine.ITypeConverter;

/** Reads a time on the command line as a scene does. */
final class Seconds implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) {
    return Numbers.seconds(text, Location.CALL);
  }
}
