package dev.toonreel.tools.catalog;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Gives each name a file name of plain letters, so that no id can steer a file or a link. */
final class Slugs {
  private static final int LONGEST = 60;

  private final Map<String, String> byName = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** Returns the same slug for the same name, and never one slug for two names. */
  synchronized String of(String name) {
    return byName.computeIfAbsent(name, this::fresh);
  }

  private String fresh(String name) {
    String plain =
        name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-").replaceAll("^-|-$", "");
    String base = plain.isEmpty() ? "pack" : plain.substring(0, Math.min(LONGEST, plain.length()));
    String slug = base;
    for (int count = 2; !taken.add(slug); count++) {
      slug = base + "-" + count;
    }
    return slug;
  }
}
