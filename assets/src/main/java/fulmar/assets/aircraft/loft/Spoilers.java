package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.aircraft.loft.Panel.Bay;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** The plates that rise from a wing ahead of its flap, and the dark wells that they uncover. */
final class Spoilers {
  private static final float THROW = Curves.radians(52);

  /** A plate's chord and thickness, in the wing's chords. */
  private static final float CHORD = 0.12f;

  private static final float THICKNESS = 0.0035f;

  private final Surfaces wing;
  private final Panel panel;
  private final boolean glider;
  private final List<Bay> plates = new ArrayList<>();

  Spoilers(Surfaces wing, Bay flap) {
    this.wing = wing;
    panel = wing.panel();
    Family family = wing.assembly().airframe.hull().family();
    glider = family == Family.GLIDER;
    int count =
        family == Family.AIRLINER || family == Family.WIDE_BODY ? 4 : family.transport() ? 2 : 1;
    float from = Curves.mix(flap.from(), flap.to(), count == 4 ? 0.03f : glider ? 0.4f : 0.5f);
    float to = Curves.mix(flap.from(), flap.to(), glider ? 0.75f : 0.97f);
    for (int i = 0; i < count; i++) {
      float inner = Curves.mix(from, to, (i + 0.02f) / count);
      plates.add(new Bay(inner, Curves.mix(from, to, (i + 0.98f) / count)));
    }
  }

  /** The wing's finish, with the wells in it. */
  Surfaces overWells() {
    List<Decal> decals = new ArrayList<>(wing.decals());
    float front = front();
    float back = front + (glider ? 0.03f : CHORD);
    for (Side side : Side.values()) {
      float from = plates.getFirst().from();
      float to = plates.getLast().to();
      List<Vector2f> well =
          Stream.of(
                  panel.flat(from, front),
                  panel.flat(to, front),
                  panel.flat(to, back),
                  panel.flat(from, back))
              .map(corner -> corner.mul(side.sign, 1))
              .toList();
      decals.add(Decal.area(View.ABOVE, well, 0, Material.matte(Color.grey(0.12f))));
    }
    return new Surfaces(wing.assembly(), panel, wing.paint(), decals);
  }

  void build() {
    MeshBuilder mesh = new MeshBuilder();
    plates.forEach(plate -> plate(mesh, plate));
    Mesh right = mesh.build();
    Vector3f inner = panel.point(plates.getFirst().from(), front(), 1);
    Vector3f along = panel.point(plates.getLast().to(), front(), 1).sub(inner);
    for (Side side : Side.values()) {
      Joint joint =
          glider
              ? new Joint.Slide(Channels.SPOILERS, new Vector3f(0, 1, 0), blade())
              : side.hinge(Channels.SPOILERS, inner, along, -THROW);
      wing.moving(side.name("spoiler"), Assembly.on(side, right), joint);
    }
  }

  private float front() {
    return glider ? 0.45f : panel.hinge() - CHORD - 0.005f;
  }

  /** How deep a glider's brake is, which stands upright within the wing. */
  private float blade() {
    float out = plates.getLast().to();
    return 0.9f * (panel.point(out, front(), 1).y - panel.point(out, front(), -1).y);
  }

  private void plate(MeshBuilder mesh, Bay bay) {
    float back = front() + (glider ? 0.03f : CHORD);
    float lift = THICKNESS * panel.plan.chordAt(bay.from());
    Vector3f[] top = {
      panel.point(bay.from(), front(), 1),
      panel.point(bay.from(), back, 1),
      panel.point(bay.to(), back, 1),
      panel.point(bay.to(), front(), 1)
    };
    Vector3f[] under = new Vector3f[top.length];
    for (int i = 0; i < top.length; i++) {
      under[i] = new Vector3f(top[i]).sub(0, glider ? blade() : 0, 0);
      top[i].y += lift;
    }
    mesh.color(Color.WHITE).face(top).face(under[3], under[2], under[1], under[0]);
    mesh.color(glider ? new Color(1, 0.12f, 0.03f) : Color.WHITE);
    for (int i = 0; i < top.length; i++) {
      int next = (i + 1) % top.length;
      mesh.face(top[next], top[i], under[i], under[next]);
    }
  }
}
