package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Cowling;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What shows of the engines, each by its kind and by where it is carried. */
final class Powerplant {
  private final Assembly assembly;

  Powerplant(Assembly assembly) {
    this.assembly = assembly;
  }

  void build() {
    List<Engine> engines = assembly.airframe.engines();
    for (int number = 0; number < engines.size(); number++) {
      Engine engine = engines.get(number);
      if (engine.mount() == Mount.BURIED) {
        new Nozzle(assembly, engine).build();
      } else if (engine.cowling() == Cowling.DUCT) {
        new Turbofan(assembly, engine, number).build();
      } else {
        Cowl cowl = new Cowl(assembly, engine);
        new Breathing(assembly, engine, cowl).build();
        new Propeller(assembly, engine, number).build(cowl);
        if (engine.mount() != Mount.NOSE) {
          cowl.build();
        }
      }
    }
  }

  /** Where an engine's gas leaves it. */
  static Vector3fc exhaust(Assembly assembly, Engine engine) {
    return engine.cowling() == Cowling.DUCT
        ? new Vector3f(engine.position()).add(0, 0, engine.length())
        : new Breathing(assembly, engine, new Cowl(assembly, engine)).outlet();
  }
}
