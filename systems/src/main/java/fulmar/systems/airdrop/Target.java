package fulmar.systems.airdrop;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import fulmar.assets.mission.Spot;
import fulmar.systems.airdrop.internal.Props;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Stains;
import fulmar.systems.present.Visible;
import org.joml.Vector3dc;

/** Where a drop should land: rings on the ground or buoys on the water, and a smoke flare. */
final class Target {
  private static final Color ORANGE = new Color(0.85f, 0.17f, 0.02f);
  private static final Color WHITE = Color.grey(0.8f);

  /** The width of its rings, as a share of its radius. */
  private static final double BAND = 0.13;

  /** In radii from the middle: the flare, downwind of it, and what stands beside it. */
  private static final double FLARE = 0.9;

  private static final double BESIDE = 1.4;

  final Spot spot;
  final double radius;
  private final boolean afloat;
  private final int model;

  Target(Table table, Script script, double usualRadius, Models registry) {
    spot = script.place(table, "at");
    radius = table.quantity("radius", Dimension.LENGTH, 5, 500, usualRadius);
    afloat = script.landscape().terrain().height(spot.x(), spot.z()) < 0;
    try {
      model = table.has("beside") ? registry.indexOf(Id.parse(table.text("beside"))) : -1;
    } catch (IllegalArgumentException e) {
      throw table.problem("beside", e.getMessage() + ". Try \"vessel-trawler\"");
    }
  }

  void layOut(Run run, int buoys) {
    if (afloat) {
      run.world().set(Props.stand(run, spot, buoys), Visible.SCALE, (float) radius);
    }
    if (model >= 0) {
      Props.stand(run, spot.moved(0, -BESIDE * radius, 0), model);
    }
  }

  void paint(Stains stains) {
    if (!afloat) {
      double bullseye = Drop.BULLSEYE * radius;
      stains.ring(spot.x(), spot.z(), (1 - BAND) * radius, radius, ORANGE);
      stains.ring(spot.x(), spot.z(), bullseye, bullseye + BAND * radius, WHITE);
      stains.ring(spot.x(), spot.z(), 0, bullseye, ORANGE);
    }
  }

  /** The smoke shows the wind, and blows clear of the rings. */
  void smoke(Particles particles, int kind, Vector3dc wind, long owner, int number) {
    double out = FLARE * radius / Math.max(wind.length(), 1);
    particles
        .at(spot.x() + out * wind.x(), spot.y(), spot.z() + out * wind.z())
        .scaled((float) Math.sqrt(radius / Cargo.PARCEL.radius))
        .established()
        .emit(kind, owner, number);
  }
}
