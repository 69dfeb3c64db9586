package fulmar.assets.cars.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The kinds of car. Each faces -z, with its origin on the road under its middle. Metres. */
public enum Coachwork {
  HATCHBACK(3.9f, 1.72f, 0.38, Shapes::hatchback),
  SALOON(4.6f, 1.8f, 0.36, Shapes::saloon),
  VAN(5.1f, 1.95f, 0.13, Shapes::van),
  LORRY(7.8f, 2.4f, 0.08, Shapes::lorry),
  BUS(10.4f, 2.45f, 0.05, Shapes::bus);

  /** The height of every kind's lamps. */
  public static final float LAMP_HEIGHT = 0.66f;

  /** How far they are in from its sides. */
  public static final float LAMP_INSET = 0.36f;

  /** How a surface takes light. Paint is multiplied by the car's own colour. */
  public enum Finish {
    PAINT,
    MATTE,
    GLASS,
    LIT_GLASS,
    HEADLAMP,
    TAIL_LAMP
  }

  /** Those of the cars that are painted in car parks, and a few more. */
  private static final List<Color> PAINTS =
      List.of(
          Color.grey(0.66f),
          new Color(0.62f, 0.61f, 0.56f),
          new Color(0.3f, 0.31f, 0.33f),
          Color.grey(0.02f),
          new Color(0.1f, 0.105f, 0.115f),
          new Color(0.36f, 0.03f, 0.025f),
          new Color(0.03f, 0.09f, 0.28f),
          new Color(0.2f, 0.27f, 0.3f),
          new Color(0.04f, 0.14f, 0.09f),
          new Color(0.55f, 0.33f, 0.04f));

  private static final List<Color> FLEET_PAINTS =
      List.of(PAINTS.get(0), PAINTS.get(1), PAINTS.get(5), PAINTS.get(6), PAINTS.get(9));

  private final float length;
  private final float width;
  private final double share;

  @SuppressWarnings("ImmutableEnumChecker") // A reference to a method that keeps no state.
  private final Consumer<Shapes> shape;

  Coachwork(float length, float width, double share, Consumer<Shapes> shape) {
    this.length = length;
    this.width = width;
    this.share = share;
    this.shape = shape;
  }

  public float length() {
    return length;
  }

  public float width() {
    return width;
  }

  /** Returns its surfaces. */
  public Map<Finish, Mesh> meshes() {
    var shapes = new Shapes(this);
    shape.accept(shapes);
    return shapes.build();
  }

  /** Chooses by a number from 0 to 1. Lorries and buses keep to main roads. */
  static Coachwork pick(double chance, boolean main) {
    double left = chance * (main ? 1 : 1 - LORRY.share - BUS.share);
    for (Coachwork body : values()) {
      left -= body.share;
      if (left < 0) {
        return body;
      }
    }
    return HATCHBACK;
  }

  Color paint(double chance) {
    List<Color> paints =
        switch (this) {
          case HATCHBACK, SALOON -> PAINTS;
          case VAN, LORRY -> FLEET_PAINTS;
          case BUS -> FLEET_PAINTS.subList(2, FLEET_PAINTS.size());
        };
    return paints.get((int) (chance * paints.size()));
  }
}
