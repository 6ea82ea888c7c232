package dev.toonreel.tools.parts;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A SHA-256 hash of a list of texts. */
public final class Digest {
  private final MessageDigest sha = sha();

  /** Returns the hash of a file's content, in hex. */
  public static String of(Path file) throws IOException {
    MessageDigest sha = sha();
    try (InputStream in = Files.newInputStream(file)) {
      in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha));
    }
    return HexFormat.of().formatHex(sha.digest());
  }

  /** Adds a text with its length, so that "ab", "c" differs from "a", "bc". */
  public Digest add(String text) {
    sha.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    return this;
  }

  /** Ends the list, and returns the first 128 bits of its hash. */
  public String hex() {
    return HexFormat.of().formatHex(sha.digest(), 0, 16);
  }

  private static MessageDigest sha() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
