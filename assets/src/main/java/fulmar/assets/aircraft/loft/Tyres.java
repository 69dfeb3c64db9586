package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The wheels on a leg: one, two abreast, or a bogie of several such pairs. Sizes are in radii. */
final class Tyres {
  /** How far each of a pair stands from the leg, and each axle of a bogie from the next. */
  static final float ABREAST = 0.72f;

  static final float PITCH = 2.2f;

  /** As radius and distance along the axle. */
  private static final float[] TYRE = {
    0.46f, -0.26f, 0.58f, -0.34f, 0.76f, -0.36f, 0.91f, -0.28f, 0.98f, -0.15f, 1, 0, 0.98f, 0.15f,
    0.91f, 0.28f, 0.76f, 0.36f, 0.58f, 0.34f, 0.46f, 0.26f
  };

  private static final float[] TUNDRA = {
    0.24f, -0.2f, 0.38f, -0.36f, 0.6f, -0.43f, 0.82f, -0.37f, 0.95f, -0.21f, 1, 0, 0.95f, 0.21f,
    0.82f, 0.37f, 0.6f, 0.43f, 0.38f, 0.36f, 0.24f, 0.2f
  };

  private static final float[] HUB = {
    0, -0.3f, 0.16f, -0.28f, 0.22f, -0.18f, 0.42f, -0.2f, 0.49f, -0.29f, 0.49f, 0.29f, 0.42f, 0.2f,
    0.22f, 0.18f, 0.16f, 0.28f, 0, 0.3f
  };

  private static final Vector3fc LEFT = new Vector3f(-1, 0, 0);

  private final Leg leg;
  private final int carriage;

  Tyres(Leg leg, int carriage) {
    this.leg = leg;
    this.carriage = carriage;
  }

  void single() {
    axle(carriage, 0, 0, TYRE, 24);
  }

  void tundra() {
    axle(carriage, 0, 0, TUNDRA, 28);
  }

  /** Two on one axle, each this far from its middle. */
  void pair(float apart) {
    axle(carriage, 0, apart, TYRE, 20);
  }

  void bogie(int axles) {
    float half = PITCH * (axles - 1) / 2;
    float gauge = 0.24f * leg.radius;
    MeshBuilder beam =
        new MeshBuilder().cylinder(leg.at(0, 0, -half), gauge, leg.at(0, 0, half), gauge, 8);
    Joint level = leg.side.hinge(Channels.BOGIE_TILT, leg.axle, LEFT, 1);
    int bogie = leg.add(carriage, "bogie", beam, Paints.STEEL, level);
    for (int axle = 0; axle < axles; axle++) {
      axle(bogie, PITCH * axle - half, ABREAST, TYRE, 20);
    }
  }

  private void axle(int parent, float aft, float apart, float[] profile, int sides) {
    Skin tyre = Skin.lathe(sides, profile);
    Skin rim = Skin.lathe(12, HUB);
    MeshBuilder tyres = new MeshBuilder();
    MeshBuilder hubs = new MeshBuilder();
    if (apart > 0) {
      hubs.cylinder(
          leg.at(-apart, 0, aft), 0.14f * leg.radius, leg.at(apart, 0, aft), 0.14f * leg.radius, 8);
    }
    for (float x : apart > 0 ? new float[] {-apart, apart} : new float[] {0}) {
      Matrix4f place =
          new Matrix4f().translation(leg.at(x, 0, aft)).rotateY(Curves.PI / 2).scale(leg.radius);
      tyre.addTo(tyres.transform(place));
      float hub = profile[0] / TYRE[0];
      rim.addTo(hubs.transform(place.scale(hub, hub, profile[1] / TYRE[1])));
      hubs.color(Color.grey(0.05f));
      for (int hole = 0; hole < 5; hole++) {
        Vector3f at = new Vector3f(0, 0.32f, 0.21f).rotateZ(2 * Curves.PI * hole / 5);
        hubs.cylinder(at, 0.06f, new Vector3f(at).mul(1, 1, -1), 0.06f, 4);
      }
    }
    Joint roll = leg.side.hinge(Channels.WHEEL_ANGLE, leg.at(0, 0, aft), LEFT, 1);
    int wheel = leg.add(parent, "tyre", tyres, Material.rubber(), roll);
    leg.add(wheel, "hub", hubs, Paints.STEEL.withRoughness(0.45f), Joint.FIXED);
  }

  /** A teardrop, flat beneath, from which the bottom of the tyre shows. */
  void spat() {
    int rows = 18;
    int sides = 24;
    Skin shell =
        Skin.tube(
            rows,
            sides,
            (row, column) -> {
              float along = (1 - Curves.cos(Curves.PI * row / (rows - 1))) / 2;
              float girth = Curves.pow(Curves.sin(Curves.PI * Curves.pow(along, 0.7f)), 0.62f);
              girth = row == rows - 1 ? 0 : girth;
              float angle = 2 * Curves.PI * column / sides;
              float up = Curves.cos(angle);
              float y = 0.1f + 0.3f * along * along + girth * up * (up > 0 ? 1.12f : 0.6f);
              float x = girth * (0.68f - 0.3f * along) * Curves.sin(angle) * (1 + 0.2f * up * up);
              return leg.at(x, y, 4.7f * along - 1.75f);
            });
    List<Vector2f> flash = List.of(beside(-1.2f, 0.2f), beside(3.1f, 0.34f), beside(3.1f, 0.58f));
    Paints paints = leg.assembly.paints;
    leg.assembly.add(
        leg.part(carriage, "spat", shell.addTo(new MeshBuilder()), paints.main, Joint.FIXED)
            .withDecals(List.of(Decal.area(Decal.View.SIDES, flash, 0, paints.base))));
  }

  private Vector2f beside(float aft, float up) {
    return new Vector2f(aft, up).mul(leg.radius).add(leg.axle.z(), leg.axle.y());
  }
}
