package fulmar.systems.assist;

import fulmar.ecs.App;
import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The resource that holds the player's level of assists, from one aircraft to the next. */
public final class Assists implements Stateful {
  private AssistLevel level = AssistLevel.ARCADE;

  private Assists() {}

  /** Returns an application's, which it is given if it has none. */
  public static Assists of(App app) {
    return app.resource(Assists.class, Assists::new);
  }

  /** Returns the level, which is arcade at first. */
  public AssistLevel level() {
    return level;
  }

  /** Changes the level. */
  public void set(AssistLevel level) {
    this.level = level;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(level.name());
  }

  @Override
  public void read(DataInput in) throws IOException {
    String name = in.readUTF();
    try {
      level = AssistLevel.valueOf(name);
    } catch (IllegalArgumentException e) {
      throw new IOException("There is no level of assists called '" + name + "'.", e);
    }
  }
}
