package dev.toonreel.media;

import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_ERROR;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;
import static org.bytedeco.ffmpeg.global.avutil.setLogCallback;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avutil.LogCallback;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Loads FFmpeg's libraries once, and turns their return codes into exceptions. */
public final class Natives {
  /** The last error that FFmpeg logged on each thread, which often says more than the code. */
  private static final ThreadLocal<@Nullable String> LOGGED = new ThreadLocal<>();

  private static boolean loaded;
  private static @Nullable String failure;

  private Natives() {}

  /**
   * Loads avutil, swresample, avcodec and avformat, and takes their log off the terminal. Call it
   * before touching any FFmpeg class. Never avdevice: that wants X11, ALSA and PulseAudio.
   */
  public static synchronized void load() throws IOException {
    if (!loaded && failure == null) {
      try {
        Loader.load(avformat.class);
        av_log_set_level(AV_LOG_ERROR);
        setLogCallback(Log.INSTANCE);
        loaded = true;
      } catch (LinkageError e) {
        failure = explain(e);
      }
    }
    if (failure != null) {
      throw new IOException(failure);
    }
  }

  /** Starts {@link #load} in the background. A failure is kept for the call that needs FFmpeg. */
  public static void warm() {
    Thread thread =
        new Thread(
            () -> {
              try {
                load();
              } catch (IOException ignored) {
                // The next load() throws it again.
              }
            },
            "toonreel-natives");
    thread.setDaemon(true);
    thread.start();
  }

  private static String explain(LinkageError error) {
    Throwable root = error;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return "cannot load FFmpeg's libraries for %s %s (%s); they need a writable ~/.javacpp that allows programs to run, and macOS 15, or on Linux glibc 2.35 and libudev.so.1, with libva2, libva-drm2 and libdrm2 on arm64"
        .formatted(
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            String.valueOf(root.getMessage()).lines().findFirst().orElse(""));
  }

  /**
   * Returns a code that is not negative; else throws "{@code failure}: cause".
   *
   * @param failure such as {@code cannot write out.mp4}
   */
  static int check(int code, String failure) throws IOException {
    String logged = LOGGED.get();
    if (logged != null) {
      LOGGED.remove();
    }
    if (code >= 0) {
      return code;
    }
    byte[] text = new byte[256];
    av_strerror(code, text, text.length);
    String cause = new String(text, StandardCharsets.UTF_8).split("\0", -1)[0];
    throw new IOException(failure + ": " + cause + (logged == null ? "" : " (" + logged + ")"));
  }

  /** Returns what FFmpeg has just allocated, or throws if it could not. */
  static <P extends Pointer> P allocated(@Nullable P pointer) throws IOException {
    if (pointer == null || pointer.isNull()) {
      throw new IOException("FFmpeg ran out of memory");
    }
    return pointer;
  }

  /** Returns a file's address for FFmpeg, in which {@code take:1.mp4} names no protocol. */
  static BytePointer url(Path file) {
    return utf8("file:" + file.toAbsolutePath());
  }

  /** Returns a C string. The bindings' own String arguments garble characters past U+FFFF. */
  static BytePointer utf8(String text) {
    return new BytePointer(text, StandardCharsets.UTF_8);
  }

  private static final class Log extends LogCallback {
    /** Held for good: FFmpeg keeps only a native pointer to it. */
    static final Log INSTANCE = new Log();

    @Override
    public void call(int level, BytePointer line) {
      String text = line.getString(StandardCharsets.UTF_8);
      LOGGED.set(text.replaceAll("\\[[^\\]]* @ [^\\]]*\\] ", "").replaceAll("\\s+", " ").strip());
    }
  }
}
