package dev.toonreel.stage.trace;

import static dev.toonreel.stage.trace.TraceWriter.rounded;
import static dev.toonreel.stage.trace.TraceWriter.word;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Garment;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.source.Size;
import dev.toonreel.stage.PropState;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Graphic;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;

/** Writes what a full trace adds to one line. */
record StagingWriter(
    JsonGenerator json, Size size, CameraTrack.Setup setup, int shot, double time) {
  void actor(ActorState state) throws IOException {
    Pose pose = state.pose();
    Posed posed = pose.posed();
    json.writeStringField("body", pose.body().id());
    json.writeArrayFieldStart("wears");
    for (Garment garment : pose.body().worn()) {
      json.writeString(garment.item().id());
    }
    json.writeEndArray();
    json.writeStringField(
        "posture", word(state.posture().map(Posture::kind).orElse(Footing.STANDING)));
    json.writeStringField("on", state.posture().map(Posture::on).orElse(null));
    json.writeStringField("looking", state.looking().orElse(null));
    json.writeNumberField("turn", rounded(state.turn()));
    json.writeStringField("word", state.line().flatMap(line -> line.wordAt(time)).orElse(null));
    box(
        "face",
        Boxes.around(posed.face(), setup.view().transform(size.stageWidth(), size.stageHeight())));
    json.writeArrayFieldStart("hands");
    point(posed.anchor(Anchor.OTHER_GRIP));
    point(posed.anchor(Anchor.GRIP));
    json.writeEndArray();
  }

  /** Writes all that belongs to no actor. */
  void rest(List<PropState> props, List<Graphic> texts) throws IOException {
    // A picture's folder is left out, so that a scene traces the same wherever it is kept.
    json.writeStringField("place", setup.place().id().replaceFirst("(?s)^[^(]*/", ""));
    json.writeObjectFieldStart("camera");
    json.writeNumberField("x", rounded(setup.view().x() / size.stageWidth()));
    json.writeNumberField("y", rounded(setup.view().y() / size.stageHeight()));
    json.writeNumberField("zoom", rounded(setup.view().zoom()));
    json.writeNumberField("shot", shot);
    json.writeEndObject();
    json.writeObjectFieldStart("props");
    for (PropState prop : props) {
      prop(prop);
    }
    json.writeEndObject();
    json.writeArrayFieldStart("texts");
    for (Graphic text : texts) {
      json.writeStartObject();
      json.writeStringField("kind", word(text.kind()));
      json.writeStringField("text", text.text());
      box("box", text.box());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void prop(PropState prop) throws IOException {
    json.writeObjectFieldStart(prop.prop().id());
    json.writeBooleanField("visible", prop.visible());
    json.writeFieldName("grip");
    point(prop.grip());
    json.writeStringField("held_by", prop.holder());
    json.writeStringField("on", prop.on());
    json.writeEndObject();
  }

  private void point(Point2D point) throws IOException {
    json.writeStartArray();
    shares(point.getX(), point.getY());
    json.writeEndArray();
  }

  private void box(String name, Rectangle2D box) throws IOException {
    json.writeArrayFieldStart(name);
    shares(box.getMinX(), box.getMinY());
    shares(box.getMaxX(), box.getMaxY());
    json.writeEndArray();
  }

  private void shares(double x, double y) throws IOException {
    json.writeNumber(rounded(x / size.stageWidth()));
    json.writeNumber(rounded(y / size.stageHeight()));
  }
}
