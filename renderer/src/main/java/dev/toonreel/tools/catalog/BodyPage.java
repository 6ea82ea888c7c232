package dev.toonreel.tools.catalog;

import dev.toonreel.library.Kind;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Joint;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.Size;
import dev.toonreel.story.world.Moods;
import dev.toonreel.tools.preview.Booth;
import dev.toonreel.tools.preview.Portrait;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The page of one body. */
record BodyPage(Site site, Listing listing, Body body) {
  static final Size PORTRAIT = new Size(400, 400);

  private static final Size FACE = new Size(112, 112);
  private static final int FIRST_MOODS = 5;
  private static final String ROOT = "../";

  /** The share of a close-up that the head takes. */
  private static final double FACE_FILL = 0.86;

  /** Lists the picture of a view at rest. */
  String portrait(View view) {
    return site.files()
        .png(
            site.picture(Kind.BODY, listing.id(), word(view)) + ".png",
            () -> booth(view).picture(Portrait.atRest(body, view), Expression.NEUTRAL));
  }

  private Booth booth(View view) {
    return Booth.framing(Portrait.atRest(body, view).reach(), PORTRAIT, Booth.PAPER);
  }

  private static String word(View view) {
    return view.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  void add() {
    List<View> views =
        body.describe().views().stream()
            .map(view -> View.valueOf(view.view().toUpperCase(Locale.ROOT)))
            .toList();
    Slugs moods = new Slugs();
    Html content =
        Html.of(
            "<header><p class=\"kind\">Body</p><h1>{}</h1>{}</header>\n<div class=\"views\">{}{}</div>\n<h2>Joints</h2><div class=\"joints\">{}</div>\n{}{}{}{}<h2>Use it</h2><pre>cast:\n  ada: {body: {}}</pre>\n{}",
            listing.name(),
            Html.ifAny("<p class=\"lead\">{}</p>", listing.summary()),
            views.stream()
                .map(
                    view ->
                        Html.of(
                            "<figure>{}<figcaption>The {} view</figcaption></figure>",
                            image(view),
                            word(view))),
            views.stream().map(this::rig),
            tree(joints(views), null),
            Html.ifAny(
                "<h2>Colour slots</h2><ul class=\"slots\">{}</ul>\n",
                body.slots().entrySet().stream().map(BodyPage::slot)),
            Html.ifAny(
                "<h2>Moods</h2><div class=\"faces\">{}</div>\n",
                body.moods().stream()
                    .filter(this::isPictured)
                    .map(mood -> face(mood, moods.of(mood)))),
            Html.ifAny(
                "<p>Also: {}</p>\n",
                body.moods().stream()
                    .filter(mood -> !isPictured(mood))
                    .collect(Collectors.joining(", "))),
            Html.ifAny(
                "<h2>Moves that suit it</h2><p class=\"chips\">{}</p>\n",
                site.mainMoves().stream()
                    .filter(this::suits)
                    .map(
                        move ->
                            Html.of(
                                "<a href=\"{}\">{}</a>",
                                ROOT + site.page(Kind.MOVE, move.listing().id()),
                                move.listing().name()))),
            listing.id(),
            Html.facts(
                listing,
                Html.of(
                    "{}{}{}",
                    Html.fact("Set", body.set().id()),
                    Html.fact("Height", Numbers.text(body.height())),
                    Html.fact("Settings", settings()))));
    site.files()
        .text(site.page(Kind.BODY, listing.id()), () -> Html.page(listing.name(), ROOT, content));
  }

  /** The built-in figures share one face, so one of them shows its further moods for all. */
  private boolean isPictured(String mood) {
    return Moods.STANDARD.subList(0, FIRST_MOODS).contains(mood)
        || !listing.file().isEmpty()
        || !body.dresses()
        || body.id().equals("woman");
  }

  private boolean suits(Exhibit move) {
    return move.outings().stream()
        .anyMatch(outing -> outing.suited() && outing.body().equals(listing));
  }

  private String settings() {
    return new TreeMap<>(body.settings())
        .entrySet().stream()
            .map(each -> each.getKey() + " = " + Numbers.text(each.getValue(), 4))
            .collect(Collectors.joining(", "));
  }

  private Html image(View view) {
    return Site.image(ROOT + portrait(view), listing.name() + " from the " + word(view), PORTRAIT);
  }

  /** Lays each pivot, and the bone to its parent, over the portrait. */
  private Html rig(View view) {
    Map<String, Point2D> pivots = booth(view).inPixels(Portrait.atRest(body, view)).joints();
    List<Html> bones = new ArrayList<>();
    List<Html> dots = new ArrayList<>();
    for (Joint joint : body.rig(view).joints()) {
      Point2D at = Objects.requireNonNull(pivots.get(joint.name()));
      Point2D from = joint.parent() == null ? at : pivots.getOrDefault(joint.parent(), at);
      bones.add(
          Html.of(
              "<path d=\"M{} {}L{} {}\"/>",
              Math.round(from.getX()),
              Math.round(from.getY()),
              Math.round(at.getX()),
              Math.round(at.getY())));
      dots.add(
          Html.of(
              "<circle cx=\"{}\" cy=\"{}\" r=\"7\"><title>{}</title></circle>",
              Math.round(at.getX()),
              Math.round(at.getY()),
              joint.name()));
    }
    return Html.of(
        "<figure class=\"rig\">{}<svg viewBox=\"0 0 {} {}\">{}{}</svg><figcaption>Its {} rig</figcaption></figure>",
        image(view),
        PORTRAIT.width(),
        PORTRAIT.height(),
        bones,
        dots,
        word(view));
  }

  private List<Joint> joints(List<View> views) {
    Map<String, Joint> joints = new LinkedHashMap<>();
    views.forEach(
        view -> body.rig(view).joints().forEach(joint -> joints.putIfAbsent(joint.name(), joint)));
    return List.copyOf(joints.values());
  }

  private static Html tree(List<Joint> joints, @Nullable String parent) {
    return Html.ifAny(
        "<ul>{}</ul>",
        joints.stream()
            .filter(joint -> Objects.equals(joint.parent(), parent))
            .map(
                joint ->
                    Html.of(
                        "<li><code>{}</code>{}</li>", joint.name(), tree(joints, joint.name()))));
  }

  private static Html slot(Map.Entry<String, Color> slot) {
    String color = Colors.text(slot.getValue());
    return Html.of(
        "<li><span style=\"background:{}\"></span><b>{}</b> <code>{}</code></li>",
        color,
        slot.getKey(),
        color);
  }

  private Html face(String mood, String slug) {
    String path =
        site.files()
            .png(
                site.picture(Kind.BODY, listing.id(), "mood-" + slug) + ".png",
                () -> closeUp(mood));
    return Html.of(
        "<figure>{}<figcaption>{}</figcaption></figure>",
        Site.image(ROOT + path, listing.name() + ", " + mood, FACE),
        mood);
  }

  private BufferedImage closeUp(String mood) {
    Portrait pose = Portrait.atRest(body, View.FRONT);
    Rectangle2D face = pose.placed(0, 0, Body.STANDARD_HEIGHT).face();
    double scale =
        FACE_FILL * FACE.width() / Math.max(1, Math.max(face.getWidth(), face.getHeight()));
    Point2D feet =
        new Point2D.Double(
            FACE.width() / 2.0 - scale * face.getCenterX(),
            FACE.height() / 2.0 - scale * face.getCenterY());
    return Booth.cutOut(FACE, feet, scale * Body.STANDARD_HEIGHT)
        .picture(pose, new Expression(mood, false, null));
  }
}
