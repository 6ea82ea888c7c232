package dev.toonreel.stage.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.source.Size;
import dev.toonreel.stage.ActorState;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Playhead;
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
  private final boolean joints;

  private TraceWriter(JsonGenerator json, Size size, boolean joints) {
    this.json = json;
    this.size = size;
    this.joints = joints;
  }

  /** Writes the frames from one up to another, which is left out, and leaves {@code out} open. */
  public static void write(
      Performance performance, int firstFrame, int endFrame, boolean joints, Writer out)
      throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out).setRootValueSeparator(null)) {
      TraceWriter writer = new TraceWriter(json, performance.scene().size(), joints);
      Playhead playhead = performance.play();
      for (int frame = firstFrame; frame < endFrame; frame++) {
        double time = performance.scene().rate().timeOf(frame);
        writer.line(frame, time, playhead.moments(time));
      }
    }
  }

  private void line(int frame, double time, List<ActorState> moments) throws IOException {
    json.writeStartObject();
    json.writeNumberField("frame", frame);
    json.writeNumberField("time", time);
    json.writeObjectFieldStart("actors");
    for (ActorState moment : moments) {
      json.writeObjectFieldStart(moment.actor().id());
      travel(moment.stance().position());
      acting(moment);
      channels(moment);
      if (joints) {
        joints(moment.pose());
      }
      json.writeEndObject();
    }
    json.writeEndObject();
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

  private void acting(ActorState moment) throws IOException {
    Mouth mouth = moment.expression().mouth();
    json.writeStringField("view", word(moment.stance().view()));
    json.writeStringField("move", moment.stance().move());
    json.writeStringField("phase", moment.stance().phase());
    json.writeBooleanField("visible", moment.visible());
    json.writeStringField("mood", moment.expression().mood());
    json.writeStringField("mouth", (mouth == null ? Mouth.X : mouth).name());
    json.writeStringField("saying", moment.saying().orElse(null));
  }

  private void channels(ActorState moment) throws IOException {
    List<String> names = moment.actor().body().channels().names();
    json.writeObjectFieldStart("channels");
    for (int i = 0; i < names.size(); i++) {
      json.writeNumberField(names.get(i), rounded(moment.channel(i)));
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

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Adding zero turns -0.0 into 0.0. */
  private static double rounded(double value) {
    return Math.rint(value * PRECISION) / PRECISION + 0.0;
  }
}
