package dev.toonreel.cli;

import dev.toonreel.tools.parts.Share;
import picocli.CommandLine.ITypeConverter;

/** Reads {@code K/N} on the command line. */
final class Shares implements ITypeConverter<Share> {
  @Override
  public Share convert(String text) {
    return Share.parse(text);
  }
}
