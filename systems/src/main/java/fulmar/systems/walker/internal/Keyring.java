package fulmar.systems.walker.internal;

import fulmar.assets.Content;
import fulmar.ecs.App;
import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The resource that says which types of aircraft the pilot may take. At first that is all. */
public final class Keyring implements Stateful {
  private final boolean[] barred;

  private Keyring(int types) {
    barred = new boolean[types];
  }

  public static Keyring of(App app) {
    int types = app.resource(Content.class).aircraft().size();
    return app.resource(Keyring.class, () -> new Keyring(types));
  }

  public boolean opens(int type) {
    return !barred[type];
  }

  public boolean matches(IntPredicate allowed) {
    for (int type = 0; type < barred.length; type++) {
      if (barred[type] == allowed.test(type)) {
        return false;
      }
    }
    return true;
  }

  /** Replaces the keys. Call it between ticks. */
  public void cut(IntPredicate allowed) {
    for (int type = 0; type < barred.length; type++) {
      barred[type] = !allowed.test(type);
    }
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(barred.length);
    for (boolean each : barred) {
      out.writeBoolean(each);
    }
  }

  @Override
  public void read(DataInput in) throws IOException {
    int types = in.readInt();
    Arrays.fill(barred, false);
    for (int type = 0; type < types; type++) {
      boolean each = in.readBoolean();
      if (type < barred.length) {
        barred[type] = each;
      }
    }
  }
}
