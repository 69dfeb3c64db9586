package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Hull.Section;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The points of an aircraft's model from which light and smoke come. Those that come in pairs are
 * the right one's.
 *
 * @param tip the green position light
 * @param tail the white one
 * @param beacon on top of the fin, or of the fuselage where there are two
 * @param belly the beacon underneath
 * @param wake the end of the wing, from which its vortex trails
 * @param exhausts one for each of {@link Airframe#engines()}
 */
public record Fixtures(
    Vector3fc tip,
    Vector3fc strobe,
    Vector3fc tail,
    Vector3fc beacon,
    Vector3fc belly,
    Vector3fc landing,
    Vector3fc wake,
    List<Vector3fc> exhausts) {

  public Fixtures {
    exhausts = List.copyOf(exhausts);
  }

  /** Finds them, without building the model. */
  public static Fixtures of(AircraftSpec spec) {
    return of(new Assembly(spec, Airframe.of(spec)));
  }

  static Fixtures of(Assembly assembly) {
    Airframe airframe = assembly.airframe;
    Hull hull = airframe.hull();
    Panel wing = Wings.mainPanel(assembly);
    float end = wing.outline.end();
    boolean winglet = end > wing.plan.reach();
    float out = winglet ? wing.tipStart() : Curves.mix(wing.tipStart(), end, 0.88f);
    boolean keel = hull.family() == Family.BOAT || hull.family() == Family.WARBIRD;
    return new Fixtures(
        wing.point(out, 0, 0),
        winglet ? wing.point(out, 1, 0) : wing.point(end, 0.6f, 0),
        tail(airframe),
        beacon(airframe),
        hull.point(keel ? 0.85f : hull.family().transport() ? 0.28f : 0.55f, Curves.PI)
            .mul(0, 1, 1),
        wing.point(landingStation(airframe), 0, 0),
        wing.point(end, 1, 0),
        airframe.engines().stream().map(engine -> Powerplant.exhaust(assembly, engine)).toList());
  }

  /** On the stern, unless a rudder swings behind that. */
  private static Vector3f tail(Airframe airframe) {
    Hull hull = airframe.hull();
    Section stern = hull.section(1);
    if (airframe.finOffset() == 0 && airframe.fin().rootY() <= stern.bottom()) {
      return hull.point(0.97f, Curves.PI).mul(0, 1, 1);
    }
    return new Vector3f(
        0,
        hull.family().transport() || hull.family() == Family.FIGHTER ? stern.top() : stern.waist(),
        hull.z(1));
  }

  private static Vector3f beacon(Airframe airframe) {
    if (airframe.finOffset() > 0) {
      return airframe.hull().point(0.68f, 0);
    }
    return new Vector3f(airframe.finTip()).add(0, 0, 0.3f * airframe.fin().tipChord());
  }

  /** A jet's landing lights are near its roots. The others' are outboard of their propellers. */
  private static float landingStation(Airframe airframe) {
    float reach = airframe.wing().reach();
    float out = 0.56f * reach;
    for (Engine engine : airframe.engines()) {
      if (engine.mount() == Mount.WING) {
        out = Math.max(out, engine.position().x() + 1.1f * engine.radius());
      } else if (engine.mount() == Mount.POD || engine.mount() == Mount.REAR) {
        return airframe.hull().width() / 2 + 0.075f * reach;
      }
    }
    return Math.min(out, 0.85f * reach);
  }
}
