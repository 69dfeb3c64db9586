package fulmar.assets.aircraft.internal;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.AircraftSpec.Design;
import fulmar.assets.aircraft.AircraftSpec.EngineKind;
import fulmar.assets.aircraft.AircraftSpec.Gear;
import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Cowling;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.Layout;
import fulmar.assets.content.Table;
import java.util.Optional;

/** Reads the choices in an aircraft's {@code [shape]}, and refuses those that do not suit it. */
final class DesignKeys {
  /** The cowlings among which a piston engine has a choice. */
  private enum Piston {
    FLAT,
    RADIAL,
    INLINE
  }

  private DesignKeys() {}

  static Design read(Table shape) {
    return new Design(
        choice(shape, "fuselage", Family.class),
        choice(shape, "cowling", Piston.class).map(kind -> Cowling.valueOf(kind.name())),
        choice(shape, "plan", Layout.Plan.class),
        choice(shape, "tips", Layout.Tips.class),
        choice(shape, "tail", Layout.Tail.class),
        flag(shape, "struts"),
        flag(shape, "rear_engines"),
        flag(shape, "hook"));
  }

  static void check(AircraftSpec spec, Table shape) {
    Design design = spec.design();
    boolean boat = spec.gear() == Gear.HULL;
    if (design.fuselage().filter(family -> boat != (family == Family.BOAT)).isPresent()) {
      throw shape.problem(
          "fuselage", "a \"boat\" fuselage and gear = \"hull\" go together: give both or neither");
    }
    if (design.cowling().isPresent() && spec.engines().kind() != EngineKind.PISTON) {
      throw shape.problem("cowling", "only a piston engine has a choice of cowling: remove this");
    }
    if (design.struts().orElse(false) && spec.wing() != WingPosition.HIGH) {
      throw shape.problem("struts", "only a high wing has a choice of struts: remove this");
    }
    boolean onePair = spec.engines().kind() == EngineKind.JET && spec.engines().count() / 2 == 1;
    if (design.rearEngines().orElse(false) && !onePair) {
      throw shape.problem("rear_engines", "only two or three jets fit there: remove this");
    }
  }

  static <E extends Enum<E>> Optional<E> choice(Table table, String key, Class<E> type) {
    return table.has(key) ? Optional.of(table.choice(key, type)) : Optional.empty();
  }

  private static Optional<Boolean> flag(Table table, String key) {
    return table.has(key) ? Optional.of(table.flag(key)) : Optional.empty();
  }
}
