package fulmar.examples;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.LongField;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;

/** A snapshot carries a run to another world, and the hash shows that threads change nothing. */
public final class Rewind {
  static final Component CELL = Component.named("life:cell").chunkRows(256);
  static final LongField GENES = CELL.longField("genes", 1);
  static final Prefab SEED = Prefab.named("life:cell").with(CELL);

  private Rewind() {}

  static Body divide(Access access) {
    var genes = access.writes(GENES);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        // Each cell carries its own random numbers, so no worker's luck depends on another's.
        genes.set(i, genes.get(i) * 6364136223846793005L + rows.entity(i));
        if ((genes.get(i) >>> 59) == 0) {
          commands.set(commands.spawn(SEED), GENES, genes.get(i));
        }
      }
    };
  }

  static World start(int threads) {
    App app = new App().threads(threads);
    app.system("life:divide", Phase.SIMULATE, Rewind::divide).parallel();
    return app.start();
  }

  /** Runs the same second twice. */
  public static void main(String[] args) {
    try (World one = start(1);
        World seven = start(7)) {
      one.spawn(SEED, 1000);
      byte[] saved = one.snapshot().toBytes();
      seven.restore(Snapshot.fromBytes(saved));
      for (int tick = 0; tick < 120; tick++) {
        one.tick();
        seven.tick();
      }
      System.out.println("Grew: " + (seven.entityCount() > 1000));
      System.out.println("Same: " + (one.stateHash() == seven.stateHash()));
    }
  }
}
