package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.between;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.squared;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.mesh.Color;
import fulmar.assets.structures.Prop;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A fin of rock 70 m high that the sea has broken through, with a way 60 m wide and 45 m high. */
final class SeaArch {
  private static final Color ROCK = new Color(0.3f, 0.27f, 0.215f);
  private static final Color WET = new Color(0.05f, 0.048f, 0.036f);
  private static final Color TURF = new Color(0.075f, 0.115f, 0.03f);

  private static final double OPENING_HALF_WIDTH = 33;
  private static final double OPENING_HEIGHT = 48;

  private final Noise noise;
  private final double bed;

  private SeaArch(Ground ground) {
    noise = ground.noise();
    bed = Math.min(ground.footing(70, 0, 50), ground.footing(-70, 0, 50)) - 6;
  }

  static Prop build(Ground ground) {
    var arch = new SeaArch(ground);
    Kit kit = new Kit().in(Finish.BOULDER);
    Rounds.sleeve(kit.mesh(), 72, 140, arch::span, arch::tint);
    arch.stack(kit, -96, 6, 13, 41);
    arch.stack(kit, -116, -12, 7, 15);
    arch.stack(kit, 66, 33, 8, 11);
    arch.stack(kit, -58, -28, 6, 6);
    arch.stack(kit, 92, -31, 9, 17);
    return ground.prop(kit, Prop.Kind.ROCK);
  }

  /** Runs from the bed under one leg to the bed under the other, between opening and skyline. */
  private Vector3f span(double around, double along) {
    double angle = Math.clamp(mix(-8, 188, along), 0, 180);
    double sunk = Math.abs(mix(-8, 188, along) - angle) / 8 * bed;
    double cos = cos(angle);
    double sin = sin(angle);
    Vector3f inner =
        v(OPENING_HALF_WIDTH * cos, OPENING_HEIGHT * sin, 0).add(v(-4 * sin * sin, sunk, 0));
    // The outline is a squared-off ellipse, which reaches further on the side of the land.
    double wide = cos > 0 ? 112 : 66;
    double squareness = StrictMath.pow(cos * cos * cos * cos + sin * sin * sin * sin, -0.25);
    Vector3f outer = v(wide * cos * squareness, 70 * sin * squareness + sunk, 0);
    outer.y *= (float) (1 - 0.16 * ramp(0, 110, Math.abs(outer.x - 10)));
    outer.x *= (float) (1.1 - 0.17 * ramp(0, 65, outer.y));
    double across = sin(360 * around);
    double through = cos(360 * around);
    double corner =
        StrictMath.pow(squared(Math.abs(across), 4) + squared(Math.abs(through), 4), -0.25);
    Vector3f at = between(inner, outer, 0.5 + 0.5 * across * corner);
    double thick = 10 + 9 * ramp(15, 80, Math.abs(at.x)) + 6 * ramp(45, -5, at.y);
    at.z = (float) (thick * through * corner);
    Vector3f out = outer.sub(inner).normalize().mul((float) across).add(v(0, 0, through));
    return weathered(at, out, 1);
  }

  private void stack(Kit kit, double x, double z, double radius, double height) {
    Rounds.Shape shape =
        (around, along) -> {
          double cap = ramp(0.8, 1, along);
          double y =
              along < 0.1
                  ? mix(bed, -2, along / 0.1)
                  : mix(-2, height, Math.min(1, (along - 0.1) / 0.75));
          Vector3f out = around(360 * around, 1 - cap, 0.3 * cap);
          double wide = radius * (1.15 - 0.55 * Curves.unit(y / height)) * (1 - cap);
          return weathered(around(360 * around, wide, y + cap).add(v(x, 0, z)), out, radius / 16);
        };
    Rounds.sleeve(kit.mesh(), 24, 10 + (int) (height / 2), shape, this::tint);
  }

  /**
   * Buttresses, upright joints, fallen blocks, ledges where hard beds stand out, and a notch at the
   * waterline.
   */
  private Vector3f weathered(Vector3f at, Vector3f out, double strength) {
    double plan = at.x + 0.7 * at.z;
    double side = at.z - 0.3 * at.x;
    double buttress = 8 * noise.fractal(plan, side + 0.45 * at.y, 30, 3);
    double joint = 5.5 * Math.abs(noise.at(plan + 300, side + 0.12 * at.y, 11)) - 1.5;
    double ledge = ramp(-0.12, 0.12, noise.at(0.08 * plan, at.y + 0.07 * at.x + 500, 7)) - 0.5;
    double notch = ramp(5, 0.5, Math.abs(at.y - 1));
    int column = (int) Math.floor((plan + 0.4 * buttress + 0.1 * at.y) / 9);
    int block = (int) Math.floor(at.y / 17 + noise.chance(column, 0));
    double fallen = 4.5 * noise.chance(column, block) - 2.2;
    double depth = strength * (buttress + joint + fallen + 1.3 * ledge - 1.8 * notch);
    return at.add(v(depth * out.x, 0.45 * depth * out.y, depth * out.z));
  }

  private Color tint(Vector3fc point, Vector3fc normal) {
    double patch = noise.at(point.x() + point.y(), point.z() + 900, 9);
    double turf = ramp(0.55, 0.8, normal.y() + 0.25 * patch) * ramp(12, 24, point.y());
    Color rock =
        blend(ROCK.times((float) (1 + 0.35 * patch)), WET, ramp(6, 1.5, point.y() + 3 * patch));
    return blend(rock, TURF, turf).times((float) (1 - 0.35 * ramp(0, -0.8, normal.y())));
  }

  private static Color blend(Color from, Color to, double share) {
    return new Color(
        (float) mix(from.red(), to.red(), share),
        (float) mix(from.green(), to.green(), share),
        (float) mix(from.blue(), to.blue(), share));
  }
}
