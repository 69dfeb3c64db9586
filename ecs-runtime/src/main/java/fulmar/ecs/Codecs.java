package fulmar.ecs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns object components into bytes and back: by a registered codec, or from the declared types of
 * a record. A snapshot never names a class to load, so it cannot make one of its own choosing.
 */
final class Codecs {
  private record Part(Method accessor, Type type) {}

  /** The classes of what {@code List.of}, {@code List.copyOf} and {@code Stream.toList} return. */
  private static final List<Class<?>> CONSTANT_LISTS =
      List.of(List.of().getClass(), List.of(0).getClass());

  private final Map<Class<?>, Codec<?>> registered;
  private final Map<Class<?>, String> layouts = new HashMap<>();

  /** Looking a record's parts up costs many times more than writing them. */
  private final Map<Class<?>, Part[]> partsByRecord = new HashMap<>();

  Codecs(Map<Class<?>, Codec<?>> registered) {
    this.registered = registered;
  }

  /** The names and types of all that a class's bytes hold, in order. */
  String layoutOf(Class<?> type) {
    return layouts.computeIfAbsent(type, _ -> layoutOf(type, new HashSet<>()));
  }

  private String layoutOf(Type type, Set<Class<?>> described) {
    if (type instanceof ParameterizedType list
        && rawOf(list) == List.class
        && !registered.containsKey(List.class)) {
      return layoutOf(elementOf(list), described) + "...";
    }
    if (!(type instanceof Class<?> raw)) {
      return type.getTypeName();
    }
    if (registered.containsKey(raw) || raw.isEnum() || !described.add(raw)) {
      return raw.getSimpleName();
    } else if (raw.isRecord()) {
      return Stream.of(raw.getRecordComponents())
          .map(part -> part.getName() + ":" + layoutOf(part.getGenericType(), described))
          .collect(Collectors.joining(" ", raw.getSimpleName() + "(", ")"));
    } else if (raw.isSealed()) {
      return Stream.of(raw.getPermittedSubclasses())
          .map(choice -> layoutOf(choice, described))
          .collect(Collectors.joining("|", "(", ")"));
    }
    return raw.isArray() ? layoutOf(raw.componentType(), described) + "[]" : raw.getSimpleName();
  }

  /** Returns whether the value is constant all through, so that its bytes will always be these. */
  @SuppressWarnings("unchecked")
  boolean write(Type type, @Nullable Object value, DataOutput out) throws IOException {
    out.writeBoolean(value != null);
    if (value == null) {
      return true;
    }
    boolean constant = true;
    Class<?> raw = rawOf(type);
    Codec<?> codec = registered.get(raw);
    if (codec != null) {
      ((Codec<Object>) codec).write(value, out);
      constant = false;
    } else if (raw.isPrimitive()) {
      writePlain(raw, value, out);
    } else if (raw.isEnum()) {
      out.writeUTF(((Enum<?>) value).name());
    } else if (raw.isRecord()) {
      for (Part part : partsByRecord.computeIfAbsent(raw, Codecs::partsOf)) {
        constant &= write(part.type(), valueOf(part.accessor(), value), out);
      }
    } else if (raw.isSealed()) {
      Class<?> choice =
          Stream.of(raw.getPermittedSubclasses())
              .filter(c -> c.isInstance(value))
              .findFirst()
              .orElseThrow();
      out.writeUTF(choice.getSimpleName());
      constant = write(choice, value, out);
    } else if (raw.isArray()) {
      constant = false;
      out.writeInt(Array.getLength(value));
      for (int i = 0; i < Array.getLength(value); i++) {
        write(raw.componentType(), Array.get(value, i), out);
      }
    } else if (raw == List.class) {
      out.writeInt(((List<?>) value).size());
      constant = CONSTANT_LISTS.contains(value.getClass());
      for (Object element : (List<?>) value) {
        constant &= write(elementOf(type), element, out);
      }
    } else {
      writePlain(raw, value, out);
    }
    return constant;
  }

  @Nullable Object read(Type type, DataInput in) throws IOException {
    if (!in.readBoolean()) {
      return null;
    }
    Class<?> raw = rawOf(type);
    Codec<?> codec = registered.get(raw);
    if (codec != null) {
      return codec.read(in);
    } else if (raw.isEnum()) {
      return named(
          raw.getEnumConstants(), constant -> ((Enum<?>) constant).name(), in.readUTF(), raw);
    } else if (raw.isRecord()) {
      return readRecord(raw, in);
    } else if (raw.isSealed()) {
      return read(named(raw.getPermittedSubclasses(), Class::getSimpleName, in.readUTF(), raw), in);
    } else if (raw.isArray()) {
      Object array = Array.newInstance(raw.componentType(), in.readInt());
      for (int i = 0; i < Array.getLength(array); i++) {
        Array.set(array, i, read(raw.componentType(), in));
      }
      return array;
    } else if (raw == List.class) {
      List<@Nullable Object> list = new ArrayList<>();
      for (int i = in.readInt(); i > 0; i--) {
        list.add(read(elementOf(type), in));
      }
      return list;
    }
    return readPlain(raw, in);
  }

  private static void writePlain(Class<?> type, Object value, DataOutput out) throws IOException {
    switch (type.getName()) {
      case "boolean", "java.lang.Boolean" -> out.writeBoolean((Boolean) value);
      case "char", "java.lang.Character" -> out.writeChar((Character) value);
      case "byte", "java.lang.Byte" -> out.writeByte((Byte) value);
      case "short", "java.lang.Short" -> out.writeShort((Short) value);
      case "int", "java.lang.Integer" -> out.writeInt((Integer) value);
      case "long", "java.lang.Long" -> out.writeLong((Long) value);
      case "float", "java.lang.Float" -> out.writeFloat((Float) value);
      case "double", "java.lang.Double" -> out.writeDouble((Double) value);
      case "java.lang.String" -> {
        out.writeInt(((String) value).length());
        out.writeChars((String) value);
      }
      default -> throw noCodec(type);
    }
  }

  private static Object readPlain(Class<?> type, DataInput in) throws IOException {
    return switch (type.getName()) {
      case "boolean", "java.lang.Boolean" -> in.readBoolean();
      case "char", "java.lang.Character" -> in.readChar();
      case "byte", "java.lang.Byte" -> in.readByte();
      case "short", "java.lang.Short" -> in.readShort();
      case "int", "java.lang.Integer" -> in.readInt();
      case "long", "java.lang.Long" -> in.readLong();
      case "float", "java.lang.Float" -> in.readFloat();
      case "double", "java.lang.Double" -> in.readDouble();
      case "java.lang.String" -> {
        StringBuilder text = new StringBuilder();
        for (int i = in.readInt(); i > 0; i--) {
          text.append(in.readChar());
        }
        yield text.toString();
      }
      default -> throw new IOException("the world has no codec for " + type.getName());
    };
  }

  private Object readRecord(Class<?> type, DataInput in) throws IOException {
    RecordComponent[] parts = type.getRecordComponents();
    @Nullable Object[] values = new Object[parts.length];
    for (int i = 0; i < parts.length; i++) {
      values[i] = read(parts[i].getGenericType(), in);
    }
    try {
      Constructor<?> constructor =
          type.getDeclaredConstructor(
              Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IOException(type.getName() + " could not be made from its values", e);
    }
  }

  private static Part[] partsOf(Class<?> record) {
    return Stream.of(record.getRecordComponents())
        .map(
            part -> {
              Method accessor = part.getAccessor();
              accessor.setAccessible(true);
              return new Part(accessor, part.getGenericType());
            })
        .toArray(Part[]::new);
  }

  private static @Nullable Object valueOf(Method accessor, Object record) throws IOException {
    try {
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IOException(
          "Cannot read " + accessor.getName() + " of " + record.getClass().getName(), e);
    }
  }

  private static <T> T named(T[] choices, Function<T, String> nameOf, String name, Class<?> type)
      throws IOException {
    return Stream.of(choices)
        .filter(choice -> nameOf.apply(choice).equals(name))
        .findFirst()
        .orElseThrow(() -> new IOException(type.getName() + " has no " + name));
  }

  private static Class<?> rawOf(Type type) {
    return switch (type) {
      case Class<?> plain -> plain;
      case ParameterizedType generic -> (Class<?>) generic.getRawType();
      default -> throw noCodec(type);
    };
  }

  private static Type elementOf(Type list) {
    if (list instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[0];
    }
    throw noCodec(list);
  }

  private static IllegalStateException noCodec(Type type) {
    return new IllegalStateException(
        "Cannot snapshot or hash a "
            + type.getTypeName()
            + ": make it a record of numbers, strings, enums, lists, arrays and records, give it a codec with App.codec, or leave it out with App.presentation");
  }
}
