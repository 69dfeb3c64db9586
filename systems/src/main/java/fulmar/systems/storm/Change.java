package fulmar.systems.storm;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.systems.flight.Wind;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.weather.Weather;

/** The step that starts a change of weather, which then goes on by itself. */
record Change(Conditions next, double seconds) implements Step {
  private static final double USUAL_SECONDS = 60;

  static Change read(Table table, Script script) {
    Catalog<Conditions> kinds = script.content().weather();
    Conditions kind = kinds.get(table.reference("to", kinds, script.spec().id().mod()));
    return new Change(
        kind.withWind(
            table.quantity("wind_from", Dimension.ANGLE, 0, Math.TAU, kind.get(Element.WIND_FROM)),
            table.quantity("wind_speed", Dimension.SPEED, 0, 50, kind.get(Element.WIND_SPEED)),
            table.quantity("gusts", Dimension.SPEED, 0, 30, kind.get(Element.GUSTS))),
        table.quantity("over", Dimension.TIME, 0, 3600, USUAL_SECONDS));
  }

  @Override
  public boolean tick(Run run) {
    run.world().resource(Weather.class).blendTo(next, seconds);
    run.world().resource(Wind.class).release();
    return true;
  }
}
