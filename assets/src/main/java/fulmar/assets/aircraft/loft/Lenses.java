package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The glass of an aircraft's lights. */
final class Lenses {
  private static final Color RED = new Color(0.35f, 0.004f, 0.002f);
  private static final Color GREEN = new Color(0.002f, 0.16f, 0.04f);
  private static final Color CLEAR = Color.grey(0.35f);

  private static final float POSITION_EMISSION = 12;
  private static final float STROBE_EMISSION = 60;

  private final Assembly assembly;
  private final Fixtures at;
  private final float unit;

  Lenses(Assembly assembly) {
    this.assembly = assembly;
    at = Fixtures.of(assembly);
    unit = Fittings.unit(assembly);
  }

  void build() {
    MeshBuilder position = new MeshBuilder();
    Vector3f tip = new Vector3f(at.tip()).add(0, 0, unit);
    lens(position.color(RED), Side.LEFT.point(tip), 1.1f, 0.8f, 2);
    lens(position.color(GREEN), tip, 1.1f, 0.8f, 2);
    lens(position.color(CLEAR), at.tail(), 0.8f, 0.8f, 1.4f);
    lamp("position lights", position, POSITION_EMISSION, Channels.NAVIGATION_LIGHTS);

    MeshBuilder beacons = new MeshBuilder().color(RED);
    lens(beacons, at.beacon(), 0.8f, 1.6f, 1.3f);
    lens(beacons, at.belly(), 0.9f, 1.3f, 1.5f);
    lamp("beacons", beacons, STROBE_EMISSION, Channels.BEACON);

    MeshBuilder strobes = new MeshBuilder().color(CLEAR);
    MeshBuilder landing = new MeshBuilder().color(CLEAR);
    Vector3f edge = new Vector3f(at.landing()).add(0, 0, 0.55f * unit);
    for (Side side : Side.values()) {
      lens(strobes, side.point(at.strobe()), 0.7f, 0.7f, 1.6f);
      lens(landing, side.point(edge), 3, 1.15f, 0.95f);
    }
    lamp("strobes", strobes, STROBE_EMISSION, Channels.STROBES);
    lamp("landing lights", landing, STROBE_EMISSION, Channels.LANDING_LIGHT);
  }

  private void lens(MeshBuilder mesh, Vector3fc centre, float x, float y, float z) {
    mesh.transform(new Matrix4f().translation(centre).scale(x, y, z));
    mesh.sphere(new Vector3f(), unit, 10);
  }

  private void lamp(String name, MeshBuilder mesh, float emission, int channel) {
    Material lens = new Material(Color.WHITE, 0.15f, 0, 1, emission, 1);
    assembly.add(new Part(name, mesh.build(), lens).withDial(new Dial.Brightness(channel)));
  }
}
