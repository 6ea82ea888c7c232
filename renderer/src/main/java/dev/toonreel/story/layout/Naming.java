package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Where a sentence names one of the cast. */
record Naming(Persona who, Span name) {
  static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+");

  static List<Naming> in(Span sentence, Company company) {
    List<Span> words = sentence.all(WORD).limit(200).toList();
    List<Naming> mentions = new ArrayList<>();
    for (int first = 0; first < words.size(); first++) {
      for (int last = Math.min(words.size() - 1, first + 2); last >= first; last--) {
        Span name = words.get(first).through(words.get(last));
        Optional<Persona> who = company.find(name.typed());
        if (who.isPresent()) {
          mentions.add(new Naming(who.get(), name));
          first = last;
          break;
        }
      }
    }
    return mentions;
  }

  static List<Naming> undescribed(Span words, Company company) {
    return in(words, company).stream()
        .filter(each -> company.description(each.who()).isEmpty())
        .toList();
  }
}
