package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** The ice on a wing: a frost over its front, then ridges and icicles that grow in turn. */
final class Rime {
  private static final Color PALE = Color.srgb(0x8fd2f8);
  private static final Color DEEP = Color.srgb(0x2a8ee0);
  private static final Material ICE = new Material(Color.WHITE, 0.25f, 0, 0.4f, 0.03f, 1);

  /** The layers that appear one after another. */
  private static final int LAYERS = 6;

  /** The ridges on each wing, in a layer. */
  private static final int RIDGES = 22;

  private static final int ROWS = 40;
  private static final int COLUMNS = 6;

  private final Panel wing;
  private final float root;
  private final SplittableRandom random = new SplittableRandom(1);

  Rime(Assembly assembly) {
    wing = Wings.mainPanel(assembly);
    Airframe airframe = assembly.airframe;
    root = 0.55f * airframe.hull().width();
  }

  Model model() {
    List<Part> parts = new ArrayList<>();
    parts.add(
        new Part("frost", Assembly.pair(frost()), ICE)
            .withDial(new Dial.Opacity(Loft.FROST, 0, 0.85f)));
    for (int layer = 0; layer < LAYERS; layer++) {
      var mesh = new MeshBuilder().add(ridges(layer));
      mesh.add(Assembly.on(Assembly.Side.LEFT, ridges(layer)));
      // Each sinks into the wing's root as the ice goes, within a narrow band of it.
      float gone = 1 - (layer + 0.6f) / (LAYERS + 1);
      var within = new Joint.Shrink(Loft.BARE, gone - 1e-4f, gone, wing.point(0, 0.4f, 0));
      parts.add(new Part("ridges", mesh.build(), ICE, Part.NO_PARENT, within));
    }
    return new Model("rime", parts);
  }

  /** A skin just above the upper face, whose rear edge is ragged. */
  private Mesh frost() {
    double[] reach = random.doubles(ROWS, 0.42, 0.66).toArray();
    var mesh = new MeshBuilder();
    for (int row = 0; row < ROWS; row++) {
      float out = out(row / (ROWS - 1f));
      float lift = 0.012f * wing.plan.chordAt(out);
      for (int column = 0; column < COLUMNS; column++) {
        float back = column / (COLUMNS - 1f);
        Vector3f at = wing.point(out, (float) reach[row] * back * back, 1);
        mesh.color(back < 0.7f ? DEEP : PALE);
        int here =
            mesh.vertex(at.add(0, lift, -lift * (1 - back)), new Vector3f(0, 1, back - 1), 0, 0);
        if (row > 0 && column > 0) {
          mesh.quad(here - COLUMNS - 1, here - COLUMNS, here, here - 1);
        }
      }
    }
    return mesh.build();
  }

  /** Water that ran back before it froze. Each layer is thicker, and reaches further. */
  private Mesh ridges(int layer) {
    var mesh = new MeshBuilder();
    float grown = (layer + 1f) / LAYERS;
    for (int i = 0; i < RIDGES; i++) {
      float out = out((i + random.nextFloat()) / RIDGES);
      float size = wing.plan.chordAt(out) * (0.04f + 0.055f * grown) * random.nextFloat(0.6f, 1.2f);
      float head = 0.25f * grown * random.nextFloat();
      Vector3f nose = wing.point(out, head, 1);
      Vector3f tail = wing.point(out, head + random.nextFloat(0.2f, 0.42f), 1);
      mesh.color(random.nextInt(3) == 0 ? DEEP : PALE).sphere(nose, 1.15f * size, 5);
      mesh.cylinder(nose, size, tail, 0.25f * size, 4);
      if (i % 2 == 0) {
        Vector3f hang = wing.point(out, random.nextFloat(0.05f, 0.55f), -1);
        Vector3f tip = new Vector3f(hang).add(0, -6 * size, 3 * size);
        mesh.color(PALE).cylinder(hang, 0.55f * size, tip, 0.04f * size, 4);
      }
    }
    return mesh.build();
  }

  private float out(float share) {
    return Curves.mix(root, wing.tipStart(), share);
  }
}
