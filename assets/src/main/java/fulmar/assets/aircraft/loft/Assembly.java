package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The aircraft being built: its figures, its paints and the parts so far. */
final class Assembly {
  final AircraftSpec spec;
  final Airframe airframe;
  final Paints paints;
  private final List<Part> parts = new ArrayList<>();
  private @Nullable List<Decal> paintwork;

  Assembly(AircraftSpec spec, Airframe airframe) {
    this.spec = spec;
    this.airframe = airframe;
    this.paints = new Paints(spec.livery(), airframe.hull().family());
  }

  /** Adds a part and returns its index. */
  int add(Part part) {
    parts.add(part);
    return parts.size() - 1;
  }

  /** Adds a part that is fixed to the airframe. */
  void add(String name, Mesh mesh, Material material) {
    add(new Part(name, mesh, material));
  }

  /** Adds a part that is fixed to another. */
  void attach(int parent, String name, Mesh mesh, Material material) {
    add(new Part(name, mesh, material, parent, Joint.FIXED));
  }

  /** Adds a joint with nothing to see, for other parts to hang from, and returns its index. */
  int pivot(int parent, String name, Joint joint) {
    return add(new Part(name, new MeshBuilder().build(), Paints.STEEL, parent, joint));
  }

  /** The fuselage's colour scheme, for what is faired into it. */
  List<Decal> paintwork() {
    if (paintwork == null) {
      paintwork = new HullLivery(this).paintwork();
    }
    return paintwork;
  }

  List<Part> parts() {
    return parts;
  }

  /** A right-hand mesh as it is on a side. */
  static Mesh on(Side side, Mesh right) {
    return new MeshBuilder().transform(new Matrix4f().scaling(side.sign, 1, 1)).add(right).build();
  }

  /** A right-hand mesh with its left-hand twin. */
  static Mesh pair(Mesh right) {
    return new MeshBuilder().add(right).add(on(Side.LEFT, right)).build();
  }

  /** The two sides of the aircraft. */
  enum Side {
    LEFT(-1, "left "),
    RIGHT(1, "right ");

    final float sign;
    private final String prefix;

    Side(float sign, String prefix) {
      this.sign = sign;
      this.prefix = prefix;
    }

    String name(String part) {
      return prefix + part;
    }

    Vector3f point(Vector3fc right) {
      return new Vector3f(sign * right.x(), right.y(), right.z());
    }

    /** A right-hand hinge as it is on this side, so that the two move as mirror images. */
    Joint hinge(int channel, Vector3fc pivot, Vector3fc axis, float radians) {
      return new Joint.Hinge(channel, point(pivot), point(axis), sign * radians);
    }
  }
}
