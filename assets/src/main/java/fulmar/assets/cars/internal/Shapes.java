package fulmar.assets.cars.internal;

import fulmar.assets.cars.internal.Coachwork.Finish;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Draws a {@link Coachwork}, as stacks of level rings with cut corners. Metres. */
final class Shapes {
  private static final Color TRIM = Color.grey(0.03f);
  private static final Color TYRE = Color.grey(0.018f);
  private static final Color HUB = Color.grey(0.36f);
  private static final Color PANEL = new Color(0.64f, 0.63f, 0.59f);
  private static final Color WINDOW = new Color(0.012f, 0.018f, 0.024f);
  private static final Color CLEAR_LENS = new Color(0.7f, 0.66f, 0.56f);
  private static final Color RED_LENS = new Color(0.4f, 0.01f, 0.006f);
  private static final int WHEEL_SIDES = 10;

  /**
   * A level outline: its height, how far it is in from the nose, tail and sides, and its corners.
   */
  private record Ring(double y, double nose, double tail, double side, double corner) {}

  private final Map<Finish, MeshBuilder> builders = new EnumMap<>(Finish.class);
  private final float end;
  private final float side;

  Shapes(Coachwork body) {
    end = body.length() / 2;
    side = body.width() / 2;
  }

  Map<Finish, Mesh> build() {
    Map<Finish, Mesh> meshes = new EnumMap<>(Finish.class);
    builders.forEach((finish, builder) -> meshes.put(finish, builder.build()));
    return meshes;
  }

  void hatchback() {
    car(new Ring(0.94, 0.85, 0.08, 0.05, 0.16), new Ring(1.4, 1.55, 0.45, 0.19, 0.12));
    wheels(0.3f, 0.75f, 0.65f);
  }

  void saloon() {
    car(new Ring(0.93, 1.15, 0.62, 0.05, 0.16), new Ring(1.36, 1.9, 1.3, 0.2, 0.12));
    stack(
        Finish.PAINT,
        Color.WHITE,
        new Ring(0.76, 2.5, 0, 0, 0.22),
        new Ring(0.95, 2.5, 0.1, 0.06, 0.22));
    wheels(0.32f, 0.85f, 1);
  }

  private void car(Ring waist, Ring eaves) {
    sill(0.2, 0.22);
    stack(
        Finish.PAINT,
        Color.WHITE,
        new Ring(0.34, 0, 0, 0, 0.22),
        new Ring(0.76, 0.02, 0, 0, 0.22),
        waist);
    glazing(Finish.GLASS, waist, eaves);
    stack(Finish.PAINT, Color.WHITE, eaves, roof(eaves, 0.07));
  }

  void van() {
    sill(0.24, 0.18);
    var waist = new Ring(1.22, 0.72, 0, 0.01, 0.12);
    var eaves = new Ring(1.85, 1.3, 0.04, 0.1, 0.1);
    stack(
        Finish.PAINT,
        Color.WHITE,
        new Ring(0.38, 0, 0, 0, 0.18),
        new Ring(0.92, 0.03, 0, 0, 0.18),
        waist);
    glazing(Finish.GLASS, waist, eaves);
    stack(Finish.PAINT, Color.WHITE, eaves, roof(eaves, 0.16));
    stack(
        Finish.PAINT,
        Color.WHITE,
        new Ring(1.2, 2.05, -0.01, 0, 0.06),
        new Ring(1.98, 2.05, 0.02, 0.08, 0.06),
        new Ring(2.12, 2.2, 0.1, 0.22, 0.06));
    wheels(0.35f, 0.9f, 1.05f);
  }

  void lorry() {
    double cab = 2 * end - 1.9;
    stack(Finish.MATTE, TRIM, new Ring(0.4, 0, 0, 0.12, 0.06), new Ring(1.05, 0.04, 0, 0.12, 0.06));
    var waist = new Ring(1.65, 0.02, cab, 0.05, 0.14);
    var eaves = new Ring(2.35, 0.22, cab, 0.1, 0.14);
    stack(Finish.PAINT, Color.WHITE, new Ring(0.8, 0, cab, 0.05, 0.14), waist);
    glazing(Finish.GLASS, waist, eaves);
    stack(
        Finish.PAINT,
        Color.WHITE,
        eaves,
        new Ring(2.55, 0.3, cab, 0.14, 0.14),
        new Ring(3.1, 1.4, cab, 0.25, 0.14));
    stack(
        Finish.PAINT,
        Color.WHITE,
        new Ring(1.05, 2.05, 0, 0, 0.03),
        new Ring(1.45, 2.05, 0, 0, 0.03));
    stack(Finish.MATTE, PANEL, new Ring(1.45, 2.05, 0, 0, 0.03), new Ring(3.35, 2.05, 0, 0, 0.03));
    wheels(0.48f, 1.2f, 1.9f);
  }

  void bus() {
    sill(0.28, 0.16);
    var waist = new Ring(1.35, 0, 0, 0, 0.16);
    var eaves = new Ring(2.45, 0.16, 0.06, 0.05, 0.16);
    stack(Finish.PAINT, Color.WHITE, new Ring(0.42, 0, 0, 0, 0.16), waist);
    glazing(Finish.LIT_GLASS, waist, eaves);
    for (double nose = 1.5; nose < 2 * end - 1; nose += 1.45) {
      double tail = 2 * end - nose - 0.14;
      stack(
          Finish.PAINT,
          Color.WHITE,
          new Ring(1.35, nose, tail, -0.01, 0),
          new Ring(2.45, nose, tail, 0.04, 0));
    }
    var gutter = new Ring(2.72, 0.2, 0.08, 0.07, 0.16);
    stack(Finish.PAINT, Color.WHITE, eaves, gutter);
    stack(Finish.MATTE, PANEL, gutter, roof(gutter, 0.14));
    stack(
        Finish.MATTE,
        HUB,
        new Ring(2.85, 2.4, 5.6, 0.5, 0.1),
        new Ring(3.06, 2.55, 5.75, 0.6, 0.1));
    wheels(0.48f, 2.2f, 2.7f);
  }

  private static Ring roof(Ring eaves, double rise) {
    return new Ring(
        eaves.y + rise, eaves.nose + 0.22, eaves.tail + 0.16, eaves.side + 0.14, eaves.corner);
  }

  private void sill(double y, double corner) {
    stack(
        Finish.MATTE,
        TRIM,
        new Ring(y, 0.1, 0.1, 0.05, corner),
        new Ring(y + 0.14, 0, 0, 0, corner));
  }

  /** Windows all round, with pillars at the corners. */
  private void glazing(Finish glass, Ring waist, Ring eaves) {
    for (int face = 0; face < 8; face++) {
      wall(face % 2 == 0 ? in(glass, WINDOW) : in(Finish.PAINT, Color.WHITE), waist, eaves, face);
    }
  }

  private void stack(Finish finish, Color colour, Ring... rings) {
    MeshBuilder builder = in(finish, colour);
    for (int i = 1; i < rings.length; i++) {
      for (int face = 0; face < 8; face += rings[i].corner > 0 ? 1 : 2) {
        wall(builder, rings[i - 1], rings[i], face);
      }
    }
    Ring top = rings[rings.length - 1];
    if (top.corner > 0) {
      builder.face(IntStream.range(0, 8).mapToObj(i -> corner(top, i)).toArray(Vector3f[]::new));
    }
  }

  private void wall(MeshBuilder builder, Ring low, Ring high, int face) {
    builder.face(
        corner(low, face), corner(low, face + 1), corner(high, face + 1), corner(high, face));
  }

  /** The corners run counter-clockwise seen from above, from the left of the tail. */
  private Vector3f corner(Ring ring, int index) {
    int i = index % 8;
    boolean atEnd = i % 4 < 2;
    double x = side - ring.side - (atEnd ? ring.corner : 0);
    boolean rear = i < 3 || i == 7;
    double z = end - (rear ? ring.tail : ring.nose) - (atEnd ? 0 : ring.corner);
    return new Vector3f(
        (float) (i >= 1 && i <= 4 ? x : -x), (float) ring.y, (float) (rear ? z : -z));
  }

  /** Adds the lamps and the grille too. The axles are so far from the nose and the tail. */
  private void wheels(float radius, float nose, float tail) {
    float y = Coachwork.LAMP_HEIGHT;
    for (int hand = -1; hand <= 1; hand += 2) {
      for (float z : new float[] {nose - end, end - tail}) {
        var inner = new Vector3f(hand * (side - 0.7f * radius), radius, z);
        var outer = new Vector3f(hand * (side + 0.015f), radius, z);
        in(Finish.MATTE, TYRE).cylinder(inner, radius, outer, radius, WHEEL_SIDES);
        hub(outer.add(hand * 0.005f, 0, 0), 0.58f * radius, hand);
      }
      float x = hand * (side - Coachwork.LAMP_INSET);
      in(Finish.HEADLAMP, CLEAR_LENS)
          .box(x - 0.17f, y - 0.07f, -end - 0.01f, x + 0.17f, y + 0.07f, 0.1f - end);
      in(Finish.TAIL_LAMP, RED_LENS)
          .box(x - 0.17f, y - 0.07f, end - 0.1f, x + 0.17f, y + 0.08f, end + 0.015f);
    }
    in(Finish.MATTE, TRIM).box(-0.3f, y - 0.16f, -end - 0.008f, 0.3f, y + 0.05f, 0.1f - end);
  }

  private void hub(Vector3f centre, float radius, int hand) {
    var rim = new Vector3f[WHEEL_SIDES];
    for (int i = 0; i < rim.length; i++) {
      double angle = hand * Math.TAU * i / rim.length;
      rim[i] =
          new Vector3f(0, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle))
              .mul(radius)
              .add(centre);
    }
    in(Finish.MATTE, HUB).face(rim);
  }

  private MeshBuilder in(Finish finish, Color colour) {
    return builders.computeIfAbsent(finish, _ -> new MeshBuilder()).color(colour);
  }
}
