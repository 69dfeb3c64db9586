package fulmar.ecs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A resource that is part of the simulation's state, and so of snapshots and the state hash. A
 * PRESENT system may read one, but not write it.
 */
public interface Stateful {
  /** Writes the whole state. Equal states must give equal bytes. */
  void write(DataOutput out) throws IOException;

  /** Replaces the state with what {@link #write} wrote. */
  void read(DataInput in) throws IOException;
}
