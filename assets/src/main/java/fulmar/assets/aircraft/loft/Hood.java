package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Canopy;
import fulmar.assets.aircraft.Channels;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A canopy's glass and frames, and the fairing behind it. */
final class Hood {
  private static final int COLUMNS = 21;
  private static final float SWING = Curves.radians(38);
  private static final float SIDE_SWING = Curves.radians(80);

  private static final Material GLASS =
      new Material(new Color(0.01f, 0.02f, 0.03f), 0.05f, 0, 1, 0, 0.62f);

  private final Assembly assembly;
  private final Hull hull;
  private final Canopy canopy;
  private final float gauge;

  Hood(Assembly assembly, Canopy canopy) {
    this.assembly = assembly;
    this.canopy = canopy;
    hull = assembly.airframe.hull();
    gauge = 0.024f * canopy.section(canopy.arch()).halfWidth() + 0.004f * hull.height();
  }

  void build(List<Decal> paintwork) {
    Vector3f[][] screen = ribs(canopy.from(), canopy.arch(), 8);
    Vector3f[][] hood = ribs(canopy.arch(), canopy.hoodEnd(), 12);
    Material frame = assembly.paints.base;
    Crew.build(assembly, canopy);

    MeshBuilder spine = new MeshBuilder();
    Vector3f[][] fairing = ribs(canopy.hoodEnd(), canopy.to(), 12);
    sheet(fairing).addTo(spine);
    bulkhead(spine, fairing[0]);
    assembly.add(new Part("spine", spine.build(), frame).withDecals(paintwork));

    MeshBuilder screenFrame = rails(screen);
    bar(screenFrame, Arrays.asList(screen[screen.length - 1]));
    assembly.add(new Part("windscreen frame", screenFrame.build(), frame).withDecals(paintwork));
    assembly.add("windscreen", sheet(screen).addTo(new MeshBuilder()).build(), GLASS);

    MeshBuilder hoodFrame = rails(hood);
    bar(hoodFrame, Arrays.asList(hood[hood.length - 1]));
    if (hull.family() == Family.DUSTER) {
      for (int column : new int[] {COLUMNS / 2 - 4, COLUMNS / 2 + 4}) {
        bar(hoodFrame, Arrays.stream(hood).map(rib -> rib[column]).toList());
      }
    }
    Part opening = new Part("canopy", hoodFrame.build(), frame, Part.NO_PARENT, joint(hood));
    int carrier = assembly.add(opening.withDecals(paintwork));
    assembly.attach(carrier, "canopy glass", sheet(hood).addTo(new MeshBuilder()).build(), GLASS);
  }

  private Joint joint(Vector3f[][] hood) {
    Vector3f[] front = hood[0];
    Vector3f[] back = hood[hood.length - 1];
    return switch (hull.family()) {
      case WARBIRD ->
          new Joint.Slide(Channels.DOORS, new Vector3f(0, 0.02f, 1), 0.075f * hull.length());
      case FIGHTER ->
          new Joint.Hinge(Channels.DOORS, back[COLUMNS / 2], new Vector3f(1, 0, 0), SWING);
      default -> {
        Vector3f sill = front[COLUMNS - 1];
        Vector3f along = back[COLUMNS - 1].sub(sill, new Vector3f());
        yield new Joint.Hinge(Channels.DOORS, sill, along, -SIDE_SWING);
      }
    };
  }

  /** Arches from the left sill to the right, which crowd towards the front of the windscreen. */
  private Vector3f[][] ribs(float from, float to, int count) {
    Vector3f[][] ribs = new Vector3f[count][COLUMNS];
    for (int row = 0; row < count; row++) {
      float share = (float) row / (count - 1);
      float along = Curves.mix(from, to, from == canopy.from() ? share * share : share);
      Section section = canopy.section(along);
      for (int column = 0; column < COLUMNS; column++) {
        float angle = Curves.PI * ((float) column / (COLUMNS - 1) - 0.5f);
        ribs[row][column] = section.point(hull.z(along), angle);
      }
    }
    return ribs;
  }

  /** The sills are carried down into the deck, so that no light shows beneath them. */
  private Skin sheet(Vector3f[][] ribs) {
    return Skin.sheet(
        ribs.length,
        COLUMNS,
        (row, column) ->
            new Vector3f(ribs[row][column]).sub(0, column % (COLUMNS - 1) == 0 ? gauge : 0, 0));
  }

  private static void bulkhead(MeshBuilder mesh, Vector3f[] rib) {
    mesh.color(Color.grey(0.04f)).face(rib).color(Color.WHITE);
  }

  private MeshBuilder rails(Vector3f[][] ribs) {
    MeshBuilder rail = new MeshBuilder();
    bar(rail, Arrays.stream(ribs).map(rib -> rib[COLUMNS - 1]).toList());
    return new MeshBuilder().add(Assembly.pair(rail.build()));
  }

  /** A round bar through points that lie along the aircraft, or across it. */
  private void bar(MeshBuilder mesh, List<Vector3f> path) {
    int last = path.size() - 1;
    boolean across = path.getFirst().z == path.getLast().z;
    Vector3fc normal = across ? new Vector3f(0, 0, 1) : new Vector3f(0, 1, 0);
    Skin.tube(
            path.size() + 4,
            6,
            (row, column) -> {
              int at = Math.clamp(row - 2, 0, last);
              Vector3f ahead = new Vector3f(path.get(Math.min(at + 1, last)));
              Vector3f beside = ahead.sub(path.get(Math.max(at - 1, 0))).cross(normal).normalize();
              float size = row == 0 || row == last + 4 ? 0 : gauge;
              float angle = Curves.PI * column / 3;
              return new Vector3f(path.get(at))
                  .fma(1.3f * size * Curves.cos(angle), normal)
                  .fma(size * Curves.sin(angle), beside);
            })
        .addTo(mesh);
  }
}
