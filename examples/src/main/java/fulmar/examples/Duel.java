package fulmar.examples;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.EntityField;
import fulmar.ecs.Event;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;

/** Events carry news between systems, and a lookup reads an entity that is not in the rows. */
public final class Duel {
  static final Component FIGHTER = Component.named("duel:fighter");
  static final IntField HEALTH = FIGHTER.intField("health", 10);
  static final IntField STRENGTH = FIGHTER.intField("strength", 3);
  static final EntityField FOE = FIGHTER.entityField("foe");

  static final Event VICTORY = Event.named("duel:victory");
  static final IntField HEALTH_LEFT = VICTORY.intField("health_left", 0);

  private Duel() {}

  static Body fight(Access access) {
    var health = access.writes(HEALTH);
    var foe = access.reads(FOE);
    var strength = access.lookup(STRENGTH);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        // A handle outlives its entity, so ask before you read.
        if (strength.has(foe.get(i))) {
          health.set(i, health.get(i) - strength.get(foe.get(i)));
        } else {
          commands.set(commands.send(VICTORY), HEALTH_LEFT, health.get(i));
          commands.remove(rows.entity(i), FIGHTER);
        }
        if (health.get(i) <= 0) {
          commands.despawn(rows.entity(i));
        }
      }
    };
  }

  static Body announce(Access access) {
    access.events(VICTORY);
    var healthLeft = access.reads(HEALTH_LEFT);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        System.out.println("Won with " + healthLeft.get(i) + " health left");
      }
    };
  }

  /** Sets two fighters on each other. */
  public static void main(String[] args) {
    App app = new App();
    app.system("duel:fight", Phase.SIMULATE, Duel::fight);
    app.system("duel:announce", Phase.REACT, Duel::announce);
    try (World world = app.start()) {
      Prefab fighter = Prefab.named("duel:fighter").with(FIGHTER);
      long weak = world.spawn(fighter);
      long strong = world.spawn(fighter.set(STRENGTH, 5));
      world.set(weak, FOE, strong);
      world.set(strong, FOE, weak);
      for (int tick = 0; tick < 10; tick++) {
        world.tick();
      }
    }
  }
}
