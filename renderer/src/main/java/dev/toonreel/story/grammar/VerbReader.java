package dev.toonreel.story.grammar;

import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.WordList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a clause's verb, and what the words before it and its form say of the deed. */
record VerbReader(Cursor text, Clause clause) {
  void read() {
    Lexeme auxiliary = null;
    while (text.is(text.next, Lexeme::isAuxiliary)
        || (auxiliary != null && text.is(text.next, "to") && clause.is(Mode.UNREAL))) {
      auxiliary = text.take();
      if (auxiliary.is(Part.WISH, Part.NOT)) {
        clause.modes.add(Mode.UNREAL);
      } else if (auxiliary.is(Part.ATTEMPT)) {
        clause.modes.add(Mode.ATTEMPTED);
      }
      clause.manners.addAll(text.adverbs());
    }
    if (text.is(text.next, Lexeme::isContent) && follows(auxiliary)) {
      name(text.take(), auxiliary);
    } else if (auxiliary != null) {
      clause.typed = auxiliary.key();
      clause.verb =
          switch (auxiliary.part()) {
            case BE -> "be";
            case STOP -> "stop";
            case LEAD -> "begin";
            default -> auxiliary.key();
          };
    }
  }

  /** Tells whether the next word is the verb. */
  private boolean follows(@Nullable Lexeme auxiliary) {
    int index = text.next;
    if (auxiliary == null) {
      return clause.subjects.isEmpty() || !text.isManner(index) || text.isListed(index);
    }
    return switch (auxiliary.part()) {
      case BE ->
          (text.isInflected(index) || text.is(index, WordList.PARTICIPLES))
              && !text.ends(index, "s")
              && (!text.isManner(index) || (text.is(index + 1, "by") && text.isListed(index)));
      case STOP -> text.ends(index, "ing");
      default ->
          text.isListed(index)
              || text.ends(index, "ing")
              || auxiliary.endsWith(" to")
              || clause.is(Mode.UNREAL);
    };
  }

  private void name(Lexeme word, @Nullable Lexeme auxiliary) {
    int after = text.next;
    // In "came hopping", the second verb is the way of coming.
    if (word.verb().equals("come") && text.isInflected(after) && text.ends(after, "ing")) {
      clause.parts.add(text.phrase("in", List.of()));
      call(text.take());
      return;
    } else if (word.verb().equals("get")
        && !text.isManner(after)
        && !text.isNoun(after + 1)
        && (text.is(after, WordList.PARTICIPLES)
            || (text.isListed(after)
                && text.isInflected(after)
                && !text.ends(after, "s")
                && !text.ends(after, "ing")))) {
      clause.modes.add(Mode.PASSIVE);
      call(text.take());
      return;
    }
    call(word);
    if (word.key().equals("lay") && !text.opensNominal(after)) {
      clause.verb = "lie";
    }
    if (word.verb().equals("have")
        && text.isInflected(after)
        && !text.ends(after, "s")
        && !text.isNoun(after + 1)) {
      // What has been done is told, not seen.
      clause.modes.add(Mode.UNREAL);
    } else if (auxiliary != null && auxiliary.is(Part.BE)) {
      clause.modes.add(
          word.endsWith("ing") || word.isIn(WordList.RESTING) ? Mode.STATE : Mode.PASSIVE);
    } else if (auxiliary != null && auxiliary.is(Part.STOP)) {
      clause.modes.add(Mode.STOPPED);
    } else if (auxiliary == null
        && (word.endsWith("ing") || word.key().equals("seated"))
        && word.isInflected()) {
      clause.modes.add(clause.subjects.isEmpty() ? Mode.PARTICIPLE : Mode.STATE);
    } else if (clause.subjects.isEmpty() && word.endsWith("ed") && text.is(after, "by")) {
      clause.modes.add(Mode.PASSIVE);
    }
  }

  private void call(Lexeme word) {
    clause.typed = word.key();
    clause.verb = word.key().equals("left") ? "leave" : word.isListed() ? word.verb() : word.key();
  }
}
