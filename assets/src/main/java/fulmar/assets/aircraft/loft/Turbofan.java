package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A jet in a nacelle: its lip, fan, reverser, core and pylon. Profiles are in its radii. */
final class Turbofan {
  private static final int SIDES = 36;
  private static final int FAN_BLADES = 20;

  /** How far behind the lip the fan turns, and how far the reverser's sleeve slides. */
  private static final float FAN = 0.72f;

  private static final float STROKE = 0.42f;

  private static final Color LINER = Color.grey(0.2f);

  private final Assembly assembly;
  private final Engine engine;
  private final int number;
  private final Vector3fc intake;
  private final float radius;
  private final float length;
  private final Matrix4f place;

  /** Where the sleeve begins and ends. Under a wing, the core shows beyond it. */
  private final float seam;

  private final float outlet;

  Turbofan(Assembly assembly, Engine engine, int number) {
    this.assembly = assembly;
    this.engine = engine;
    this.number = number;
    intake = engine.position();
    radius = engine.radius();
    length = engine.length() / radius;
    place = new Matrix4f().translation(intake).scale(radius);
    boolean pod = engine.mount() == Mount.POD;
    seam = (pod ? 0.46f : 0.6f) * length;
    outlet = (pod ? 0.72f : 0.88f) * length;
  }

  void build() {
    Lathe lip =
        new Lathe(SIDES)
            .to(0.765f, 0.2f, 0.768f, 0.1f, 0.79f, 0.03f, 0.83f, 0, 0.87f, 0.03f, 0.905f, 0.1f)
            .to(0.932f, 0.2f, 0.765f, 0.2f);
    assembly.add("lip", lip.at(place), Paints.CHROME.withRoughness(0.25f));
    assembly.add(new Part("nacelle", shell(), assembly.paints.main).withDecals(seams()));
    reverser();
    core();
    fan();
    assembly.add("pylon", pylon(), assembly.paints.base);
  }

  private Mesh shell() {
    return new Lathe(SIDES)
        .to(0.932f, 0.2f, 0.972f, 0.45f, 1, 0.85f, 1.01f, 0.65f * seam, 0.99f, seam)
        .paint(Paints.SOOT)
        .to(0.8f, seam, 0.8f, 0.2f, 0.932f, 0.2f)
        .at(place);
  }

  private List<Decal> seams() {
    List<Decal> seams = new ArrayList<>();
    for (float behind : new float[] {0.95f, seam}) {
      float z = intake.z() + behind * radius;
      var ring =
          List.of(
              new Vector2f(z, intake.y() - 2 * radius), new Vector2f(z, intake.y() + 2 * radius));
      seams.add(Decal.line(Decal.View.SIDES, ring, 0.016f * radius, Paints.SEAM));
    }
    return seams;
  }

  /** A sleeve that slides aft, and bares the vanes that turn the fan's air forwards. */
  private void reverser() {
    float middle = (seam + outlet) / 2;
    float end = engine.mount() == Mount.POD ? 0.8f : 0.66f;
    Lathe sleeve =
        new Lathe(SIDES)
            .to(0.99f, seam, Curves.mix(0.99f, end, 0.38f), middle, end, outlet)
            .paint(Color.grey(0.04f))
            .to(end - 0.025f, outlet, 0.8f, seam, 0.99f, seam);
    Joint slide = new Joint.Slide(Channels.REVERSERS, new Vector3f(0, 0, 1), STROKE * radius);
    assembly.add(
        new Part("reverser", sleeve.at(place), assembly.paints.main, Part.NO_PARENT, slide));

    Lathe duct =
        new Lathe(SIDES)
            .paint(Color.grey(0.025f))
            .to(0, FAN + 0.15f, 0.79f, FAN + 0.15f)
            .paint(LINER)
            .to(0.785f, 0.5f, 0.765f, 0.2f, 0.85f, 0.2f)
            .paint(Color.grey(0.05f))
            .to(0.85f, seam);
    for (int vane = 0; vane < 4; vane++) {
      float z = seam + STROKE * vane / 4;
      duct.to(0.89f, z + 0.02f, 0.82f, z + STROKE / 4);
    }
    assembly.add("duct", duct.to(0, seam + STROKE).at(place), Paints.SATIN);
  }

  private void core() {
    float wide = engine.mount() == Mount.POD ? 0.63f : 0.58f;
    float nozzle = Curves.mix(outlet, length, 0.8f);
    Lathe core =
        new Lathe(SIDES)
            .to(
                0,
                seam,
                wide,
                seam,
                wide,
                outlet - 0.1f,
                wide - 0.06f,
                Curves.mix(outlet, nozzle, 0.4f))
            .paint(new Color(0.5f, 0.42f, 0.36f))
            .to(0.42f, nozzle)
            .paint(Paints.SOOT)
            .to(0.39f, nozzle, 0.39f, nozzle - 0.3f, 0.27f, nozzle - 0.3f)
            .paint(new Color(0.36f, 0.3f, 0.27f))
            .to(0.25f, nozzle, 0.14f, nozzle + 0.36f, 0, nozzle + 0.66f);
    assembly.add("core", core.at(place), Material.metal(Color.grey(0.5f)).withRoughness(0.36f));
  }

  private void fan() {
    Joint spin =
        new Joint.Hinge(Channels.propellerAngle(number), intake, new Vector3f(0, 0, -1), 1);
    Lathe cone =
        new Lathe(16)
            .paint(Color.grey(0.8f))
            .to(0, FAN - 0.44f, 0.05f, FAN - 0.4f)
            .paint(Color.grey(0.05f))
            .to(0.16f, FAN - 0.26f, 0.25f, FAN - 0.06f, 0.27f, FAN + 0.15f, 0, FAN + 0.15f);
    int hub = assembly.add(new Part("spinner", cone.at(place), Paints.SATIN, Part.NO_PARENT, spin));
    Skin blade =
        Skin.tube(
            4,
            4,
            (row, column) -> {
              float out = Curves.mix(0.22f, 0.785f, row / 3f);
              float twist = Curves.mix(0.5f, 1.1f, row / 3f);
              float along = 0.105f * Curves.cos(Curves.PI / 2 * column);
              float across = 0.008f * Curves.sin(Curves.PI / 2 * column);
              float x = along * Curves.sin(twist) + across * Curves.cos(twist) + 0.12f * out * out;
              return new Vector3f(
                  x, out, FAN - along * Curves.cos(twist) + across * Curves.sin(twist));
            });
    MeshBuilder blades = new MeshBuilder();
    for (int i = 0; i < FAN_BLADES; i++) {
      blade.addTo(blades.transform(new Matrix4f(place).rotateZ(2 * Curves.PI * i / FAN_BLADES)));
    }
    Material titanium = new Material(Color.grey(0.22f), 0.4f, 0.7f, 0, 0, 1);
    assembly.add(
        new Part("fan", blades.build(), titanium, hub, Joint.FIXED)
            .withDial(new Dial.Opacity(Channels.propellerBlur(number), 1, 0.3f)));
  }

  private Mesh pylon() {
    MeshBuilder mesh = new MeshBuilder();
    Hull hull = assembly.airframe.hull();
    if (engine.mount() == Mount.POD) {
      blade(mesh);
      return mesh.build();
    }
    Vector3f head = new Vector3f(intake).add(0, 0, 0.52f * engine.length());
    Section beside = hull.section(hull.along(head.z));
    Vector3f foot =
        new Vector3f(0, Curves.mix(beside.waist(), beside.top(), 0.3f), head.z + 0.3f * radius);
    head.fma(0.88f * radius, new Vector3f(foot.x - head.x, foot.y - head.y, 0).normalize());
    Spars.tapered(mesh, foot, 4.2f * radius, head, 3.2f * radius, 0.13f);
    return mesh.build();
  }

  /** It rises from the cowl's back to the leading edge, and runs on under the wing. */
  private void blade(MeshBuilder mesh) {
    Panel wing = Wings.mainPanel(assembly);
    float out = Math.abs(intake.x());
    Vector3f edge = wing.point(out, 0.04f, 0);
    Vector3f end = wing.point(out, 0.66f, -0.6f);
    float start = intake.z() + 0.75f * radius;
    float core = Math.min(intake.z() + 0.9f * engine.length(), Curves.mix(edge.z, end.z, 0.7f));
    float back = intake.y() + 0.96f * radius;
    int rows = 16;
    int sides = 12;
    Skin.tube(
            rows,
            sides,
            (row, column) -> {
              float along = (1 - Curves.cos(Curves.PI * row / (rows - 1))) / 2;
              float z = Curves.mix(start, end.z, along);
              float top =
                  z < edge.z
                      ? Curves.mix(
                          back,
                          edge.y + 0.08f * radius,
                          Curves.pow(Curves.ramp(start, edge.z, z), 0.6f))
                      : Curves.mix(edge.y + 0.08f * radius, end.y, Curves.ramp(edge.z, end.z, z));
              float deep = 0.1f + 0.55f * Curves.smooth(intake.z() + seam * radius, core, z);
              float bottom =
                  Curves.mix(
                      back - deep * radius, end.y - 0.04f * radius, Curves.ramp(core, end.z, z));
              float wide = row % (rows - 1) == 0 ? 0 : Curves.pow(4 * along * (1 - along), 0.5f);
              var cut =
                  new Section(top, (top + bottom) / 2, bottom, 0.15f * radius * wide, 4, 4, 0, 0);
              return cut.point(z, 2 * Curves.PI * column / sides).add(intake.x(), 0, 0);
            })
        .addTo(mesh);
  }
}
