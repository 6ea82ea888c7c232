package dev.toonreel.source;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A SHA-256 hash of a list of values, for one thread. */
public final class Digest {
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> record) {
          List<Field> fields =
              Arrays.stream(record.getDeclaredFields())
                  .filter(field -> !Modifier.isStatic(field.getModifiers()))
                  .toList();
          fields.forEach(field -> field.setAccessible(true));
          return fields;
        }
      };

  private final MessageDigest sha = sha();
  private final ByteBuffer numbers = ByteBuffer.allocate(512);
  private final double[] six = new double[6];

  /** Returns the hash of a file's content, in hex. */
  public static String of(Path file) throws IOException {
    MessageDigest sha = sha();
    try (InputStream in = Files.newInputStream(file)) {
      in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), sha));
    }
    return HexFormat.of().formatHex(sha.digest());
  }

  /** Adds a text with its length, so that "ab", "c" differs from "a", "bc". */
  public Digest add(String text) {
    flush();
    sha.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    return this;
  }

  public Digest add(byte[] bytes) {
    add(bytes.length).flush();
    sha.update(bytes);
    return this;
  }

  /** Adds a number exactly, but for the sign of zero. */
  public Digest add(double number) {
    if (!numbers.hasRemaining()) {
      flush();
    }
    numbers.putDouble(number + 0.0);
    return this;
  }

  public Digest add(AffineTransform transform) {
    transform.getMatrix(six);
    return addFirst(6);
  }

  /**
   * Adds values by their content; a record gives every component, so none can be forgotten. What
   * cannot be looked into, such as a lambda, makes the hash unlike any other.
   */
  public Digest addAll(@Nullable Object... values) {
    for (Object value : values) {
      addValue(value);
    }
    return this;
  }

  private void addValue(@Nullable Object value) {
    add(value == null ? 0 : kindOf(value));
    if (value instanceof Digestible known) {
      known.addTo(this);
    } else if (value instanceof Number number) {
      add(number.doubleValue());
    } else if (value instanceof List<?> list) {
      add(list.size());
      list.forEach(this::addValue);
    } else if (value instanceof Record record) {
      addRecord(record);
    } else if (value instanceof AffineTransform transform) {
      add(transform);
    } else if (value instanceof Shape shape) {
      addShape(shape);
    } else if (value instanceof Color color) {
      add(color.getRGB());
    } else if (value instanceof Enum<?> constant) {
      add(constant.name());
    } else if (value instanceof String || value instanceof Boolean) {
      add(value.toString());
    } else if (value != null) {
      add(UUID.randomUUID().toString());
    }
  }

  /** The class of a list follows its length and its maker, so it tells nothing. */
  private static int kindOf(Object value) {
    return value instanceof List ? 1 : value.getClass().getName().hashCode();
  }

  private void addRecord(Record record) {
    try {
      for (Field field : FIELDS.get(record.getClass())) {
        addValue(field.get(record));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private void addShape(Shape shape) {
    PathIterator path = shape.getPathIterator(null);
    for (add(path.getWindingRule()); !path.isDone(); path.next()) {
      int kind = path.currentSegment(six);
      // A line has one point, a quadratic curve two and a cubic three, as their constants do.
      add(kind).addFirst(kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind));
    }
    add(-1);
  }

  private Digest addFirst(int count) {
    for (int i = 0; i < count; i++) {
      add(six[i]);
    }
    return this;
  }

  /** Ends the list, and returns the first 128 bits of its hash. */
  public byte[] bytes() {
    flush();
    return Arrays.copyOf(sha.digest(), 16);
  }

  /** Ends the list, and returns those bits in hex. */
  public String hex() {
    return HexFormat.of().formatHex(bytes());
  }

  private void flush() {
    sha.update(numbers.array(), 0, numbers.position());
    numbers.clear();
  }

  private static MessageDigest sha() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
