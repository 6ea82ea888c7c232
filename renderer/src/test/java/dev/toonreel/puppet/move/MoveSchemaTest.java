package dev.toonreel.puppet.move;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveSchemaTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(
              Moves.resource("/dev/toonreel/schema/move.schema.json")
                  .replaceFirst("\"\\$schema\": \"http.*", ""),
              InputFormat.JSON);

  @ParameterizedTest
  @ValueSource(strings = {"sway", "breathe", "cycle_jump", "cycle_jump_fours"})
  void builtInPacksFit(String id) {
    assertThat(SCHEMA.validate(MoveFiles.json(Moves.builtIn(id)), InputFormat.JSON)).isEmpty();
  }

  @Property(seed = "5", tries = 25)
  void whateverIsWrittenFits(@ForAll long seed) {
    assertThat(
            SCHEMA.validate(MoveFiles.json(Moves.text(RandomMoves.text(seed))), InputFormat.JSON))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"amp, apm", "wait, pause", "smooth, soft", "scripts, script", "over, for"})
  void theSchemaRefusesWhatTheReaderDoes(String right, String wrong) {
    String json = Moves.resource("agree.json").replace(right, wrong);
    assertThat(SCHEMA.validate(json, InputFormat.JSON)).isNotEmpty();
    assertThat(Moves.faults(() -> Moves.json(json))).isNotEmpty();
  }
}
