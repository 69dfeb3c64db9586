package fulmar.assets.towns.internal;

import fulmar.assets.internal.Noise;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.structures.Prop;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import org.joml.Vector3f;

/** Builds the models of quays and their cranes, and sets them and the ships in their places. */
public final class Harbours {
  private static final Color CONCRETE = Color.srgb(0x8f8c84);
  private static final Color WEED = Color.srgb(0x3c4034);
  private static final Color IRON = Color.srgb(0x26282b);
  private static final Color YELLOW = Color.srgb(0xc9a227);
  private static final Color CRANE = Color.srgb(0x9c4a33);
  private static final Color WHITE = Color.srgb(0xd6d4cc);

  private static final Color BOXES = Color.srgb(0x3a6288);
  private static final Color BARRELS = Color.srgb(0x4d6654);
  private static final Color WOOD = Color.srgb(0x7b6448);

  /** A quay of at least this many metres is kept clear for cranes. */
  private static final float CARGO_QUAY = 300;

  private Harbours() {}

  /** Returns a prop for each fixture. */
  public static List<Prop> props(List<Fixture> fixtures) {
    var shared = new EnumMap<Fixture.Kind, Model>(Fixture.Kind.class);
    var props = new ArrayList<Prop>();
    for (Fixture at : fixtures) {
      boolean wall = at.kind() == Fixture.Kind.QUAY_WALL;
      Model model = wall ? model(at) : shared.computeIfAbsent(at.kind(), _ -> model(at));
      Prop.Kind kind =
          wall || at.kind() == Fixture.Kind.CRANE ? Prop.Kind.STRUCTURE : Prop.Kind.SHIP;
      props.add(new Prop(model, at.x(), at.y(), at.z(), at.heading(), kind, lamps(at)));
    }
    return props;
  }

  private static List<Luminaire> lamps(Fixture fixture) {
    Luminaire riding = Lamps.bulb(Lamps.NEUTRAL).withLens(0.07, 22);
    return switch (fixture.kind()) {
      case QUAY_WALL -> quayLamps(fixture.length() / 2);
      case CRANE -> {
        Luminaire flood = Lamps.downlight(Lamps.NEUTRAL, 9, 24).withLens(0.4, 380);
        yield List.of(
            Lamps.obstruction().at(0, 65.3, -8),
            Lamps.obstruction().at(0, 40.4, -54),
            flood.at(0, 37.4, -42),
            flood.casting(0, 0).at(0, 37.4, -20),
            flood.at(0, 37.4, 0),
            flood.casting(0, 0).at(0, 37.4, 20));
      }
      case SHIP ->
          List.of(
              Lamps.downlight(Lamps.GOLDEN, 30, 12).at(0, 24.4, -82),
              Lamps.downlight(Lamps.GOLDEN, 24, 12).at(-13, 28.6, 56),
              Lamps.downlight(Lamps.GOLDEN, 24, 12).at(13, 28.6, 56),
              Lamps.downlight(Lamps.NEUTRAL, 24, 8).at(0, 17.4, 83),
              riding.at(0, 41.3, 63));
      case TRAWLER ->
          List.of(riding.at(0, 8.7, 1.3), Lamps.downlight(Lamps.WARM, 16, 3).at(0, 4.6, 2));
      case YACHT -> List.of(riding.at(0, fixture.kind().height + 0.1, -1.1));
    };
  }

  /** They are the globes that {@link #furnish} puts up. A cargo quay is lit from its cranes. */
  private static List<Luminaire> quayLamps(double half) {
    var lamps = new ArrayList<Luminaire>();
    int slabs = (int) Math.ceil(half / 6);
    for (int i = 0; i < slabs && half < CARGO_QUAY / 2; i += 2) {
      lamps.add(
          Lamps.downlight(Lamps.GOLDEN, 30, 6)
              .withLens(0.3, 130)
              .at(2 * half * i / slabs - half + 4, 5.2, 13));
    }
    return lamps;
  }

  private static Model model(Fixture fixture) {
    Material painted = Material.matte(Color.WHITE).withRoughness(0.6f);
    return switch (fixture.kind()) {
      case QUAY_WALL ->
          Model.of(
              "quay",
              wall((float) fixture.length() / 2, (float) fixture.y()),
              Material.matte(Color.WHITE));
      case CRANE -> Model.of("gantry-crane", crane(), painted);
      case SHIP -> Model.of("container-ship", Vessels.containerShip(), painted);
      case TRAWLER -> Model.of("trawler", Vessels.trawler(), painted);
      case YACHT -> Model.of("yacht", Vessels.yacht(), painted);
    };
  }

  /** Its face is at z = 0, and the sea lies some metres below its deck. */
  private static Mesh wall(float half, float aboveSea) {
    float deck = (float) Quay.DECK;
    var mesh = new MeshBuilder();
    int slabs = (int) Math.ceil(half / 6);
    for (int i = 0; i < slabs; i++) {
      float from = -half + 2 * half * i / slabs;
      float to = from + 2 * half / slabs;
      for (int row = 0; row < 2; row++) {
        mesh.color(CONCRETE.times(0.8f + 0.06f * ((i * 7 + row * 3) % 5)));
        mesh.box(from, 0.8f - aboveSea, row * deck / 2, to, 0.15f, (row + 1) * deck / 2);
      }
      mesh.color(CONCRETE.times(0.55f)).box(from, 0.15f, 0.5f, from + 0.2f, 0.18f, deck);
      if (half < CARGO_QUAY / 2) {
        furnish(mesh, from, i);
      }
      mesh.color(IRON).box(from + 5, -aboveSea, -0.45f, from + 6, -0.2f, 0);
      mesh.cylinder(point(from + 2, 0.15f, 1.4f), 0.25f, point(from + 2, 0.8f, 1.4f), 0.35f, 6);
    }
    mesh.color(WEED).box(-half, -aboveSea - 14, 0, half, 0.8f - aboveSea, deck);
    return mesh.color(YELLOW).box(-half, 0.15f, 0.02f, half, 0.35f, 0.5f).build();
  }

  /** Gives one slab of a boats' quay a lamp and a bench, or fish boxes and barrels. */
  private static void furnish(MeshBuilder mesh, float from, int slab) {
    var dice = new Dice(new Noise(slab));
    float x = from + (float) dice.between(2, 6);
    float z = (float) dice.between(3, 8);
    if (slab % 2 == 0) {
      strut(mesh.color(IRON), point(from + 4, 0.15f, 13), point(from + 4, 5, 13), 0.08f);
      mesh.color(WHITE).sphere(point(from + 4, 5.2f, 13), 0.3f, 8);
      mesh.color(WOOD).box(from + 5.5f, 0.5f, 12.7f, from + 7.5f, 0.6f, 13.2f);
      mesh.box(from + 5.5f, 0.15f, 13.2f, from + 7.5f, 1.05f, 13.3f);
      return;
    }
    for (int pile = 0; pile < 6; pile++) {
      float left = x + 0.95f * (pile % 3);
      float near = pile < 3 ? z : z + 0.7f;
      for (int box = dice.whole(0, 4) - 1; box >= 0; box--) {
        mesh.color(dice.oneOf(List.of(BOXES, BOXES, WHITE, WOOD)));
        mesh.box(left, 0.15f + 0.32f * box, near, left + 0.85f, 0.44f + 0.32f * box, near + 0.6f);
      }
    }
    for (int barrel = dice.whole(1, 4); barrel > 0; barrel--) {
      float along = x + 3.4f + 0.6f * barrel;
      float back = z + 0.45f * (barrel % 2);
      mesh.color(BARRELS)
          .cylinder(point(along, 0.15f, back), 0.3f, point(along, 1.05f, back), 0.3f, 8);
    }
  }

  /** A ship-to-shore gantry, whose boom reaches out along -z. */
  private static Mesh crane() {
    var mesh = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      float x = 9 * side;
      for (int z = -10; z <= 10; z += 20) {
        mesh.color(IRON).box(x - 3, 0, z - 0.7f, x + 3, 1.8f, z + 0.7f);
        mesh.color(CRANE).box(x - 0.8f, 1.8f, z - 0.8f, x + 0.8f, 42, z + 0.8f);
      }
      mesh.box(x - 0.7f, 14, -10, x + 0.7f, 16, 10).box(x - 0.7f, 40, -10, x + 0.7f, 41.8f, 10);
      mesh.box(-9, 2, 10 * side - 0.7f, 9, 3.8f, 10 * side + 0.7f);
      mesh.box(-9, 40.2f, 10 * side - 0.7f, 9, 42.2f, 10 * side + 0.7f);
      strut(mesh, point(x, 16, 10), point(x, 40, -10), 0.5f);
      Vector3f apex = point(2 * side, 64, -8);
      strut(mesh, point(x, 42, -10), apex, 0.6f);
      strut(mesh, point(x, 42, 10), apex, 0.45f);
      mesh.color(WHITE).box(2.5f * side - 0.6f, 37.8f, -54, 2.5f * side + 0.6f, 40.2f, 26);
      for (int z : new int[] {-50, -30, 24}) {
        strut(mesh, apex, point(2.5f * side, 40, z), 0.22f);
      }
    }
    mesh.box(-3.1f, 38, -54.5f, 3.1f, 40, -53).box(-4.5f, 40.3f, 11, 4.5f, 46, 24);
    mesh.color(CRANE).box(-2.8f, 63, -9, 2.8f, 65, -7);
    mesh.color(YELLOW).box(-3, 36, -33, 3, 37.8f, -27).box(-6, 25, -31.2f, 6, 25.8f, -28.8f);
    mesh.color(IRON).box(-1.2f, 33.5f, -27, 1.2f, 36, -24);
    for (int side = -1; side <= 1; side += 2) {
      strut(mesh, point(2.5f * side, 36, -30), point(4 * side, 25.8f, -30), 0.1f);
    }
    return mesh.build();
  }

  private static void strut(MeshBuilder mesh, Vector3f from, Vector3f to, float radius) {
    mesh.cylinder(from, radius, to, radius, 6);
  }

  private static Vector3f point(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}
