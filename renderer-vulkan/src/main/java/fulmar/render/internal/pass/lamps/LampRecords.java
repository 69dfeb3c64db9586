package fulmar.render.internal.pass.lamps;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import fulmar.render.frame.LightList;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Writes the {@code Lamp} of {@code lamps.glsl}, which says what each value means. */
public final class LampRecords {
  /** The size of one. */
  public static final int BYTES = 128;

  /** The glare of a glow whose strength is 1. */
  private static final float STREET_GLARE = 100;

  private static final int WATERSIDE = 1;
  private static final int GLIDE_PATH = 2;
  private static final int SIGNAL = 4;
  private static final int SHAFT = 8;
  private static final int BEAM = 16;
  private static final int STREET = 32;

  /** A lamp higher above the ground than this many metres leaves no streak on it. */
  private static final double HIGHEST_MIRRORED = 32;

  /** Streets come on a district at a time. These are its metres across. */
  private static final double DISTRICT = 350;

  // What a lamp shows in the air, for each unit of its glare or of its strength and reach.
  private static final float HALO = 0.42f;
  private static final float STREET_HALO = 1.3f;
  private static final float SPOT_SHAFT = 0.3f;
  private static final float BEAM_SHAFT = 300;

  private LampRecords() {}

  /** Returns whether a lamp can be seen while all are switched off. */
  public static boolean showsByDay(Luminaire lamp) {
    return lamp.byDay() > 0 || isSignal(lamp);
  }

  private static boolean isSignal(Luminaire lamp) {
    return lamp.kind() == Luminaire.Kind.AIRFIELD || lamp.kind() == Luminaire.Kind.GLIDE_PATH;
  }

  /** Writes one of the landscape's. */
  public static void write(Luminaire lamp, Ground ground, ByteBuffer out) {
    Color color = lamp.color();
    place(lamp.x(), lamp.z(), out);
    put(lamp.aim(), edge(lamp.spread()), out);
    put(color.red(), color.green(), color.blue(), (float) lamp.y(), out);
    put(lamp.glare(), lamp.radius(), lamp.byDay(), switchesAt(lamp), out);
    float rest = lamp.kind() == Luminaire.Kind.ORNAMENT ? 0.3f : 0;
    put(lamp.period() > 0 ? 1 / lamp.period() : 0, lamp.duty(), lamp.phase(), rest, out);
    double drop = lamp.y() - ground.height(lamp.x(), lamp.z());
    put(lamp.toPivot(), drop < HIGHEST_MIRRORED ? (float) Math.max(drop, 0.1) : 0, out);
    int flags =
        (ground.isWaterside(lamp) ? WATERSIDE : 0)
            | (lamp.kind() == Luminaire.Kind.GLIDE_PATH ? GLIDE_PATH : 0)
            | (lamp.kind() == Luminaire.Kind.STREET ? STREET : 0)
            | (isSignal(lamp) ? SIGNAL : 0);
    put(lamp.spin(), flags, out);
    float halo = lamp.kind() == Luminaire.Kind.STREET ? STREET_HALO : HALO;
    put(halo * lamp.glare(), haloReach(lamp.glare()), 0.5f + lamp.radius(), leak(lamp), out);
  }

  /** Writes one of a frame's. */
  public static void write(LightList.Entry light, Vector3dc camera, ByteBuffer out) {
    Vector3fc colour = light.colour;
    float strength = Math.max(Math.max(colour.x(), colour.y()), Math.max(colour.z(), 1e-6f));
    float y = (float) (camera.y() + light.position.y);
    float glare = light.kind == LightList.Kind.GLOW ? STREET_GLARE * strength : 0;
    place(camera.x() + light.position.x, camera.z() + light.position.z, out);
    put(light.direction, edge(light.spread), out);
    put(colour.x() / strength, colour.y() / strength, colour.z() / strength, y, out);
    put(glare, glare > 0 ? light.size : 0, 0.02f, 0, out);
    put(0, 1, 0, 0, out);
    put(0, 0, 0, 0, out);
    int shaft =
        light.kind == LightList.Kind.BEAM
            ? SHAFT | BEAM
            : light.kind == LightList.Kind.SPOT ? SHAFT : 0;
    put(0, 0, 0, WATERSIDE | shaft, out);
    switch (light.kind) {
      case GLOW -> put(HALO * glare, haloReach(glare), 0.5f + light.size, 1, out);
      case POINT ->
          put(0.1f * strength * light.size, 0.6f * light.size, 0.08f * light.size, 1, out);
      case SPOT -> put(SPOT_SHAFT * strength * light.size, 0.5f * light.size, 5, 0, out);
      case BEAM -> put(BEAM_SHAFT * strength * light.size, light.size, 0.018f * light.size, 0, out);
    }
  }

  /** Returns the cosine of a spread. For all round, it is so low that nothing is near the edge. */
  static float edge(float spread) {
    return spread > 3.1f ? -4 : (float) Math.cos(spread);
  }

  private static float haloReach(float glare) {
    return Math.min(1.7f * (float) Math.sqrt(glare), 60);
  }

  private static float leak(Luminaire lamp) {
    return switch (lamp.kind()) {
      case AIRFIELD, GLIDE_PATH -> 0;
      case LIGHTHOUSE -> 0.03f;
      case FLOOD -> 0.3f;
      case STREET, OBSTRUCTION, ORNAMENT -> 0.6f;
    };
  }

  /** Returns the {@link Dusk#progress} at which a lamp comes on. */
  private static float switchesAt(Luminaire lamp) {
    long district = 31 * Math.round(lamp.x() / DISTRICT) + 977 * Math.round(lamp.z() / DISTRICT);
    float chance = ((district * 0x9E3779B97F4A7C15L) >>> 56) / 256f;
    return switch (lamp.kind()) {
      case AIRFIELD, GLIDE_PATH, OBSTRUCTION, LIGHTHOUSE -> 0;
      case ORNAMENT, FLOOD -> 0.08f;
      case STREET -> 0.08f + 0.2f * chance;
    };
  }

  /** Whole metres and their fractions are kept apart, so that a place is exact anywhere. */
  private static void place(double x, double z, ByteBuffer out) {
    double wholeX = Math.floor(x);
    double wholeZ = Math.floor(z);
    put((float) wholeX, (float) wholeZ, (float) (x - wholeX), (float) (z - wholeZ), out);
  }

  static void put(Vector3fc xyz, float w, ByteBuffer out) {
    put(xyz.x(), xyz.y(), xyz.z(), w, out);
  }

  static void put(float x, float y, float z, float w, ByteBuffer out) {
    out.putFloat(x).putFloat(y).putFloat(z).putFloat(w);
  }
}
