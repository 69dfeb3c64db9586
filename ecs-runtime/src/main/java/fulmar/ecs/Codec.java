package fulmar.ecs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Turns an object component into bytes and back, for snapshots and the state hash. Records and
 * enums of plain values need none.
 *
 * @see App#codec
 */
public interface Codec<T> {
  /** Writes a value. Equal values must give equal bytes. */
  void write(T value, DataOutput out) throws IOException;

  /** Reads what {@link #write} wrote. */
  T read(DataInput in) throws IOException;
}
