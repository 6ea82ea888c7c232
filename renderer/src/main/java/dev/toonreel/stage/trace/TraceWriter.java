package dev.toonreel.stage.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Playhead;
import dev.toonreel.stage.Tableau;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.Speaking;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a performance as JSON Lines. */
public final class TraceWriter {
  private static final JsonFactory JSON =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

  /** Far finer than a pixel, and coarse enough to hide the last bits of floating point. */
  private static final double PRECISION = 1e9;

  private final JsonGenerator json;
  private final Size size;
  private final Performance performance;
  private final Playhead playhead;
  private final TraceFields fields;

  private TraceWriter(JsonGenerator json, Performance performance, TraceFields fields) {
    this.json = json;
    this.size = performance.scene().size();
    this.performance = performance;
    this.playhead = performance.play();
    this.fields = fields;
  }

  /** Writes the frames from one up to another, which is left out, and leaves {@code out} open. */
  public static void write(
      Performance performance, int firstFrame, int endFrame, TraceFields fields, Writer out)
      throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out).setRootValueSeparator(null)) {
      TraceWriter writer = new TraceWriter(json, performance, fields);
      for (int frame = firstFrame; frame < endFrame; frame++) {
        double time = performance.scene().rate().timeOf(frame);
        writer.line(frame, time);
      }
    }
  }

  private void line(int frame, double time) throws IOException {
    Tableau now = playhead.at(time);
    StagingWriter staging =
        new StagingWriter(
            json,
            size,
            performance.camera().setupAt(time),
            fields.full() ? performance.camera().shotAt(time) : 0,
            time);
    json.writeStartObject();
    json.writeNumberField("frame", frame);
    json.writeNumberField("time", time);
    json.writeObjectFieldStart("actors");
    for (ActorState state : now.actors()) {
      json.writeObjectFieldStart(state.actor().id());
      travel(state.position());
      acting(state);
      channels(state);
      if (fields.joints()) {
        joints(state.pose().posed());
      }
      if (fields.full()) {
        staging.actor(state);
      }
      json.writeEndObject();
    }
    json.writeEndObject();
    if (fields.full()) {
      staging.rest(now.props(), playhead.graphics(now));
    }
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void travel(Position position) throws IOException {
    json.writeNumberField("x", rounded(position.x() / size.stageWidth()));
    json.writeNumberField("y", rounded(position.y() / size.stageHeight()));
    json.writeNumberField("vx", rounded(position.vx()));
    json.writeNumberField("vy", rounded(position.vy()));
    json.writeBooleanField("grounded", position.grounded());
    json.writeStringField("facing", word(position.facing()));
  }

  private void acting(ActorState state) throws IOException {
    Mouth mouth = state.pose().expression().mouth();
    json.writeStringField("view", word(state.pose().view()));
    json.writeStringField("move", state.stance().move());
    json.writeStringField("phase", state.stance().phase());
    json.writeBooleanField("visible", state.visible());
    json.writeStringField("mood", state.pose().expression().mood());
    json.writeStringField("mouth", (mouth == null ? Mouth.X : mouth).name());
    json.writeStringField("saying", state.line().map(Speaking::text).orElse(null));
  }

  private void channels(ActorState state) throws IOException {
    List<String> names = state.actor().body().channels().names();
    json.writeObjectFieldStart("channels");
    for (int i = 0; i < names.size(); i++) {
      json.writeNumberField(names.get(i), rounded(state.pose().channel(i)));
    }
    json.writeEndObject();
  }

  private void joints(Posed posed) throws IOException {
    json.writeObjectFieldStart("joints");
    for (Map.Entry<String, Point2D> joint : posed.joints().entrySet()) {
      json.writeArrayFieldStart(joint.getKey());
      json.writeNumber(rounded(joint.getValue().getX() / size.stageWidth()));
      json.writeNumber(rounded(joint.getValue().getY() / size.stageHeight()));
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Adding zero turns -0.0 into 0.0. */
  static double rounded(double value) {
    return Math.rint(value * PRECISION) / PRECISION + 0.0;
  }
}
