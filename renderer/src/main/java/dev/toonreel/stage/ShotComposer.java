package dev.toonreel.stage;

import dev.toonreel.library.Place;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.EmoteArt;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Shadow;
import dev.toonreel.stage.frame.Shot;
import dev.toonreel.stage.scenery.Backdrop;
import dev.toonreel.stage.scenery.CastLight;
import dev.toonreel.stage.scenery.Platforms;
import dev.toonreel.story.world.World;
import dev.toonreel.time.Track;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts what is on the stage into the layers of a shot. */
record ShotComposer(World world, Furniture furniture, Platforms platforms, CastLight castLight) {
  private static final double OVER_THE_SET = -1000;

  /** Returns the stage as the camera sees it, with some marks over everything. */
  Shot shot(CameraTrack.Setup setup, Tableau now, List<Placed> marks) {
    Size size = world.size();
    AffineTransform view = setup.view().transform(size.stageWidth(), size.stageHeight());
    List<Layer> layers = new ArrayList<>();
    Map<String, Map<Anchor, Placed>> held = new HashMap<>();
    for (PropState prop : now.props()) {
      String holder = prop.holder();
      if (prop.visible() && holder == null) {
        standing(prop, view, layers);
      } else if (prop.visible()) {
        held.computeIfAbsent(holder, id -> new EnumMap<>(Anchor.class))
            .put(prop.hand(), prop.picture());
      }
    }
    for (ActorState actor : now.actors()) {
      if (actor.visible()) {
        actor(actor, held.getOrDefault(actor.actor().id(), Map.of()), view, layers);
      }
    }
    layers.replaceAll(layer -> castLight.on(layer, setup.place().light()));
    for (ActorState actor : now.actors()) {
      EmoteArt.of(actor, world.size())
          .ifPresent(
              sign -> layers.add(new Layer(Layer.Kind.MOVING, OVER_THE_SET, view, List.of(sign))));
    }
    now.props().stream()
        .filter(prop -> !prop.around().isEmpty())
        .forEach(
            prop -> layers.add(new Layer(Layer.Kind.MOVING, OVER_THE_SET, view, prop.around())));
    layers.addAll(0, scenery(setup, now.time(), view));
    if (!marks.isEmpty()) {
      layers.add(new Layer(Layer.Kind.MOVING, Double.NEGATIVE_INFINITY, view, marks));
    }
    return new Shot(setup.place().backing(), layers);
  }

  private List<Layer> scenery(CameraTrack.Setup setup, double time, AffineTransform view) {
    Place place = setup.place();
    List<Layer> layers =
        new ArrayList<>(
            Backdrop.layers(
                place,
                setup.view(),
                world.size(),
                Track.elapsed(setup.ambient(), time),
                door -> furniture.openness(door, time)));
    Drawing solids = platforms.in(place);
    if (!solids.marks().isEmpty()) {
      layers.add(
          new Layer(
              Layer.Kind.STILL,
              Layer.FLOOR + 0.5,
              view,
              List.of(new Placed(solids, new AffineTransform()))));
    }
    return layers;
  }

  private void standing(PropState prop, AffineTransform view, List<Layer> layers) {
    if (prop.prop().shadow()) {
      Rectangle2D box =
          Boxes.around(prop.picture().drawing().solidBounds(), prop.picture().transform());
      Shadow.under(box, prop.depth(), world)
          .ifPresent(shadow -> layers.add(Layer.ofShadow(shadow, view)));
    }
    layers.add(new Layer(Layer.Kind.MOVING, prop.depth(), view, List.of(prop.picture())));
  }

  private void actor(
      ActorState state, Map<Anchor, Placed> held, AffineTransform view, List<Layer> layers) {
    Pose pose = state.pose();
    Position position = state.position();
    if (state.actor().shadow() && position.floor().isPresent()) {
      layers.add(
          Layer.ofShadow(
              Shadow.of(
                  pose.posed().bounds(),
                  state.posture().isPresent()
                      ? pose.posed().anchor(Anchor.SEAT).getX()
                      : position.x(),
                  pose.placement().height(),
                  position.floor().getAsDouble(),
                  world),
              view));
    }
    layers.add(
        new Layer(
            Layer.Kind.ACTOR, state.depth(), view, pose.posed().pieces(pose.expression(), held)));
  }
}
