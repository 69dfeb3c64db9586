package fulmar.systems.aerobatics;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;

/** A mission's grandstands, and their cheering. */
final class Crowd {
  private static final Component STAND = Component.named("fulmar:grandstand");

  /** The world's seconds at which it last began to cheer. */
  private static final DoubleField CHEERED = STAND.doubleField("cheered", -1e9);

  /** Its place in the line, from 0. */
  private static final IntField NUMBER = STAND.intField("number", 0);

  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:grandstand"), -1).with(STAND);

  /** Metres from one stand to the next. */
  private static final double SPACING = 62;

  // Seconds in which a cheer swells, and after which it has died away.
  private static final double SWELL = 0.5;
  private static final double CHEER = 7;

  /** The share of a cheer that never stops. */
  private static final double MURMUR = 0.12;

  /** One stand in so many is heard. */
  private static final int VOICED = 4;

  private static final double JUMPS_A_SECOND = 1.7;

  private final List<Handle> stands = new ArrayList<>();

  private Crowd() {}

  static Crowd of(Script script) {
    return script.shared(Crowd.class, Crowd::new);
  }

  /** Reads a line of stands, which are there from the mission's start. */
  Step gather(Table table, Script script, int model) {
    Spot middle = script.place(table, "at");
    long count = Math.round(table.quantity("length", Dimension.LENGTH, 50, 2000, 500) / SPACING);
    var line = new ArrayList<Spot>();
    for (int i = 0; i < count; i++) {
      Spot at = middle.moved(SPACING * (i - (count - 1) / 2.0), 0, 0);
      double ground = Math.max(0, script.landscape().terrain().height(at.x(), at.z()));
      line.add(at.moved(0, 0, ground - at.y()));
      stands.add(script.handle());
    }
    List<Handle> own = List.copyOf(stands.subList(stands.size() - line.size(), stands.size()));
    return new Line(line, own, model);
  }

  private record Line(List<Spot> spots, List<Handle> stands, int model) implements Step {
    @Override
    public void prepare(Run run) {
      for (int i = 0; i < spots.size(); i++) {
        stands.get(i).set(run.spawn(PREFAB));
        run.world().set(stands.get(i).get(), NUMBER, i);
        Marks.put(run.world(), stands.get(i).get(), model, spots.get(i), 1);
      }
    }

    @Override
    public boolean tick(Run run) {
      return true;
    }
  }

  /** The whole of the step {@code cheer}. */
  boolean cheer(Run run) {
    for (int i = 0; i < stands.size(); i++) {
      run.world().set(stands.get(i).get(), CHEERED, run.world().ticks() * run.dt());
    }
    return true;
  }

  /** Sets up the system that has them jump, wave their flags and be heard. */
  static Body stir(Access access) {
    Sounds sounds = access.writesResource(Sounds.class);
    var cheered = access.reads(CHEERED);
    var number = access.reads(NUMBER);
    var position = access.reads(Visible.POSITION);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      double now = rows.shownSeconds();
      for (int i = 0; i < rows.count(); i++) {
        double age = now - cheered.get(i);
        double joy = Ramp.between(age, 0, SWELL) * Ramp.between(age, CHEER, CHEER / 2);
        joy = Math.max(MURMUR, joy);
        for (int group = 0; group < Grandstand.GROUPS; group++) {
          double beat = Trig.sin(Math.TAU * JUMPS_A_SECOND * now + 2.1 * group + number.get(i));
          channels.set(i, group, (float) (joy * Math.max(0, beat)));
        }
        channels.set(i, Grandstand.SWAY, (float) Trig.sin(0.7 * now + number.get(i)));
        if (number.get(i) % VOICED == 0) {
          sounds
              .cue(Sound.CHEERING)
              .at(position.x(i), position.y(i), position.z(i))
              .gain(joy)
              .pitch(0.95 + 0.01 * number.get(i))
              .loop(rows.entity(i), 0);
        }
      }
    };
  }
}
