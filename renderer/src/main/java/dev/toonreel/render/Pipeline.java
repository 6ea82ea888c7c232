package dev.toonreel.render;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.FrameWriter;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Plays frames in order on the calling thread, paints and converts them on a pool, encodes their
 * sound on one thread, and writes them in order on a thread for each writer. A few slots go round,
 * so memory is flat in the film's length.
 */
final class Pipeline {
  /** For all slots together, at 1080p. A writer may ask for fewer. */
  private static final long SLOT_BUDGET = 88 << 20;

  private static final long PIXELS_1080P = 1920 * 1080;

  /** One to paint while one is written, however large the picture. */
  private static final int FEWEST_SLOTS = 2;

  private record Slot(BufferedImage image, List<FrameWriter.Lane> lanes) {}

  private record Underway(int frame, Slot slot, CompletableFuture<?> written) {}

  private final Reel reel;
  private final Footage footage;
  private final List<FrameWriter> writers;
  private final RenderOptions options;
  private final int slots;
  private final Workers workers;
  private final ExecutorService painters;
  private final ExecutorService writing;
  private final ExecutorService sounding;

  /** Each writer's latest job, which its next one must follow. */
  private final CompletableFuture<?>[] latest;

  private final Deque<Underway> underway = new ArrayDeque<>();

  private Pipeline(Reel reel, List<FrameWriter> writers, RenderOptions options, Workers workers) {
    this.reel = reel;
    footage = painted(reel.footage(), writers);
    this.writers = writers;
    this.options = options;
    this.workers = workers;
    slots = slots(reel, writers, options);
    painters = workers.team("paint", Math.min(options.threads(), slots));
    writing = workers.team("write", writers.size());
    sounding = workers.team("sound", 1);
    latest = new CompletableFuture<?>[writers.size()];
    Arrays.fill(latest, Workers.NOW);
  }

  /** Gives the writers their frames and finishes them. No thread outlives the call. */
  static void run(Reel reel, List<FrameWriter> writers, RenderOptions options) throws IOException {
    try (Workers workers = new Workers(options.cancelled())) {
      new Pipeline(reel, writers, options, workers).playAll();
    }
  }

  private static Footage painted(Footage whole, List<FrameWriter> writers) {
    Size size = whole.size();
    return writers.stream().allMatch(FrameWriter::takesHalfSize)
        ? whole.rough(new Size(size.width() / 2, size.height() / 2)).orElse(whole)
        : whole;
  }

  private static int slots(Reel reel, List<FrameWriter> writers, RenderOptions options) {
    Size size = reel.footage().size();
    long bytesAPixel =
        Integer.BYTES + writers.stream().mapToLong(FrameWriter::laneBytesAPixel).sum();
    long pixels = (long) size.width() * size.height();
    // A larger picture gets as many slots as 1080p does, if the heap has room.
    long budget = SLOT_BUDGET * Math.max(pixels, PIXELS_1080P) / PIXELS_1080P;
    long affordable =
        Math.min(budget, Runtime.getRuntime().maxMemory() / 4) / (bytesAPixel * pixels);
    int lanes = writers.stream().mapToInt(FrameWriter::mostLanes).min().orElseThrow();
    return (int)
        Math.max(FEWEST_SLOTS, Math.min(Math.min(options.threads() + 1L, lanes), affordable));
  }

  private void playAll() throws IOException {
    IntFunction<Cel> pass = footage.play();

    for (int frame = 0; frame < reel.frames(); frame++) {
      workers.check();
      int[] wanting = wanting(frame);
      if (wanting.length > 0) {
        Cel cel = pass.apply(reel.firstFrame() + frame);
        start(frame, cel, underway.size() < slots ? newSlot() : awaitOldest(), wanting);
      }
    }
    for (int i = 0; i < latest.length; i++) {
      latest[i] = workers.after(latest[i], writing, writers.get(i)::finish);
    }
    while (!underway.isEmpty()) {
      awaitOldest();
    }
    workers.await(CompletableFuture.allOf(latest));
  }

  private int[] wanting(int frame) {
    return IntStream.range(0, writers.size()).filter(i -> writers.get(i).wants(frame)).toArray();
  }

  private void start(int frame, Cel cel, Slot slot, int[] wanting) {
    CompletableFuture<?> prepared =
        workers.after(
            Workers.NOW,
            painters,
            () -> {
              Blocks changed = cel.repaint(slot.image());
              for (int i : wanting) {
                slot.lanes().get(i).prepare(slot.image(), changed, frame);
              }
            });
    // A team of one takes its jobs in order.
    CompletableFuture<?> sounded =
        workers.after(
            Workers.NOW,
            sounding,
            () -> {
              for (int i : wanting) {
                slot.lanes().get(i).prepareSound(frame);
              }
            });
    for (int i : wanting) {
      FrameWriter.Lane lane = slot.lanes().get(i);
      latest[i] =
          workers.after(
              CompletableFuture.allOf(latest[i], prepared, sounded),
              writing,
              () -> lane.write(frame));
    }
    underway.add(new Underway(frame, slot, CompletableFuture.allOf(latest)));
  }

  private Slot newSlot() throws IOException {
    List<FrameWriter.Lane> lanes = new ArrayList<>();
    for (FrameWriter writer : writers) {
      lanes.add(writer.newLane());
    }
    return new Slot(Stills.canvas(footage), lanes);
  }

  private Slot awaitOldest() throws IOException {
    Underway oldest = underway.remove();
    workers.await(oldest.written());
    options
        .progress()
        .update(underway.isEmpty() ? reel.frames() : oldest.frame() + 1, reel.frames());
    return oldest.slot();
  }
}
